/** The editor's edits of trees and names, picked at random. */
import fc from 'fast-check';
import { addFrame, addNote, canvasPath } from '../../renderer/core/edits/canvas.js';
import { copyNodes } from '../../renderer/core/edits/copy.js';
import { deleteNamed } from '../../renderer/core/edits/named.js';
import { addOption } from '../../renderer/core/edits/options.js';
import { pasteNodes } from '../../renderer/core/edits/paste.js';
import {
  changeType,
  dissolveNode,
  dissolveRefusal,
  wrapNodes,
} from '../../renderer/core/edits/reshape.js';
import {
  extractSubtree,
  inlineRefusal,
  inlineSubtree,
} from '../../renderer/core/edits/subtrees.js';
import { newNode } from '../../renderer/core/edits/templates.js';
import {
  addNode,
  connectionRefusal,
  deleteNode,
  makeRoot,
  moveNode,
  roomRefusal,
} from '../../renderer/core/edits/tree.js';
import { NODE_KINDS, NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { readClip, writeClip } from '../../schemas/files/clip.js';
import { branchOf, lineage, listNodes } from '../../schemas/format/node-places.js';
import { setAt } from '../../schemas/format/paths.js';
import { edited, rename } from './edits.js';
import { example } from './examples.js';

export const nth = (items, pick) => items[pick % items.length];
const park = ({ tree }, pick = 0) => ({
  kind: 'parked',
  tree,
  x: (pick % 700) - 350,
  y: pick % 300,
});
const under = (place) =>
  connectionRefusal(place) ? park(place) : { kind: 'child', parent: place.id };
const holdsAny = (type) => NODE_KINDS[type].holds !== 'none';
export const SECTIONS = ['blackboard', 'actions', 'decisions', 'trees'];
const OTHER = example('fighter');

/** Each makes the checks that the editor makes before the same edit, and gives the nodes gained. */
export const EDITS = {
  add: (draft, { place, type }) => (addNode(draft, newNode(type), under(place)), 1),
  insert: (draft, { place, type }) =>
    holdsAny(type) ? (addNode(draft, newNode(type), { kind: 'above', child: place.id }), 1) : 0,
  move(draft, { place, other, pick }) {
    const before = nth(other.node.children ?? [], pick)?.id;
    if (!connectionRefusal(other, [place.id]))
      moveNode(draft, place.id, { kind: 'child', parent: other.id, before });
    return 0;
  },
  moveIntoWire(draft, { place, other }) {
    const fits = !roomRefusal(place.node, (place.node.children?.length ?? 0) + 1);
    if (fits && other.parent && !lineage(other).includes(place))
      moveNode(draft, place.id, { kind: 'above', child: other.id });
    return 0;
  },
  park: (draft, { place, pick }) => (moveNode(draft, place.id, park(place, pick)), 0),
  root: (draft, { place }) => (makeRoot(draft, place.id, park(place)), 0),
  delete: (draft, { place }) => (deleteNode(draft, place.id), -branchOf(place.node).length),
  dissolve: (draft, { place }) =>
    dissolveRefusal(place) ? 0 : (dissolveNode(draft, place.id), -1),
  wrap: (draft, { place, type }) =>
    holdsAny(type)
      ? wrapNodes(
          draft,
          (place.node.children ?? []).map(({ id }) => id),
          type,
        ).length
      : 0,
  retype(draft, { place, type }) {
    if (!roomRefusal({ type }, place.node.children?.length ?? 0)) changeType(draft, place.id, type);
    return 0;
  },
  follow(draft, { place, type }) {
    if (!place.parent || !connectionRefusal(place.parent)) return 0;
    addNode(draft, newNode(type), { kind: 'then', sibling: place.id });
    return 2;
  },
  paste(draft, { project, place, other, pick }) {
    const [source, copied] = pick % 2 ? [project, other] : [OTHER, nth(listNodes(OTHER), pick)];
    const { clip } = readClip(writeClip(copyNodes(source, [copied])));
    pasteNodes(draft, clip, { tree: place.tree, to: under(place), isOwn: source !== OTHER });
    return branchOf(copied.node).length;
  },
  extract: (draft, { place, name }) => (extractSubtree(draft, place.id, name), 1),
  inline(draft, { project, places, pick }) {
    const place = nth(
      places.filter(({ node }) => node.type === 'subtree'),
      pick,
    );
    if (place && !inlineRefusal(project, place)) inlineSubtree(draft, place.id);
  },
  disable: (draft, { place }) => (setAt(draft, [...place.path, 'disabled'], true), 0),
  frame: (draft, { place, other, name }) => (
    addFrame(draft, place.tree, { id: name, nodes: [...new Set([place.id, other.id])] }),
    0
  ),
  note: (draft, { place, name, pick }) => (
    addNote(draft, place.tree, { id: name, x: pick % 300, y: pick % 200, text: name.repeat(9) }),
    0
  ),
  turn: (draft, { place }) => (setAt(draft, [...canvasPath(place.tree), 'direction'], 'right'), 0),
  placeByHand: (draft, { place, pick }) => (
    setAt(draft, [...canvasPath(place.tree), 'offsets', place.id], [(pick % 500) - 250, pick % 90]),
    0
  ),
  option(draft, { pick, name }) {
    const decision = nth(Object.keys(draft.decisions ?? {}), pick);
    if (decision) addOption(draft, decision, name);
  },
  renameState: (draft, { place, name }) => (
    place.parent?.node.type === 'stateMachine' &&
      rename(draft, ['nodes', place.parent.id, 'states'], place.node.case, name),
    0
  ),
  rename(draft, { pick, name }) {
    const section = nth(SECTIONS, pick);
    const old = nth(Object.keys(draft[section] ?? {}), pick >> 2);
    if (old) rename(draft, [section], old, name);
    return 0;
  },
  undeclare(draft, { pick }) {
    const section = nth(SECTIONS, pick);
    const name = nth(Object.keys(draft[section] ?? {}), pick >> 2);
    if (name) deleteNamed(draft, [section], name);
  },
};

export const step = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  type: fc.constantFrom(...NODE_TYPES),
});

export const STARTS = [
  edited(
    example('fighter'),
    (draft) =>
      (draft.variants = { brute: { decisions: { combat: { options: { heal: { weight: 0 } } } } } }),
  ),
  edited(
    example('guard'),
    (draft) =>
      (draft.variants = {
        keen: { nodes: { machine: { transitions: { 'give-up': { after: 9 } } } } },
      }),
  ),
];

/** What an edit is aimed at, unless there is no node left. */
export function aim(project, { picks, type }, serial) {
  const places = listNodes(project);
  const place = nth(places, picks[0]);
  const others = places.filter(({ tree }) => tree === place.tree);
  return (
    place && {
      project,
      places,
      place,
      other: nth(others, picks[1]),
      type,
      pick: picks[2],
      name: `name${serial}`,
    }
  );
}
