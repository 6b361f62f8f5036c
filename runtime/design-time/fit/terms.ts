/** What a fit takes and gives. All is plain data, so it crosses to a worker. `schemas/fit` has the calls. */
import type { ConsiderationDefinition } from '../../brain/format/definition.js';
import type { Crossover } from '../analysis/crossovers.js';
import type { Parameter } from '../analysis/parameters.js';
import type { Situation } from '../analysis/sweep.js';
import type { CheckedProject } from '../checks/definition.js';

/** Whose numbers change: the variant's, or without one the base's. */
export interface Target {
  decision: string;
  variant?: string;
}

/** A parameter, whatever its value. */
export type Place = Omit<Parameter, 'value'>;

export interface FitRequest extends Target {
  /** A number of a named curve is locked by any of its uses. */
  locked?: Place[];
}

export interface Change {
  /** Its `value` is the old one. */
  parameter: Parameter;
  value: number;
  /** The named curve that holds it, and the other decisions that it therefore moves. */
  shared?: { curve: string; alsoMoves: string[] };
}

/** Gives a project with the changes stored as the editor would store them. */
export type Edit = (project: CheckedProject, target: Target, changes: Change[]) => CheckedProject;

export interface NamedMessage {
  check: string;
  message: string;
}

interface Considered {
  /** The `chooses` and `crossover` checks of this decision and variant. */
  examples: string[];
  /** Those of them that fail now. */
  failing: string[];
  /** Those of them that cannot run, as they name a missing option or key. They are not fitted. */
  broken: NamedMessage[];
  /** The decision's checks that fail in another variant, or in the base. They are not fitted. */
  elsewhere: string[];
}

export interface Fitted extends Considered {
  ok: true;
  /** None if nothing fails. */
  changes: Change[];
  /** Examples that pass, but by less than the full margin. */
  narrow: string[];
}

export interface Unfitted extends Considered {
  ok: false;
  /** The checks that the nearest try left failing. */
  unmet: string[];
  /** Missing if the decision is past a limit. */
  conflict?: Conflict;
  /** The limit that it is past, as a sentence. */
  refusal?: string;
}

/** `ok` says nothing of the `broken` checks. */
export type Fit = Fitted | Unfitted;

export type Obstacle =
  | { is: 'gate'; check: string; option: string; when: string }
  | { is: 'emptyList'; check: string; option: string; list: string }
  /** Without an option, the check wants no choice. */
  | { is: 'mustBeat'; check: string; option?: string; minScore: number }
  | { is: 'rank'; check: string; option: string; higher: string }
  /** With these unlocked, the conflict's checks can pass together. */
  | { is: 'lock'; parameters: Parameter[] }
  /** Two checks differ in these keys, and the options that they want read none of them. */
  | { is: 'unread'; keys: string[]; options: string[] }
  /** Two checks want different options in what is the same situation to them. */
  | { is: 'sameSituation'; options: string[] }
  /** `check` wants an option on `other`'s side of a crossover. `at` and `switchAt` are ready to show. */
  | {
      is: 'side';
      check: string;
      crossover: string;
      option: string;
      other: string;
      input: string;
      at: string;
      switchAt: [from: string, to: string];
    }
  /** From one check to the other, every curve moves against the option that is wanted. */
  | { is: 'direction'; options: string[] };

export interface Conflict {
  /** They cannot pass together. */
  checks: string[];
  /** Without any one of them the rest could. False if the search for fewer was cut short. */
  isSmallest: boolean;
  /** No numbers that a fit may choose can do it. Otherwise, the search found none. */
  isProved: boolean;
  obstacles: Obstacle[];
  offer?: Offer;
}

/** A curve to add, on a key that tells the conflict's checks apart. */
export interface Offer {
  option: string;
  key: string;
  consideration: ConsiderationDefinition;
  /** With it, the whole fit succeeds. Otherwise it settles this conflict, and another is left. */
  isEnough: boolean;
}

/** The key that a chart runs along, and the values of the others. */
export interface View {
  input: string;
  situation: Situation;
}

export interface MovedCrossover extends View {
  /** One is missing where a crossover appears or goes. */
  before?: Crossover;
  after?: Crossover;
}

export interface Preview {
  crossovers: MovedCrossover[];
  /** From 0 to 1, of `samples` situations spread evenly over the decision's inputs. */
  changedShare: number;
  samples: number;
  /** Who takes how much from whom, the largest share first. `null` is no choice. */
  shifts: { from: string | null; to: string | null; share: number }[];
}

export interface MoveRequest extends FitRequest, View {
  below: string | null;
  above: string | null;
  at: number;
  /** Numbers to try first. In a drag, those of the frame before, so that the lines do not jump. */
  prefer?: Place[];
  /** For a value that is typed. It searches for far longer than a frame before it gives up. */
  isThorough?: boolean;
}

export type Moved =
  | { ok: true; changes: Change[] }
  /** `pins` names the checks that are in the way. It is empty if the move fails without them too. */
  | { ok: false; pins: string[]; reason: string };
