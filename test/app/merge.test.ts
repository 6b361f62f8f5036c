import { execFileSync, spawnSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { exportBrain } from '../../schemas/export/resolve.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { takeSide } from '../../schemas/merge/settle.js';
import { cli } from '../support/cli.js';
import { edited } from '../support/edits.js';
import { scratchFolder } from '../support/folder.js';
import { COMBAT, combatLibrary, GRUNT, studio, writeFiles } from '../support/libraries.js';
import { camp, mergeOf, nodeIn } from '../support/merges.js';

const base = camp();
const textOf = (edit, start = base) => writeProject(edited(start, edit));
const BASE = writeProject(base);
const waits = (seconds) => (p) => (nodeIn(p, 'pause').seconds = seconds);
const addsKey = (name) => (p) => (p.blackboard[name] = { type: 'number' });

function filesWith(old, ours, theirs, oursName = 'ours') {
  const at = writeFiles(scratchFolder(), { base: old, [oursName]: ours, theirs });
  const text = (name = oursName) => readFileSync(at(name), 'utf8');
  return {
    at,
    text,
    project: (name) => readProject(text(name)).project,
    merge: (...more) => cli('merge', at('base'), at(oursName), at('theirs'), ...more),
  };
}

test('it writes over ours, with its line endings', async () => {
  const windows = (text) => text.replaceAll('\n', '\r\n');
  const { merge, text } = filesWith(
    BASE,
    `\uFEFF${windows(textOf(addsKey('a')))}`,
    textOf(waits(4)),
  );
  expect(await merge('--json')).toEqual({ code: 0, out: '{"conflicts":[]}', err: '' });
  expect(text()).toBe(windows(textOf((p) => [addsKey('a')(p), waits(4)(p)])));
});

test('a conflict is listed and stored, and with -o ours is left alone', async () => {
  const { merge, at, text, project } = filesWith(BASE, textOf(waits(2)), textOf(waits(4)));
  const { code, out } = await merge('-o', at('out'), '--json');
  expect([code, JSON.parse(out).conflicts]).toEqual([
    1,
    [
      {
        path: 'trees.main.root.children[1].children[0].seconds',
        message:
          'Main › Wait (2 s) › Seconds: Both sides changed it. Current branch: 2. Incoming: 4.',
      },
    ],
  ]);
  expect([text(), writeProject(takeSide(project('out'), 'theirs'))]).toEqual([
    textOf(waits(2)),
    text('theirs'),
  ]);
  for (const args of [
    ['validate', at('out')],
    ['export', at('out'), '-o', at('brain')],
  ]) {
    const refusal = await cli(...args);
    expect([refusal.code, refusal.out + refusal.err]).toEqual([
      1,
      expect.stringContaining('merge conflict'),
    ]);
  }
});

test('-o replaces no other project', async () => {
  const { merge, at, text } = filesWith(BASE, textOf(waits(2)), textOf(addsKey('a')));
  expect([(await merge('-o', at('base'))).code, text('base')]).toEqual([2, BASE]);
});

test('version 1 without ids merges with version 2, and comments become notes', async () => {
  const tree = (seconds) =>
    `"trees": { "main": { "root": { "type": "wait", "seconds": ${seconds} } } }`;
  const first = (inner) =>
    `{ "format": "switchpoint-project", "version": 1, "decisions": { "d": {} },\n${inner} }`;
  const saved = textOf(addsKey('a'), { ...readProject(first(tree(1))).project, blackboard: {} });
  const { merge, project, text } = filesWith(
    first(tree(1)),
    saved,
    first(`// Slower now\n${tree(5)}`),
  );
  expect((await merge()).code).toBe(0);
  expect(project()).toMatchObject({
    blackboard: { a: {} },
    decisions: { d: { onFailure: 'fail' } },
    trees: { main: { root: { seconds: 5 } } },
  });
  expect(text()).toContain('Slower now');
});

test('an empty base is a file that both sides added', async () => {
  const { merge, project } = filesWith('', textOf(addsKey('a')), textOf(addsKey('b')));
  expect([(await merge()).code, Object.keys(project().blackboard).slice(-2)]).toEqual([
    0,
    ['a', 'b'],
  ]);
});

test('a base that cannot be read decides nothing', async () => {
  const { merge, project } = filesWith('{ oops', textOf(addsKey('a')), BASE);
  expect([(await merge()).code, project().conflicts[0].why]).toEqual([1, 'unknown']);
});

describe('a side that cannot be read', () => {
  const [ours, broken] = [textOf(waits(2)), textOf(waits(4)).replace('"seconds": 4', '"secs": 4')];

  test('is named, and nothing is written', async () => {
    const { merge, text } = filesWith(BASE, ours, broken);
    expect([await merge(), text()]).toMatchObject([
      { code: 1, err: expect.stringMatching(/theirs:\d+:\d+: .*"secs"/) },
      ours,
    ]);
  });

  test('leaves git both sides, which merge once the slip is mended', async () => {
    const { merge, text } = filesWith(BASE, ours, broken, '.merge_file_a1b2c3');
    expect((await merge()).code).toBe(1);
    const [{ line }] = readProject(text()).problems;
    expect(text().split('\n')[line - 1]).toContain('"secs"');
    expect(
      readProject(text().replace('"secs"', '"seconds"')).project.conflicts[0].differences,
    ).toMatchObject([{ base: 1, ours: 2, theirs: 4 }]);
  });
});

test('exported brains merge, but never into a project', async () => {
  const brain = (edit) => writeProject(exportBrain(edited(base, edit)));
  const clean = filesWith(brain(waits(1)), brain(waits(2)), brain(addsKey('a')));
  expect([(await clean.merge()).code, clean.text()]).toEqual([
    0,
    brain((p) => [waits(2)(p), addsKey('a')(p)]),
  ]);
  const clashing = filesWith(brain(waits(1)), brain(waits(2)), brain(waits(4)));
  expect([await clashing.merge(), clashing.text()]).toMatchObject([
    { code: 1, err: expect.stringContaining('export it again') },
    brain(waits(2)),
  ]);
});

test("a library's conflict keeps the projects that include it from being exported", async () => {
  const weighs = (weight) => (p) => (p.decisions.fight.options[0].weight = weight);
  const at = writeFiles(scratchFolder(), {
    ...studio(),
    [COMBAT]: mergeOf(combatLibrary(), weighs(2), weighs(3)),
  });
  const { code, err } = await cli('export', at(GRUNT), '-o', at('brain.json'));
  expect([code, err]).toEqual([
    1,
    expect.stringMatching(/combat\.switchpoint\.json:\d+:\d+: error: A merge conflict.*Weight/),
  ]);
});

describe("git's conflict markers", () => {
  function marked(ours, theirs, style = 'merge', ending = '\n') {
    const { at } = filesWith(
      ...[BASE, textOf(ours), textOf(theirs)].map((text) => text.replaceAll('\n', ending)),
    );
    const args = [
      '-c',
      `merge.conflictStyle=${style}`,
      'merge-file',
      '-p',
      '-L',
      'HEAD',
      '-L',
      'old',
      '-L',
      'tuning',
    ];
    const cwd = at('.');
    execFileSync('git', ['init', '-q'], { cwd });
    const { stdout } = spawnSync('git', [...args, 'ours', 'base', 'theirs'], {
      cwd,
      encoding: 'utf8',
    });
    expect(stdout.includes('|||||||')).toBe(style !== 'merge');
    return stdout;
  }

  test.each([
    ['merge', '\n'],
    ['merge', '\r\n'],
    ['diff3', '\r\n'],
    ['zdiff3', '\n'],
  ])('in the style %s, with %j, open as a conflict', (style, ending) => {
    const { project, hasMarkers } = readProject(
      marked(waits(2), (p) => [waits(4)(p), (p.name = 'Fort')], style, ending),
    );
    expect([hasMarkers, project.name]).toEqual([true, 'Fort']);
    expect(project.conflicts).toMatchObject([
      { sides: ['Current branch', 'Incoming (tuning)'], differences: [{ ours: 2, theirs: 4 }] },
    ]);
  });

  test('with a base, ask nothing about two new keys', () => {
    const { project } = readProject(marked(addsKey('a'), addsKey('b'), 'diff3'));
    expect(project).toEqual(edited(base, (p) => [addsKey('a')(p), addsKey('b')(p)]));
  });

  test('without one, ask about each, since either may have been deleted', () => {
    const { project } = readProject(marked(addsKey('a'), addsKey('b')));
    const both = takeSide(takeSide(project, 'theirs', [project.conflicts[1]]), 'ours');
    expect([project.conflicts.length, Object.keys(both.blackboard).slice(-2).toSorted()]).toEqual([
      2,
      ['a', 'b'],
    ]);
  });

  test('are refused by the other commands, in a library too', async () => {
    const at = writeFiles(scratchFolder(), {
      ...studio(),
      [COMBAT]: marked(addsKey('a'), addsKey('b'), 'diff3'),
    });
    for (const args of [
      ['export', at(GRUNT), '-o', at('brain.json')],
      ['diff', at(COMBAT), at(COMBAT)],
    ])
      expect(await cli(...args)).toMatchObject({
        code: 1,
        err: expect.stringMatching(
          /combat\.switchpoint\.json:\d+:1: .*Open the file in the editor/,
        ),
      });
  });
});
