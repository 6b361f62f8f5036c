/**
 * An element is read first and built later, since what it becomes depends on the types of all the
 * keys, and on what stands above it.
 */
import type { NodeDefinition, Outcome } from '../../../../runtime/brain/format/definition.js';
import { operation, type Term } from '../scripts/syntax.js';

/** What stands above a node. */
export interface Setting {
  /**
   * What to answer in place of SKIPPED. With `any` it makes no difference, and with `never` a guard
   * above has already made the test.
   */
  skip: Outcome | 'any' | 'never';
  /** Something above may interrupt it. */
  isHalted: boolean;
}

export interface Skip {
  /** What must hold for it not to be skipped, where a formula can say so. */
  unless?: Term;
  /** That is tested on every tick, and not only as it starts. */
  isRechecked?: boolean;
  /** Once skipped, it always is. */
  isFinal?: boolean;
}

export interface Part {
  /** It may answer running. */
  runs: boolean;
  /** It may answer SKIPPED. */
  skip?: Skip;
  /** It has a `_skipIf` or the like. */
  hasPreconditions?: boolean;
  /** Called once. */
  build: (setting: Setting) => NodeDefinition;
}

export const TOP: Setting = { skip: 'any', isHalted: false };

export const instant = (build: Part['build']): Part => ({ runs: false, build });

export const anyRuns = (parts: Part[]): boolean => parts.some(({ runs }) => runs);

/** It may be skipped if any of them may, but no formula says when. */
export const anySkip = (parts: Part[]): Skip | undefined =>
  parts.some(({ skip }) => skip) ? {} : undefined;

export const answerToSkip = ({ skip }: Setting): Outcome => (skip === 'failure' ? skip : 'success');

/** More tests would make a guard that no one can read. */
const MOST_TESTS = 8;

/** The skip of a control that is skipped if all of its children are. */
export function allSkip(parts: Part[]): Skip | undefined {
  if (parts.length === 0 || !parts.every(({ skip }) => skip)) return undefined;
  const tests = parts.flatMap(({ skip }) => (skip!.isRechecked ? [] : (skip!.unless ?? [])));
  if (tests.length < parts.length || tests.length > MOST_TESTS) return {};
  return { unless: tests.reduce((any, test) => operation('||', any, test)) };
}

export const changed = (part: Part, change: (node: NodeDefinition) => NodeDefinition): Part => ({
  ...part,
  build: (setting) => change(part.build(setting)),
});
