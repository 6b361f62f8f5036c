import { produce } from 'immer';
import { expect, test } from 'vitest';
import { checkJoined } from '../../schemas/check/joined.js';
import { readProject } from '../../schemas/files/read.js';
import { listNodes } from '../../schemas/format/node-places.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { loadLibraries } from '../../schemas/libraries/load.js';
import { OWN } from '../../schemas/libraries/source-files.js';
import { COMBAT, combatLibrary, npcUsing, projectOf } from '../support/libraries.js';

/** Each entry of `include` is the path of its file. */
function joinedOf(own, libraries = { [COMBAT]: combatLibrary() }) {
  return new Joined(
    Object.entries({ [OWN]: own, ...libraries }).map(([path, json]) => ({
      path,
      name: path || 'own',
      project: readProject(JSON.stringify(json)).project,
      targets: Object.fromEntries((json.include ?? []).map((entry) => [entry, { path: entry }])),
    })),
  );
}

const edit = (joined, change) =>
  joined.edited(produce(joined.project, (draft) => void change(draft)));
const fileOf = (joined, path) => joined.files.get(path).project;
const changed = (before, after) =>
  [...after.files.keys()].filter((path) => fileOf(before, path) !== fileOf(after, path));
const messagesOf = (joined) => checkJoined(joined).map(({ message }) => message);
const idsOf = (project) => listNodes(project).map(({ id }) => id);
const waiting = (id, seconds) => ({ root: { id, type: 'wait', seconds } });

test('an edit changes only the file that holds what it changed', () => {
  const joined = joinedOf(npcUsing('Grunt'));
  const tuned = edit(joined, (draft) => (draft.curves.hurt.to = 0.2));
  expect([changed(joined, tuned), fileOf(tuned, COMBAT).curves.hurt.to]).toEqual([[COMBAT], 0.2]);
  const varied = edit(
    joined,
    (draft) => (draft.variants = { a: { nodes: { windUp: { seconds: 1 } } } }),
  );
  expect(changed(joined, varied)).toEqual([OWN]);
  expect(fileOf(varied, OWN)).toEqual({
    ...fileOf(joined, OWN),
    variants: varied.project.variants,
  });
});

test('a new thing goes to the library that uses it, with what it uses in turn', () => {
  const next = edit(joinedOf(npcUsing('Grunt')), (draft) => {
    draft.actions.hide = {};
    draft.actions.wave = {};
    draft.trees.escape = { root: { id: 'hides', type: 'action', action: 'hide' } };
    draft.trees.combat.root.children[1] = {
      id: 'run',
      type: 'subtree',
      tree: 'escape',
      case: 'flee',
    };
  });
  expect(Object.keys(fileOf(next, COMBAT).actions)).toEqual(['attack', 'flee', 'hide']);
  expect(Object.keys(fileOf(next, COMBAT).trees)).toEqual(['combat', 'escape']);
  expect(Object.keys(fileOf(next, OWN).actions)).toEqual(['idle', 'wave']);
});

test('a library that uses what only the project has is warned of', () => {
  const next = edit(joinedOf(npcUsing('Grunt')), (draft) => {
    draft.trees.combat.root.children[1].action = 'idle';
  });
  expect(messagesOf(next)).toEqual([
    `${COMBAT} uses the action "idle" of own, which it does not include. Other projects will lack it.`,
  ]);
});

test('a key that two files declare is edited in both, and each keeps its note', () => {
  const health = { ...combatLibrary().blackboard.health, note: 'Mine' };
  const joined = joinedOf(npcUsing('Grunt', { blackboard: { health } }));
  const next = edit(joined, (draft) => (draft.blackboard.health.default = 0.8));
  expect(fileOf(next, OWN).blackboard.health).toEqual({ ...health, default: 0.8 });
  expect(fileOf(next, COMBAT).blackboard.health).toEqual({
    ...health,
    default: 0.8,
    note: undefined,
  });
});

test('ids that files share are told apart, and each file keeps its own', () => {
  const own = projectOf({ include: ['a.json', 'b.json'], trees: { main: waiting('x', 1) } });
  const editor = {
    canvases: { a: { offsets: { x: [1, 2] }, frames: [{ id: 'f', nodes: ['x'] }] } },
  };
  const joined = joinedOf(own, {
    'a.json': projectOf({ trees: { a: waiting('x', 2) }, editor }),
    'b.json': projectOf({ trees: { b: waiting('y', 3) } }),
  });
  expect(idsOf(joined.project)).toEqual(['x', 'a/x', 'y']);
  const next = edit(joined, (draft) => {
    draft.trees.a.root.seconds = 5;
    draft.editor.canvases.a.offsets['a/x'] = [3, 4];
    draft.variants = { slow: { nodes: { 'a/x': { seconds: 9 } } } };
  });
  expect(fileOf(next, 'a.json')).toMatchObject({
    trees: { a: waiting('x', 5) },
    editor: { canvases: { a: { offsets: { x: [3, 4] }, frames: [{ nodes: ['x'] }] } } },
  });
  // The variant goes on meaning that node once nothing shares its id.
  const alone = edit(next, (draft) => (draft.trees.main.root.id = 'z'));
  expect([idsOf(alone.project), messagesOf(alone)]).toEqual([['z', 'a/x', 'y'], []]);
});

test('a rename reaches a library’s own variants and checks, but not its names for other things', () => {
  const variants = { hard: { decisions: { fight: { options: { flee: { weight: 0.5 } } } } } };
  const joined = joinedOf(npcUsing('Grunt', { variants }), {
    [COMBAT]: { ...combatLibrary(), variants },
  });
  const next = joined
    .renamed({ scope: ['decisions'], from: 'fight', to: 'duel' })
    .renamed({ scope: ['variants'], from: 'hard', to: 'brutal' });
  expect(Object.keys(fileOf(next, COMBAT).variants.hard.decisions)).toEqual(['duel']);
  expect(Object.keys(fileOf(next, OWN).variants.brutal.decisions)).toEqual(['duel']);
  expect([messagesOf(next), messagesOf(next.from(COMBAT))]).toEqual([[], []]);
});

test('renaming the project’s side of a clash brings the library’s back', () => {
  const joined = joinedOf(npcUsing('Grunt', { curves: { hurt: { type: 'linear' } } }));
  const next = joined.renamed({ scope: ['curves'], from: 'hurt', to: 'mine' });
  expect([changed(joined, next), next.problems]).toEqual([[OWN], []]);
  expect(next.project.curves).toEqual({ mine: { type: 'linear' }, ...combatLibrary().curves });
});

test('deleting a library’s node takes that library’s numbers for it along', () => {
  const variants = { hard: { nodes: { windUp: { seconds: 0.1 } }, curves: { hurt: { to: 0.1 } } } };
  const joined = joinedOf(npcUsing('Grunt'), { [COMBAT]: { ...combatLibrary(), variants } });
  const next = edit(joined, (draft) => draft.trees.combat.root.children[0].children.shift());
  expect(fileOf(next, COMBAT).variants).toEqual({ hard: { curves: variants.hard.curves } });
});

test('a project’s binding wins over its library’s, and two libraries’ must agree', () => {
  const bound = (fact) => ({
    blackboard: combatLibrary().blackboard,
    bindings: { keys: { health: { fact } } },
  });
  const libraries = { a: projectOf(bound('health')), b: projectOf(bound('drift')) };
  const include = ['a', 'b'];
  expect(joinedOf(projectOf({ include }), libraries).problems).toMatchObject([
    { message: expect.stringContaining('bound differently in a and b') },
  ]);
  const { project, problems } = joinedOf(projectOf({ include, ...bound('drift') }), libraries);
  expect([project.bindings.keys.health.fact, problems]).toEqual(['drift', []]);
});

test('the ids of two libraries of one name do not depend on where the project is', () => {
  const library = (tree) => projectOf({ trees: { [tree]: waiting('n1', 1) } });
  const libraries = { 'lib/a/x.json': library('a'), 'lib/b/x.json': library('b') };
  const joined = joinedOf(projectOf({ include: Object.keys(libraries) }), libraries);
  const moved = joined.withFiles(
    joined.libraries.map((file) => ({ ...file, name: `../${file.name}` })),
  );
  expect([joined, moved].map(({ project }) => idsOf(project))).toEqual(
    Array(2).fill(['a/x.json/n1', 'b/x.json/n1']),
  );
});

const entries = (count, prefix = '') =>
  Array.from({ length: count }, (_, index) => `${prefix}${index}`);
const fileAt = (path, fields) => ({ path, name: path, text: JSON.stringify(projectOf(fields)) });
const LARGE = ' '.repeat(2 ** 25);

test.each([
  ['missing files', () => Promise.reject(new Error('Gone.')), 20, 'while 20 others cannot be used'],
  [
    'ever more files',
    async (entry) => fileAt(entry, { include: entries(200, `${entry}/`) }),
    220,
    'at most 200 files',
  ],
  ['one large file by many names', async () => ({ path: OWN, text: LARGE }), 9, 'at most 256 MB'],
])('an include of %s costs a bounded number of reads', async (_, read, most, message) => {
  let reads = 0;
  const start = Joined.alone(projectOf({ include: entries(200) }));
  const { joined } = await loadLibraries(start, (entry) => (reads++, read(entry)));
  expect([reads, joined.problems.some((each) => each.message.includes(message))]).toEqual([
    most,
    true,
  ]);
});

test('a file that includes too many is refused', () => {
  expect(readProject(fileAt('', { include: entries(201) }).text).problems[0].message).toContain(
    '200',
  );
});
