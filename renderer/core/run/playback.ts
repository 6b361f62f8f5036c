/** Runs the shown scene, and publishes it. */
import { create } from 'zustand';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import type { Intervention } from '../../../runtime/design-time/recording/script.js';
import type { Player } from '../../../runtime/design-time/sandbox/bodies/player.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import type { Vector2 } from '../../../runtime/senses/vector.js';
import { notify } from '../../ui/notices.js';
import { currentProject } from '../document/document.js';
import { shownName, useView, watch } from '../document/view.js';
import { humanize } from '../edits/names.js';
import { activeVariant, pickVariant } from '../variants/active.js';
import { findHit } from './breakpoints.js';
import { EarlierRuns, isTake } from './earlier-runs.js';
import { publishRun } from './publish.js';
import { Run, type Edition } from './run.js';
import { aimOf, aimThrow, dropThrows, releaseAll, releaseSteering, takeInput } from './steering.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** After a stall, the scene loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

export const usePlayback = create(() => ({ isPlaying: false, speed: 1 }));

let run: Run | undefined;
let earlier = new EarlierRuns();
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

/** The player, or else a notice that says why nothing is thrown. */
function thrower(): Player | undefined {
  const player = run?.world.player;
  if (player && !player.isDown) return player;
  notify(`Nothing was thrown: ${player ? 'the player is down' : 'this scene has no player'}.`);
  return undefined;
}

/** Without a point, it lands at the pointer or ahead of the player. */
export function throwNoise(point?: Vector2): void {
  const player = thrower();
  if (!player) return;
  aimThrow(point ?? aimOf(player));
  if (!usePlayback.getState().isPlaying) notify('The noise lands on the next tick.');
}

/** Plays one tick, and says whether a breakpoint stops it there. */
function tick(playing: Run): boolean {
  const input = takeInput();
  playing.tick(input.throwAt && !thrower() ? { ...input, throwAt: undefined } : input);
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
  releaseSteering();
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

/** The run that it replaces can be had back. */
function show(next: Run | undefined, isMakingWay = false): void {
  if (run) earlier.keep(run, isMakingWay);
  run = next;
  releaseAll();
  dropThrows();
}

function start(recorder: Recorder | undefined): void {
  show(recorder && new Run(recorder, edition(), earlier));
  publish();
}

/** With the scene's own seed, and nothing held or forced. */
export function restartAfresh(): void {
  const scene = shownName('scenes');
  start(scene === undefined ? undefined : new Recorder({ ...edition(), scene }));
}

/** The same experiment again: the seed stays, and so does what the designer holds or forces. */
export function restart(): void {
  if (!run || run.isInGame) return restartAfresh();
  const recorder = new Recorder({ ...edition(), scene: run.world.sceneName, seed: run.pickedSeed });
  for (const hold of run.holds) recorder.append(hold);
  start(recorder);
}

/** Puts a run's variant, scene and NPC in view. */
function prepareFor({ setup: { scene, variant } }: Recorder, npc: string | undefined): void {
  const before = activeVariant();
  pickVariant(variant);
  if (variant !== undefined && variant !== before)
    notify(
      activeVariant() === variant
        ? `The variant ${humanize(variant)} is now in use, and edited numbers go to it.`
        : `This run was played as ${humanize(variant)}, which the project no longer has.`,
    );
  watch(scene, npc);
}

/** Shows a run that was played elsewhere. The project must have its scene. */
export function showRun(recorder: Recorder, at: number, npc?: string): void {
  pause();
  show(undefined);
  prepareFor(recorder, npc);
  recorder.seek(at);
  start(recorder);
}

/** Each press goes one run further back, and round to the first again. */
export function showEarlierRun(): void {
  const [last, npc] = [earlier.latest(currentProject()), watchedNpc()?.id];
  if (!last) return;
  pause();
  earlier.remove(last);
  show(undefined, true);
  if (isTake(last))
    return showRun(Recorder.playing(last.setup, last.script, last.ticks), last.ticks, npc);
  if (!last.isInGame) return showRun(last.recorder, last.recorder.lastTick, npc);
  showGameTree(last);
  publish();
}

export function isInGame(): boolean {
  return run?.isInGame === true;
}

function showGameTree(game: Run): void {
  show(game);
  const trees = watchedNpc()?.tree;
  useView.setState(({ shown }) => ({ shown: { ...shown, trees } }));
}

/** Shows a game's agent in place of the scene, until the designer goes back to a scene. */
export function showGame(begin: (earlier: EarlierRuns) => Run): void {
  showGameTree(begin(earlier));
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
  restartAfresh();
  pause();
}

/** For another project, to which the last run means nothing. */
export function dropRun(): void {
  [run, earlier] = [undefined, new EarlierRuns()];
  backToSandbox();
}
