/** Finds values for which a tree gets to a decision at all, so that a chart can open on them. */
import { omit } from 'remeda';
import type { KeyDefinition, NodeDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { rangeOf } from '../../brain/format/values.js';
import { nodesUnder } from '../../brain/format/walk.js';
import { syntaxOf, textOf } from '../../link/terms.js';
import { keysReadIn, partsOf, type Part } from './stand-ins.js';
import type { Study } from './study.js';
import type { Situation } from './sweep.js';
import {
  findTakeovers,
  keysReadOnTheWay,
  readOnTheWay,
  type PathToDecision,
  type Takeover,
} from './takeovers.js';

/** Each is a sweep of the tree. */
const MOST_TRIES = 600;

const partsIn = (tests: string[]): Part[] => tests.flatMap((test) => partsOf(syntaxOf(test)));

const fitting = ({ integer }: KeyDefinition, value: number): number =>
  integer ? Math.round(value) : value;

/** The ends of its range, and what lies at and between the numbers that it is tested against. */
function numbersFor(key: KeyDefinition, tests: string[]): number[] {
  const [min, max] = rangeOf(key);
  const named = partsIn(tests).flatMap(({ syntax }) =>
    syntax.kind === 'literal' && typeof syntax.value === 'number' ? syntax.value : [],
  );
  const marks = [...new Set([min, max, ...named, ...named.map((each) => -each)])]
    .filter((each) => each >= min && each <= max)
    .sort((a, b) => a - b);
  const between = marks.slice(1).map((each, index) => (each + marks[index]!) / 2);
  return [...between, ...marks].map((each) => fitting(key, each));
}

function valuesFor(key: KeyDefinition, tests: string[]): unknown[] {
  if (key.type === 'boolean') return [true, false];
  if (key.type === 'number') return numbersFor(key, tests);
  if (key.type !== 'string') return [];
  const named = partsIn(tests).flatMap(({ syntax }) =>
    syntax.kind === 'literal' && typeof syntax.value === 'string' ? syntax.value : [],
  );
  return key.values ?? [...named, ''];
}

/**
 * The few values to change in the study's situation so that the decision is asked somewhere along
 * its input. None if it is asked as things are, or if no such values are found.
 */
export function findAskedSituation(
  path: PathToDecision,
  study: Pick<Study, 'input' | 'situation' | 'blackboard' | 'params'>,
  variant?: string,
): Situation {
  const { input, situation, blackboard: keys } = study;
  const { brain } = path;
  const [low, high] = rangeOf(keys[input]!);
  const onTheWay = readOnTheWay(path);
  const settable = (names: string[]): string[] =>
    [...new Set(names)].filter((name) => Object.hasOwn(situation, name));
  const all = settable(keysReadOnTheWay(onTheWay, keys));
  const testsOf = (name: string): string[] =>
    onTheWay.tests.filter((test) => keysReadIn(test, keys).includes(name));
  const values = new Map(all.map((name) => [name, valuesFor(keys[name]!, testsOf(name))]));
  const roots = Object.values(brain.trees ?? {}).map(({ root }) => root);
  const nodes = new Map((nodesUnder(roots) as NodeDefinition[]).map((node) => [node.id, node]));

  function readBy({ node }: Takeover): string[] {
    const barring = nodes.get(node);
    // What lies beyond a guard on the way has had no say yet.
    const root = path.leading.includes(node) ? { ...barring!, children: [] } : barring;
    const trees = { ...brain.trees, '': { root } };
    return keysReadOnTheWay(readOnTheWay({ ...path, brain: { ...brain, main: '', trees } }), keys);
  }

  const isWhole = (barred: Takeover[]): boolean =>
    barred.length > 0 &&
    barred[0]!.from <= low &&
    barred.at(-1)!.to >= high &&
    barred.slice(1).every(({ from }, index) => from <= barred[index]!.to);

  /** Cuts along the key itself, for a test that names none of the numbers at which it turns. */
  function turnsOf(name: string, changes: Situation): number[] {
    const key = keys[name]!;
    if (key.type !== 'number') return [];
    const values = { ...situation, ...changes, [input]: (low + high) / 2 };
    const barred = findTakeovers(path, name, omit(values, [name]), variant, study);
    const ends = barred.flatMap(({ from, to }) => [from, to]);
    return ends.slice(1).map((end, index) => fitting(key, (end + ends[index]!) / 2));
  }

  /** All the yes/no keys at once, each as its tests want it, for a test of many terms. */
  function asWanted(names: string[], changes: Situation, isMet: boolean): Situation {
    const wanted = names.flatMap((name): [string, boolean][] => {
      if (keys[name]!.type !== 'boolean' || Object.hasOwn(changes, name)) return [];
      const part = partsIn(testsOf(name)).find(({ syntax }) => textOf(syntax) === name);
      const value = isMet !== (part?.isNegated === true);
      return value === own(situation, name) ? [] : [[name, value]];
    });
    return { ...changes, ...Object.fromEntries(wanted) };
  }

  function search(keysToTry: (barred: Takeover[]) => string[]): Situation | undefined {
    const waiting: Situation[] = [{}];
    const [seen, culprits] = [new Set<string>(), new Set<string>()];
    for (let tries = 0; tries < MOST_TRIES && waiting.length > 0; tries++) {
      const changes = waiting.shift()!;
      const barred = findTakeovers(path, input, { ...situation, ...changes }, variant, study);
      if (!isWhole(barred)) return changes;
      const names = keysToTry(barred).filter((name) => !Object.hasOwn(changes, name));
      // To be stopped by another node is to have come further.
      const isFurther = barred.some(({ node }) => !culprits.has(node));
      const singly = names.flatMap((name) =>
        [...(values.get(name) ?? []), ...(isFurther ? turnsOf(name, changes) : [])]
          .filter((value) => value !== own(situation, name))
          .map((value): Situation => ({ ...changes, [name]: value })),
      );
      const together = [true, false].map((isMet) => asWanted(names, changes, isMet));
      const next = [...singly, ...together].filter((each) => {
        const identity = JSON.stringify(all.map((name) => own(each, name)));
        return !seen.has(identity) && seen.add(identity);
      });
      for (const { node } of barred) culprits.add(node);
      waiting[isFurther ? 'unshift' : 'push'](...next);
    }
    return undefined;
  }
  // A test may read a parameter, or what a Set node wrote, so the other keys get their turn too.
  return search((barred) => settable(barred.flatMap(readBy))) ?? search(() => all) ?? {};
}
