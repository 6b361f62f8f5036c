/** What the commands and the canvas do to the branches of a tree. */
import { NODE_KINDS, NODE_TYPES } from '../../../runtime/brain/nodes/index.js';
import type { NodeType } from '../../../runtime/brain/definition.js';
import type { NodePlace } from '../../../schemas/node-places.js';
import { duplicateNode } from '../../document/edits/clips.js';
import { changeType, dissolveNode, wrapNodes } from '../../document/edits/reshape.js';
import {
  connectionRefusal,
  deleteNode,
  makeRoot,
  moveNode,
  placeOf,
  roomRefusal,
} from '../../document/edits/tree.js';
import { setAt } from '../../document/paths.js';
import { edit, editFor } from '../../document/store.js';
import { selectNodes } from '../../document/view.js';
import { pick } from '../../ui/dialogs.js';
import { bestMatches } from '../../ui/matching.js';
import { notify } from '../../ui/notices.js';
import { pickerSpot } from '../canvas-handle.js';
import { freeSpot } from '../layout/index.js';
import { nodeTitle } from '../node-wording.js';
import { currentLayout } from '../tree-view.js';
import { destinationBeside } from './add.js';
import { recipeItem, typeRecipes } from './quick-add.js';

const idsOf = (places: NodePlace[]): string[] => places.map(({ id }) => id);

/** By a wire, which never takes a node from the parent that it has. */
export function connect(parent: NodePlace, child: NodePlace, before?: string): void {
  const secondParent =
    child.parent &&
    `${nodeTitle(child.node)} already has a parent, ${nodeTitle(child.parent.node)}. To move it, drag the node itself.`;
  const refusal = connectionRefusal(parent, [child.id]) ?? secondParent;
  if (refusal) notify(refusal);
  else edit((draft) => moveNode(draft, child.id, { kind: 'child', parent: parent.id, before }));
}

export function disconnect(places: NodePlace[]): void {
  const spot = freeSpot(currentLayout());
  edit((draft) =>
    places.forEach(({ id, tree }) => moveNode(draft, id, { kind: 'parked', tree, ...spot })),
  );
}

export function promoteToRoot({ id }: NodePlace): void {
  const spot = freeSpot(currentLayout());
  edit((draft) => makeRoot(draft, id, spot));
}

export function canShift({ parent, index }: NodePlace, by: number): boolean {
  return parent?.node.children?.[index + by] !== undefined;
}

/** Each goes one place earlier or later, the one in front first. */
export function shift(places: NodePlace[], by: -1 | 1): void {
  edit((draft) => {
    for (const { id } of by < 0 ? places : places.toReversed()) {
      const { parent, index } = placeOf(draft, id);
      const before = parent!.node.children![index + (by < 0 ? -1 : 2)]?.id;
      moveNode(draft, id, { kind: 'child', parent: parent!.id, before });
    }
  });
}

export function toggleDisabled(places: NodePlace[]): void {
  const value = places.every(({ node }) => node.disabled) ? undefined : true;
  edit((draft) => places.forEach(({ path }) => setAt(draft, [...path, 'disabled'], value)));
}

/** The selection moves to a neighbour, so that the keyboard can carry on from there. */
export function remove(places: NodePlace[]): void {
  const { parent, index } = places[0]!;
  const siblings = (parent?.node.children ?? []).filter(({ id }) => !idsOf(places).includes(id!));
  const next = (siblings[index] ?? siblings.at(-1))?.id ?? parent?.id;
  edit((draft) => places.forEach(({ id }) => deleteNode(draft, id)));
  selectNodes(next === undefined ? [] : [next]);
}

export function removeKeepingChildren(places: NodePlace[]): void {
  const spot = freeSpot(currentLayout());
  const children = places.flatMap(({ node }) => node.children?.map(({ id }) => id!) ?? []);
  edit((draft) => places.forEach(({ id }) => dissolveNode(draft, id, spot)));
  selectNodes(children.filter((id) => !idsOf(places).includes(id)));
}

export function duplicate(places: NodePlace[]): void {
  // Copies of siblings stay together, after the last of them.
  const spots = places.map((place) =>
    destinationBeside(places.findLast(({ parent }) => parent === place.parent)),
  );
  selectNodes(
    editFor((draft) => places.map(({ id }, index) => duplicateNode(draft, id, spots[index]!))),
  );
}

function pickType(title: string, types: NodeType[], apply: (type: NodeType) => void): void {
  pick({
    title,
    placeholder: `${title}…`,
    at: pickerSpot(),
    items: (query) =>
      bestMatches(typeRecipes(types), query).map((recipe) =>
        recipeItem(recipe, () => apply(recipe.fields.type)),
      ),
  });
}

export function askToWrap(places: NodePlace[]): void {
  const holding = (holds: string): NodeType[] =>
    NODE_TYPES.filter((type) => NODE_KINDS[type].holds === holds);
  pickType('Wrap in', [...holding('one'), ...holding('many')], (type) =>
    selectNodes(editFor((draft) => wrapNodes(draft, idsOf(places), type))),
  );
}

export function askForType(places: NodePlace[]): void {
  pickType('Change type to', NODE_TYPES, (type) => {
    const [refusal] = places.flatMap(
      ({ node }) => roomRefusal({ type }, node.children?.length ?? 0) ?? [],
    );
    if (refusal) notify(`Not changed. ${refusal}`);
    else edit((draft) => places.forEach(({ id }) => changeType(draft, id, type)));
  });
}
