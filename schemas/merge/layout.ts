import { own } from '../../runtime/brain/format/own.js';
import { listNodes } from '../format/node-places.js';
import type { Project } from '../format/project.js';

/** In place. Drops what a canvas says of nodes and trees that are no longer there. */
export function dropStaleLayout(project: Project): void {
  const { editor, include } = project;
  if (!editor?.canvases) return;
  const treeOf = new Map(listNodes(project).map(({ id, tree }) => [id, tree]));
  for (const [tree, canvas] of Object.entries(editor.canvases)) {
    const isOwn = own(project.trees, tree) !== undefined;
    if (!isOwn && include) continue;
    const isThere = (id: string): boolean => treeOf.get(id) === tree;
    for (const id of Object.keys(canvas.offsets ?? {}))
      if (!isThere(id)) delete canvas.offsets![id];
    const frames = canvas.frames
      ?.map((frame) => ({ ...frame, nodes: frame.nodes.filter(isThere) }))
      .filter(({ nodes }) => nodes.length > 0);
    if (frames?.length) canvas.frames = frames;
    else delete canvas.frames;
    if (Object.keys(canvas).length === 0 || (!isOwn && !canvas.notes)) delete editor.canvases[tree];
  }
  if (Object.keys(editor.canvases).length === 0) delete editor.canvases;
  if (Object.keys(editor).length === 0) delete project.editor;
}
