import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { BEHAVIOURS } from '../../../runtime/design-time/sandbox/behaviours/index.js';
import { checkScenes } from '../../../runtime/design-time/sandbox/check/index.js';
import { FACTS } from '../../../runtime/design-time/sandbox/facts/index.js';
import { CHOICE_SETTINGS } from '../../../runtime/design-time/sandbox/format/settings.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { BEHAVIOUR_WORDING } from '../../../schemas/format/behaviours.js';
import { FACT_WORDING } from '../../../schemas/format/facts.js';
import { readProject } from '../../../schemas/files/read.js';
import { act, node } from '../../support/brains.js';
import { box, watch, worldWith } from '../../support/scenes.js';

const NUMBER = { type: 'number' };
const taking = (params) => ({ actions: { a: { params } } });
const healthOf = (world) => () => world.player.health;
const ticksWhere = (values) => values.flatMap((value, index) => (value ? index + 1 : []));

describe('a setting that is left out', () => {
  test('takes the argument of its name, in a version 1 project too', () => {
    const { project } = readProject(
      JSON.stringify({
        format: 'switchpoint-project',
        version: 1,
        actions: { hit: { params: { damage: NUMBER } }, windUp: { params: { seconds: NUMBER } } },
        trees: {
          main: {
            root: node(
              'sequence',
              {},
              act('windUp', { args: { seconds: 0.2 } }),
              act('hit', { args: { damage: 50 } }),
              act('windUp', { args: { seconds: 1.5 } }),
            ),
          },
        },
        bindings: { actions: { windUp: { behaviour: 'standIn' }, hit: { behaviour: 'strike' } } },
        scenes: {
          s: { tickRate: 10, npcs: [{ id: 'a', position: [0, 0] }], player: { position: [1, 0] } },
        },
      }),
    );
    const world = new World(project, 's');
    const ticks = watch(world, 24, ({ log }) => [log.actions.join(), world.player.health]);
    expect([1, 7, 8, 22, 23].map((index) => ticks[index])).toEqual([
      ['windUp,hit', 100],
      ['hit', 100],
      ['hit,windUp', 50],
      ['windUp', 50],
      ['windUp', 50],
    ]);
    expect(world.npcs[0].windUp.progress).toBeCloseTo(0.5);
  });

  test.each([
    ['a written setting wins', { damage: 7 }, NUMBER, 50, 93],
    ['an argument of another type is not taken', {}, { type: 'string' }, 'lots', 90],
    ['a negative one deals nothing', {}, NUMBER, -5, 100],
    ["the parameter's default counts", {}, { ...NUMBER, default: 30 }, undefined, 70],
  ])('%s', (_, settings, param, damage, left) => {
    const world = worldWith(
      { behaviour: 'strike', seconds: 0, ...settings },
      {
        root: act('a', { args: damage === undefined ? {} : { damage } }),
        player: { position: [1, 0] },
        more: taking({ damage: param }),
      },
    );
    expect(watch(world, 1, healthOf(world))).toEqual([left]);
  });

  test('may be a position, a tag or a choice', () => {
    const places = [
      { tag: 'well', position: [1, 0] },
      { tag: 'bed', position: [0, 3] },
    ];
    const after = (behaviour, args) =>
      watch(worldWith({ behaviour }, { root: act('a', { id: 'n', args }), places }), 10, (npc) => [
        npc.position.map(Math.round),
        npc.log.statuses.get('n'),
      ]).at(-1);
    expect(after('goTo', { position: [-2, 0] })[0]).toEqual([-2, 0]);
    expect(after('goTo', { tag: 'bed' })[0]).toEqual([0, 3]);
    expect(after('standIn', { result: 'failure' })[1]).toBe('failure');
    expect(after('standIn', { result: 'sulk' })[1]).toBe('success');
  });

  test("of a game condition's fact takes its argument too", () => {
    const hearsFor = (seconds) => {
      const world = worldWith(undefined, {
        root: { id: 'n', type: 'condition', call: 'heard', args: { seconds } },
        events: [{ tick: 1, event: 'noise', position: [2, 0] }],
        more: {
          conditions: { heard: { params: { seconds: NUMBER } } },
          bindings: { conditions: { heard: { fact: 'heard' } } },
        },
      });
      return ticksWhere(watch(world, 20, ({ log }) => log.statuses.get('n') === 'success')).length;
    };
    expect([hearsFor(0.2), hearsFor(1)]).toEqual([3, 11]);
  });

  test('can be any that the forms offer', () => {
    const fields = Object.values(BEHAVIOUR_WORDING).flatMap((each) => Object.entries(each.fields));
    const choices = fields.flatMap(([name, field]) =>
      field.kind === 'choice' ? [[name, Object.keys(field.choices)]] : [],
    );
    expect(Object.fromEntries(choices)).toEqual(CHOICE_SETTINGS);
    expect(fields.filter(([, field]) => field.kind === 'number' && !field.orFormula)).toEqual([]);
  });
});

describe('a formula', () => {
  test('reads keys and arguments, in settings and in effects', () => {
    const world = worldWith(
      {
        behaviour: 'strike',
        seconds: 0,
        damage: { expr: 'args.power * (1 + rage)' },
        effects: { rage: { expr: 'args.power / 10' }, before: { expr: 'rage' } },
        effectsPerSecond: { sweat: { expr: 'args.power' } },
        sets: { furious: { expr: 'rage >= 1' } },
      },
      {
        root: act('a', { args: { power: 10 } }),
        blackboard: { rage: NUMBER, before: NUMBER, sweat: NUMBER, furious: { type: 'boolean' } },
        player: { position: [1, 0] },
        more: taking({ power: NUMBER }),
      },
    );
    expect(checkScenes(world.project)).toEqual([]);
    expect(watch(world, 2, ({ blackboard }) => [world.player.health, blackboard])).toEqual([
      [90, { rage: 1, before: 0, sweat: 1, furious: false }],
      [70, { rage: 2, before: 1, sweat: 2, furious: true }],
    ]);
  });

  test('follows its keys while the action runs', () => {
    const world = worldWith(
      { behaviour: 'walk', pace: { expr: 'haste' } },
      { blackboard: { haste: { ...NUMBER, default: 1 } } },
    );
    world.step();
    world.npcs[0].setKey('haste', 2);
    world.step();
    expect(world.npcs[0].position[0]).toBeCloseTo(0.9);
  });

  test('draws once for each start, from the seed', () => {
    const lengths = (seed) => {
      const world = worldWith(
        { behaviour: 'standIn', seconds: { expr: 'random(0.1, 2)' } },
        { root: act('a', { id: 'n' }), seed },
      );
      const ends = ticksWhere(watch(world, 2000, ({ log }) => log.statuses.get('n') === 'success'));
      return ends.slice(1).map((end, index) => end - ends[index]);
    };
    const drawn = lengths(1);
    // Drawing at every tick would end most waits within 7 ticks.
    expect(drawn.reduce((a, b) => a + b) / drawn.length).toBeGreaterThan(9.5);
    expect(new Set(drawn).size).toBeGreaterThan(15);
    expect([lengths(1), lengths(2)]).toEqual([drawn, expect.not.objectContaining(drawn)]);
  });

  test('gives a fact its number', () => {
    const world = worldWith(undefined, {
      blackboard: { hunger: { ...NUMBER, default: 5 }, rate: { ...NUMBER, default: 2 } },
      more: { bindings: { keys: { hunger: { fact: 'drift', perSecond: { expr: '-rate' } } } } },
    });
    expect(watch(world, 10, (npc) => npc.getKey('hunger')).at(-1)).toBeCloseTo(3);
  });

  test('with a mistake is reported where it stands, and the default plays', () => {
    const world = worldWith(
      {
        behaviour: 'strike',
        seconds: 0,
        damage: { expr: 'args.powr' },
        effects: { rage: { expr: 'rage > 1' } },
        sets: { rage: { expr: '1 +' }, calm: { expr: '1' } },
      },
      {
        blackboard: { rage: NUMBER },
        player: { position: [1, 0] },
        more: taking({ power: NUMBER }),
      },
    );
    expect(
      checkScenes(world.project).map(({ path, message }) => [path.slice(3).join('.'), message]),
    ).toEqual([
      ['damage.expr', expect.stringMatching(/parameter named "powr".*"power"/)],
      ['effects.rage.expr', expect.stringContaining('must give a number')],
      ['sets.rage.expr', expect.any(String)],
      ['sets.calm', expect.stringContaining('"calm"')],
    ]);
    expect(watch(world, 1, (npc) => [world.player.health, npc.blackboard])).toEqual([
      [90, { rage: 0 }],
    ]);
  });

  test('of a key has neither arguments nor chance', () => {
    const mistakes = (expr) =>
      checkScenes(
        worldWith(undefined, {
          blackboard: { hunger: NUMBER },
          more: { bindings: { keys: { hunger: { fact: 'drift', perSecond: { expr } } } } },
        }).project,
      ).length;
    expect(['since(hunger)', 'args.rate', 'random(0, 1)'].map(mistakes)).toEqual([0, 1, 1]);
  });

  test('that gives no number says so', () => {
    const world = worldWith({ behaviour: 'walk', pace: { expr: 'sqrt(0 - 1)' } });
    expect(watch(world, 1, ({ log, position }) => [log.problems, position])).toEqual([
      [['In a binding, sqrt(0 - 1) is NaN, so it counts as 0.'], [0, 0]],
    ]);
  });

  test('neither hangs nor corrupts a run, whatever it gives', { tags: 'broad' }, () => {
    const wild = fc
      .constantFrom('0', '-3', 'sqrt(0 - 1)', 'pow(10, 300)', 'pow(10, 999)', '-pow(10, 999)', '2')
      .map((expr) => ({ expr }));
    const bindings = (kind, wording, fits = (_) => true) =>
      fc.oneof(
        ...Object.entries(wording)
          .filter(([name]) => fits(name))
          .map(([name, { fields }]) =>
            fc.record({
              [kind]: fc.constant(name),
              ...Object.fromEntries(
                Object.keys(fields).flatMap((each) =>
                  fields[each].orFormula ? [[each, wild]] : [],
                ),
              ),
            }),
          ),
      );
    const meters = bindings('fact', FACT_WORDING, (name) => FACTS[name].change);
    const views = fc.constantFrom('topDown', 'side');
    const play = (action, meter, effect, view) => {
      const effects = { effects: { sum: effect }, effectsPerSecond: { sum: effect } };
      const world = worldWith(undefined, {
        view,
        blackboard: { sum: NUMBER, meter: NUMBER, last: NUMBER },
        walls: [box(-20, -2, 20, -1)],
        places: [{ tag: 'bed', position: [-3, 0] }],
        player: { position: [3, 0], goal: [9, 0] },
        more: {
          bindings: {
            keys: { meter },
            actions: { a: { ...action, ...effects, sets: { last: effect } } },
          },
        },
      });
      watch(world, 6);
      const numbers = [
        ...world.stage.bodies.flatMap((body) => [...body.position, ...body.facing, body.health]),
        ...world.stage.shots.flying.flatMap(({ position }) => position),
        ...Object.values(world.npcs[0].blackboard),
      ];
      expect(numbers.filter((each) => !Number.isFinite(each))).toEqual([]);
      expect(world.npcs[0].log.problems.join()).not.toContain('threw');
    };
    const numRuns = 20 * Object.keys(BEHAVIOURS).length;
    fc.assert(fc.property(bindings('behaviour', BEHAVIOUR_WORDING), meters, wild, views, play), {
      numRuns,
    });
  });
});
