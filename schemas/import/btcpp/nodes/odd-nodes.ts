/** Nodes that the library would refuse. Each is kept with its children, and gets a problem. */
import { alwaysFail, inOrder } from '../../common/shapes.js';
import type { BuiltIn } from './built-in.js';
import { readGameNode } from './game-nodes.js';
import { GUARDS } from './gates.js';
import { onlyIf } from './guards.js';
import { changed, instant, TOP, type Part } from './part.js';
import type { NodeReader, OddPort } from './reader.js';
import { sequenceOf } from './sequences.js';

/** Makes do with the wrong number of children. */
export function readFitted(reader: NodeReader, { holds, read }: BuiltIn, children: Part[]): Part {
  const [fewest, most] = holds;
  const { length } = children;
  if (length >= fewest && length <= most) return read(reader, children);
  const had = `This ${reader.id} had too ${length < fewest ? 'few' : 'many'} children`;
  const marked = (part: Part, remedy: string): Part =>
    changed(part, (node) => reader.differs(node, `${had}. ${remedy}`));
  if (length < fewest) {
    const missing = Array.from({ length: fewest - length }, () => instant(alwaysFail));
    return marked(read(reader, [...children, ...missing]), 'Replace each "Always fail" under it.');
  }
  if (most > 0) {
    const last = sequenceOf(reader, children.slice(most - 1));
    const part = read(reader, [...children.slice(0, most - 1), last]);
    return marked(part, 'The last ones are now in a sequence. Check them.');
  }
  const part = changed(read(reader, []), (node) =>
    inOrder([node, ...children.map((child) => ({ ...child.build(TOP), disabled: true }))]),
  );
  return marked(part, 'They are disabled here. Move or delete them.');
}

/** A built-in node with a wrong port is left to the game, and one that guards still does. */
export function readOdd(reader: NodeReader, children: Part[], { message }: OddPort): Part {
  const problem = `This ${reader.id} ${message}, so it is left to the game. Replace it with the node that was meant.`;
  if (!Object.hasOwn(GUARDS, reader.id) && reader.id !== 'ScriptCondition')
    return changed(readGameNode(reader, children), (node) => reader.differs(node, problem));
  const child = children.length > 0 ? sequenceOf(reader, children) : undefined;
  return {
    runs: child?.runs ?? false,
    skip: child?.skip && {},
    build(setting) {
      const test = reader.builder.condition(reader.id, reader.ports, reader.place);
      reader.differs(test, problem);
      return child ? onlyIf(test, child.build(setting), { otherwise: 'failure' }) : test;
    },
  };
}
