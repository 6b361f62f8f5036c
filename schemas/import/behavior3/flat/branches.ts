/** Joins a tree's nodes, which name their children by id. */
import { isArray, isPlainObject } from 'remeda';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Reader } from '../../../../runtime/brain/format/reader.js';
import type { JsonObject } from '../../../../runtime/design-time/json/values.js';
import type { ParkedBranch } from '../../../format/editor.js';
import type { ImportedTree, ProjectBuilder } from '../../common/builder.js';
import type { Document } from '../../common/document.js';
import { alwaysFail } from '../../common/shapes.js';
import { Slips } from '../../common/slips.js';
import { refuse, type SourcePosition } from '../../common/source.js';
import { answersOf } from '../shared/answers.js';
import { isBlank, numberIn } from '../shared/values.js';
import type { FlatNodes } from './nodes.js';

const MOST_GROWTH = 20;

const idText = (id: unknown): string => (typeof id === 'string' ? id : JSON.stringify(id));

function childIds({ children, child }: JsonObject): string[] {
  return [...(isArray(children) ? children : [children]), child]
    .filter((id) => !isBlank(id))
    .map(idText);
}

export function branchesOf(
  tree: Reader,
  document: Document,
  converter: FlatNodes,
  builder: ProjectBuilder,
): Pick<ImportedTree, 'root' | 'parked'> {
  const nodes = new Map<string, JsonObject>();
  for (const [id, node] of Object.entries(tree.object('nodes').source)) {
    if (isPlainObject(node)) nodes.set(id, node);
    else builder.report.add(document.placeOf(tree.source), `"${id}" is no node, and is left out.`);
  }
  const unused = new Set(nodes.keys());
  const above = new Set<string>();
  // Shared nodes can double at each level.
  const mostCopied = MOST_GROWTH * JSON.stringify(tree.source).length;
  let copied = 0;

  function branch(id: string, from: SourcePosition): NodeDefinition {
    const source = nodes.get(id);
    if (!source || above.has(id)) {
      const what = source ? `The node "${id}" was under itself` : `No node had the id "${id}"`;
      return builder.node(from, above.size, () =>
        builder.differs(
          { ...alwaysFail(), label: 'Missing node' },
          from,
          `${what}, so this fails in its place. Draw what was meant.`,
        ),
      );
    }
    const place = document.placeOf(source);
    const isCopy = !unused.delete(id);
    if (isCopy && (copied += JSON.stringify(source).length) > mostCopied)
      refuse(place, 'So many nodes have several parents that their copies would be too large.');
    return builder.node(place, above.size, () => {
      above.add(id);
      const children = childIds(source).map((child) => branch(child, place));
      above.delete(id);
      const node = converter.convert(new Slips(source), children, place);
      return isCopy && answersOf(node).mayRun
        ? builder.differs(
            node,
            place,
            'This node had two parents, which shared its progress. Here each has a copy that runs by itself, so check that this suits.',
          )
        : node;
    });
  }

  function park(id: string): ParkedBranch {
    const source = nodes.get(id)!;
    const place = document.placeOf(source);
    builder.report.add(place, 'A branch that is not connected is parked beside its tree.');
    const { x, y } = isPlainObject(source.display) ? source.display : { x: 0, y: 0 };
    return { x: numberIn(x) ?? 0, y: numberIn(y) ?? 0, node: branch(id, place) };
  }

  const rootId = tree.raw('root');
  const root = isBlank(rootId) ? undefined : branch(idText(rootId), document.placeOf(tree.source));
  const attached = new Set([...nodes.values()].flatMap(childIds));
  const parked = [...unused].filter((id) => !attached.has(id)).map(park);
  // What is left is in or under a loop of nodes.
  for (const id of unused) parked.push(park(id));
  return { root, parked };
}
