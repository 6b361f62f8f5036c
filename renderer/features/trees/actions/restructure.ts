/** What the commands and the canvas do to the branches of a tree. */
import type { NodeDefinition, NodeType } from '../../../../runtime/brain/format/definition.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { NODE_KINDS, NODE_TYPES } from '../../../../runtime/brain/nodes/index.js';
import type { Fields } from '../../../../schemas/format/field.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { NODES } from '../../../../schemas/format/nodes.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import type { Edit } from '../../../core/document/document.js';
import type { Selection } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { copyNodes } from '../../../core/edits/copy.js';
import { pasteNodes } from '../../../core/edits/paste.js';
import {
  changeType,
  dissolveNode,
  dissolveRefusal,
  wrapNodes,
} from '../../../core/edits/reshape.js';
import { newNode } from '../../../core/edits/templates.js';
import {
  connectionRefusal,
  deleteNode,
  destinationOf,
  makeRoot,
  moveNode,
  placeOf,
  roomRefusal,
  type Destination,
} from '../../../core/edits/tree.js';
import { editAsking } from '../../../core/losses/ask.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { pickerSpot } from '../../../core/navigation/tree-canvas.js';
import { nodeTitle } from '../../../core/wording/nodes.js';
import { pick } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';
import { notify } from '../../../ui/notices.js';
import { freeSpot } from '../layout/index.js';
import { currentLayout } from '../view/tree-view.js';
import { destinationNextTo } from './add.js';
import { suggestionItem, typeSuggestions } from './quick-add.js';

const idsOf = (places: NodePlace[]): string[] => places.map(({ id }) => id);

function describeNodes([first, ...rest]: NodePlace[]): string {
  return rest.length > 0 ? `${rest.length + 1} nodes` : nodeTitle(first!.node);
}

/** Asks first if an option or a transition would go, and tells of a branch that it parks. */
export function moveBranches(editor: Editor, places: NodePlace[], change: Edit): void {
  const before = editor.document.derived.nodes;
  function onDone(): void {
    const parked = [...editor.document.derived.nodes.values()].filter(
      ({ id, isParked, parent }) => isParked && !parent && before.get(id)?.isParked === false,
    );
    const lines = parked.map(({ node }) => `${nodeTitle(node)} is parked, and no longer runs.`);
    if (lines.length > 0) notify(lines.slice(0, 3).join(' '));
  }
  editAsking(editor, { verb: 'Move', what: describeNodes(places), onDone }, change);
}

/** Connects by wire, which is refused for a node that already has a parent. */
export function connect(
  editor: Editor,
  parent: NodePlace,
  child: NodePlace,
  before?: string,
): void {
  const secondParent =
    child.parent &&
    `${nodeTitle(child.node)} already has a parent, ${nodeTitle(child.parent.node)}. To move it, drag the node itself.`;
  const refusal = connectionRefusal(parent, [child.id]) ?? secondParent;
  if (refusal) notify(refusal);
  else
    editor.document.edit((draft) =>
      moveNode(draft, child.id, { kind: 'child', parent: parent.id, before }),
    );
}

export function disconnect(editor: Editor, places: NodePlace[]): void {
  const spot = freeSpot(currentLayout(editor));
  moveBranches(editor, places, (draft) =>
    places.forEach(({ id, tree }) => moveNode(draft, id, { kind: 'parked', tree, ...spot })),
  );
}

export function promoteToRoot(editor: Editor, place: NodePlace): void {
  const spot = freeSpot(currentLayout(editor));
  moveBranches(editor, [place], (draft) => makeRoot(draft, place.id, spot));
}

export function canShift({ parent, index }: NodePlace, by: number): boolean {
  return parent?.node.children?.[index + by] !== undefined;
}

/** Each goes one place earlier or later, the one in front first. */
export function shift(editor: Editor, places: NodePlace[], by: -1 | 1): void {
  editor.document.edit((draft) => {
    for (const { id } of by < 0 ? places : places.toReversed()) {
      const { parent, index } = placeOf(draft, id);
      const before = parent!.node.children![index + (by < 0 ? -1 : 2)]?.id;
      moveNode(draft, id, { kind: 'child', parent: parent!.id, before });
    }
  });
}

export function toggleDisabled(editor: Editor, places: NodePlace[]): void {
  const value = places.every(({ node }) => node.disabled) ? undefined : true;
  editor.document.edit((draft) =>
    places.forEach(({ path }) => setAt(draft, [...path, 'disabled'], value)),
  );
}

/** Where a removed branch stood, keyed by the selection that followed the removal. */
const gaps = new WeakMap<Selection, Destination>();

/** Where the branch that was just cut or deleted stood, until the designer selects another. */
export function gapAtSelection(editor: Editor): Destination | undefined {
  return gaps.get(editor.view.selection);
}

/** The selection moves to a neighbour, so that the keyboard can carry on from there. */
function removal(editor: Editor, places: NodePlace[]): { change: Edit; onDone: () => void } {
  const { parent, index } = places[0]!;
  const siblings = (parent?.node.children ?? []).filter(({ id }) => !idsOf(places).includes(id!));
  const next = (siblings[index] ?? siblings.at(-1))?.id ?? parent?.id;
  const gap = destinationOf(editor.project, places[0]!, idsOf(places));
  return {
    change: (draft) => places.forEach(({ id }) => deleteNode(draft, id)),
    onDone() {
      editor.view.selectNodes(next === undefined ? [] : [next]);
      gaps.set(editor.view.selection, gap);
    },
  };
}

const pathsOf = (places: NodePlace[]): Path[] => places.map(({ path }) => path);

export function remove(editor: Editor, places: NodePlace[]): void {
  const { change, onDone } = removal(editor, places);
  editAsking(
    editor,
    { verb: 'Delete', what: describeNodes(places), removes: pathsOf(places), onDone },
    change,
  );
}

/** Nothing is lost, since the clipboard holds their options, transitions and variants' numbers. */
export function removeCut(editor: Editor, places: NodePlace[]): void {
  const { change, onDone } = removal(editor, places);
  editor.document.edit(change);
  onDone();
  const hasRoles = places.some(({ parent }) =>
    ['utility', 'stateMachine'].includes(parent?.node.type ?? ''),
  );
  if (hasRoles) notify('Its option or its transitions went to the clipboard with it.');
}

export function removeKeepingChildren(editor: Editor, places: NodePlace[]): void {
  const refusals: string[] = [];
  function onDone(): void {
    if (refusals[0]) return notify(refusals[0]);
    const children = places.flatMap(({ node }) => node.children?.map(({ id }) => id!) ?? []);
    editor.view.selectNodes(children.filter((id) => !idsOf(places).includes(id)));
  }
  editAsking(
    editor,
    { verb: 'Delete', what: describeNodes(places), removes: pathsOf(places), onDone },
    (draft) => {
      for (const { id, node } of places) {
        const refusal = dissolveRefusal(placeOf(draft, id));
        if (refusal) refusals.push(`${nodeTitle(node)} was not deleted. ${refusal}`);
        else dissolveNode(draft, id);
      }
    },
  );
}

/** Copies of siblings stay together, after the last of them. A utility node's shares its decision. */
export function duplicate(editor: Editor, places: NodePlace[]): void {
  const families = [...new Set(places.map(({ parent }) => parent))].map((parent) =>
    places.filter((place) => place.parent === parent),
  );
  const copies = families.map((family) => ({
    clip: copyNodes(editor.project, family),
    to: destinationNextTo(editor, family.at(-1)),
  }));
  const { tree } = places[0]!;
  editor.view.selectNodes(
    editor.document.editFor((draft) =>
      copies.flatMap(({ clip, to }) => pasteNodes(draft, clip, { tree, to, isOwn: true }).ids),
    ),
  );
}

function pickType(
  editor: Editor,
  title: string,
  types: NodeType[],
  apply: (type: NodeType) => void,
): void {
  pick({
    title,
    placeholder: `${title}…`,
    at: pickerSpot(editor),
    items: (query) =>
      bestMatches(typeSuggestions(types), query).map((suggestion) =>
        suggestionItem(suggestion, () => apply(suggestion.fields.type)),
      ),
  });
}

export function askToWrap(editor: Editor, places: NodePlace[]): void {
  const holding = (holds: string): NodeType[] =>
    NODE_TYPES.filter((type) => NODE_KINDS[type].holds === holds);
  pickType(editor, 'Wrap in', [...holding('one'), ...holding('many')], (type) => {
    editor.view.selectNodes(
      editor.document.editFor((draft) => wrapNodes(draft, idsOf(places), type)),
    );
    if (type === 'guard') focusInspector(editor);
  });
}

/**
 * The fields that a change of type may drop without asking: what the node runs, and fields still at
 * their starting values.
 */
function replacedByRetyping({ node, path }: NodePlace): Path[] {
  const blank = newNode(node.type);
  return Object.entries(NODES[node.type].fields as Fields)
    .filter(
      ([name, { kind }]) =>
        kind === 'reference' || valueAt(node, [name]) === valueAt(blank, [name]),
    )
    .map(([name]) => [...path, name]);
}

function retype(editor: Editor, places: NodePlace[], type: NodeType): void {
  const [refusal] = places.flatMap(
    ({ node }) => roomRefusal({ type } as NodeDefinition, node.children?.length ?? 0) ?? [],
  );
  if (refusal) return notify(`Not changed. ${refusal}`);
  const effects = places.flatMap(({ node }) =>
    node.type === 'utility' && type !== 'utility' && node.children?.length
      ? `${nodeTitle(node)} stops choosing by score. Its decision stays, but its children no longer serve the options`
      : [],
  );
  editAsking(
    editor,
    { verb: 'Change', what: 'the type', removes: places.flatMap(replacedByRetyping), effects },
    (draft) => places.forEach(({ id }) => changeType(draft, id, type)),
  );
}

export function askForType(editor: Editor, places: NodePlace[]): void {
  pickType(editor, 'Change type to', NODE_TYPES, (type) => retype(editor, places, type));
}
