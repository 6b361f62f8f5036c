/** Node ids are unique only within a file. Where files share one, a library's reads `combat/n1`. */
import { produce } from 'immer';
import { isPlainObject, mapKeys, mapValues } from 'remeda';
import type { NodeDefinition } from '../../runtime/brain/format/definition.js';
import { nodesUnder, parkedRootsOf, rootsOf } from '../../runtime/brain/format/walk.js';
import type { Canvas, ParkedBranch } from '../format/editor.js';
import { setAt } from '../format/paths.js';
import type { Project } from '../format/project.js';
import { PART_MAPS, partsIn, type PartMap } from './parts.js';
import type { SourceFile } from './source-files.js';

/** Only the ids that differ are listed. */
export type IdMap = Map<string, string>;

export function nodeIdsIn(project: Project): string[] {
  return nodesUnder([...rootsOf(project), ...parkedRootsOf(project)]).map(({ id }) => id as string);
}

function namedIds({ variants = {}, checks }: Project): Set<unknown> {
  const named = new Set<unknown>(
    Object.values(variants).flatMap(({ nodes = {} }) => Object.keys(nodes)),
  );
  function visit(json: unknown): void {
    if (isPlainObject(json)) named.add(json.node);
    if (json && typeof json === 'object') Object.values(json).forEach(visit);
  }
  visit(checks);
  return named;
}

/** Ever longer ends of a file's path. Its name would not do, which changes when the project moves. */
function labelsOf({ path }: SourceFile): string[] {
  const parts = path.split(/[\\/]/);
  const stem = parts.at(-1)!.replace(/(\.switchpoint)?\.json$/i, '');
  return [stem, ...parts.map((_, index) => parts.slice(-1 - index).join('/'))];
}

/**
 * By library, the ids that its nodes have in the project. No library keeps a shared id, so that the
 * order of `include` cannot change which node a variant means. One that the project names in full
 * stays so once it is no longer shared.
 */
export function qualifiedIds([root, ...libraries]: SourceFile[]): Map<string, IdMap> {
  const idsOf = new Map([root!, ...libraries].map((file) => [file, nodeIdsIn(file.project)]));
  const holders = new Map<string, number>();
  for (const ids of idsOf.values())
    for (const id of ids) holders.set(id, (holders.get(id) ?? 0) + 1);
  const named = namedIds(root!.project);
  const labels = libraries.map(labelsOf);
  const isOnly = (label: string): boolean =>
    labels.filter((others) => others.includes(label)).length === 1;
  return new Map(
    libraries.map((file, index) => {
      const prefix = `${labels[index]!.find(isOnly) ?? file.name}/`;
      const ids: IdMap = new Map();
      for (const id of idsOf.get(file)!) {
        let full = prefix + id;
        while (holders.has(full)) full = prefix + full;
        if (holders.get(id)! > 1 || named.has(full)) ids.set(id, full);
      }
      return [file.path, ids];
    }),
  );
}

/** With other ids in its trees and on their canvases. */
export function withNodeIds(project: Project, ids: IdMap): Project {
  return produce(project, (draft: Project) => {
    for (const map of ids.size > 0 ? PART_MAPS.filter(({ section }) => section === 'trees') : [])
      for (const [name, part] of Object.entries(partsIn(project, map)))
        setAt(draft, [...map.at, name], withIds(map, part, ids));
  });
}

/** A tree, a canvas or a list of parked branches, with other ids. Other parts have none. */
export function withIds({ at }: PartMap, part: unknown, ids: IdMap | undefined): unknown {
  if (!ids?.size) return part;
  const idFor = (id: string): string => ids.get(id) ?? id;
  const branch = (node: NodeDefinition): NodeDefinition => ({
    ...node,
    id: idFor(node.id!),
    ...(node.children && { children: node.children.map(branch) }),
  });
  switch (at[1] ?? at[0]) {
    case 'trees':
      return mapValues(part as object, (value, field) =>
        field === 'root' && value ? branch(value) : value,
      );
    case 'parked':
      return (part as ParkedBranch[]).map((each) => ({ ...each, node: branch(each.node) }));
    case 'canvases': {
      const { offsets, positions, frames } = part as Canvas;
      return {
        ...(part as Canvas),
        ...(offsets && { offsets: mapKeys(offsets, idFor) }),
        ...(positions && { positions: mapKeys(positions, idFor) }),
        ...(frames && {
          frames: frames.map((each) => ({ ...each, nodes: each.nodes.map(idFor) })),
        }),
      };
    }
    default:
      return part;
  }
}
