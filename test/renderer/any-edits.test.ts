import fc from 'fast-check';
import { expect, test } from 'vitest';
import { ProjectDocument } from '../../renderer/core/document/document.js';
import { canvasOf } from '../../renderer/core/edits/canvas.js';
import { roomRefusal } from '../../renderer/core/edits/tree.js';
import { AXES, cardBox } from '../../renderer/features/trees/layout/geometry.js';
import { layOut } from '../../renderer/features/trees/layout/index.js';
import { latestLayout } from '../../renderer/features/trees/layout/latest.js';
import { overlaps } from '../../renderer/ui/geometry.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { lineage, listNodes } from '../../schemas/format/node-places.js';
import { withIdsFollowed } from '../../schemas/libraries/follow-ids.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { moved, planMove } from '../../schemas/libraries/move.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { renamedProject } from '../../schemas/names/rename.js';
import { aim, EDITS, nth, SECTIONS, STARTS, step } from '../support/any-edits.js';
import { edited, errorsOf } from '../support/edits.js';
import { projectOf } from '../support/libraries.js';
import { renameIn } from '../support/renames.js';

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

/** The latest layout is kept for each set of folds, so each tree gets its own. */
const folds = new Map();

function faultsOfLayout(project, tree) {
  const layout = layOut(project, tree);
  if (!folds.has(tree)) folds.set(tree, new Set());
  expect(latestLayout(project, tree, folds.get(tree))).toEqual(layout);
  const { cards, notes, frames, direction, isByHand } = layout;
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

test(
  'any run of edits keeps the document well formed, and undoes to the start',
  { tags: 'broad' },
  () => {
    const effective = new Set();
    fc.assert(
      fc.property(
        fc.constantFrom(...STARTS),
        fc.array(step, { minLength: 10, maxLength: 30, size: 'max' }),
        (start, steps) => {
          const document = new ProjectDocument({ project: start });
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
  },
);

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

test(
  'among libraries, any run of edits and moves gives the brain that one file would',
  { tags: 'broad' },
  () => {
    const seen = { moves: 0, libraryEdits: 0 };
    const orMove = fc.tuple(step, fc.option(fc.constantFrom(OWN, ...LIBRARIES), { freq: 2 }));
    fc.assert(
      fc.property(
        fc.constantFrom(...STARTS),
        fc.array(orMove, { minLength: 10, maxLength: 20, size: 'max' }),
        (start, steps) => {
          const document = new ProjectDocument({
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
              renameIn(document, renaming);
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
  },
);
