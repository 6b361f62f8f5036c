import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProjectDocument } from '../../renderer/core/document/document.js';
import { addFrame, addNote, canvasOf, canvasPath } from '../../renderer/core/edits/canvas.js';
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
import { AXES, cardBox } from '../../renderer/features/trees/layout/geometry.js';
import { layOut } from '../../renderer/features/trees/layout/index.js';
import { overlaps } from '../../renderer/ui/geometry.js';
import { NODE_KINDS, NODE_TYPES } from '../../runtime/brain/nodes/index.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readClip, writeClip } from '../../schemas/files/clip.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { branchOf, lineage, listNodes } from '../../schemas/format/node-places.js';
import { setAt } from '../../schemas/format/paths.js';
import { withIdsFollowed } from '../../schemas/libraries/follow-ids.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { moved, planMove } from '../../schemas/libraries/move.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { renamedProject } from '../../schemas/names/rename.js';
import { edited, errorsOf, rename } from '../support/edits.js';
import { example } from '../support/examples.js';
import { projectOf } from '../support/libraries.js';

let document;

const nth = (items, pick) => items[pick % items.length];
const park = ({ tree }, pick = 0) => ({
  kind: 'parked',
  tree,
  x: (pick % 700) - 350,
  y: pick % 300,
});
const under = (place) =>
  connectionRefusal(place) ? park(place) : { kind: 'child', parent: place.id };
const holdsAny = (type) => NODE_KINDS[type].holds !== 'none';
const SECTIONS = ['blackboard', 'actions', 'decisions', 'trees'];
const OTHER = example('fighter');

/** Each makes the checks that the editor makes before the same edit, and gives the nodes gained. */
const EDITS = {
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
  paste(draft, { place, other, pick }) {
    const [source, copied] =
      pick % 2 ? [document.project, other] : [OTHER, nth(listNodes(OTHER), pick)];
    const { clip } = readClip(writeClip(copyNodes(source, [copied])));
    pasteNodes(draft, clip, { tree: place.tree, to: under(place), isOwn: source !== OTHER });
    return branchOf(copied.node).length;
  },
  extract: (draft, { place, name }) => (extractSubtree(draft, place.id, name), 1),
  inline(draft, { places, pick }) {
    const place = nth(
      places.filter(({ node }) => node.type === 'subtree'),
      pick,
    );
    if (place && !inlineRefusal(document.project, place)) inlineSubtree(draft, place.id);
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

function faultsOfShape(project) {
  const places = listNodes(project);
  const ids = places.map(({ id }) => id);
  const faults = places.flatMap(({ id, node, parent, tree }, index) => {
    const siblings = parent?.node.children ?? [];
    const hasRole = ['stateMachine', 'utility'].includes(parent?.node.type);
    return [
      (!id || ids.indexOf(id) !== index) && 'has no id of its own',
      !project.trees[tree] && 'is in no tree',
      roomRefusal(node, node.children?.length ?? 0),
      hasRole &&
        (!node.case || siblings.filter((each) => each.case === node.case).length > 1) &&
        'has no role of its own',
    ].flatMap((fault) => (fault ? `${node.type} ${fault}` : []));
  });
  const marked = Object.entries(project.editor?.canvases ?? {}).flatMap(
    ([tree, { frames = [], offsets = {} }]) =>
      [...frames.flatMap(({ nodes }) => nodes), ...Object.keys(offsets)].filter(
        (id) => !places.some((place) => place.id === id && place.tree === tree),
      ),
  );
  return [
    ...faults,
    ...marked.map((id) => `${id} is gone from its canvas`),
    ...errorsOf(project).filter((message) => message.includes('for this variant')),
  ];
}

function faultsOfLayout(project, tree) {
  const { cards, notes, frames, direction, isByHand } = layOut(project, tree);
  const { across } = AXES[direction];
  const places = listNodes(project).filter((place) => place.tree === tree);
  const boxes = [...places.map(({ id }) => cardBox(cards.get(id))), ...notes];
  const isStranger = (place, frame) => {
    const { nodes } = canvasOf(project, tree).frames.find(({ id }) => id === frame.id);
    return (
      overlaps(frame, cardBox(cards.get(place.id))) &&
      !lineage(place).some(({ id }) => nodes.includes(id))
    );
  };
  return [
    boxes.some((box, index) => boxes.slice(0, index).some((other) => overlaps(box, other))) &&
      'overlap',
    places.some(
      ({ id, parent, index }) =>
        index > 0 && cards.get(parent.node.children[index - 1].id)[across] >= cards.get(id)[across],
    ) && 'out of order',
    !isByHand &&
      frames.some((frame) => places.some((place) => isStranger(place, frame))) &&
      'a stranger in a frame',
  ].filter(Boolean);
}

const step = fc.record({
  kind: fc.constantFrom(...Object.keys(EDITS)),
  picks: fc.tuple(fc.nat(), fc.nat(), fc.nat()),
  type: fc.constantFrom(...NODE_TYPES),
});

const STARTS = [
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
function aim(project, { picks, type }, serial) {
  const places = listNodes(project);
  const place = nth(places, picks[0]);
  const others = places.filter(({ tree }) => tree === place.tree);
  return (
    place && {
      places,
      place,
      other: nth(others, picks[1]),
      type,
      pick: picks[2],
      name: `name${serial}`,
    }
  );
}

test('any run of edits keeps the document well formed, and undoes to the start', () => {
  const effective = new Set();
  fc.assert(
    fc.property(
      fc.constantFrom(...STARTS),
      fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }),
      (start, steps) => {
        document = new ProjectDocument({ project: start });
        for (const [serial, { kind, ...picked }] of steps.entries()) {
          const before = document.project;
          const aimed = aim(before, picked, serial);
          if (!aimed) break;
          const { places, place } = aimed;
          const gained = document.editFor((draft) => EDITS[kind](draft, aimed));
          const project = document.project;
          if (project !== before) effective.add(kind);
          // Nothing is lost or made but what the edit is for.
          const count = listNodes(project).length;
          expect(count, `nodes after ${kind}`).toBe(
            gained === undefined ? count : places.length + gained,
          );
          expect(
            [...faultsOfShape(project), ...faultsOfLayout(project, place.tree)],
            `after ${kind}`,
          ).toEqual([]);
        }
        const end = document.project;
        expect(readProject(writeProject(end))).toEqual({ project: end });
        steps.forEach(() => document.undo());
        expect([writeProject(document.project), document.state.history.past]).toEqual([
          writeProject(start),
          [],
        ]);
        steps.forEach(() => document.redo());
        expect(document.project).toBe(end);
      },
    ),
    { numRuns: 150 },
  );
  expect(effective).toEqual(new Set(Object.keys(EDITS)));
});

const LIBRARIES = ['a.json', 'b.json'];

function withEmptyLibraries(project) {
  const targets = Object.fromEntries(LIBRARIES.map((path) => [path, { path }]));
  return new Joined([
    { path: OWN, name: 'npc.json', project: { ...project, include: LIBRARIES }, targets },
    ...LIBRARIES.map((path) => ({ path, name: path, project: projectOf({}), targets: {} })),
  ]);
}

function brainOf(project) {
  const brain = exportBrain(project);
  return { ...brain, main: brain.main ?? Object.keys(brain.trees ?? {})[0] };
}

test('among libraries, any run of edits and moves gives the brain that one file would', () => {
  const seen = { moves: 0, libraryEdits: 0 };
  const orMove = fc.tuple(step, fc.option(fc.constantFrom(OWN, ...LIBRARIES), { freq: 2 }));
  fc.assert(
    fc.property(
      fc.constantFrom(...STARTS),
      fc.array(orMove, { minLength: 10, maxLength: 20, size: 'max' }),
      (start, steps) => {
        document = new ProjectDocument({
          project: start,
          libraries: { joined: withEmptyLibraries(start), revisions: {} },
        });
        for (const [serial, [{ kind, ...picked }, target]] of steps.entries()) {
          const { project, joined } = document;
          const aimed = aim(project, picked, serial);
          if (!aimed) break;
          const section = nth(SECTIONS, aimed.pick);
          const name = nth(Object.keys(project[section] ?? {}), aimed.pick >> 2);
          let flat = project;
          if (target !== null) {
            const move = name && planMove(joined, [section, name], target);
            const after = move && !move.refusal && moved(joined, move);
            if (!after || after.problems.length > 0) continue;
            document.replaceFiles(withIdsFollowed(joined, after, [OWN]));
            seen.moves += Number(after !== joined);
          } else if (kind === 'rename' && name) {
            const renaming = { scope: [section], from: name, to: aimed.name };
            flat = renamedProject(project, renaming);
            document.rename([renaming]);
          } else {
            flat = edited(project, (draft) => EDITS[kind](draft, aimed));
            document.replace(flat);
            seen.libraryEdits += Number(
              document.joined.libraries.some((file) => !joined.libraries.includes(file)),
            );
          }
          expect(brainOf(document.project), `after ${target === null ? kind : 'a move'}`).toEqual(
            brainOf(flat),
          );
          expect(document.joined.problems).toEqual([]);
        }
        const reread = [...document.joined.files.values()].map((file) => ({
          ...file,
          project: readProject(writeProject(file.project)).project,
        }));
        expect(new Joined(reread).project).toEqual(document.project);
      },
    ),
    { numRuns: 100 },
  );
  expect(Math.min(seen.moves, seen.libraryEdits)).toBeGreaterThan(50);
});
