import { pickBy } from 'remeda';
import { own } from '../../runtime/brain/format/own.js';
import { listNodes } from '../format/node-places.js';
import { valueAt } from '../format/paths.js';
import type { Project } from '../format/project.js';

/** A thing that a file with libraries lacks may be in one of those. */
function dropStaleFolders(project: Project): void {
  const { editor, include } = project;
  if (!editor?.folders || include) return;
  const folders = Object.entries(editor.folders).flatMap(([section, byName]) => {
    const kept = pickBy(byName, (_, name) => valueAt(project, [section, name]) !== undefined);
    return Object.keys(kept).length > 0 ? [[section, kept] as const] : [];
  });
  if (folders.length > 0) editor.folders = Object.fromEntries(folders);
  else delete editor.folders;
  if (Object.keys(editor).length === 0) delete project.editor;
}

/** In place. Drops what the editor's section says of things that are no longer there. */
export function dropStaleLayout(project: Project): void {
  dropStaleFolders(project);
  const { editor, include } = project;
  if (!editor?.canvases) return;
  const treeOf = new Map(listNodes(project).map(({ id, tree }) => [id, tree]));
  for (const [tree, canvas] of Object.entries(editor.canvases)) {
    const isOwn = own(project.trees, tree) !== undefined;
    if (!isOwn && include) continue;
    const isThere = (id: string): boolean => treeOf.get(id) === tree;
    for (const id of Object.keys(canvas.offsets ?? {}))
      if (!isThere(id)) delete canvas.offsets![id];
    for (const id of Object.keys(canvas.positions ?? {}))
      if (!isThere(id)) delete canvas.positions![id];
    if (Object.keys(canvas.positions ?? {}).length === 0) delete canvas.positions;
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
