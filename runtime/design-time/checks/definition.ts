/** The JSON of a project's checks. docs/checks.md explains it. */
import type { Outcome } from '../../brain/format/definition.js';
import type { Measure } from '../batch/estimate.js';
import type { Cue, Intervention } from '../recording/script.js';
import type { SourceBrain } from '../resolve/source.js';
import type { PlayableProject } from '../sandbox/format/scene.js';

/** An action wherever it stands, or one node, such as a state or a branch. */
export type Activity = { action: string } | { node: string };

export interface InSituation {
  decision?: string;
  /** Keys that differ from their starting values. */
  values?: Record<string, unknown>;
}

export interface InScene {
  scene?: string;
  /** Without it, a check that something happens takes any NPC, and the others take all. */
  npc?: string;
  seed?: number;
  ticks?: number;
  script?: Cue<Intervention>[];
}

/** What a game does on one tick, or alike on several. */
export interface MomentStep {
  ticks?: number;
  values?: Record<string, unknown>;
  /** An action that is not listed keeps running. */
  actions?: Record<string, { result?: Outcome; values?: Record<string, unknown> }>;
  answers?: Record<string, boolean>;
  /** Those that other agents hold. */
  places?: { name: string; record?: string | number; count?: number }[];
}

export interface CheckFields {
  chooses: InSituation & { option?: string };
  crossover: InSituation & {
    input?: string;
    below?: string;
    above?: string;
    from?: number;
    to?: number;
    /** Makes it a pin. */
    at?: number;
  };
  moment: {
    tree?: string;
    does?: Activity;
    /** Set on the last tick. */
    values?: Record<string, unknown>;
    dt?: number;
    steps?: MomentStep[];
  };
  reaches: InScene & { does?: Activity };
  never: InScene & { does?: Activity; during?: Activity; when?: string };
  steady: InScene & { most?: number };
  outcome: Partial<Measure> & {
    scene?: string;
    from?: number;
    to?: number;
    runs?: number;
    firstSeed?: number;
    ticks?: number;
  };
}
export type CheckType = keyof CheckFields;
export type CheckOf<T extends CheckType> = {
  type: T;
  note?: string;
  variant?: string;
} & CheckFields[T];
export type Check = { [T in CheckType]: CheckOf<T> }[CheckType];

export interface CheckedProject extends Omit<PlayableProject, 'variants'>, SourceBrain {
  checks?: Record<string, Check>;
}

export const CHECK_DEFAULTS = { ticks: 300, most: 2 };
export const MOMENT_DEFAULTS = { dt: 0.02 };
export const MOST_MOMENT_TICKS = 36_000;
export const OUTCOME_DEFAULTS = { measure: 'wins', runs: 20, firstSeed: 1, ticks: 1800 } as const;

export interface CheckOutcome {
  ok: boolean;
  message: string;
  /** Where to look: a tick and an NPC, or a point on the input's axis. */
  tick?: number;
  npc?: string;
  at?: number;
  /** Of many runs, the one to look at. */
  seed?: number;
}

/** A setting that a check cannot run without. */
export function needed<T>(value: T | undefined, what: string): T {
  if (value === undefined) throw new Error(`Choose ${what}.`);
  return value;
}
