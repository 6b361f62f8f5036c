/** Tests that stand over a node, and what takes the place of SKIPPED. */
import type { NodeDefinition, Outcome } from '../../../../runtime/brain/format/definition.js';
import { giveUp } from '../../common/giving-up.js';
import { alwaysSucceed } from '../../common/shapes.js';
import { operation, parseTest, type Term } from '../scripts/syntax.js';
import { answerToSkip, type Part, type Setting, type Skip } from './part.js';
import type { NodeReader } from './reader.js';

export interface Test {
  code: string;
  /** Nothing if the code cannot be parsed. */
  term?: Term;
  /** How it differs from the original's. */
  problem?: string;
}

interface Manner {
  isRechecked?: boolean;
  otherwise: Outcome;
}

export function readTest(reader: NodeReader, code: string): Test {
  const term = parseTest(code, (name) => reader.key(name));
  if (term !== undefined) reader.scope.types.test(term);
  return { code, term };
}

export function opposite({ code, term }: Test): Test {
  return { code: `!(${code})`, term: term === undefined ? term : operation('!', term) };
}

function askGame(reader: NodeReader, code: string): NodeDefinition {
  return reader.keep(
    reader.builder.condition('ScriptCondition', new Map([['code', code]]), reader.place),
    code,
    'No formula can say this test, so it asks the game, and the sandbox answers no. Write it as a formula, or have the game answer it.',
  );
}

export function condition(reader: NodeReader, { code, term, problem }: Test): NodeDefinition {
  const node = reader.written((writer) => ({
    type: 'condition',
    when: writer.formula(term ?? giveUp(), 'boolean'),
  }));
  return node ? reader.differs(node, problem) : askGame(reader, code);
}

/** Still without its child. */
function guard(
  reader: NodeReader,
  term: Term | undefined,
  { isRechecked, otherwise }: Manner,
): NodeDefinition | undefined {
  if (term === undefined) return undefined;
  reader.scope.constants.keepShut(term);
  return reader.written((writer) => ({
    type: 'guard',
    when: writer.formula(term, 'boolean'),
    mode: isRechecked ? undefined : 'memory',
    otherwise: otherwise === 'success' ? otherwise : undefined,
  }));
}

export function onlyIf(
  test: NodeDefinition,
  child: NodeDefinition,
  { isRechecked, otherwise }: Manner,
): NodeDefinition {
  return {
    type: 'if',
    mode: isRechecked ? undefined : 'memory',
    children: otherwise === 'success' ? [test, child, alwaysSucceed()] : [test, child],
  };
}

export function guarded(
  reader: NodeReader,
  { code, term, problem }: Test,
  manner: Manner,
  child: NodeDefinition,
): NodeDefinition {
  const node = guard(reader, term, manner);
  return node
    ? reader.differs({ ...node, children: [child] }, problem)
    : onlyIf(askGame(reader, code), child, manner);
}

/** The skip of a node that starts only if a test holds, and may then be skipped for other reasons. */
function skipUnless(term: Term | undefined, isRechecked: boolean, inner?: Skip): Skip {
  if (!inner) return { unless: term, isRechecked };
  if (term === undefined || inner.unless === undefined) return {};
  if (isRechecked !== Boolean(inner.isRechecked)) return {};
  return { unless: operation('&&', term, inner.unless), isRechecked };
}

/** The part is skipped unless the test holds. */
export function skipping(reader: NodeReader, test: Test, isRechecked: boolean, part: Part): Part {
  return {
    runs: part.runs,
    skip: skipUnless(test.term, isRechecked, part.skip),
    build(setting) {
      const child = part.build({ ...setting, isHalted: setting.isHalted || isRechecked });
      if (setting.skip === 'never') return child;
      return guarded(reader, test, { isRechecked, otherwise: answerToSkip(setting) }, child);
    },
  };
}

/** The part starts only if the test holds, and the answer is `otherwise` if it does not. */
export function starting(reader: NodeReader, test: Test, otherwise: Outcome, part: Part): Part {
  const { unless, isRechecked } = part.skip ?? {};
  const { term } = opposite(test);
  const isKnown = term !== undefined && unless !== undefined && !isRechecked;
  return {
    runs: part.runs,
    skip: part.skip && (isKnown ? { unless: operation('||', term, unless) } : {}),
    build: (setting) => guarded(reader, test, { otherwise }, part.build(setting)),
  };
}

/**
 * Builds a node that a skip below it passed straight through. That comes about by itself if what
 * is below answers `passes`. Otherwise the test moves above the node, if there is one to move.
 */
export function passingSkip(
  reader: NodeReader,
  skip: Skip | undefined,
  setting: Setting,
  passes: Outcome | undefined,
  build: (below: Setting) => NodeDefinition,
): NodeDefinition {
  if (!skip || setting.skip === 'never') return build(setting);
  if (passes && (setting.skip === passes || setting.skip === 'any'))
    return build({ ...setting, skip: passes });
  const otherwise = answerToSkip(setting);
  const node = guard(reader, skip.unless, { isRechecked: skip.isRechecked, otherwise });
  const isHalted = setting.isHalted || Boolean(skip.isRechecked);
  if (node) return { ...node, children: [build({ ...setting, skip: 'never', isHalted })] };
  const answer = passes ?? otherwise;
  return reader.differs(
    build({ ...setting, skip: answer }),
    `When what is under this ${reader.id} was skipped, all of it was passed over. Here that counts as ${answer}. Move the guard above it if that matters.`,
  );
}
