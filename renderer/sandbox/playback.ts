/** Runs the shown scene, keeps it in step with the document, and publishes it. */
import { create } from 'zustand';
import { own } from '../../runtime/brain/json.js';
import type { Npc } from '../../runtime/sandbox/npc.js';
import type { SceneDefinition } from '../../runtime/sandbox/scene.js';
import type { Signal } from '../../runtime/sandbox/stage.js';
import { World } from '../../runtime/sandbox/world.js';
import type { Project } from '../../schemas/format/project.js';
import { calmProject, currentProject, useDocument } from '../document/store.js';
import { shownName, useView } from '../document/view.js';
import { activeVariant } from '../variants/active.js';
import { NOTHING_LIVE, useLive } from './live.js';
import { liveStateOf } from './publish.js';
import { aimThrow, releaseAll, takeInput } from './steering.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** After a stall, the scene loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
export const SIGNAL_SECONDS: Record<Signal['kind'], number> = {
  strike: 0.15,
  noise: 0.6,
  shout: 1,
};

export const usePlayback = create(() => ({ isPlaying: false, speed: 1 }));

/** One run of a scene, from its start until it is restarted. */
export interface Run {
  world: World;
  /** The latest strikes, noises and shouts, kept for long enough to be seen. */
  signals: (Signal & { time: number })[];
  /** How far the picture is from the tick before to the latest one, from 0 to 1. */
  blend: number;
  /** The designer has moved someone or set a value, which a fresh start would undo. */
  isTouched: boolean;
  /** As they were when it was last set up. */
  project: Project;
  scene: SceneDefinition | undefined;
  variant: string | undefined;
}

let run: Run | undefined;
let frame = 0;

export function currentRun(): Run | undefined {
  return run;
}

export function watchedNpc(): Npc | undefined {
  const npcs = run?.world.npcs ?? [];
  return npcs.find(({ id }) => id === useView.getState().watchedNpc) ?? npcs[0];
}

function publish(): void {
  useLive.setState(run ? liveStateOf(run.world, watchedNpc(), run.project) : { ...NOTHING_LIVE });
}

function tick(playing: Run): void {
  playing.world.step(takeInput(playing.world.player));
  const { signals, time } = playing.world.stage;
  const recent = playing.signals.filter(
    (signal) => time - signal.time < SIGNAL_SECONDS[signal.kind],
  );
  playing.signals = [...recent, ...signals.map((signal) => ({ ...signal, time }))];
}

export function pause(): void {
  cancelAnimationFrame(frame);
  if (run) run.blend = 1;
  usePlayback.setState({ isPlaying: false });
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
    const isDue = owed >= dt;
    for (; owed >= dt; owed -= dt) tick(run);
    hasTicked ||= isDue;
    run.blend = hasTicked ? owed / dt : 1;
    if (isDue) publish();
  };
  frame = requestAnimationFrame(onFrame);
}

export function step(): void {
  pause();
  if (run) tick(run);
  publish();
}

function setUpOf(scene: string): Pick<Run, 'project' | 'scene' | 'variant'> {
  return {
    project: currentProject(),
    scene: own(currentProject().scenes, scene),
    variant: activeVariant(),
  };
}

/** While a variant is in use, every NPC of the scene runs it. */
function playedProject(name: string): Project {
  const { scene, variant } = setUpOf(name);
  if (variant === undefined) return currentProject();
  return {
    ...currentProject(),
    scenes: { [name]: { ...scene, npcs: scene?.npcs?.map((npc) => ({ ...npc, variant })) } },
  };
}

export function restart(): void {
  const scene = shownName('scenes');
  run =
    scene === undefined
      ? undefined
      : {
          world: new World(playedProject(scene), scene),
          signals: [],
          blend: 1,
          isTouched: false,
          ...setUpOf(scene),
        };
  releaseAll();
  aimThrow(undefined);
  publish();
}

/** Until the scene has run, moving someone changes where they start. */
export function isAtStart(): boolean {
  return run?.world.stage.tick === 0 && !usePlayback.getState().isPlaying;
}

/** Changes the running scene by hand. The project stays as it is. */
export function intervene(change: (world: World) => void): void {
  if (!run) return;
  run.isTouched = true;
  change(run.world);
  for (const npc of run.world.npcs) npc.readFacts();
  publish();
}

function followEdit(): void {
  const scene = shownName('scenes');
  if (!run || scene !== run.world.sceneName) return restart();
  const { stage } = run.world;
  const hasNewStart = !run.isTouched || setUpOf(scene).scene !== run.scene;
  if (stage.tick === 0 && hasNewStart) return restart();
  run.world.revise(playedProject(scene));
  Object.assign(run, setUpOf(scene));
  publish();
}

/** Called once, as the editor starts. */
export function followDocument(): void {
  useDocument.subscribe((state, before) => {
    if (state.opening !== before.opening) {
      pause();
      restart();
    } else if (
      calmProject(state) !== calmProject(before) ||
      state.history.present.scenes !== before.history.present.scenes
    )
      followEdit();
  });
  useView.subscribe(() => {
    if (shownName('scenes') === run?.world.sceneName)
      return run && run.variant !== activeVariant() ? followEdit() : publish();
    pause();
    restart();
  });
}
