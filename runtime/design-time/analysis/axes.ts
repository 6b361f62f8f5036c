/** A decision with a key for all that a chart can sweep or a situation can set. */
import { compileExpression } from '../../brain/expressions/compile.js';
import { ExpressionError } from '../../brain/expressions/tokens.js';
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import { mismatch, rangeOf } from '../../brain/format/values.js';
import type { SourceBrain } from '../resolve/source.js';
import { isTime, syntaxOf, textOf } from '../../link/terms.js';
import { axisKey, type Reading } from './axis-keys.js';
import { withCandidateFields, withOneCandidate } from './candidates.js';
import { keysNamed, namesInFormula, namesInOption } from './named-keys.js';
import {
  asksAboutIt,
  keyFor,
  keyNamed,
  ownerOf,
  partsOf,
  standInsIn,
  type KeyDefinitions,
} from './stand-ins.js';
import { asPlainKeys, programOf, studiedDecision, type StudiedDecision } from './study.js';
import { agentIn, type Situation } from './sweep.js';

interface FormulaUse {
  formula: string | undefined;
  curve?: Reading['curve'];
}

/** The keys for the stand-ins and the parameters that some formulas read. */
function axesIn(uses: FormulaUse[], keys: KeyDefinitions, params: string[] = []): KeyDefinitions {
  const readings = new Map<string, Reading[]>();
  const isParameter = new Set(params);
  for (const { formula, curve } of uses) {
    const ofParameters = partsOf(params.length > 0 ? syntaxOf(formula) : undefined).flatMap(
      (part) =>
        part.syntax.kind === 'name' && isParameter.has(part.syntax.name)
          ? { ...part, name: part.syntax.name }
          : [],
    );
    for (const { name, ...part } of [...standInsIn(formula), ...ofParameters]) {
      if (!readings.has(name)) readings.set(name, []);
      readings.get(name)!.push({ ...part, curve });
    }
  }
  return Object.fromEntries(
    [...readings].flatMap(([name, all]) => {
      const { syntax } = all[0]!;
      const key = syntax.kind === 'name' ? keys[name] : keyFor(syntax, keys);
      // A candidate's fields are keys already.
      const isTaken = own(keys, name) && syntax.kind === 'field';
      return key && !isTaken ? [[name, axisKey(key, all, keys)]] : [];
    }),
  );
}

function withAxes(subject: StudiedDecision): StudiedDecision {
  const { blackboard, decision, params } = subject;
  const uses = (decision.options ?? []).flatMap(({ when, considerations = [] }): FormulaUse[] => [
    { formula: when },
    ...considerations.map(({ input, range }) => ({ formula: input, curve: { range } })),
  ]);
  const axes = axesIn(uses, blackboard, params);
  if (Object.keys(axes).length === 0) return subject;
  // A curve without a range would otherwise take the axis's in place of the one that it has in a game.
  const options = decision.options?.map((option) => ({
    ...option,
    considerations: option.considerations?.map((each) => {
      const syntax = each.range ? undefined : syntaxOf(each.input);
      const name = syntax ? textOf(syntax) : '';
      return own(axes, name) ? { ...each, range: rangeOf(keyNamed(name, blackboard)!) } : each;
    }),
  }));
  return { ...subject, blackboard: { ...blackboard, ...axes }, decision: { ...decision, options } };
}

/** As the chart has it: each list is one candidate, and every stand-in is a key. */
export function asCharted(whole: StudiedDecision): StudiedDecision {
  return withAxes(withOneCandidate(whole));
}

export function chartedDecision(
  brain: SourceBrain,
  name: string,
  variant?: string,
): StudiedDecision {
  return asCharted(studiedDecision(brain, name, variant));
}

/** The stand-ins that tests in a tree add to a chart's keys. They start as for an NPC with a target. */
export function axesOfTests(tests: string[], keys: KeyDefinitions): KeyDefinitions {
  const uses = tests.map((formula) => ({ formula }));
  const added = Object.entries(axesIn(uses, keys)).filter(([name]) => !own(keys, name));
  return Object.fromEntries(
    added.map(([name, key]) => {
      const syntax = syntaxOf(name)!;
      if (syntax.kind !== 'call') return [name, key];
      const start = isTime(syntax) ? key.max : own({ has: true, count: 1, claims: 0 }, syntax.name);
      return [name, { ...key, default: start }];
    }),
  );
}

/** A count whose test reads the swept key cannot hold still, so it is worked out from its list. */
export function keysAlong(keys: KeyDefinitions, input: string): KeyDefinitions {
  const varies = (name: string): boolean =>
    name !== input && name.startsWith('count(') && namesInFormula(name).includes(input);
  return Object.fromEntries(Object.entries(keys).filter(([name]) => !varies(name)));
}

/** Such as `enemies.distance` or `it == target`. */
export function isOfCandidate(name: string, keys: KeyDefinitions): boolean {
  const syntax = own(keys, name) ? undefined : syntaxOf(name);
  if (syntax?.kind === 'field') return own(keys, ownerOf(syntax))?.type === 'list';
  return syntax !== undefined && asksAboutIt(syntax);
}

/**
 * All is worked out as for a new agent in a game, but for what the names ask for. A candidate's field
 * makes each list one candidate, and a target's field gives the agent that target.
 */
export function subjectNaming(whole: StudiedDecision, names: string[]): StudiedDecision {
  const isOne = names.some((name) => isOfCandidate(name, whole.blackboard));
  const plain = isOne ? withOneCandidate(whole) : whole;
  const charted = withAxes(plain);
  const keys = { ...plain.blackboard };
  for (const [name, key] of Object.entries(charted.blackboard)) {
    if (own(keys, name)) keys[name] = { ...key, default: keys[name]!.default };
    else if (isOne && isOfCandidate(name, keys)) keys[name] = key;
  }
  for (const name of names.filter((each) => !own(keys, each))) {
    const key = own(charted.blackboard, name) ?? keyNamed(name, keys);
    if (!key) continue;
    keys[name] = key;
    const syntax = syntaxOf(name)!;
    if (syntax.kind === 'field' && keys[ownerOf(syntax)]!.type === 'ref')
      keys[`has(${ownerOf(syntax)})`] ??= { type: 'boolean', default: true };
  }
  return { ...charted, blackboard: keys };
}

/** Throws for a name that is neither a key nor a stand-in. */
export function checkAxisNames(whole: StudiedDecision, names: string[]): void {
  const unknown = names.find((name) => !keyNamed(name, whole.blackboard));
  if (unknown !== undefined)
    throw new Error(unknownName('key', unknown, Object.keys(asCharted(whole).blackboard)));
}

/** All that a saved situation can set, in any decision. */
export function settableKeys(brain: SourceBrain): KeyDefinitions {
  const { format, version, blackboard = {}, decisions = {} } = brain;
  const keys = withCandidateFields(asPlainKeys(blackboard));
  for (const [name, decision] of Object.entries(decisions)) {
    const named = keysNamed(blackboard, (decision.options ?? []).flatMap(namesInOption), decision);
    const alone = { format, version, blackboard: named, decisions: { [name]: decision } };
    for (const [axis, key] of Object.entries(chartedDecision(alone, name).blackboard))
      if (!own(keys, axis)) keys[axis] = key;
  }
  return keys;
}

/** Adds the stand-ins that follow from the lists and the targets among some values. */
export function withImplied(values: Situation, keys: KeyDefinitions): Situation {
  const given = (name: string): boolean => own(values, name) !== undefined;
  const implied = Object.keys(keys).filter((name) => {
    const syntax = given(name) || !/[.(]/.test(name) ? undefined : syntaxOf(name);
    if (!syntax || isTime(syntax)) return false;
    const owner = own(keys, ownerOf(syntax));
    const isOfList = syntax.kind === 'field' && owner?.type === 'list';
    return !isOfList && owner !== undefined && Object.hasOwn(values, ownerOf(syntax));
  });
  if (implied.length === 0) return values;
  const blackboard = { ...keys };
  for (const name of implied) delete blackboard[name];
  const program = programOf({ blackboard, decision: {} });
  const fitting = Object.entries(values).filter(
    ([name, value]) => own(blackboard, name) && !mismatch(blackboard[name]!, value),
  );
  const agent = agentIn(program, Object.fromEntries(fitting));
  const valueOf = (name: string): unknown => {
    try {
      return compileExpression(name, program.declared.scope).evaluate(agent);
    } catch (error) {
      if (error instanceof ExpressionError) return undefined;
      throw error;
    }
  };
  return { ...values, ...Object.fromEntries(implied.map((name) => [name, valueOf(name)])) };
}
