import { own } from '../brain/json.js';
import type { PlayableProject } from '../sandbox/scene.js';
import { distance } from '../senses/vector.js';
import { npcIn, type Frame, type NpcFrame } from './frame.js';
import { Recorder } from './recorder.js';
import { withoutRevisions } from './script.js';

const SAME_PLACE = 1e-6;
const PLAYED_SECTIONS = [
  'main',
  'blackboard',
  'actions',
  'conditions',
  'decisions',
  'trees',
  'variants',
  'bindings',
] as const;

export interface Difference {
  tick: number;
  id: string;
  /** Nothing where the NPC is in only one of the runs. */
  before: NpcFrame | undefined;
  after: NpcFrame | undefined;
}

function actsAlike(a: NpcFrame | undefined, b: NpcFrame | undefined): boolean {
  return (
    a !== undefined &&
    b !== undefined &&
    a.actionName === b.actionName &&
    a.state === b.state &&
    a.isDown === b.isDown
  );
}

function firstWhere(
  before: Frame[],
  after: Recorder,
  isAlike: typeof actsAlike,
): Difference | undefined {
  for (const old of before) {
    const frame = after.frameAt(old.tick);
    const ids = frame ? [...old.npcs, ...frame.npcs].map((npc) => npc.id) : [];
    const id = ids.find((each) => !isAlike(npcIn(old, each), npcIn(frame, each)));
    if (id !== undefined)
      return { tick: old.tick, id, before: npcIn(old, id), after: npcIn(frame, id) };
  }
  return undefined;
}

export interface Replay {
  recorder: Recorder;
  /** The first tick in which someone does something else. */
  action: Difference | undefined;
  /** The first in which someone does something else or stands elsewhere. */
  any: Difference | undefined;
}

/** Plays a run again from its start, with the same seed and input and another project. */
export function replay(old: Recorder, project: PlayableProject, variant?: string): Replay {
  const recorder = Recorder.playing(
    { ...old.setup, project, variant },
    withoutRevisions(old.script),
    old.lastTick,
  );
  return {
    recorder,
    action: firstWhere(old.frames, recorder, actsAlike),
    any: firstWhere(
      old.frames,
      recorder,
      (a, b) => actsAlike(a, b) && distance(a!.position, b!.position) < SAME_PLACE,
    ),
  };
}

/** Whether two projects differ only in what cannot change a run of this scene. */
export function playAlike(a: PlayableProject, b: PlayableProject, scene: string): boolean {
  const partsOf = (project: PlayableProject): unknown[] => [
    ...PLAYED_SECTIONS.map((section) => project[section]),
    own(project.scenes, scene),
  ];
  const others = partsOf(b);
  return partsOf(a).every(
    (part, index) =>
      part === others[index] || JSON.stringify(part) === JSON.stringify(others[index]),
  );
}
