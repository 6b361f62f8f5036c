/** Runs the shown scene, keeps it in step with the document, and publishes it. */
import { create } from 'zustand';
import { own } from '../../runtime/brain/json.js';
import type { Npc } from '../../runtime/sandbox/npc.js';
import type { SceneDefinition } from '../../runtime/sandbox/scene.js';
import type { Strike } from '../../runtime/sandbox/stage.js';
import { World } from '../../runtime/sandbox/world.js';
import type { Project } from '../../schemas/format/project.js';
import { calmProject, currentProject, useDocument } from '../document/store.js';
import { shownName, useView } from '../document/view.js';
import { activeVariant } from '../variants/active.js';
import { NOTHING_LIVE, useLive } from './live.js';
import { describeDoing, describeSight } from './npc-wording.js';
import { releaseAll, takeInput } from './steering.js';

export const SPEEDS = [0.25, 0.5, 1, 2, 4];
/** After a stall, the scene loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;
const STRIKE_SHOWN_SECONDS = 0.15;

export const usePlayback = create(() => ({ isPlaying: false, speed: 1 }));

/** One run of a scene, from its start until it is restarted. */
export interface Run {
  world: World;
  /** The latest strikes, kept for long enough to be seen. */
  strikes: (Strike & { time: number })[];
  /** The designer has moved someone or set a value, which a fresh start would undo. */
  isTouched: boolean;
  /** The scene and the variant as they were when it was last set up. */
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
  if (!run) return useLive.setState({ ...NOTHING_LIVE });
  const project = currentProject();
  const { stage, player } = run.world;
  const npc = watchedNpc();
  const decisions = Object.keys(project.decisions ?? {});
  useLive.setState({
    ...NOTHING_LIVE,
    tick: stage.tick,
    time: stage.time,
    player: player && { health: player.health, maxHealth: player.maxHealth },
    ...(npc && {
      npc: {
        id: npc.id,
        health: npc.health,
        maxHealth: npc.maxHealth,
        doing: describeDoing(npc, project)?.title,
        sight: describeSight(npc),
      },
      statuses: npc.log.statuses,
      blackboard: npc.blackboard,
      scores: Object.fromEntries(decisions.map((name) => [name, npc.agent.scores(name)])),
      problem: npc.log.problems[0],
    }),
  });
}

function tick(playing: Run): void {
  playing.world.step(takeInput());
  const { strikes, time } = playing.world.stage;
  const recent = playing.strikes.filter((strike) => time - strike.time < STRIKE_SHOWN_SECONDS);
  playing.strikes = [...recent, ...strikes.map((strike) => ({ ...strike, time }))];
}

export function pause(): void {
  cancelAnimationFrame(frame);
  usePlayback.setState({ isPlaying: false });
}

export function play(): void {
  if (!run || usePlayback.getState().isPlaying) return;
  usePlayback.setState({ isPlaying: true });
  releaseAll();
  let last: number | undefined;
  let owed = 0;
  const onFrame = (now: number): void => {
    if (!run) return pause();
    frame = requestAnimationFrame(onFrame);
    owed +=
      Math.min((now - (last ?? now)) / 1000, LONGEST_FRAME_SECONDS) * usePlayback.getState().speed;
    last = now;
    const { dt } = run.world.stage;
    if (owed < dt) return;
    for (; owed >= dt; owed -= dt) tick(run);
    publish();
  };
  frame = requestAnimationFrame(onFrame);
}

export function step(): void {
  pause();
  if (run) tick(run);
  publish();
}

function setUpOf(scene: string): Pick<Run, 'scene' | 'variant'> {
  return { scene: own(currentProject().scenes, scene), variant: activeVariant() };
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
          strikes: [],
          isTouched: false,
          ...setUpOf(scene),
        };
  releaseAll();
  publish();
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
    } else if (calmProject(state) !== calmProject(before)) followEdit();
  });
  useView.subscribe(() => {
    if (shownName('scenes') === run?.world.sceneName)
      return run && run.variant !== activeVariant() ? followEdit() : publish();
    pause();
    restart();
  });
}
