import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { completed } from '../../../renderer/features/tuning/situation/situation.js';
import { BrainAgent } from '../../../runtime/brain/agent.js';
import { Program } from '../../../runtime/brain/compile/program.js';
import {
  axesOfTests,
  chartedDecision,
  keysAlong,
  settableKeys,
} from '../../../runtime/design-time/analysis/axes.js';
import { axisReadings } from '../../../runtime/design-time/analysis/axis-readings.js';
import { findCrossovers } from '../../../runtime/design-time/analysis/crossovers.js';
import { chancesToWin } from '../../../runtime/design-time/analysis/losers.js';
import {
  inputsOfSubject,
  programOf,
  STUDIED,
  sweepOf,
} from '../../../runtime/design-time/analysis/study.js';
import { agentIn } from '../../../runtime/design-time/analysis/sweep.js';
import { findTakeovers, pathToDecision } from '../../../runtime/design-time/analysis/takeovers.js';
import { runCheck } from '../../../runtime/design-time/checks/index.js';
import { diffProjects } from '../../../schemas/diff/index.js';
import { act, node, scoring } from '../../support/brains.js';
import { cli } from '../../support/cli.js';
import { duel } from '../../support/duel.js';
import { edited, errorsOf, rename } from '../../support/edits.js';
import { scratchFolder } from '../../support/folder.js';

const COUNT = 'count(foes, it.distance < reach)';
const charted = chartedDecision(duel(), 'fight');
const crossoversOf = (subject, input, situation = {}) =>
  findCrossovers(sweepOf({ ...subject, input, situation })).crossovers;
const crossing = (below, above, at) => ({ below, above, at: expect.closeTo(at, 9) });
const withOptions = (...options) => ({ ...duel(), trees: {}, decisions: { fight: { options } } });

test('each starts where every gate is open, and runs as far as its curves and tests', () => {
  expect(inputsOfSubject(charted).toSorted()).toEqual([
    'alarm',
    'claims("attack")',
    COUNT,
    'courage',
    'has(target)',
    'hit',
    'since(hit)',
    'sinceAction("slam")',
    'target.health',
  ]);
  expect(charted.blackboard).toMatchObject({
    'since(hit)': { min: 0, max: 4, default: 2 },
    'sinceAction("slam")': { min: 0, max: 6, default: 6 },
    'claims("attack")': { max: 4, integer: true, default: 0 },
    [COUNT]: { max: 2, default: 2 },
  });
  expect(agentIn(programOf(charted), {}).scores(STUDIED)).toEqual({
    slam: 0.4,
    flee: 0.3,
    wait: 0.1,
  });
});

test.each([
  ['target.health', crossing('slam', 'flee', 0.625)],
  ['courage', crossing('flee', 'slam', 0.6)],
  ['since(hit)', crossing('flee', 'slam', 4 / 3)],
  ['sinceAction("slam")', crossing('flee', 'slam', 3)],
  ['claims("attack")', crossing('slam', 'flee', 1.5)],
])('%s is an axis', (input, crossover) =>
  expect(crossoversOf(charted, input)).toEqual([crossover]),
);

test('a curve without a range reads a time from 0 to 1 on the chart too', () => {
  const project = withOptions(scoring('a', 'since(hit)', { when: 'since(hit) < 5' }), {
    id: 'b',
    weight: 0.5,
  });
  expect(crossoversOf(chartedDecision(project, 'fight'), 'since(hit)')).toEqual([
    crossing('b', 'a', 0.5),
    crossing('a', 'b', 5),
  ]);
});

test('what may go beyond its axis proves nothing', () => {
  const project = withOptions({ id: 'a', when: 'since(hit) * 2 > 100' }, { id: 'b', weight: 0.5 });
  const study = { ...chartedDecision(project, 'fight'), input: 'reach', situation: {} };
  expect(chancesToWin(study, 'a').isProved).toBe(false);
});

test.each([
  ['a time', 'since(hit) > 6'],
  ['a count', 'claims("bed") > 1'],
])('an option that loses however large %s grows is proved to', (_, when) => {
  const project = withOptions({ id: 'a', when, weight: 0.4 }, { id: 'b', weight: 0.5 });
  const study = { ...chartedDecision(project, 'fight'), input: 'reach', situation: {} };
  expect(chancesToWin(study, 'a')).toEqual({ isProved: true, weightToWin: 0.51 });
});

test('a count is worked out from its list along a key that its test reads', () => {
  const subject = { ...charted, blackboard: keysAlong(charted.blackboard, 'reach') };
  const situation = { hit: true, 'has(target)': false, foes: [{ distance: 7 }, { distance: 3 }] };
  expect(crossoversOf(subject, 'reach', situation)).toEqual([crossing(null, 'wait', 7)]);
});

test("a candidate may be asked about as a whole, and a count's records are not that candidate", () => {
  const when =
    'it == target and claims("bed", it) < 1 and count(foes, it.health > 0 and it == target) > 0';
  const subject = chartedDecision(
    withOptions(scoring('a', 'it.health', { each: 'foes', when })),
    'fight',
  );
  expect(programOf(subject).problems).toEqual([]);
  const scoreWith = (values) =>
    agentIn(programOf(subject), { 'foes.health': 0.7, ...values }).scores(STUDIED).a;
  const closing = [
    { 'it == target': false },
    { 'claims("bed", it)': 1 },
    { 'count(foes, it.health > 0 and it == target)': 0 },
  ];
  expect([{}, ...closing].map(scoreWith)).toEqual([0.7, 0, 0, 0]);
});

test("an agent's readings give the chart that agent's scores", () => {
  const project = duel();
  const program = new Program(project, {
    actions: { slam: () => 'running', flee: () => 'running', wait: () => 'running' },
  });
  const agent = new BrainAgent(program);
  const foes = [
    { id: 1, health: 0.9, distance: 1 },
    { id: 2, health: 0.25, distance: 1.5 },
  ];
  agent.set('foes', foes);
  agent.send('hit');
  agent.tick(1);
  agent.tick(1.5);
  agent.set('target', foes[1]);
  const readings = axisReadings(project.decisions.fight, program.decision('fight'), agent);
  expect(readings).toMatchObject({ 'target.health': 0.25, 'since(hit)': 1.5, [COUNT]: 2 });
  expect(agentIn(programOf(charted), readings).scores(STUDIED)).toEqual(agent.scores('fight'));
});

test('a situation that gives a list and a target implies what follows from them', () => {
  const values = {
    foes: [{ id: 7, health: 0.2, distance: 9 }],
    target: 7,
    "sinceAction( 'slam' )": 1,
  };
  expect(completed(values, settableKeys(duel()))).toMatchObject({
    'target.health': 0.2,
    'has(target)': true,
    [COUNT]: 0,
    'sinceAction("slam")': 1,
    courage: 0.8,
  });
});

describe('the command line and checks', () => {
  async function run(command, ...args) {
    const file = join(scratchFolder(), 'duel.switchpoint.json');
    writeFileSync(file, JSON.stringify(duel()));
    const result = await cli(command, file, '--decision=fight', '--json', ...args);
    return result.code === 0 ? JSON.parse(result.out) : result.err;
  }

  test('take what is not named as a new agent has it', async () => {
    expect(await run('score')).toEqual({ choice: null, scores: { slam: 0, flee: 0, wait: 0 } });
    const real = await run('score', '--set=foes=[{"id":1,"health":0.5}]', '--set=target=1');
    expect(real.scores.slam).toBe(0.4);
  });

  test('set any axis, however it is spelled', async () => {
    const sets = [
      'target.health=0.5',
      'courage=1',
      'since( hit )=0',
      'count(foes,it.distance<reach)=2',
      'count(foes, it.health <= 0)=1',
    ];
    expect((await run('score', ...sets.map((each) => `--set=${each}`))).scores).toEqual({
      slam: 0.5,
      flee: 0.6,
      wait: 0.1,
    });
    expect((await run('score', '--set=since(hit)=0', '--set=hit=yes')).scores.flee).toBe(0);
    expect(await run('score', '--set=target.helth=1')).toContain('Did you mean "target.health"?');
  });

  test('sweep and solve along one', async () => {
    const along = ['--input=target.health', '--set=since(hit)=2'];
    expect((await run('crossovers', ...along)).crossovers).toEqual([
      crossing('slam', 'flee', 0.625),
    ]);
    const solved = await run(
      'solve',
      ...along,
      '--between=slam,flee',
      '--at=0.5',
      '--change=slam.weight',
    );
    expect(solved.value).toBeCloseTo(0.75, 9);
    const check = {
      type: 'crossover',
      decision: 'fight',
      input: 'since(hit)',
      below: 'flee',
      above: 'slam',
      values: { 'target.health': 0.5 },
    };
    expect(runCheck(duel(), check)).toMatchObject({ ok: true, at: expect.closeTo(4 / 3) });
  });
});

describe('renames', () => {
  const values = {
    'target.health': 1,
    'since(hit)': 1,
    'sinceAction("slam")': 1,
    [COUNT]: 1,
    'it == target': true,
    courage: 1,
  };
  const project = edited(duel(), (draft) => {
    draft.situations = { s: { values } };
    draft.checks = { c: { type: 'crossover', decision: 'fight', input: 'courage', values } };
    draft.trees.main.root.bind = { courage: 0.2 };
    draft.actions.flee.params = { speed: { type: 'number' } };
    draft.trees.main.root.children[1].args = { speed: 1 };
    draft.variants = {
      v: { nodes: { choose: { bind: { courage: 0.1 } }, flee: { args: { speed: 2 } } } },
    };
  });

  test("reach the axes' names, and a variant's numbers for a node's bindings and arguments", () => {
    const after = edited(project, (draft) => {
      rename(draft, ['blackboard'], 'target', 'prey');
      rename(draft, ['blackboard'], 'hit', 'hurt');
      rename(draft, ['blackboard', 'foes', 'fields'], 'health', 'hp');
      rename(draft, ['blackboard', 'foes', 'fields'], 'distance', 'far');
      rename(draft, ['actions'], 'slam', 'bash');
      rename(draft, ['decisions', 'fight', 'params'], 'courage', 'nerve');
      rename(draft, ['actions', 'flee', 'params'], 'speed', 'pace');
    });
    const names = [
      'prey.hp',
      'since(hurt)',
      'sinceAction("bash")',
      'count(foes, it.far < reach)',
      'it == prey',
      'nerve',
    ];
    expect(Object.keys(after.situations.s.values)).toEqual(names);
    expect(Object.keys(after.checks.c.values)).toEqual(names);
    expect(after.checks.c.input).toBe('nerve');
    expect(after.variants.v.nodes).toEqual({
      choose: { bind: { nerve: 0.1 } },
      flee: { args: { pace: 2 } },
    });
    expect([...errorsOf(project), ...errorsOf(after)]).toEqual([]);
  });
});

test('diff tells of a move along an axis, and of formulas and new nodes', () => {
  const after = edited(duel(), (draft) => {
    draft.decisions.fight.options[1].considerations[0].curve.from = 0.8;
    draft.trees.main.root = node('on', { id: 'hurt', event: 'hit' }, draft.trees.main.root);
    draft.trees.main.root.children[0].children[2] = {
      id: 'wait',
      type: 'wait',
      case: 'wait',
      seconds: { expr: 'reach' },
    };
  });
  const texts = diffProjects(duel(), after).map(({ text }) => text);
  expect(texts).toContain('fight, by since(hit): flee/slam 1.333 → 2');
  expect(texts).toContain('main: added on "hit", as the root');
  expect(texts.join('\n')).toContain('seconds default → = reach');
});

describe('what takes over from the decision', () => {
  const choose = () => duel().trees.main.root;
  const early = (test) => node('guard', { id: 'early', when: test }, act('wait'));
  function takeovers(root, input, situation = {}) {
    const project = { ...duel(), trees: { main: { root: { id: 'top', ...root } } } };
    const blackboard = {
      ...charted.blackboard,
      ...axesOfTests(['since(alarm) < 1'], charted.blackboard),
    };
    return findTakeovers(pathToDecision(project, 'fight'), input, situation, undefined, {
      ...charted,
      blackboard,
    }).map(({ from, to, node: id }) => `${id} ${from} to ${to}`);
  }
  const first = (branch, fields = {}) => node('selector', fields, branch, choose());

  test.each([
    ['a test of the axis', first(early('since(hit) < 1')), {}, ['early 0 to 1']],
    [
      'a time that only the tree reads',
      first(early('since(alarm) < 1')),
      { 'since(alarm)': 0 },
      ['early 0 to 4'],
    ],
    [
      'an event that is set',
      first(node('on', { id: 'on', event: 'hit' }, act('wait'))),
      { hit: true },
      ['on 0 to 4'],
    ],
    ['no event that is not', first(node('on', { event: 'hit' }, act('wait'))), {}, []],
    [
      'no claim, which others may hold',
      first(node('claim', { name: 'attack' }, act('wait'))),
      {},
      [],
    ],
    ['no branch under a limit', first(node('limit', { count: 1 }, act('wait'))), {}, []],
    ['no child of a shuffled node', first(early('true'), { order: 'shuffled' }), {}, []],
    [
      'a test behind a delay',
      node('delay', { seconds: 1 }, { id: 'in', ...first(early('since(hit) < 1')) }),
      {},
      ['early 0 to 1'],
    ],
  ])('%s', (_, root, situation, expected) =>
    expect(takeovers(root, 'since(hit)', situation)).toEqual(expected),
  );
});
