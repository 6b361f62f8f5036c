import { describe, expect, test } from 'vitest';
import { playGameTicks } from '../../renderer/core/session/game-run.js';
import { runCheck } from '../../runtime/design-time/checks/index.js';
import { momentAsTicks } from '../../runtime/design-time/checks/moment.js';
import { exportBrain } from '../../schemas/export/resolve.js';
import { decodeText } from '../../schemas/files/decode.js';
import { writeGameRecording } from '../../schemas/files/game-recording.js';
import { readProject } from '../../schemas/files/read.js';
import { readRecording } from '../../schemas/files/recording.js';
import { writeProject } from '../../schemas/files/write.js';
import { renameAllInProject } from '../../schemas/names/rename.js';
import { edited } from '../support/edits.js';
import { example } from '../support/examples.js';
import { playtest } from '../support/playtest.js';
import { finished } from '../support/runs.js';

const GUARD = example('guard');
const action = (name) => ({ type: 'action', id: name, action: name });
const GRUNT = {
  format: 'switchpoint-project',
  version: 2,
  blackboard: {
    hit: { type: 'event' },
    foes: { type: 'list', fields: { near: { type: 'boolean' } } },
    foe: { type: 'ref', of: 'foes' },
  },
  actions: { stagger: {}, aim: {}, attack: {}, circle: {} },
  conditions: { isArmed: {} },
  trees: {
    main: {
      root: {
        type: 'selector',
        id: 'top',
        children: [
          { type: 'on', id: 'on', event: 'hit', children: [action('stagger')] },
          {
            type: 'sequence',
            id: 'fight',
            children: [
              { type: 'condition', id: 'armed', call: 'isArmed' },
              action('aim'),
              { type: 'condition', id: 'near', when: 'foe.near' },
              { type: 'claim', id: 'turn', name: 'attack', children: [action('attack')] },
            ],
          },
          action('circle'),
        ],
      },
    },
  },
};
const GRUNT_GAME = {
  conditions: { isArmed: () => true },
  actions: { aim: ({ set }) => (set('foe', 7), 'success') },
};
const FOES = [{ id: 7, near: true }];

/** As it comes back from a saved project. */
function keep(project, { run }) {
  const checks = { kept: { type: 'moment', ...run.moment() } };
  return readProject(writeProject({ ...project, checks })).project;
}
const resultIn = (project) => runCheck(project, project.checks.kept);

function lostThePlayer() {
  const game = playtest(GUARD, { tree: 'states' });
  game.tick({}, 50);
  game.tick({ seesPlayer: true, ticksSeen: 3, distance: 5 }, 4);
  game.tick({ seesPlayer: false, ticksSeen: 0 }, 3);
  return game;
}

describe('a moment of a game, kept as a check', () => {
  test('holds only the keys where they say it all, and fails once an edit changes the action', () => {
    const game = playtest(GUARD, { tree: 'priorities' });
    game.tick({}, 5);
    game.tick({ health: 20 }, 5);
    const project = keep(GUARD, game);
    expect(project.checks.kept).toEqual({
      type: 'moment',
      tree: 'priorities',
      does: { action: 'flee' },
      values: { health: 20 },
    });
    expect(resultIn(project)).toEqual({ ok: true, message: 'It does "flee".' });
    const braver = edited(project, ({ trees }) => {
      trees.priorities.root.children[0].when = 'health <= 10';
    });
    expect(resultIn(braver)).toEqual({ ok: false, message: 'It does "patrol", not "flee".' });
  });

  test('brings along what led to a state, and its timing', () => {
    const project = keep(GUARD, lostThePlayer());
    expect(project.checks.kept.steps.length).toBeLessThan(5);
    expect(resultIn(project)).toEqual({ ok: true, message: 'It does "search".' });
    const hasty = edited(project, ({ trees }) => {
      trees.states.root.transitions.at(-1).after = 0.1;
    });
    expect(resultIn(hasty).message).toBe('It does "patrol", not "search".');
  });

  test('is the tick on screen, and not the latest', () => {
    const game = lostThePlayer();
    game.run.seek(53);
    expect(resultIn(keep(GUARD, game)).message).toBe('It does "chase".');
  });

  test("has what the game's conditions answered, what its actions set, and the places of others", () => {
    const game = playtest(GRUNT, GRUNT_GAME);
    const other = game.spawn();
    other.set('foes', FOES);
    other.tick(0.1);
    game.tick({ foes: FOES }, 3);
    const project = keep(GRUNT, game);
    expect(resultIn(project).message).toBe('It does "circle".');
    const roomier = edited(project, ({ trees }) => {
      trees.main.root.children[1].children[3].max = 2;
    });
    expect(resultIn(roomier).message).toBe('It does "attack", not "circle".');

    const renamed = edited(roomier, (draft) =>
      renameAllInProject(draft, [
        { scope: ['blackboard', 'foes', 'fields'], from: 'near', to: 'close' },
        { scope: ['blackboard'], from: 'foe', to: 'rival' },
        { scope: ['actions'], from: 'aim', to: 'pick' },
        { scope: ['conditions'], from: 'isArmed', to: 'hasSword' },
        { scope: ['claims'], from: 'attack', to: 'melee' },
      ]),
    );
    expect(resultIn(renamed).message).toBe('It does "attack", not "circle".');
    expect(renamed.checks.kept.steps[0].places).toEqual([{ name: 'melee', count: 1 }]);
  });

  test('reaches back to an event', () => {
    const game = playtest(GRUNT, GRUNT_GAME);
    game.tick({}, 20);
    game.agent.send('hit');
    game.tick({}, 30);
    expect(resultIn(keep(GRUNT, game)).message).toBe('It does "stagger".');
  });

  test("is checked in the game's variant", () => {
    const fighter = example('fighter');
    const game = playtest(fighter, { variant: 'coward' });
    game.tick({ health: 0.5, enemyVisible: true });
    const project = keep(fighter, game);
    expect(resultIn(project).message).toBe('It does "takeCover".');
    expect(runCheck(project, { ...project.checks.kept, variant: undefined }).ok).toBe(false);
  });

  test('is refused where its cause lies before the watching began', () => {
    const game = lostThePlayer();
    game.run = undefined;
    game.tick();
    expect(game.run.world.npcs[0].log.actionName).toBe('search');
    expect(game.run.moment()).toBeUndefined();
  });

  test('can be shown tick by tick', () => {
    const { kept } = keep(GUARD, lostThePlayer()).checks;
    const brain = exportBrain(GUARD, { allKeys: true });
    const gameTicks = momentAsTicks(brain, kept);
    const ticks = { npc: 'NPC', tree: 'states', shownTick: 1, brains: [brain], gameTicks };
    const { frames } = finished(playGameTicks(ticks, 'check')).recorder;
    expect(frames.map(({ npcs }) => npcs[0].actionName).slice(-4)).toEqual([
      'chase',
      'search',
      'search',
      'search',
    ]);
  });

  test('names a key that is gone', () => {
    const check = { type: 'moment', does: { action: 'flee' }, values: { helth: 1 } };
    expect(runCheck(GUARD, check)).toEqual({
      ok: false,
      message: expect.stringMatching(/"helth"/),
    });
  });
});

describe("a game's recording", () => {
  const braver = edited(GUARD, ({ trees }) => {
    trees.states.root.transitions[0].when = 'health <= 10';
  });
  function tuned() {
    const game = lostThePlayer();
    game.edit(braver);
    game.tick({ health: 20 }, 10);
    game.tick({ health: 5, distance: Infinity }, 2);
    game.run.seek(55);
    return game.run;
  }
  const opened = (text) => finished(playGameTicks(readRecording(text).ofGame, 'recording'));
  const savedText = () => writeGameRecording(tuned().ticks, braver).text;

  test('opens on the tick that was shown, with every tick as it was, through edits', () => {
    const run = tuned();
    const { text, left } = writeGameRecording(run.ticks, braver);
    const again = opened(decodeText(Buffer.from(`\uFEFF${text.replaceAll('\n', '\r\n')}`)));
    expect([left, again.recorder.tick]).toEqual([0, 55]);
    expect(again.recorder.frames).toEqual(run.recorder.frames);
    expect(again.moment()).toEqual(run.moment());
    expect(readRecording(text).ofGame.project).toEqual(braver);
    expect(writeGameRecording(again.ticks, braver).text).toBe(text);
  });

  test('that is too large keeps the ticks round the shown one, and counts the rest', () => {
    const run = tuned();
    const most = writeGameRecording(run.ticks, braver).text.length - 8000;
    const { text, left } = writeGameRecording(run.ticks, braver, most);
    const again = opened(text);
    expect(text.replaceAll('\n', '\r\n').length).toBeLessThanOrEqual(most);
    expect(left).toBeGreaterThan(0);
    expect(again.recorder.lastTick).toBe(run.recorder.lastTick - left);
    expect(again.world.stage.time).toBe(run.world.stage.time);
  });

  test.each([
    ['"revision":1,', '"revision":9,', 'There is no brain 9'],
    ['["exit","running"]', '["exit","jogging"]', ''],
    [/\]\}\n$/, '', 'cut off'],
  ])('with %s changed says where', (from, to, message) => {
    const [problem] = readRecording(savedText().replace(from, to)).problems;
    expect(problem.message).toContain(message);
    expect(problem.line).toBeGreaterThan(6);
  });

  test('whose ticks tell of another tree is refused', () => {
    expect(() => opened(savedText().replace('["enter","chasing"]', '["enter","x"]'))).toThrow(
      'Its tick 51 does not fit its brain.',
    );
  });
});
