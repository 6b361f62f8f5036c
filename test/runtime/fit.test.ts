import { produce } from 'immer';
import { describe, expect, test } from 'vitest';
import { loadBrain } from '../../runtime/brain/index.js';
import { runCheck, runChecks } from '../../runtime/design-time/checks/index.js';
import { FIT_LIMITS } from '../../runtime/design-time/fit/fit.js';
import { describeConflict } from '../../runtime/design-time/fit/wording.js';
import { checkProject } from '../../schemas/check/project.js';
import { applyOffer, fitDecision, previewFit, withChanges } from '../../schemas/fit/index.js';
import { example } from '../support/examples.js';
import { ACT, chooses, line, projectWith, switches, TWO } from '../support/fits.js';

const failing = (project) => runChecks(project).flatMap(({ name, ok }) => (ok ? [] : name));
const errorsIn = (project) => checkProject(project).filter(({ severity }) => severity === 'error');
const WORDS = { check: (name) => name, option: (id) => id, parameter: ({ name }) => name };

function fitted(project, request = ACT) {
  const fit = fitDecision(project, request);
  expect(fit).toMatchObject({ ok: true });
  const edited = withChanges(project, request, fit.changes);
  expect(errorsIn(edited)).toEqual([]);
  return { fit, edited };
}

function scoresOf({ blackboard, decisions }, values) {
  const agent = loadBrain({
    format: 'switchpoint-brain',
    version: 2,
    blackboard,
    decisions,
  }).createAgent();
  for (const [name, value] of Object.entries(values)) agent.set(name, value);
  return agent.scores('act');
}

describe('a fit', () => {
  test('changes one round number, and wins by a margin', () => {
    const project = projectWith(TWO, { flees: chooses('flee', { health: 0.6 }) });
    const { fit, edited } = fitted(project);
    expect(fit).toMatchObject({ failing: ['flees'], narrow: [], changes: [{}] });
    expect(String(fit.changes[0].value)).toMatch(/^\d(\.\d\d?)?$/);
    const { flee, fight } = scoresOf(edited, { health: 0.6 });
    expect(flee - fight).toBeGreaterThan(0.01);
    expect(flee - fight).toBeLessThan(0.08);
    expect(fitDecision(project, ACT)).toEqual(fit);
  });

  test('changes nothing while nothing fails, even by a hair', () => {
    const project = projectWith(TWO, { flees: chooses('flee', { health: 0.4999 }) });
    expect(fitDecision(project, ACT)).toMatchObject({ ok: true, changes: [], failing: [] });
  });

  test('settles for less margin only where there is no more', () => {
    const { fit, edited } = fitted(
      projectWith([...TWO, { id: 'rest', considerations: [line('fear', 0, 1)] }], {
        low: chooses('flee', { health: 0.6 }),
        high: chooses('fight', { health: 0.602 }),
        rests: chooses('rest', { health: 0.9, fear: 0.7 }),
      }),
    );
    expect(failing(edited)).toEqual([]);
    expect(fit.narrow).not.toEqual([]);
    expect(fit.narrow).not.toContain('rests');
  });

  test('does not steepen several lines for more room between two close examples', () => {
    const project = produce(example('fighter'), ({ checks }) => {
      const decision = 'combat';
      delete checks['Heals below 25%'];
      checks.heals = { type: 'chooses', decision, option: 'heal', values: { health: 0.28 } };
      checks.pin = switches('cover', 'attack', { decision, at: 5 / 12 });
    });
    const { fit, edited } = fitted(project, { decision: 'combat' });
    const { at } = runCheck(edited, switches('heal', 'cover', { decision: 'combat' }));
    expect(fit.changes).toHaveLength(1);
    expect(at).toBeCloseTo(0.29, 2);
  });

  test.each([
    ['between bounds', { from: 0.7, to: 0.8 }, 0.705, 0.795],
    ['at one value', { from: 0.7, to: 0.7 }, 0.7 - 1e-9, 0.7 + 1e-9],
    ['at a pin', { at: 0.7 }, 0.69999, 0.70001],
  ])('puts a crossover %s', (_, bounds, least, most) => {
    const check = switches('flee', 'fight', bounds);
    const { at } = runCheck(fitted(projectWith(TWO, { check })).edited, check);
    expect(at).toBeGreaterThan(least);
    expect(at).toBeLessThan(most);
  });

  test('moves a step, on a key of whole numbers too', () => {
    const step = (input) => [
      { id: 'flee', weight: 0.5 },
      { id: 'fight', considerations: [{ input, curve: { type: 'step' } }] },
    ];
    const pinned = projectWith(step('health'), { pin: switches('flee', 'fight', { at: 0.73 }) });
    expect(fitted(pinned).fit.changes).toMatchObject([{ value: 0.73 }]);
    const check = switches('flee', 'fight', { input: 'ammo', from: 7, to: 8 });
    expect(runCheck(fitted(projectWith(step('ammo'), { check })).edited, check).at).toBe(7.5);
  });

  test('scores each record of a list', () => {
    const chase = { id: 'chase', each: 'foes', considerations: [line('it.near', 0, 1)] };
    const values = {
      foes: [
        { id: 1, near: 0.1 },
        { id: 2, near: 0.4 },
      ],
    };
    const project = projectWith([{ id: 'idle', weight: 0.6 }, chase], {
      c: chooses('chase', values),
    });
    expect(failing(fitted(project).edited)).toEqual([]);
  });

  test('leaves locked numbers', () => {
    const project = projectWith(TWO, { flees: chooses('flee', { health: 0.6 }) });
    const locked = [];
    for (let count = 0; count < 3; count++) {
      const { changes } = fitted(project, { ...ACT, locked }).fit;
      for (const { parameter } of changes) expect(locked).not.toContainEqual(parameter);
      locked.push(changes[0].parameter);
    }
  });

  test('names a broken check, and fits the rest', () => {
    const { fit, edited } = fitted(
      projectWith(TWO, {
        gone: chooses('hide', {}),
        typo: chooses('flee', { helth: 1 }),
        flees: chooses('flee', { health: 0.6 }),
      }),
    );
    expect(fit.broken.map(({ check }) => check)).toEqual(['gone', 'typo']);
    expect(fit.broken[1].message).toContain('"health"');
    expect(failing(edited)).toEqual(['gone', 'typo']);
  });

  test('refuses past its limits', () => {
    const many = Array.from({ length: FIT_LIMITS.checks + 1 }, (_, at) => [
      at,
      chooses('flee', {}),
    ]);
    expect(fitDecision(projectWith(TWO, Object.fromEntries(many)), ACT).refusal).toContain('201');
    const options = Array.from({ length: 33 }, (_, at) => ({ id: `o${at}` }));
    expect(fitDecision(projectWith(options, { c: chooses('o3', {}) }), ACT).refusal).toContain(
      '33',
    );
  });

  test("prefers a number that wipes out no other option's region", () => {
    const target = { decision: 'combat', variant: 'brute' };
    const values = { health: 0.5, enemyVisible: true, 'since(inCover)': 12 };
    const project = { ...example('fighter'), checks: { c: chooses('cover', values, target) } };
    const { fit, edited } = fitted(project, {
      ...target,
      locked: [{ option: 'attack', name: 'weight' }],
    });
    expect(fit.changes).toHaveLength(1);
    expect(runCheck(edited, chooses('heal', { ...values, health: 0.05 }, target)).ok).toBe(true);
  });

  test('is previewed by its crossovers and its share of situations', () => {
    const project = projectWith(TWO, { pin: switches('flee', 'fight', { at: 0.7 }) });
    const preview = previewFit(project, ACT, fitted(project).fit.changes);
    const near = (value, digits) => expect.closeTo(value, digits);
    expect(preview).toMatchObject({
      crossovers: [{ input: 'health', before: { at: 0.5 }, after: { at: near(0.7, 4) } }],
      changedShare: near(0.2, 1),
      shifts: [{ from: 'fight', to: 'flee', share: preview.changedShare }],
    });
  });
});

describe('with variants and named curves', () => {
  const TIMID = { ...ACT, variant: 'timid' };
  const flees = (more) => chooses('flee', { health: 0.6 }, more);

  test('only the variant changes, and only its own checks are examples', () => {
    const checks = { timid: flees({ variant: 'timid' }), base: chooses('flee', { health: 0.9 }) };
    const project = projectWith(TWO, checks, { variants: { timid: {}, bold: {} } });
    const { fit, edited } = fitted(project, TIMID);
    expect(fit).toMatchObject({ examples: ['timid'], elsewhere: ['base'] });
    expect([edited.decisions, edited.variants.bold]).toEqual([project.decisions, {}]);
    expect(failing(edited)).toEqual(['base']);
  });

  test('a change to the base keeps what passes in a variant', () => {
    const checks = { base: flees(), bold: chooses('fight', { health: 0.6 }, { variant: 'bold' }) };
    const own = { decisions: { act: { options: { flee: { weight: 1 } } } } };
    const project = projectWith(TWO, checks, { variants: { bold: own } });
    const { fit, edited } = fitted(project);
    expect(fit.changes).toMatchObject([{ parameter: { option: 'flee', name: 'weight' } }]);
    expect(failing(edited)).toEqual([]);
    const inherits = { ...project, variants: { bold: {} } };
    expect(fitDecision(inherits, ACT).conflict.checks).toEqual(['base', 'bold']);
  });

  test('a change to a variant keeps what passes in one that extends it', () => {
    const checks = {
      timid: flees({ variant: 'timid' }),
      child: chooses('fight', { health: 0.55 }, { variant: 'child' }),
    };
    const project = projectWith(TWO, checks, {
      variants: { timid: {}, child: { extends: ['timid'] } },
    });
    expect(fitDecision(project, TIMID).conflict.checks).toEqual(['timid', 'child']);
  });

  test("the base's end of a curve does not pass the end that a variant has", () => {
    const fight = { considerations: { c: { curve: { to: 0.3 } } } };
    const variants = { weak: { decisions: { act: { options: { fight } } } } };
    const project = projectWith(TWO, { c: chooses('fight', { health: 0 }) }, { variants });
    const [, { considerations }] = fitted(project).edited.decisions.act.options;
    expect(considerations[0].curve.from).toBeLessThan(0.3);
  });

  test('a named curve changes for all its uses, unless that breaks another decision', () => {
    const flee = { id: 'flee', considerations: [{ input: 'health', curve: { use: 'hurt' } }] };
    const options = [flee, { id: 'fight', weight: 0.5 }];
    const shared = (checks) =>
      projectWith(options, checks, {
        curves: { hurt: { type: 'linear', from: 1, to: 0 } },
        decisions: { act: { options }, other: { options } },
      });
    const request = { ...ACT, locked: options.map(({ id }) => ({ option: id, name: 'weight' })) };
    const { fit, edited } = fitted(shared({ flees: flees() }), request);
    expect(fit.changes).toMatchObject([{ shared: { curve: 'hurt', alsoMoves: ['other'] } }]);
    expect(edited.decisions.act).toEqual({ options });

    const both = shared({
      flees: flees(),
      other: chooses('fight', { health: 0.6 }, { decision: 'other' }),
    });
    expect(failing(fitted(both).edited)).toEqual([]);
    expect(fitDecision(both, request).conflict).toMatchObject({
      checks: ['flees', 'other'],
      obstacles: [{ is: 'lock' }],
    });
  });
});

describe('when it cannot be done', () => {
  const EASY = {
    easy: chooses('flee', { health: 0.05 }),
    plain: chooses('fight', { health: 0.95 }),
  };
  function conflictOf(project, request = ACT) {
    const fit = fitDecision(project, request);
    expect(fit.ok).toBe(false);
    expect(fit.unmet).not.toEqual([]);
    return fit.conflict;
  }

  test('two examples that go against the curves are proved to', () => {
    const checks = { a: chooses('fight', { health: 0.3 }), b: chooses('flee', { health: 0.7 }) };
    const conflict = conflictOf(projectWith(TWO, { ...EASY, ...checks }));
    expect(conflict).toMatchObject({
      checks: ['a', 'b'],
      isProved: true,
      obstacles: [{ is: 'direction' }],
    });
    expect(describeConflict(conflict, WORDS)[0]).toMatch(/^a and b cannot pass together.*proved/);
  });

  test.each([{ at: 4.5 }, { from: 4, to: 5 }])(
    'a switch at %j lies between whole numbers',
    (where) => {
      const options = [
        { id: 'flee', considerations: [line('ammo', 0.9, 0)] },
        { id: 'fight', considerations: [line('ammo', 0, 1)] },
      ];
      const checks = {
        pin: switches('flee', 'fight', { input: 'ammo', ...where }),
        b: chooses('flee', { ammo: 7 }),
      };
      expect(describeConflict(conflictOf(projectWith(options, checks)), WORDS)).toContain(
        'pin keeps the switch between 4 and 5 ammo, and b wants flee at 7, which is on the side of fight.',
      );
    },
  );

  test('a conflict that is only searched says so, and has no example to spare', () => {
    const checks = {
      pin: switches('flee', 'fight', { at: 0.5 }),
      b: chooses('flee', { health: 0.7 }),
    };
    const conflict = conflictOf(projectWith(TWO, { ...EASY, ...checks }));
    expect(conflict).toMatchObject({ checks: ['pin', 'b'], isProved: false, isSmallest: true });
    expect(describeConflict(conflict, WORDS)[0]).toContain('searched, not proved');
    expect(describeConflict(conflict, WORDS)[1]).toBe(
      'pin keeps the switch at 50% health, and b wants flee at 70%, which is on the side of fight.',
    );
  });

  test.each([
    ['a number', { fear: 0.9 }, undefined],
    ['a number that differs little', { fear: 0.02 }, undefined],
    ['a yes or no', { alone: true }, undefined],
    ['a text', { mood: 'scared' }, undefined],
    ['a number, in a variant', { fear: 0.9 }, 'timid'],
  ])('examples that differ only in %s that is not read get a curve', (_, differs, variant) => {
    const checks = {
      a: chooses('fight', { health: 0.6 }, { variant }),
      b: chooses('flee', { health: 0.6, ...differs }, { variant }),
    };
    const [project, request] = [
      projectWith(TWO, checks, { variants: { timid: {} } }),
      { ...ACT, variant },
    ];
    const { offer, ...conflict } = conflictOf(project, request);
    expect(conflict).toMatchObject({
      isProved: true,
      obstacles: [{ is: 'sameSituation' }, { is: 'unread', keys: Object.keys(differs) }],
    });
    expect(offer).toMatchObject({ key: Object.keys(differs)[0], isEnough: true });
    const added = produce(project, (draft) => applyOffer(draft, request, offer));
    const { edited } = fitted(added, request);
    expect(failing(edited)).toEqual([]);
  });

  test('a curve that is offered for a variant changes no score of the base', () => {
    const request = { ...ACT, variant: 'timid' };
    const checks = {
      a: chooses('fight', { health: 0.6 }, request),
      b: chooses('flee', { health: 0.6, fear: 0.9 }, request),
    };
    const project = projectWith(TWO, checks, { variants: { timid: {} } });
    const { offer } = conflictOf(project, request);
    const added = produce(project, (draft) => applyOffer(draft, request, offer));
    const values = { health: 0.3, fear: 0.5 };
    expect(scoresOf(fitted(added, request).edited, values)).toEqual(scoresOf(project, values));
  });

  test('a key that only a gate reads gets a curve too', () => {
    const checks = {
      a: chooses('fight', { health: 0.6, ammo: 8 }),
      b: chooses('flee', { health: 0.6, ammo: 1 }),
    };
    const { offer } = conflictOf(projectWith([TWO[0], { ...TWO[1], when: 'ammo > 0' }], checks));
    expect(offer).toMatchObject({ key: 'ammo', isEnough: true });
  });

  test.each([
    ['gate', { when: 'alone' }, {}, { option: 'flee', when: 'alone' }],
    ['emptyList', { each: 'foes' }, {}, { option: 'flee', list: 'foes' }],
    ['rank', { rank: -1 }, {}, { option: 'flee', higher: 'fight' }],
    ['mustBeat', {}, { minScore: 2 }, { option: 'flee', minScore: 2 }],
  ])('it proves and names a %s', (is, ofFlee, ofDecision, obstacle) => {
    const decisions = { act: { ...ofDecision, options: [{ ...TWO[0], ...ofFlee }, TWO[1]] } };
    const project = projectWith([], { c: chooses('flee', { health: 0.6 }) }, { decisions });
    expect(conflictOf(project)).toMatchObject({
      checks: ['c'],
      isProved: true,
      obstacles: [{ is, ...obstacle }],
    });
  });

  test('a higher rank is no obstacle where its curve can be brought to 0', () => {
    const fight = {
      id: 'fight',
      rank: 1,
      considerations: [{ input: 'health', curve: { type: 'smoothstep', start: 0.4 } }],
    };
    const { fit } = fitted(projectWith([TWO[0], fight], { c: chooses('flee', { health: 0.6 }) }));
    expect(fit.changes).toMatchObject([{ parameter: { name: 'start' } }]);
  });

  test('it names a lock', () => {
    const options = [{ id: 'flee', weight: 0.5 }, { id: 'fight' }];
    const locked = options.map(({ id }) => ({ option: id, name: 'weight' }));
    const conflict = conflictOf(projectWith(options, { c: chooses('flee', {}) }), {
      ...ACT,
      locked,
    });
    expect(conflict).toMatchObject({
      isProved: true,
      obstacles: [{ is: 'lock', parameters: [{ name: 'weight' }] }],
    });
  });
});
