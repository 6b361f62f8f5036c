import type { Value } from '../../common/keys.js';
import { CATEGORIES } from '../files/models.js';
import { keyNamedBy, literalOf } from '../files/ports.js';
import type { Part } from './part.js';
import type { NodeReader } from './reader.js';

/** An action, condition or custom node that the game implements. */
export function readGameNode(reader: NodeReader, children: Part[]): Part {
  const { id, place, element, builder, scope } = reader;
  const model = scope.models.get(id);
  const category = CATEGORIES.includes(element.tag) ? element.tag : model?.category;
  const isControl = children.length > 0 || category === 'Control' || category === 'Decorator';
  const defaults = [...(model?.defaults ?? [])].filter(
    ([port, text]) => isControl || keyNamedBy(port, text) !== undefined,
  );
  const args = new Map<string, Value>();
  for (const [port, text] of new Map([...defaults, ...reader.ports])) {
    const type = model?.params.get(port)?.type;
    // Groot writes a port that was left blank as empty text.
    if (text === '' && type !== 'string') continue;
    const value = reader.valueOf(port, text);
    if (type && typeof value !== 'string')
      scope.types.declare(value, type, model.fractions.has(port));
    else if (typeof value !== 'string') scope.types.leaveToGame(value);
    args.set(port, typeof value === 'string' ? literalOf(value, type) : value);
  }
  if (!isControl && category === undefined)
    builder.report.add(
      place,
      'A leaf that no <TreeNodesModel> describes is taken for an action, and its ports for inputs. Some may be conditions.',
    );
  return {
    runs: isControl || category !== 'Condition',
    build(setting) {
      if (!isControl)
        return builder[category === 'Condition' ? 'condition' : 'action'](id, args, place);
      const skip = /Fallback|Selector/.test(id) ? 'failure' : 'success';
      const nodes = children.map((child) => child.build({ ...setting, skip, isHalted: true }));
      return reader.differs(
        builder.custom(id, args, nodes, place),
        children.some((child) => child.skip) &&
          `A child of this node could be skipped. Here that child answers ${skip} instead. Check that the game's node expects it.`,
      );
    },
  };
}
