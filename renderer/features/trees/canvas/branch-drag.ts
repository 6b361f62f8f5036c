import type { OnNodeDrag } from '@xyflow/react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { Point } from '../../../../schemas/format/editor.js';
import { lineage, type NodePlace } from '../../../../schemas/format/node-places.js';
import { setAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { selectedIds } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { commentPath } from '../../../core/edits/canvas.js';
import { moveNode, placeOf } from '../../../core/edits/tree.js';
import { notify } from '../../../ui/notices.js';
import { pinNodes } from '../actions/arrange.js';
import { moveBranches } from '../actions/restructure.js';
import { selectedBranches } from '../actions/selection.js';
import { difference, shifted } from '../layout/geometry.js';
import type { TreeLayout } from '../layout/index.js';
import { dragStore, setDrag } from '../view/drag-state.js';
import { dropBranches, type Drop, type DropScene } from '../view/drop.js';

/** Among nodes that are placed by hand, a branch stays where it is let go. */
function pinWhereDropped(
  draft: Project,
  places: NodePlace[],
  by: Point,
  { layout, nodes }: DropScene,
): void {
  const corners = new Map(layout.cards);
  for (const { id } of places) corners.set(id, shifted(corners.get(id)!, by));
  const families = places.flatMap(({ parent }) => parent?.node.children ?? []);
  pinNodes(
    draft,
    families.map(({ id }) => nodes.get(id!)!),
    corners,
  );
}

function dropOff(
  editor: Editor,
  places: NodePlace[],
  by: Point,
  { to, onCard, onWire }: Drop,
  scene: DropScene,
): void {
  const { cards, isByHand } = scene.layout;
  moveBranches(editor, places, (draft) => {
    if (isByHand && (onCard ?? onWire) === undefined) pinWhereDropped(draft, places, by, scene);
    if (!to) return;
    for (const { id } of places) {
      if (to.kind !== 'parked') moveNode(draft, id, to);
      else park(draft, placeOf(draft, id), shifted(cards.get(id)!, by));
    }
  });
}

/** One that is parked already keeps its place in the file, for the sake of the diff. */
function park(
  draft: Project,
  { id, tree, path, parent, isParked }: NodePlace,
  corner: Point,
): void {
  if (isParked && !parent) moveTo(draft, path.slice(0, -1), corner);
  else moveNode(draft, id, { kind: 'parked', tree, ...corner });
}

function moveTo(draft: Project, path: Path, corner: Point): void {
  for (const axis of ['x', 'y'] as const) setAt(draft, [...path, axis], Math.round(corner[axis]));
}

function noteWithId({ notes }: TreeLayout, id: string): Point | undefined {
  return notes.find((note) => note.id === id);
}

type Handlers = Record<'onNodeDragStart' | 'onNodeDrag' | 'onNodeDragStop', OnNodeDrag>;

/** Dragging reorders, reparents, inserts or parks the selected branches, or moves a note. */
export function branchDragHandlers(
  editor: Editor,
  scene: DropScene,
  pointOf: (event: MouseEvent | TouchEvent) => Point,
): Handlers {
  const { layout, nodes } = scene;
  return {
    onNodeDragStart(_, { id }) {
      const isNote = noteWithId(layout, id) !== undefined;
      if (isNote) editor.view.select({ kind: 'comment', tree: layout.tree, id });
      else if (!selectedIds(editor.view.selection).includes(id)) editor.view.selectNodes([id]);
      const ids = isNote
        ? [id]
        : selectedBranches(editor)
            .map((place) => place.id)
            .filter((each) => layout.cards.has(each));
      setDrag(editor, { moving: { ids, by: { x: 0, y: 0 } } });
    },
    onNodeDrag(event, { id, position }) {
      // Escape ends the drag here, while React Flow still follows the pointer.
      const { ids } = dragStore(editor).getState().moving ?? {};
      const home = layout.cards.get(id) ?? noteWithId(layout, id);
      if (!ids || !home) return;
      const moving = { ids, by: difference(position, home) };
      const grabbed = lineage(nodes.get(id)).find((place) => ids.includes(place.id));
      const places = ids.flatMap((each) => nodes.get(each) ?? []);
      const corner = grabbed && shifted(layout.cards.get(grabbed.id)!, moving.by);
      setDrag(editor, {
        moving,
        ...(grabbed &&
          corner &&
          dropBranches(places, grabbed, { corner, pointer: pointOf(event) }, scene)),
      });
    },
    onNodeDragStop(_, { id }) {
      const { moving, ...drop } = dragStore(editor).getState();
      const note = noteWithId(layout, id);
      setDrag(editor, {});
      if (!moving) return;
      if (drop.refusal) notify(drop.refusal);
      else if (note)
        editor.document.edit((draft) =>
          moveTo(draft, commentPath(draft, layout.tree, id)!, shifted(note, moving.by)),
        );
      else
        dropOff(
          editor,
          moving.ids.flatMap((each) => nodes.get(each) ?? []),
          moving.by,
          drop,
          scene,
        );
    },
  };
}
