/** The controls that go through their children in order. */
import type { NodeDefinition, Outcome } from '../../../../runtime/brain/format/definition.js';
import {
  firstThatWorks,
  inOrder,
  reactiveSelector,
  reactiveSequence,
} from '../../common/shapes.js';
import type { BuiltIn } from './built-in.js';
import { passingSkip } from './guards.js';
import { allSkip, anyRuns, type Part } from './part.js';
import type { NodeReader } from './reader.js';

interface Kind {
  make: (children: NodeDefinition[]) => NodeDefinition;
  /** The answer after which it goes on to the next child, as it does after a skip. */
  goesOn: Outcome;
  isReactive?: boolean;
  resume?: 'always';
  /** It answers running after a child that finishes on its first tick. */
  wakes?: boolean;
}

function ordered(reader: NodeReader, children: Part[], kind: Kind): Part {
  const { make, goesOn, isReactive, resume, wakes } = kind;
  const isAlone = children.length === 1;
  const all = allSkip(children);
  const skip = isAlone ? children[0]!.skip : all && resume ? {} : all;
  return {
    runs: anyRuns(children) || Boolean(wakes && !isAlone),
    skip,
    build(setting) {
      if (isAlone) return make([children[0]!.build(setting)]);
      return passingSkip(reader, skip, setting, goesOn, (below) => {
        const node = make(
          children.map((child, index) =>
            child.build({
              ...below,
              skip: goesOn,
              isHalted: below.isHalted || Boolean(isReactive && index > 0),
            }),
          ),
        );
        return reader.differs(
          Object.assign(node, resume && { resume }),
          wakes &&
            `After a child that finished at once, this ${reader.id} ended the tick. Here it goes straight on to the next child. Check that nothing must happen in between.`,
        );
      });
    },
  };
}

const SEQUENCE: Kind = { make: inOrder, goesOn: 'success' };
const FALLBACK: Kind = { make: firstThatWorks, goesOn: 'failure' };

export const sequenceOf = (reader: NodeReader, children: Part[]): Part =>
  children.length === 1 ? children[0]! : ordered(reader, children, SEQUENCE);

const control = (kind: Kind): BuiltIn => ({
  holds: [0, Infinity],
  read: (reader, children) => ordered(reader, children, kind),
});

const withMemory = control({ ...SEQUENCE, resume: 'always', wakes: true });

export const SEQUENCES: Record<string, BuiltIn> = {
  Sequence: control(SEQUENCE),
  Fallback: control(FALLBACK),
  AsyncSequence: control({ ...SEQUENCE, wakes: true }),
  AsyncFallback: control({ ...FALLBACK, wakes: true }),
  ReactiveSequence: control({ make: reactiveSequence, goesOn: 'success', isReactive: true }),
  ReactiveFallback: control({ make: reactiveSelector, goesOn: 'failure', isReactive: true }),
  SequenceWithMemory: withMemory,
  SequenceStar: {
    holds: [0, Infinity],
    read(reader, children) {
      if (reader.tree.isV4) return withMemory.read(reader, children);
      const part = ordered(reader, children, { ...SEQUENCE, resume: 'always' });
      return {
        ...part,
        build: (setting) =>
          reader.differs(
            part.build(setting),
            setting.isHalted &&
              anyRuns(children.slice(1)) &&
              'After an interruption, older releases started a SequenceStar from its first child. This goes on where it was. Change "Next time" if you relied on that.',
          ),
      };
    },
  },
  TryCatch: {
    holds: [2, Infinity],
    read(reader, children) {
      const catchesHalt = reader.flag('catch_on_halt', false);
      const tried = sequenceOf(reader, children.slice(0, -1));
      const skip = tried.skip?.isRechecked ? {} : tried.skip;
      return {
        runs: anyRuns(children),
        skip,
        build: (setting) =>
          passingSkip(reader, skip, setting, 'success', (below) =>
            reader.differs(
              firstThatWorks([
                tried.build(below),
                { type: 'fail', children: [children.at(-1)!.build({ ...below, skip: 'any' })] },
              ]),
              catchesHalt &&
                tried.runs &&
                'This TryCatch also ran its last child when it was interrupted. Here only a failure runs it. Use Clean up for keys, and halt for actions.',
            ),
          ),
      };
    },
  },
};
