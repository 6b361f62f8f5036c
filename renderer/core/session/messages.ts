/** What passes between the page and the worker that plays its runs. All of it is plain data. */
import type { BrainDefinition, Outcome, Status } from '../../../runtime/brain/format/definition.js';
import type { Breakpoint, Hit } from '../../../runtime/design-time/recording/breakpoints.js';
import type { Coverage } from '../../../runtime/design-time/recording/coverage.js';
import type { Frame } from '../../../runtime/design-time/recording/frame.js';
import type { NpcTrace, PerceptView } from '../../../runtime/design-time/recording/npc-trace.js';
import type { Difference } from '../../../runtime/design-time/recording/replay.js';
import type { WorldView } from '../../../runtime/design-time/recording/world-view.js';
import type { GameTick, Place } from '../../../runtime/link/protocol.js';
import type { Sighting } from '../../../runtime/senses/sight.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Rename } from '../../../schemas/names/rename.js';
import type { Delta } from './delta.js';

export interface BreakpointState {
  breakpoints: Breakpoint[];
  isForWatchedOnly: boolean;
}

/** What the editor edits and shows, which the run follows. */
export interface Context {
  project: Project;
  variant: string | undefined;
  scene: string | undefined;
  npc: string | undefined;
  breakpoints: BreakpointState;
}

/** Only the parts that changed since the request before. */
export interface ContextChanges extends Partial<Omit<Context, 'project'>> {
  project: Delta;
  renames: Rename[];
}

export interface GameEntry {
  tick: GameTick;
  /** The brain that it ran. */
  brain: BrainDefinition;
}

/** Where a run's ticks come from, if not from a scene. */
export type GameSource = 'link' | 'recording' | 'check';

/** A brain is sent only with the first tick that ran it. */
export type SentEntry = Pick<GameEntry, 'tick'> & Partial<GameEntry>;

/** What can be done with the run. It changes seldom. */
export const NO_FLAGS = {
  hasTicks: false,
  hasEarlier: false,
  isInPast: false,
  isWhole: false,
  isOutdated: false,
  hasEarlierRun: false,
  /** A restart would keep a picked seed, or something that the designer holds or forces. */
  hasCarryOver: false,
  isInGame: false,
};

export type RunFlags = typeof NO_FLAGS;

/** What the tree, the chart and the debugger show of the watched NPC. */
export interface WatchedNpc {
  id: string;
  tree: string | undefined;
  /** The hostile that it sees, unless that is the player. */
  seenRival: { id: string; team: string } | undefined;
  playerSighting: Sighting | undefined;
  percepts: PerceptView[];
  answers: Record<string, boolean>;
  /** The keys that the designer holds against their facts. */
  held: string[];
  /** The events that come on its next tick. */
  awaited: string[];
  /** Those that are held in its group. */
  places: Place[];
  statuses: ReadonlyMap<string, Status>;
  /** By node id. */
  forced: ReadonlyMap<string, Outcome>;
  /** The node that the trace is at, while a tick is shown node by node. */
  cursor: string | undefined;
  /** With the fields of each list's best candidate, such as `hostiles.distance`, and terms such as `since(hit)`. */
  blackboard: Record<string, unknown>;
  /** By decision: its parameters as its utility node binds them, and the terms that it reads. */
  readings: Record<string, Record<string, unknown>>;
  /** By decision, then by option. */
  scores: Record<string, Record<string, number>>;
  problem: string | undefined;
}

/** The part of a run's view that is sent whole each time. */
export interface RunSummary extends WorldView {
  /** Tells one recording from the next. */
  id: number;
  firstTick: number;
  lastTick: number;
  /** The seed that it was asked to play with, if not its scene's. */
  askedSeed: number | undefined;
  flags: RunFlags;
  watched: WatchedNpc | undefined;
  /** The place in the watched NPC's trace, while the tick is shown node by node. */
  step: number | undefined;
  hit: Hit | undefined;
  /** For a game: how many of its ticks are ready, and whether some did not fit its brain. */
  game: { backlog: number; hasMisfits: boolean; source: GameSource } | undefined;
}

/** The run that a replay is compared with. */
export interface Ghost {
  frames: Frame[];
  differences: Difference[];
}

/** The watched NPC's tick in full. It costs more, so a playing run sends it a few times a second. */
export interface Details {
  npc: NpcTrace | undefined;
  /** It was played before the latest edits. */
  isOld: boolean;
  /** What the designer must know to read the tick rightly. */
  caveat: string | undefined;
  /** The designer has steered, dragged or set something in this run. */
  hasInput: boolean;
}

/** What is left out has not changed. A project comes as its difference from the edited one. */
export interface Update {
  run: RunSummary;
  project?: Delta;
  /** The frames up to the tick `keptUntil` stay, and these follow. */
  frames: { keptUntil: number; added: Frame[] };
  droppedCoverage?: Coverage | null;
  ghost?: Ghost | null;
  details?: Details & { playedWith?: Delta | 'nothing' };
}
