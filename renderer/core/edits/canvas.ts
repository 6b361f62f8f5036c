/** Edits to how a tree's canvas is laid out, and to its comments. */
import { own } from '../../../runtime/brain/format/own.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import type { Canvas, CanvasNote, CommentFrame } from '../../../schemas/format/editor.js';
import { indexNodes, type NodePlace } from '../../../schemas/format/node-places.js';
import { appendAt, setAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { plainOf } from './plain.js';
import { dropOrphanedNumbers } from './variants.js';

export function canvasPath(tree: string): Path {
  return ['editor', 'canvases', tree];
}

export function canvasOf(project: Project, tree: string): Canvas {
  return own(project.editor?.canvases, tree) ?? {};
}

export function commentPath(project: Project, tree: string, id: string): Path | undefined {
  for (const kind of ['frames', 'notes'] as const) {
    const index = canvasOf(project, tree)[kind]?.findIndex((each) => each.id === id) ?? -1;
    if (index >= 0) return [...canvasPath(tree), kind, index];
  }
  return undefined;
}

export function addNote(draft: Project, tree: string, note: CanvasNote): void {
  appendAt(draft, [...canvasPath(tree), 'notes'], note);
}

/** A node is in one frame at most. */
export function addFrame(draft: Project, tree: string, frame: CommentFrame): void {
  for (const other of canvasOf(draft, tree).frames ?? [])
    other.nodes = other.nodes.filter((id) => !frame.nodes.includes(id));
  appendAt(draft, [...canvasPath(tree), 'frames'], frame);
  dropLeftovers(draft);
}

export function deleteComment(draft: Project, tree: string, id: string): void {
  setAt(draft, commentPath(draft, tree, id) ?? [], undefined);
  dropLeftovers(draft);
}

/** Gives one node's place on the canvas, and in a frame, to another. */
export function handOverPlace(draft: Project, tree: string, from: string, to: string): void {
  const { frames = [], offsets, positions } = canvasOf(draft, tree);
  for (const { nodes } of frames) if (nodes.includes(from)) nodes[nodes.indexOf(from)] = to;
  for (const places of [offsets, positions]) {
    const place = own(places, from);
    if (!places || !place) continue;
    places[to] = place;
    delete places[from];
  }
}

function dropEmpty(owner: object | undefined, names = Object.keys(owner ?? {})): void {
  for (const [name, part] of Object.entries(owner ?? {}) as [string, object][]) {
    if (names.includes(name) && Object.keys(part).length === 0) setAt(owner!, [name], undefined);
  }
}

/** Removes the overrides and layout of deleted nodes, and any map that is then empty. */
export function dropLeftovers(draft: Project): void {
  dropOrphanedNumbers(draft);
  const { editor } = draft;
  const canvases = Object.entries(editor?.canvases ?? {});
  const plain = canvases.length > 0 ? plainOf(draft) : undefined;
  const places = plain ? indexNodes(plain) : new Map<string, NodePlace>();
  for (const [tree, canvas] of canvases) {
    const isGone = (id: string): boolean => places.get(id)?.tree !== tree;
    const { offsets = {} } = canvasOf(plain!, tree);
    for (const id of Object.keys(offsets).filter(isGone)) delete canvas.offsets![id];
    for (const [id, [x, y]] of Object.entries(canvas.positions ?? {})) {
      const place = places.get(id);
      const isState = place?.parent?.node.type === 'stateMachine';
      if (!isState || isGone(id)) delete canvas.positions![id];
      // Its whole machine has become a subtree, or has come out of one.
      if (isState && isGone(id)) setAt(draft, [...canvasPath(place.tree), 'positions', id], [x, y]);
    }
    for (const frame of canvas.frames ?? []) frame.nodes = frame.nodes.filter((id) => !isGone(id));
    canvas.frames &&= canvas.frames.filter(({ nodes }) => nodes.length > 0);
    dropEmpty(canvas, ['positions', 'frames', 'notes']);
  }
  dropEmpty(editor?.canvases);
  dropEmpty(editor?.parked);
  dropEmpty(editor);
  dropEmpty(draft, editor ? ['editor'] : []);
}
