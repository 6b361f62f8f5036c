/** A check, as what each curve reads in its situations. No number that a fit changes alters that. */
import { lerp } from '../../brain/curves/math.js';
import { messageOf } from '../../brain/format/problems.js';
import type { Decision } from '../../brain/scoring/decision.js';
import type { AgentState } from '../../brain/state/state.js';
import { withNamesSpelled } from '../analysis/stand-ins.js';
import { programOf, STUDIED } from '../analysis/study.js';
import { agentIn } from '../analysis/sweep.js';
import type { Check, CheckedProject, CheckOf, CheckOutcome } from '../checks/definition.js';
import { runCheck } from '../checks/index.js';
import { boundsOf, subjectFor, sweepFor } from '../checks/situations.js';
import type { NamedMessage, Target } from './terms.js';
import { windowsOf, type Window } from './windows.js';

export type ExampleCheck = CheckOf<'chooses'> | CheckOf<'crossover'>;

export function isExample(check: Check): check is ExampleCheck {
  return check.type === 'chooses' || check.type === 'crossover';
}

export function examplesIn({ checks = {} }: CheckedProject): [name: string, check: ExampleCheck][] {
  return Object.entries(checks).filter((entry): entry is [string, ExampleCheck] =>
    isExample(entry[1]),
  );
}

export function isAbout({ decision, variant }: ExampleCheck, target: Target): boolean {
  return decision === target.decision && variant === target.variant;
}

/** For each option, for each record that its gate lets through, the x of each curve. NaN scores 0. */
export type Reading = number[][][];

export interface Example extends Target {
  name: string;
  check: ExampleCheck;
  passes: boolean;
  /** It only has to go on passing, and needs no more margin than it has. */
  isKept: boolean;
  compiled: Decision;
  /** A `chooses` check has one. */
  readings: Reading[];
  /** The options whose list is empty. */
  withoutRecords: string[];
  /** For a crossover, the options whose gate does not read its key. */
  steadyGates: string[];
  /** A crossover has to lie in one of these. Their ends are places in `readings`. */
  windows?: Window[];
}

function read({ options }: Decision, state: AgentState): Reading {
  const reading = options.map(({ candidates, when, considerations }) =>
    (candidates?.(state) ?? [undefined]).flatMap((record) => {
      state.record = record;
      if (!when.evaluate(state)) return [];
      const inputs = considerations.map(({ input }) => Number(input.evaluate(state)));
      return [inputs.map((x, at) => (Number.isNaN(x) ? x : considerations[at]!.normalize(x)))];
    }),
  );
  state.record = undefined;
  return reading;
}

function emptyListsIn({ options }: Decision, state: AgentState): string[] {
  return options.flatMap(({ id, candidates }) => (candidates?.(state).length === 0 ? id : []));
}

type Read = Pick<Example, 'compiled' | 'readings' | 'withoutRecords' | 'steadyGates' | 'windows'>;

function readChoice(project: CheckedProject, check: CheckOf<'chooses'>): Read {
  const program = programOf(subjectFor(project, check, [check.option]));
  const compiled = program.decision(STUDIED);
  const state = agentIn(program, withNamesSpelled(check.values));
  return {
    compiled,
    readings: [read(compiled, state)],
    withoutRecords: emptyListsIn(compiled, state),
    steadyGates: [],
  };
}

function readCrossover(project: CheckedProject, check: CheckOf<'crossover'>, now?: number): Read {
  const sweep = sweepFor(subjectFor(project, check, [check.below, check.above]), check);
  if (check.below === check.above) throw new Error('Below and Above must be different options.');
  const bounds = boundsOf(check, sweep);
  const places = new Map<number, number>();
  function placeOf(position: number): number {
    if (!places.has(position)) places.set(position, places.size);
    return places.get(position)!;
  }
  placeOf(lerp(...bounds, 0.5));
  const windows = windowsOf(sweep, bounds, check.at, now, placeOf);
  const readings = [...places.keys()].map((position) => {
    sweep.moveTo(position);
    return read(sweep.decision, sweep.state);
  });
  const withoutRecords = emptyListsIn(sweep.decision, sweep.state);
  const steadyGates = sweep.decision.options.flatMap(({ id, when }) =>
    sweep.varies(when) ? [] : id,
  );
  return { compiled: sweep.decision, readings, withoutRecords, steadyGates, windows };
}

/** A check that cannot run gives its message. */
export function exampleOf(
  project: CheckedProject,
  name: string,
  check: ExampleCheck,
  isKept: boolean,
  { ok, at }: Omit<CheckOutcome, 'message'> = runCheck(project, check),
): Example | NamedMessage {
  try {
    return {
      name,
      check,
      decision: check.decision!,
      variant: check.variant,
      passes: ok,
      // A pin is meant to stand just where it does.
      isKept: isKept || (ok && 'at' in check && check.at !== undefined),
      ...(check.type === 'chooses'
        ? readChoice(project, check)
        : readCrossover(project, check, ok ? at : undefined)),
    };
  } catch (error) {
    return { check: name, message: messageOf(error) };
  }
}

export function canRun(example: Example | NamedMessage): example is Example {
  return 'readings' in example;
}

/** The options that a check wants to win somewhere. `undefined` is no choice. */
export function wantedBy({ check }: Example): (string | undefined)[] {
  return check.type === 'chooses' ? [check.option] : [check.below, check.above];
}
