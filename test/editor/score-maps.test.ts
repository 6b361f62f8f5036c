import { expect, test } from 'vitest';
import { scoreMaps } from '../../renderer/features/preview/scene/score-maps.js';
import { candidateScores } from '../../runtime/design-time/analysis/candidates.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { act } from '../support/brains.js';
import { editorWith, runAll, steps } from '../support/editor.js';
import { box } from '../support/scenes.js';
import { falling, peak, rising, standing } from '../support/standing.js';

const CENTER = ['decisions', 'ground', 'options', 0, 'considerations', 0, 'curve', 'center'];

function project(change = (_) => {}) {
  const made = standing({ radii: [2, 4], count: 4 }, [peak('threatDistance', 9)], {
    player: { position: [5, 0] },
    npcs: [{ id: 'npc', position: [0, 0], speed: 0, sight: { fov: 360 } }],
  });
  change(made);
  return made;
}
const painted = (editor) => scoreMaps(editor, editor.playback.run);
function winner(editor) {
  const [map] = painted(editor);
  return map.positions[map.winner].map((part) => Math.round(part) + 0);
}

test("the scores are the evaluator's own, with a named curve, a variant, a test and a weight", async () => {
  const made = project((each) => {
    each.scenes.s.walls = [box(0.8, 0.8, 1.2, 3)];
    each.curves = { near: falling('pathLength').curve };
    const [option] = each.decisions.ground.options;
    option.considerations.push(
      { id: 'path', input: 'it.pathLength * 2', range: [0, 30], curve: { use: 'near' } },
      { ...rising('hidden'), curve: { type: 'linear', from: 0.5 } },
    );
    Object.assign(option, { when: 'it.position.y > -3', weight: 2, compensate: true });
    each.variants = { shy: { curves: { near: { to: 0.6 } } } };
    each.scenes.s.npcs[0].variant = 'shy';
  });
  const editor = editorWith(made);
  await runAll(editor, ...steps(2));
  const world = new World(made, 's');
  world.step();
  world.step();
  const [{ program, agent }] = world.npcs;
  const real = candidateScores(program.decision('ground'), agent);
  const [map] = painted(editor);
  expect(new Set(map.scores).size).toBeGreaterThan(5);
  expect(map.scores).toContain(0);
  expect(new Map(map.positions.map((at, index) => [at.join(), map.scores[index]]))).toEqual(
    new Map(real.map(({ record, score }) => [record.position.join(), score])),
  );
  expect(map.positions[map.winner]).toEqual(world.npcs[0].getKey('spot').position);
});

test.each([
  ['paused', 3],
  ['rewound', 2],
])('a drag repaints before the %s run hears of it', async (_, tick) => {
  const editor = editorWith(project());
  await runAll(editor, ...steps(3));
  await editor.playback.move('seek', tick);
  expect(editor.playback.run.flags.isInPast).toBe(tick < 3);
  expect(winner(editor)).toEqual([-4, 0]);
  const stop = editor.document.throttle();
  editor.document.write(CENTER, 1 / 20);
  expect(winner(editor)).toEqual([4, 0]);
  stop();
});

test('the winner is the held point while inertia keeps it', async () => {
  const editor = editorWith(project((each) => (each.decisions.ground.inertia = 0.5)));
  await runAll(editor, ...steps(2));
  editor.document.write(CENTER, 7 / 20);
  const [{ scores, top, winner: index }] = painted(editor);
  expect(scores[index]).toBeLessThan(top);
  expect(winner(editor)).toEqual([-4, 0]);
});

test('the variant in use decides', async () => {
  const considerations = { threatDistance: { curve: { center: 1 / 20 } } };
  const bold = { decisions: { ground: { options: { stand: { considerations } } } } };
  const editor = editorWith(project((each) => (each.variants = { bold })));
  await runAll(editor, ...steps(1));
  editor.view.pickVariant('bold');
  expect(winner(editor)).toEqual([4, 0]);
});

test("another tree's option is painted only while it is selected", async () => {
  const editor = editorWith(
    project((each) => {
      each.trees.other = { root: act('move', { id: 'other' }) };
      each.scenes.s.npcs[0].tree = 'other';
    }),
  );
  await runAll(editor, ...steps(1));
  expect(painted(editor)).toEqual([]);
  editor.view.select({ kind: 'option', decision: 'ground', option: 'stand' });
  expect(painted(editor)).toMatchObject([{ title: 'Stand' }]);
});
