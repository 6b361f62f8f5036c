import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import { ifRoleOf, isSameJob, listNodes, type NodePlace } from '../format/node-places.js';
import type { Project } from '../format/project.js';
import { fieldChanges, type Change } from './change.js';

/** The ids that loading fills in, which shift when a node is put before them. */
const FILLED_ID = /^n\d+$/;

function ownFields({ id: _, children: _children, ...fields }: NodeDefinition): object {
  return fields;
}

function describe({ node }: NodePlace): string {
  const fields: Partial<Record<string, unknown>> = { ...node };
  const name = [
    node.label,
    fields.action,
    fields.decision,
    fields.tree,
    fields.call,
    fields.when,
    fields.event,
    fields.name,
  ].find((each) => typeof each === 'string');
  return name === undefined ? node.type : `${node.type} "${name}"`;
}

function where(place: NodePlace): string {
  const { parent, isParked } = place;
  const role = ifRoleOf(place);
  if (role) return `as the "${role}" of ${describe(parent!)}`;
  return parent ? `under ${describe(parent)}` : isParked ? 'parked' : 'as the root';
}

function hasNewJob(old: NodePlace, place: NodePlace): boolean {
  const [before, after] = [ifRoleOf(old), ifRoleOf(place)];
  return before !== undefined && after !== undefined && !isSameJob(before, after);
}

/** Gives each new node its old self. */
function pairUp(olds: NodePlace[], news: NodePlace[]): Map<NodePlace, NodePlace> {
  const pairs = new Map<NodePlace, NodePlace>();
  const free = new Set(olds);
  const content = ({ node }: NodePlace): string =>
    JSON.stringify(Object.entries(ownFields(node)).sort(([a], [b]) => a.localeCompare(b)));
  const marks: ((place: NodePlace) => string | false)[] = [
    ({ id }) => !FILLED_ID.test(id) && id,
    (place) => FILLED_ID.test(place.id) && place.tree + content(place),
    ({ id, node }) => id + node.type,
  ];
  for (const mark of marks) {
    const byMark = new Map<string | false, NodePlace[]>();
    // Backwards, so that the first of each mark is the one that pops.
    for (const old of [...free].reverse()) {
      const oldMark = mark(old);
      if (!byMark.has(oldMark)) byMark.set(oldMark, []);
      byMark.get(oldMark)!.push(old);
    }
    byMark.delete(false);
    for (const place of news) {
      const old = pairs.has(place) ? undefined : byMark.get(mark(place))?.pop();
      if (old && free.delete(old)) pairs.set(place, old);
    }
  }
  return pairs;
}

export function nodeChanges(before: Project, after: Project): Change[] {
  const [olds, news] = [listNodes(before), listNodes(after)];
  const oldOf = pairUp(olds, news);
  const kept = new Set(oldOf.values());
  const change = (place: NodePlace, kind: Change['change'], what: string): Change => ({
    kind: 'node',
    change: kind,
    text: `${place.tree}: ${what}`,
    node: place.id,
  });
  const staysPut = (place: NodePlace): boolean => {
    const old = oldOf.get(place);
    return (
      old !== undefined &&
      (place.parent
        ? old.parent !== undefined && oldOf.get(place.parent) === old.parent
        : !old.parent && old.isParked === place.isParked)
    );
  };
  const reordered = new Set<NodePlace>();
  const lastSeen = new Map<NodePlace, number>();
  for (const place of news.filter((each) => each.parent && staysPut(each))) {
    const { index } = oldOf.get(place)!;
    if (index < (lastSeen.get(place.parent!) ?? -1)) reordered.add(place.parent!);
    lastSeen.set(place.parent!, index);
  }
  return [
    ...news.flatMap((place) => {
      const old = oldOf.get(place);
      if (!old) return change(place, 'added', `added ${describe(place)}, ${where(place)}`);
      const fields = fieldChanges(ownFields(old.node), ownFields(place.node));
      return [
        ...(fields.length > 0
          ? [change(place, 'changed', `changed ${describe(old)}: ${fields.join('; ')}`)]
          : []),
        ...(staysPut(place) && !hasNewJob(old, place)
          ? []
          : [change(place, 'moved', `moved ${describe(place)}, now ${where(place)}`)]),
        ...(reordered.has(place)
          ? [change(place, 'changed', `reordered the children of ${describe(place)}`)]
          : []),
      ];
    }),
    ...olds
      .filter((old) => !kept.has(old))
      .map((old) => change(old, 'removed', `removed ${describe(old)}`)),
  ];
}
