/** Most edits move no node, so the last layout often still holds. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Project } from '../../../../schemas/format/project.js';
import { layOut, type TreeLayout } from './index.js';

/** By the folds that it was made for, which are one editor's. */
const latest = new WeakMap<ReadonlySet<string>, { project: Project; layout: TreeLayout }>();

function haveOneShape(a: NodeDefinition | undefined, b: NodeDefinition | undefined): boolean {
  if (a === b || !a || !b) return a === b;
  const [these, those] = [a.children ?? [], b.children ?? []];
  return (
    a.id === b.id &&
    these.length === those.length &&
    these.every((child, index) => haveOneShape(child, those[index]))
  );
}

function standAlike(a: Project, b: Project, tree: string): boolean {
  return (
    own(a.editor?.canvases, tree) === own(b.editor?.canvases, tree) &&
    own(a.editor?.parked, tree) === own(b.editor?.parked, tree) &&
    haveOneShape(own(a.trees, tree)?.root, own(b.trees, tree)?.root)
  );
}

/** As `layOut`, for a project that no longer changes. */
export function latestLayout(
  project: Project,
  tree: string,
  folded: ReadonlySet<string>,
): TreeLayout {
  const last = latest.get(folded);
  const holds = last?.layout.tree === tree && standAlike(last.project, project, tree);
  const layout = holds ? last.layout : layOut(project, tree, folded);
  latest.set(folded, { project, layout });
  return layout;
}
