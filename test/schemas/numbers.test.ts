import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { wrapNodes } from '../../renderer/core/edits/reshape.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { toCsv } from '../../schemas/files/spreadsheet.js';
import { writeProject } from '../../schemas/files/write.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { cellValue, numberIn, withNumber } from '../../schemas/numbers/cells.js';
import { describeRefusal } from '../../schemas/numbers/plan.js';
import { findNumber, listNumbers } from '../../schemas/numbers/rows.js';
import { describeRow, planSheet, sheetOf } from '../../schemas/numbers/sheet.js';
import { setNumber } from '../../schemas/variants/overrides.js';
import { curve, rosterProject } from '../support/arbitraries.js';
import { edited, errorsOf, rename } from '../support/edits.js';
import { example } from '../support/examples.js';
import { opened, tunedProject } from '../support/tuned.js';

const WEIGHT = 'decision.fight.attack.weight';
const DAMAGE = 'binding.action.swing.damage';
const SHORTEST = 'node.wait#pause.seconds.shortest';
const LONGEST = 'node.wait#pause.seconds.longest';

const namesOf = (project) => listNumbers(project).map(({ name }) => name);
const csvOf = (project) => toCsv(sheetOf(Joined.alone(project)));
const plan = (lines, project = tunedProject()) => planSheet(project, [lines].flat().join('\n'));
const refusals = (lines, project?) => plan(lines, project).refusals?.map(describeRefusal);
function applied(lines, project?) {
  expect(refusals(lines, project)).toBeUndefined();
  return plan(lines, project).project;
}
const valueOf = (project, name, variant?) =>
  numberIn(project, { row: findNumber(project, name), variant });

describe('rows', () => {
  test('each kind of number has one, and what would do nothing has none', () => {
    const names = namesOf(tunedProject());
    expect(names).toEqual(
      expect.arrayContaining([
        'key.gold.default',
        'key.home.default.y',
        'decision.fight.inertia',
        'decision.fight.params.courage.default',
        'decision.fight.flee.weight',
        'decision.fight.attack.health#k3x9a1.from',
        'decision.fight.attack.gold#rich.range.end',
        'decision.fight.attack.gold#rich.keys.p1.y',
        'decision.fight.flee.health#weak.to',
        'curve.hurt.midpoint',
        SHORTEST,
        'node.wait#pause.weight',
        'node.swing#q7.args.speed',
        'node.set#pay.values.gold',
        'node.repeat#again.count',
        'node.stateMachine#moods.calm-cross.after',
        'action.swing.params.speed.default',
        'binding.action.swing.reach',
        'binding.action.swing.effects.gold',
      ]),
    );
    const idle =
      /#nap.weight|#rest.seconds|values.health|fight.within|p1.in|weak.from|key.hit|gold.max/;
    expect(names.filter((name) => idle.test(name))).toEqual([]);
  });

  test('a description says what the number is', () => {
    const project = tunedProject();
    const say = (name) => describeRow(Joined.alone(project), findNumber(project, name));
    expect(say('curve.hurt.midpoint')).toBe("Curve Hurt: Midpoint (a share of the input's range)");
    expect(say('node.again.count')).toBe('Main > Cross > Repeat: Rounds (empty is for ever)');
    expect(say('node.rest.weight')).toBe('Main > Wait 2 (disabled): Chance');
  });

  test('names outlast new orders, wraps, additions and numbers', () => {
    const project = tunedProject();
    const changed = edited(project, (draft) => {
      const point = ['decisions', 'fight', 'options', 0, 'considerations', 1, 'curve', 'keys', 1];
      setNumber(draft, 'brute', [...point, 'y'], 0.7);
      setNumber(
        draft,
        'brute',
        ['trees', 'main', 'root', 'children', 3, 'transitions', 0, 'after'],
        9,
      );
      const [attack] = draft.decisions.fight.options;
      attack.considerations[1].input = 'gold / 3';
      attack.considerations.reverse().push({ id: 'new', input: 'health' });
      draft.decisions.fight.options.reverse();
      draft.trees.main.root.children.reverse().unshift({ id: 'first', type: 'wait', seconds: 1 });
      wrapNodes(draft, ['nap'], 'invert');
    });
    expect(namesOf(changed)).toEqual(expect.arrayContaining(namesOf(project)));
  });

  test('a number is found and set by its name, as solve spells it too', () => {
    const project = tunedProject();
    const row = findNumber(project, 'decision.fight.attack.k3x9a1.from');
    const brain = exportBrain(withNumber(project, row, 0.3, 'elite'), { variant: 'elite' });
    expect(brain.decisions.fight.options[0].considerations[0].curve).toEqual({
      type: 'linear',
      from: 0.3,
    });
    const use = findNumber(project, 'decision.fight.flee.weak.from');
    expect(withNumber(project, use, 0.2).curves.hurt.from).toBe(0.2);
    expect(() => withNumber(project, findNumber(project, WEIGHT), -1)).toThrow('0 or more');
    expect(() => findNumber(project, 'decision.fight.atack.weight')).toThrow(
      `Did you mean "${WEIGHT}"`,
    );
  });
});

describe('out and straight back in', () => {
  const anyName = fc
    .oneof(
      fc.string({ unit: 'binary', minLength: 1, maxLength: 5 }),
      fc.constantFrom(
        'base',
        'Number',
        'notes',
        'TRUE',
        '1-2',
        '007',
        '=1+1',
        "'a",
        'a',
        'A',
        ' a',
        'a.b',
        'a;b',
        'a"',
        'May 5',
        'a (new)',
      ),
    )
    .filter((name) => name !== '__proto__');
  const anyNumber = fc.oneof(
    fc.double({ min: 0, max: 1e18, noNaN: true }),
    fc.constantFrom(1.125, 1234, 1),
  );
  const project = fc
    .tuple(
      fc.oneof(rosterProject.map(opened), fc.constant(tunedProject())),
      fc.array(fc.tuple(anyName, curve), { maxLength: 2 }),
      fc.uniqueArray(anyName, { maxLength: 4 }),
      fc.array(fc.tuple(fc.nat(), fc.nat(), anyNumber), { maxLength: 12 }),
    )
    .map(([base, curves, names, numbers]) => {
      const variants = Object.fromEntries(
        names.map((name, at) => [name, at > 0 ? { extends: [names[0]] } : {}]),
      );
      const start = {
        ...base,
        curves: { ...base.curves, ...Object.fromEntries(curves) },
        variants,
      };
      return numbers.reduce((now, [row, column, value]) => {
        const rows = listNumbers(now).filter(
          ({ steps, rule }) => steps && (!rule || rule.accepts(value)),
        );
        return withNumber(
          now,
          rows[row % rows.length],
          value,
          [undefined, ...names][column % (names.length + 1)],
        );
      }, start);
    });

  test('changes no byte of any project', { tags: 'broad' }, () => {
    fc.assert(
      fc.property(project, (given) => {
        const names = namesOf(given);
        expect(new Set(names).size).toBe(names.length);
        const back = planSheet(given, csvOf(given));
        expect(back.refusals).toBeUndefined();
        expect(back.project).toBe(given);
      }),
    );
  });

  test.each(['fighter', 'guard', 'patroller', 'squad'])('changes nothing in the %s', (name) => {
    const given = example(name);
    expect(planSheet(given, csvOf(given)).project).toBe(given);
  });

  test.each([
    [1 / 3, '0.333333333333333'],
    [2 / 3, '0.666666666666666'],
    [2 / 3, '0.666666667'],
    [2 / 3, '0.6666666667'],
    [0.1 + 0.2, '0.3'],
    [100 / 3, '33.33333333'],
    [1e-7 / 3, '3.33E-08'],
    [1e-4 / 3, '3.33333E-05'],
    [123456789012, '1.23457E+11'],
  ])('keeps %d where a spreadsheet saved %s', (stored, saved) => {
    const given = withNumber(tunedProject(), findNumber(tunedProject(), WEIGHT), stored);
    expect(plan(['number,base', `${WEIGHT},${saved}`], given).project).toBe(given);
    expect(valueOf(applied(['number,base', `${WEIGHT},0.67`], given), WEIGHT)).toBe(0.67);
  });

  test(
    'any one cell can be changed, and the same sheet then changes no more',
    { tags: 'broad' },
    () => {
      const given = tunedProject();
      const sheet = sheetOf(Joined.alone(given));
      let taken = 0;
      for (let line = 1; line < sheet.length; line++)
        for (const column of [2, 3, 4]) {
          const value = sheet[line][column] === 1 ? 0 : 1;
          const wanted = sheet.with(line, sheet[line].with(column, value));
          const outcome = planSheet(given, toCsv(wanted));
          if (outcome.refusals) continue;
          taken++;
          const back = opened(JSON.parse(writeProject(outcome.project)));
          expect(errorsOf(back)).toEqual([]);
          expect(
            cellValue(back, {
              row: findNumber(back, sheet[line][0]),
              variant: [undefined, 'elite', 'brute'][column - 2],
            }),
          ).toBe(value);
          expect(outcome.changes).toHaveLength(1);
          expect(planSheet(back, toCsv(wanted)).changes).toEqual([]);
        }
      expect(taken).toBeGreaterThan(2.7 * sheet.length);
    },
  );
});

describe('variants', () => {
  test('an emptied cell inherits, and leaves no trace', () => {
    const project = applied(['number,brute,elite', `${WEIGHT},,`, 'key.health.default,,']);
    expect(project.variants.elite).toEqual({ extends: ['brute'] });
    expect(Object.keys(project.variants.brute.decisions.fight.options)).toEqual(['flee']);
  });

  test('a number that it would inherit anyway is stored', () => {
    expect(
      applied(['number,elite', `${WEIGHT},2`]).variants.elite.decisions.fight.options.attack,
    ).toEqual({ weight: 2 });
  });

  test("half a range takes the other half from what it inherits, with the sheet's changes", () => {
    const project = applied(['number,elite,brute', `${SHORTEST},1,0.25`, `${LONGEST},,4`]);
    expect(project.variants.elite.nodes.pause.seconds).toEqual([1, 4]);
    expect(applied(['number,brute', `${SHORTEST},`]).variants.brute.nodes).toBeUndefined();
  });

  test('one use of a named curve is changed apart from the others, and only by a variant', () => {
    const use = 'decision.fight.flee.health#weak.to';
    const project = applied(['number,base,brute,elite', 'curve.hurt.to,0.9,,0.8', `${use},,0.4,`]);
    expect([undefined, 'brute', 'elite'].map((variant) => valueOf(project, use, variant))).toEqual([
      0.9, 0.4, 0.8,
    ]);
    expect(
      exportBrain(project, { variant: 'elite' }).decisions.fight.options[1].considerations[0].curve
        .to,
    ).toBe(0.8);
    expect(refusals(['number,base', `${use},0.2`])[0]).toContain(
      'B2: The base has this number in the row curve.hurt.to',
    );
  });

  test('a number for something that is gone is left for the designer', () => {
    const project = edited(
      tunedProject(),
      (draft) => (draft.variants.brute.nodes.gone = { seconds: 1 }),
    );
    expect(applied(['number,brute', `${WEIGHT},3`], project).variants.brute.nodes.gone).toEqual({
      seconds: 1,
    });
  });

  test('a new column is a new variant, unless it is misspelt or for people', () => {
    const added = (heading, cell = '3') =>
      plan([`number,${heading}`, `${WEIGHT},${cell}`]).newVariants;
    expect(added('Boss')).toEqual(['Boss']);
    expect(added('brute2 (new)')).toEqual(['brute2']);
    expect(added('brute,brute2', '2,3')).toEqual(['brute2']);
    expect(added(' BRUTE ,Notes,# sum', '2,too strong,5')).toEqual([]);
    expect(refusals(['number,brtue', `${WEIGHT},3`])[0]).toMatch(/^B1: .*Did you mean "brute"/);
    expect(refusals(['number,base,owner', `${WEIGHT},3,design`])[0]).toMatch(/^C1: .*holds words/);
    expect(refusals(['number,05-May', `${WEIGHT},3`])[0]).toMatch(/^B1: .*start with a letter/);
  });

  test('a variant that is called as a column of notes would be is still read', () => {
    const project = { ...tunedProject(), variants: { notes: {} } };
    for (const heading of ["'notes", 'notes'])
      expect(valueOf(applied([`number,${heading}`, `${WEIGHT},3`], project), WEIGHT, 'notes')).toBe(
        3,
      );
  });

  test('no heading can become a formula, a number, a date or a yes in a spreadsheet', () => {
    const variants = Object.fromEntries(
      ['=a', '1e3', 'Mar1', 'true', 'base', 'marine2'].map((name) => [name, {}]),
    );
    expect(sheetOf(Joined.alone({ ...tunedProject(), variants }))[0].slice(3)).toEqual([
      "'=a",
      "'1e3",
      "'Mar1",
      "'true",
      "'base",
      'marine2',
    ]);
  });
});

describe('a sheet as people save it', () => {
  const clean = applied(['number,base,brute', `${WEIGHT},0.75,1.375`, `${DAMAGE},2500.5,`]);

  test.each(
    Object.entries({
      'semicolons and decimal commas': `number;base;brute\r\n${WEIGHT};0,75;1,375\r\n${DAMAGE};2.500,5;\r\n`,
      'a line that names the separator': `sep=;\nnumber;base;brute\n${WEIGHT};0.75;1.375\n${DAMAGE};2500.5;`,
      'tabs and a byte-order mark': `\uFEFFnumber\tbase\tbrute\n${WEIGHT}\t0.75\t1.375\n${DAMAGE}\t2\u202F500.5`,
      'quoted decimal commas': `number,base,brute\n${WEIGHT},"0,75","1,375"\n${DAMAGE},"2500,5",`,
      'percentages and thousands': `number,base,brute\n${WEIGHT},75%,137.50 %\n${DAMAGE},"2,500.50",`,
      'a title, gaps and a footer': `Balance; by number, v2\n\n,number,,base,brute\n,,,,\n,Combat\n,${WEIGHT},,0.75,1.375\r,${DAMAGE},,2.5005E+03,,ask art\nThe end`,
      'other orders, case and spaces': `Brute , NUMBER, Base\n, ${DAMAGE} , "2500.5"\n1.375,${WEIGHT},+.75`,
      repeats: `number,base,brute,base\n${WEIGHT},0.75,1.375,75%\nnumber,base,brute,base\n${WEIGHT},0.75,1.375,0.75\n${DAMAGE},2500.5,,2500.5`,
    }),
  )('with %s gives the same project', (_, text) => {
    expect(applied(text)).toEqual(clean);
  });

  test.each([
    [DAMAGE, '"1,234"', 'could mean 1234 or 1.234'],
    [DAMAGE, '#DIV/0!', "spreadsheet's error"],
    [DAMAGE, '01. Mai', 'made a date'],
    [DAMAGE, '1/2/2024', 'made a date'],
    [DAMAGE, '=B3*2', 'formula'],
    [DAMAGE, '0x10', 'no number'],
    [DAMAGE, '1e999', 'too large'],
    [DAMAGE, '-1', '0 or more'],
    [DAMAGE, '', 'needs a number'],
    [WEIGHT, '1125', 'lost its point'],
    ['key.health.default', '50', 'write 50%'],
    ['key.gold.default', '50%', 'that share of 0 to 5000'],
    ['key.gold.default', '2.5', 'whole numbers'],
    ['curve.hurt.midpoint', '40', 'write 40%'],
    ['node.repeat#again.count', '1.5', 'whole number'],
    ['node.wait#rest.seconds', '1', 'a formula now'],
    ['decision.fight.attack.gold#rich.range.end', '0', 'must differ'],
    [SHORTEST, '9', ''],
  ])('refuses %s as %s, by its cell', (name, cell, words) => {
    expect(refusals(['number,base', 'key.home.default.x,5', `${name},${cell}`])).toEqual([
      expect.stringMatching(new RegExp(`^B3: .*${words}`)),
    ]);
  });

  test('tells of all wrong cells at once', () => {
    const lines = [
      'Title',
      'number,base,elite',
      `${WEIGHT},0,5,7`,
      `${WEIGHT},1,5`,
      ',4,',
      'action.swing.params.speed.default,2,3',
      `${SHORTEST},0.5,7`,
    ];
    expect(refusals(lines).map((line) => line.slice(0, 2))).toEqual(['D3', 'B4', 'A5', 'C6', 'C7']);
  });

  test('from before a rename is refused, with the new name', () => {
    const project = edited(tunedProject(), (draft) => {
      rename(draft, ['decisions', 'fight', 'options'], 'attack', 'charge');
      rename(draft, ['actions'], 'swing', 'chop');
    });
    const all = refusals(csvOf(tunedProject()), project);
    expect(all[0]).toBe(
      `A2: There is no number named "${WEIGHT}". Did you mean "decision.fight.charge.weight"?`,
    );
    expect(all.filter((line) => !/Did you mean "[^"]*(charge|chop)/.test(line))).toEqual([]);
  });

  test('without headings, or with an open quote, is refused', () => {
    expect(refusals(`${WEIGHT},3`)[0]).toContain('No row of headings');
    expect(refusals(['number,base', `${WEIGHT},"3`, `${DAMAGE},3`])[0]).toMatch(
      /^Row 2: A quoted cell/,
    );
  });
});
