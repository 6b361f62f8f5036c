import { mapValues } from 'remeda';
import { Program } from '../../brain/compile/program.js';
import {
  BRAIN_FORMAT,
  FORMAT_VERSION,
  type DecisionDefinition,
  type KeyDefinition,
} from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { Reader } from '../../brain/format/reader.js';
import { unknownName } from '../../brain/format/suggest.js';
import { applyVariant } from '../../brain/format/variants.js';
import { copyJson } from '../json/values.js';
import { resolveDecision, type CurveUse } from '../resolve/index.js';
import type { SourceBrain } from '../resolve/source.js';
import { isTime } from '../../link/terms.js';
import { leftOutOptionsOf } from './left-out.js';
import { pickNamed } from './named-keys.js';
import { createStandIn, keyFor, standInsIn, type KeyDefinitions } from './stand-ins.js';
import { inputsOf, Sweep, type Situation } from './sweep.js';

/** One decision as it runs, in plain JSON: cheap to change and compile, and fit to send to a worker. */
export interface StudiedDecision {
  blackboard: Record<string, KeyDefinition>;
  /** With a variant's numbers written in, and without the options that are disabled. */
  decision: DecisionDefinition;
  /** Which of the keys are the decision's parameters. */
  params?: string[];
  /** Its curves are written out. These say which came from a named one. */
  curveUses?: CurveUse[];
}

/** A decision, looked at along one key. */
export interface Study extends StudiedDecision {
  input: string;
  situation: Situation;
}

/** In a study an event is a yes-or-no key, and no key is shared. */
export function asPlainKeys(keys: KeyDefinitions): KeyDefinitions {
  return mapValues(keys, ({ shared: _, ...key }): KeyDefinition =>
    key.type === 'event' ? { type: 'boolean' } : key,
  );
}

/** Setting a key would start its `since`, so a study never works out a time. */
function timesIn({ options = [] }: DecisionDefinition, keys: KeyDefinitions): KeyDefinitions {
  const found = options
    .flatMap(({ when, considerations = [] }) => [when, ...considerations.map(({ input }) => input)])
    .flatMap((formula) => (formula?.includes('since') ? standInsIn(formula) : []));
  return Object.fromEntries(
    found.flatMap(({ name, syntax }) => {
      const key = isTime(syntax) && keyFor(syntax, keys);
      return key ? [[name, key]] : [];
    }),
  );
}

export function studiedDecision(
  brain: SourceBrain,
  name: string,
  variant?: string,
): StudiedDecision {
  const definition = own(brain.decisions, name);
  if (!definition)
    throw new Error(unknownName('decision', name, Object.keys(brain.decisions ?? {})));
  const resolved = resolveDecision(brain, name, variant);
  const { blackboard, decision } = copyJson({
    blackboard: brain.blackboard ?? {},
    decision: resolved.decision,
  });
  const changes = {
    blackboard: pickNamed(resolved.variant.blackboard, Object.keys(blackboard)),
    decisions: { [name]: own(resolved.variant.decisions, name) ?? {} },
  };
  applyVariant({ blackboard, decisions: { [name]: decision } }, new Reader(changes));
  const leftOut = leftOutOptionsOf(brain).get(name);
  // The compiler keeps the first of two options of one name.
  const taken = new Set(leftOut);
  decision.options = (decision.options ?? []).filter(({ id }) => !taken.has(id) && taken.add(id));
  const { params } = decision;
  delete decision.params;
  const keys = asPlainKeys({ ...blackboard, ...params });
  return {
    blackboard: { ...keys, ...timesIn(decision, keys) },
    decision,
    ...(params && { params: Object.keys(params) }),
    ...(resolved.curveUses.length > 0 && { curveUses: resolved.curveUses }),
  };
}

export const STUDIED = 'studied';

export function programOf({ blackboard, decision }: StudiedDecision, name = STUDIED): Program {
  const brain = {
    format: BRAIN_FORMAT,
    version: FORMAT_VERSION,
    blackboard,
    decisions: { [name]: decision },
  };
  return new Program(brain, {}, { standIn: createStandIn() });
}

export function sweepOf(study: Study): Sweep {
  return new Sweep(programOf(study), STUDIED, study.input, study.situation);
}

/** Quicker, since a curve on another key is worked out once. No other key may be set afterwards. */
export function fixedSweepOf(study: Study): Sweep {
  const sweep = sweepOf(study);
  for (const { considerations, candidates } of sweep.decision.options) {
    for (const consideration of candidates ? [] : considerations) {
      if (sweep.varies(consideration.input)) continue;
      const value = consideration.value(sweep.state);
      consideration.value = () => value;
    }
  }
  return sweep;
}

/** The keys that a decision's scores depend on, in the blackboard's order. */
export function inputsOfSubject(subject: StudiedDecision): string[] {
  const program = programOf(subject);
  return inputsOf(program, program.decision(STUDIED));
}

/** The same, with the lists whose records it scores. */
export function keysOfSubject(subject: StudiedDecision): string[] {
  const lists = (subject.decision.options ?? []).flatMap(({ each = '' }) =>
    own(subject.blackboard, each) ? each : [],
  );
  return [...new Set([...inputsOfSubject(subject), ...lists])];
}

/** The number keys, with health first, since that is what most charts are drawn against. */
export function axesAmong(inputs: string[], blackboard: StudiedDecision['blackboard']): string[] {
  const numbers = inputs.filter((name) => blackboard[name]!.type === 'number');
  return [
    ...numbers.filter((name) => name === 'health'),
    ...numbers.filter((name) => name !== 'health'),
  ];
}
