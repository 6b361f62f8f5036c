import type { NodeOf } from '../../../../runtime/brain/format/definition.js';
import { argumentOf, ImportedKey, type Value } from '../../common/keys.js';
import { keyNamedBy, literalOf, REMAP_FLAGS } from '../files/ports.js';
import { toFillIn } from '../scripts/constants.js';
import type { Tree } from '../files/trees.js';
import { TOP, type Part, type Setting } from './part.js';
import type { NodeReader } from './reader.js';

/** The text of each port that the call passes on, whether written, remapped or a default. */
function portsOf(reader: NodeReader, callee: Tree | undefined): Map<string, string> {
  const { ports, scope, tree, id } = reader;
  const flag = REMAP_FLAGS.find((each) => literalOf(ports.get(each) ?? '', 'boolean') === true);
  // A key that starts with _ is private to its tree, whatever the flag says.
  const sameNames = [...(flag ? (callee?.imported.params?.keys.keys() ?? []) : [])]
    .filter((name) => !tree.isV4 || !name.startsWith('_'))
    .map((name) => [name, '{=}'] as const);
  const defaults = flag ? [] : (scope.models.get(id)?.defaults ?? []);
  const written = flag === '__shared_blackboard' ? [] : ports;
  const all = new Map([...defaults, ...sameNames, ...written]);
  for (const each of REMAP_FLAGS) all.delete(each);
  scope.countBindings(all.size, reader.place);
  return all;
}

/** Nothing if the two ends have different types. */
function valueFor(
  reader: NodeReader,
  param: ImportedKey,
  given: ImportedKey | string,
): Value | undefined {
  if (given instanceof ImportedKey) return param.join(given) ? given : undefined;
  if (param.type === 'number' && reader.scope.constants.isName(given))
    return valueFor(reader, param, reader.scope.constants.use(given, reader.place));
  const literal = literalOf(given, param.type);
  const value = param.type === 'number' && typeof literal === 'boolean' ? Number(literal) : literal;
  return param.accept(typeof value as 'number' | 'boolean' | 'string') ? value : undefined;
}

/** A tree is built once for all of its uses, so the first says what a skip of it answers. */
function joined(before: Setting, { skip, isHalted }: Setting): Setting {
  return {
    skip: before.skip === 'any' ? skip : before.skip,
    isHalted: before.isHalted || isHalted,
  };
}

/** `root` is that of the called tree, which has been read. */
export function readCall(reader: NodeReader, callee: Tree | undefined, root?: Part): Part {
  const { builder, place, tree, element, scope } = reader;
  const params = callee?.imported.params;
  const hasBareKeys = !tree.isV4 && element.tag !== 'SubTreePlus';
  const bindings = Array.from(portsOf(reader, callee), ([port, text]) => {
    const param = params?.use(port, place);
    if (!param || text === '') return { port, text };
    const name = keyNamedBy(port, text) ?? (hasBareKeys ? text : undefined);
    const given = name === undefined ? text : reader.key(name);
    scope.types.write(param, given);
    if (given instanceof ImportedKey) scope.types.write(given, param);
    return { port, text, param, given };
  });

  function bind(node: NodeOf<'subtree'>): void {
    for (const { port, text, param, given } of bindings) {
      if (text === '') continue;
      const value = param && valueFor(reader, param, given);
      if (value === undefined) {
        const lack = callee ? 'the main tree has no parameters' : 'the tree is missing';
        const cause = param ? 'its two ends have different types' : lack;
        reader.keep(
          node,
          `${port}: ${text}`,
          `The port "${port}" is not passed on, as ${cause}. Set it under Parameters.`,
        );
        continue;
      }
      (node.bind ??= {})[param!.name] = argumentOf(value);
      // There, a constant is written once, and the tree may then change it.
      if (!(value instanceof ImportedKey)) node.memory = true;
      else if (scope.constants.has(value)) reader.differs(node, toFillIn(value));
    }
  }

  return {
    runs: root?.runs ?? true,
    skip: root?.skip && { isFinal: root.skip.isFinal },
    build(setting) {
      const node = builder.subtree(callee?.key ?? reader.id, place);
      bind(node);
      if (!callee) return node;
      const inAllUses = joined(scope.settings.get(callee) ?? TOP, setting);
      scope.settings.set(callee, inAllUses);
      const isAlike = setting.skip === 'any' || setting.skip === inAllUses.skip;
      const problems = [
        root?.skip &&
          !isAlike &&
          `When this tree was skipped, it was passed over. It now answers ${inAllUses.skip}, which suits another of its uses but not this one. Move its guard above each use.`,
        !params &&
          builder.blackboard.keys.size > 0 &&
          'This ran the main tree with keys of its own. Here it shares the blackboard. Check that the two trees do not use the same keys.',
        scope.trees.isAmbiguous(element) &&
          `Several imported trees have the ID "${reader.id}". Check that this is the right one.`,
      ];
      for (const problem of problems) reader.differs(node, problem);
      return node;
    },
  };
}
