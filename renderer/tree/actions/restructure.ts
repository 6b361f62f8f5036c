/** What the commands and the canvas do to the branches of a tree. */
import { NODE_KINDS, NODE_TYPES } from '../../../runtime/brain/nodes/index.js';
import type { NodeType } from '../../../runtime/brain/definition.js';
import type { NodePlace } from '../../../schemas/node-places.js';
import { setAt } from '../../../schemas/paths.js';
import { copyNodes } from '../../document/edits/copy.js';
import { pasteNodes } from '../../document/edits/paste.js';
import {
  changeType,
  dissolveNode,
  dissolveRefusal,
  wrapNodes,
} from '../../document/edits/reshape.js';
import {
  connectionRefusal,
  deleteNode,
  makeRoot,
  moveNode,
  placeOf,
  roomRefusal,
} from '../../document/edits/tree.js';
import { currentProject, edit, editFor } from '../../document/store.js';
import { selectNodes } from '../../document/view.js';
import { focusInspector } from '../../inspector/focus.js';
import { transitionsOf } from '../../machine/actions.js';
import { ask, pick } from '../../ui/dialogs.js';
import { bestMatches } from '../../ui/matching.js';
import { notify } from '../../ui/notices.js';
import { pickerSpot } from '../canvas-handle.js';
import { freeSpot } from '../layout/index.js';
import { nodeTitle } from '../node-wording.js';
import { currentLayout } from '../tree-view.js';
import { destinationNextTo } from './add.js';
import { editAndTell } from './losses.js';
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
  editAndTell((draft) =>
    places.forEach(({ id, tree }) => moveNode(draft, id, { kind: 'parked', tree, ...spot })),
  );
}

export function promoteToRoot({ id }: NodePlace): void {
  const spot = freeSpot(currentLayout());
  editAndTell((draft) => makeRoot(draft, id, spot));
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
  editAndTell((draft) => places.forEach(({ id }) => deleteNode(draft, id)));
  selectNodes(next === undefined ? [] : [next]);
}

export function removeKeepingChildren(places: NodePlace[]): void {
  const refusals = editAndTell((draft) =>
    places.flatMap(({ id, node }) => {
      const refusal = dissolveRefusal(placeOf(draft, id));
      if (!refusal) dissolveNode(draft, id);
      return refusal ? `${nodeTitle(node)} was not deleted. ${refusal}` : [];
    }),
  );
  if (refusals[0]) return notify(refusals[0]);
  const children = places.flatMap(({ node }) => node.children?.map(({ id }) => id!) ?? []);
  selectNodes(children.filter((id) => !idsOf(places).includes(id)));
}

/** Copies of siblings stay together, after the last of them. A utility node's shares its decision. */
export function duplicate(places: NodePlace[]): void {
  const families = [...new Set(places.map(({ parent }) => parent))].map((parent) =>
    places.filter((place) => place.parent === parent),
  );
  const copies = families.map((family) => ({
    clip: copyNodes(currentProject(), family),
    to: destinationNextTo(family.at(-1)),
  }));
  const { tree } = places[0]!;
  selectNodes(
    editFor((draft) =>
      copies.flatMap(({ clip, to }) => pasteNodes(draft, clip, { tree, to, isOwn: true }).ids),
    ),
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
  pickType('Wrap in', [...holding('one'), ...holding('many')], (type) => {
    selectNodes(editFor((draft) => wrapNodes(draft, idsOf(places), type)));
    if (type === 'guard') focusInspector();
  });
}

function lossByRetyping(place: NodePlace): string | undefined {
  const { node } = place;
  if (transitionsOf(place).length > 0)
    return `${nodeTitle(node)} loses its transitions and its states' names.`;
  const hasOptions = node.type === 'utility' && node.children?.length;
  return hasOptions
    ? `${nodeTitle(node)} stops choosing by score. Its decision stays, but its children no longer serve the options.`
    : undefined;
}

async function retype(places: NodePlace[], type: NodeType): Promise<void> {
  const [refusal] = places.flatMap(
    ({ node }) => roomRefusal({ type }, node.children?.length ?? 0) ?? [],
  );
  if (refusal) return notify(`Not changed. ${refusal}`);
  const losses = places.flatMap(
    (place) => (place.node.type !== type && lossByRetyping(place)) || [],
  );
  const question = {
    title: 'Change the type?',
    message: losses.join(' '),
    buttons: { change: 'Change it', keep: 'Cancel' },
  };
  if (losses.length === 0 || (await ask(question)) === 'change')
    edit((draft) => places.forEach(({ id }) => changeType(draft, id, type)));
}

export function askForType(places: NodePlace[]): void {
  pickType('Change type to', NODE_TYPES, (type) => void retype(places, type));
}
