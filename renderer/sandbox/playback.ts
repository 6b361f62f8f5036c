/** Runs the shown scene, and publishes it. */
import { create } from 'zustand';
import { Recorder, type Take } from '../../runtime/recording/recorder.js';
import type { Intervention } from '../../runtime/recording/script.js';
import type { Npc } from '../../runtime/sandbox/npc.js';
import { findHit } from '../debugger/breakpoints.js';
import { humanize } from '../document/names.js';
import { currentProject } from '../document/store.js';
import { shownName, useView, watch } from '../document/view.js';
import { notify } from '../ui/notices.js';
import { activeVariant, pickVariant } from '../variants/active.js';
import { publishRun } from './publish.js';
import { Run, type Edition } from './run.js';
import { aimThrow, releaseAll, takeInput } from './steering.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** After a stall, the scene loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

export const usePlayback = create(() => ({ isPlaying: false, speed: 1 }));

let run: Run | undefined;
let frame = 0;

export function currentRun(): Run | undefined {
  return run;
}

export function watchedNpc(): Npc | undefined {
  const npcs = run?.world.npcs ?? [];
  return npcs.find(({ id }) => id === useView.getState().watchedNpc) ?? npcs[0];
}

export function publish(): void {
  publishRun(run, watchedNpc(), usePlayback.getState().isPlaying);
}

/** Plays one tick, and says whether a breakpoint stops it there. */
function tick(playing: Run): boolean {
  playing.tick(takeInput(playing.world.player));
  const hit = findHit(playing.world.npcs, watchedNpc());
  if (!hit) return false;
  if (hit.npc !== watchedNpc()?.id) watch(playing.world.sceneName, hit.npc);
  [playing.hit, playing.step] = [hit, hit.step];
  return true;
}

export function pause(): void {
  cancelAnimationFrame(frame);
  if (run) run.blend = 1;
  usePlayback.setState({ isPlaying: false });
  publish();
}

export function play(): void {
  if (!run || usePlayback.getState().isPlaying) return;
  usePlayback.setState({ isPlaying: true });
  releaseAll();
  let last: number | undefined;
  let owed = 0;
  let hasTicked = false;
  const onFrame = (now: number): void => {
    if (!run) return pause();
    frame = requestAnimationFrame(onFrame);
    owed +=
      Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS) * usePlayback.getState().speed;
    last = now;
    const { dt } = run.world.stage;
    const due = run.backlog ?? Math.floor(owed / dt);
    const isDue = due > 0;
    owed %= dt;
    for (let count = 0; count < due; count++) if (tick(run)) return pause();
    hasTicked ||= isDue;
    run.blend = hasTicked ? owed / dt : 1;
    if (isDue) publish();
  };
  frame = requestAnimationFrame(onFrame);
}

/** Pauses, and shows what `move` leaves the run at. */
export function moveRun(move: (run: Run) => unknown): void {
  if (usePlayback.getState().isPlaying) pause();
  if (run) move(run);
  publish();
}

export function step(): void {
  moveRun(tick);
}

export function edition(): Edition {
  return { project: currentProject(), variant: activeVariant() };
}

function latestTake(): Take | undefined {
  return run?.recorder.take() ?? run?.earlier;
}

function start(recorder: Recorder | undefined, earlier = latestTake()): void {
  run = recorder && new Run(recorder, edition());
  if (run) run.earlier = earlier;
  releaseAll();
  aimThrow(undefined);
  publish();
}

export function restart(): void {
  const scene = shownName('scenes');
  start(scene === undefined ? undefined : new Recorder({ ...edition(), scene }));
}

/** Shows a run that was played elsewhere. The project must have its scene. */
export function showRun(recorder: Recorder, at: number, npc?: string): void {
  pause();
  const { scene, variant } = recorder.setup;
  if (variant !== undefined && variant !== activeVariant())
    notify(`The variant ${humanize(variant)} is now in use, and edited numbers go to it.`);
  // Showing the variant and the scene may already replace the run.
  const earlier = latestTake();
  pickVariant(variant);
  watch(scene, npc);
  recorder.seek(at);
  start(recorder, earlier);
}

export function isInGame(): boolean {
  return run?.isInGame === true;
}

/** Shows a game's agent in place of the scene, until the designer goes back to a scene. */
export function showGame(game: Run): void {
  game.earlier = latestTake();
  run = game;
  const trees = watchedNpc()?.tree;
  useView.setState(({ shown }) => ({ shown: { ...shown, trees } }));
  play();
}

/** Until the scene has run, moving someone changes where they start. */
export function isAtStart(): boolean {
  return run?.recorder.lastTick === 0 && !usePlayback.getState().isPlaying;
}

/** Changes the running scene by hand. The project stays as it is. */
export function intervene(change: Intervention): void {
  run?.intervene(change);
  publish();
}

export function backToSandbox(): void {
  restart();
  pause();
}

/** For another project, to which the last run means nothing. */
export function dropRun(): void {
  run = undefined;
  backToSandbox();
}
