import fc from 'fast-check';
import { isDeepEqual } from 'remeda';
import { afterEach, expect, test, vi } from 'vitest';
import { dissolveNode, dissolveRefusal, wrapNodes } from '../../../renderer/core/edits/reshape.js';
import { extractSubtree } from '../../../renderer/core/edits/subtrees.js';
import {
  addNode,
  connectionRefusal,
  deleteNode,
  moveNode,
} from '../../../renderer/core/edits/tree.js';
import { checkConflicts } from '../../../schemas/check/conflicts.js';
import { flatten } from '../../../schemas/conflicts/flat.js';
import { indexNodes, listNodes } from '../../../schemas/format/node-places.js';
import { mergeProjects } from '../../../schemas/merge/index.js';
import { takeSide } from '../../../schemas/merge/settle.js';
import { renamedProject } from '../../../schemas/names/rename.js';
import { setNumber } from '../../../schemas/variants/overrides.js';
import { aim, EDITS as ANY_EDITS, nth, STARTS, step } from '../../support/any-edits.js';
import { edited, errorsOf, rename } from '../../support/edits.js';
import { camp, reopened } from '../../support/merges.js';

const RUNS = Number(process.env.MERGE_RUNS ?? 300);

afterEach(() => vi.restoreAllMocks());

/** So that an edit makes the same ids each time that it is made. */
function seedIds(seed) {
  let state = seed * 7919 + 1;
  vi.spyOn(crypto, 'getRandomValues').mockImplementation((bytes) =>
    bytes.map(() => (state = (state * 48_271) % 2_147_483_647) >> 8),
  );
}

/** A renamed thing keeps its first name as a stem, by which the other run's edits still find it. */
const stemOf = (name) => name.split('_')[0];
const now = (section, stem) => Object.keys(section).find((name) => stemOf(name) === stem);
const optionsOf = (p) => p.decisions[now(p.decisions, 'fight')].options;
const isPlain = (place) => !['utility', 'stateMachine'].includes(place?.node.type);

const FIRST_NODES = indexNodes(camp());

const NAMES = {
  blackboard: ['health', 'ammo', 'mood', 'foes'],
  actions: ['attack', 'flee', 'idle', 'shout'],
  decisions: ['fight'],
  trees: ['main', 'rest'],
  curves: ['hurt'],
  variants: ['hard', 'easy'],
  scenes: ['yard'],
};

/** Each gives false where the editor would not offer it. */
const EDITS = {
  label: (p, { place, tag }) => (place.node.label = tag),
  tune: (p, { place, serial }) => 'seconds' in place.node && (place.node.seconds = 10 + serial),
  vary: (p, { place, pick, serial }) =>
    'seconds' in place.node &&
    setNumber(
      p,
      now(p.variants, nth(NAMES.variants, pick)),
      [...place.path, 'seconds'],
      50 + serial,
    ),
  weigh: (p, { pick, serial }) => (nth(optionsOf(p), pick).weight = 2 + serial),
  bend: (p, { pick, serial }) => (nth(p.curves[now(p.curves, 'hurt')].keys, pick).y = serial / 64),
  addKey: (p, { tag }) => (p.blackboard[`key${tag}`] = { type: 'boolean' }),
  addUse(p, { place, other, pick, tag }) {
    if (connectionRefusal(place) || !isPlain(place)) return false;
    const node = nth(
      [
        {
          type: 'condition',
          when: `${now(p.blackboard, 'health')} < ${now(p.blackboard, 'ammo')}`,
        },
        { type: 'action', action: now(p.actions, nth(NAMES.actions, pick >> 2)) },
      ],
      pick,
    );
    const before = other.parent?.id === place.id ? other.id : undefined;
    addNode(p, { id: tag, ...node }, { kind: 'child', parent: place.id, before });
  },
  wrap: (p, { place, pick }) => wrapNodes(p, [place.id], nth(['cooldown', 'sequence'], pick)),
  extract: (p, { place, tag }) => extractSubtree(p, place.id, `tree${tag}`),
  move(p, { place, other }) {
    const fits =
      place.parent &&
      isPlain(place.parent) &&
      isPlain(other) &&
      !connectionRefusal(other, [place.id]);
    return Boolean(fits) && moveNode(p, place.id, { kind: 'child', parent: other.id });
  },
  delete: (p, { place }) =>
    place.parent !== undefined &&
    isPlain(place.parent) &&
    !place.node.children &&
    deleteNode(p, place.id),
  // With no children to show it, nothing says that a new wrapper has the node's place.
  dissolve: (p, { place }) =>
    (FIRST_NODES.has(place.parent?.id) || place.node.children !== undefined) &&
    isPlain(place) &&
    isPlain(place.parent) &&
    !dissolveRefusal(place) &&
    dissolveNode(p, place.id),
  rename(p, { pick, tag }) {
    const section = nth(Object.keys(NAMES), pick);
    const stem = nth(NAMES[section], pick >> 3);
    rename(p, [section], now(p[section], stem), `${stem}_${tag}`);
  },
  renameOption(p, { pick, tag }) {
    const { id } = nth(optionsOf(p), pick);
    rename(p, ['decisions', now(p.decisions, 'fight'), 'options'], id, `${stemOf(id)}_${tag}`);
  },
};

/** Nothing if the edit cannot be made there. */
function afterEdit(project, { kind, ids, ...about }) {
  seedIds(about.serial);
  let isMade;
  const next = edited(project, (draft) => {
    const [place, other] = ids.map((id) => indexNodes(draft).get(id));
    isMade = place && other && EDITS[kind](draft, { ...about, place, other }) !== false;
  });
  return isMade ? next : undefined;
}

/** Picks each edit's nodes in the version that its designer sees. */
function runOf(base, picked, first) {
  let project = base;
  const edits = picked.flatMap(({ kind, picks: [one, other, pick] }, index) => {
    const ids = [one, other].map((each) => nth(listNodes(project), each).id);
    const edit = { kind, ids, pick, serial: first + index, tag: `t${first + index}` };
    const next = afterEdit(project, edit);
    project = next ?? project;
    return next ? edit : [];
  });
  return { project, edits };
}

const replayed = (start, edits) =>
  edits.reduce((project, edit) => project && afterEdit(project, edit), start);

test(
  'merging two independent runs of edits equals applying both, either way round',
  { tags: 'broad' },
  () => {
    const base = camp();
    const picks = fc.noBias(fc.tuple(fc.nat(), fc.nat(), fc.nat()));
    const run = fc.array(
      fc.record({ kind: fc.noBias(fc.constantFrom(...Object.keys(EDITS))), picks }),
      { minLength: 1, maxLength: 6 },
    );
    const seen = new Set();
    fc.assert(
      fc.property(run, run, (one, other) => {
        const [ours, theirs] = [runOf(base, one, 1), runOf(base, other, 21)];
        const both = replayed(ours.project, theirs.edits);
        // Two runs are independent if each can follow the other, with one result that works.
        fc.pre(
          both !== undefined &&
            isDeepEqual(both, replayed(theirs.project, ours.edits)) &&
            errorsOf(both).length === 0,
        );
        for (const { kind } of [...ours.edits, ...theirs.edits]) seen.add(kind);
        expect(reopened(mergeProjects(base, ours.project, theirs.project))).toEqual(reopened(both));
        expect(reopened(mergeProjects(base, theirs.project, ours.project))).toEqual(reopened(both));
      }),
      { numRuns: RUNS },
    );
    expect(seen).toEqual(new Set(Object.keys(EDITS)));
  },
);

/** Of each node, what no rename on the other side can change. */
function factsOf(project) {
  const { nodes, parents } = flatten(project).json;
  return new Map(
    Object.entries(nodes).flatMap(([id, { type, disabled }]) => [
      [`${id} is a`, type],
      [`${id} is disabled`, disabled],
      [`${id} is under`, parents[id].node ?? parents[id].x ?? 'a tree'],
    ]),
  );
}

test(
  'whatever two runs do, the result opens, and each side can be had back',
  { tags: 'broad' },
  () => {
    const run = fc.array(step, { minLength: 1, maxLength: 6 });
    const starts = [camp(), ...STARTS];
    const reasons = new Set();
    fc.assert(
      fc.property(fc.nat(starts.length - 1), run, run, (start, ...runs) => {
        const base = starts[start];
        const [ours, theirs] = runs.map((steps, side) => {
          seedIds(side + 1);
          return steps.reduce((project, each, serial) => {
            const aimed = aim(project, each, `${side}${serial}`);
            return edited(project, (draft) => aimed && ANY_EDITS[each.kind](draft, aimed));
          }, base);
        });
        const [merged, swapped] = [
          mergeProjects(base, ours, theirs),
          mergeProjects(base, theirs, ours),
        ].map(reopened);
        for (const { why } of merged.conflicts ?? []) reasons.add(why);
        for (const { message } of checkConflicts(merged))
          expect(message).not.toMatch(/undefined|\[object|: \./);
        const old = factsOf(base);
        for (const [side, version] of Object.entries({ ours, theirs })) {
          const taken = reopened(takeSide(merged, side));
          const [wanted, got] = [factsOf(version), factsOf(taken)];
          const changed = [...new Set([...old.keys(), ...wanted.keys()])].filter(
            (fact) => old.get(fact) !== wanted.get(fact),
          );
          // A parent that was taken out alone leaves its children wherever the other side put them.
          const isGone = (id) => old.has(`${id} is a`) && !got.has(`${id} is a`);
          const isFreed = (fact) =>
            (isGone(wanted.get(fact)) && typeof got.get(fact) === 'string') ||
            (isGone(old.get(fact)) && wanted.get(fact) === old.get(`${old.get(fact)} is under`));
          const isLost = (fact) => got.get(fact) !== wanted.get(fact) && !isFreed(fact);
          expect({ [side]: changed.filter(isLost) }).toEqual({ [side]: [] });
          expect(taken.conflicts).toBeUndefined();
        }
        // What was only stored gives what would have stood in the file.
        expect(reopened(takeSide(merged, 'theirs'))).toEqual(reopened(takeSide(swapped, 'ours')));
      }),
      { numRuns: RUNS },
    );
    expect([...reasons]).toEqual(expect.arrayContaining([undefined, 'used', 'together']));
  },
);

test(
  'conflicts that were spoilt by hand are still listed, follow a rename, and break nothing',
  { tags: 'broad' },
  () => {
    const base = camp();
    const places = [
      'nodes pause',
      'nodes pause seconds',
      'nodes top children',
      'nodes lost',
      'parents pause',
      'parents lost',
      'blackboard',
      'blackboard mood values calm',
      'scenes yard walls',
      'decisions fight options flee',
      'variants hard blackboard ammo',
      'name x y',
    ];
    const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ node: 'pause' }));
    const difference = fc.record(
      {
        at: fc.constantFrom(...places.map((each) => each.split(' '))),
        in: fc.constantFrom('value', 'name', 'order'),
        base: value,
        ours: value,
        theirs: value,
      },
      { requiredKeys: ['at'], noNullPrototype: true },
    );
    fc.assert(
      fc.property(fc.array(difference, { minLength: 1, maxLength: 2 }), (differences) => {
        const project = reopened({ ...base, conflicts: [{ sides: ['A', 'B'], differences }] });
        const renamed = renamedProject(project, {
          scope: ['blackboard'],
          from: 'ammo',
          to: 'bolts',
        });
        expect(checkConflicts(renamed)).toHaveLength(1);
        let outcome;
        try {
          outcome = reopened(takeSide(renamed, 'theirs')).conflicts ?? 'taken';
        } catch ({ message }) {
          outcome = message;
        }
        expect(outcome).toMatch(/^taken$|edited by hand/);
      }),
      { numRuns: RUNS },
    );
  },
);
