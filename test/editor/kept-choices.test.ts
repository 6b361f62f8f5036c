import { expect, test } from 'vitest';
import { correctableOf } from '../../renderer/features/debugging/why/Corrections.js';
import { keepChoice } from '../../renderer/features/debugging/why/keep-choice.js';
import { visitsOf } from '../../renderer/features/debugging/why/visits.js';
import { studiedDecision } from '../../runtime/design-time/analysis/study.js';
import { runChecks } from '../../runtime/design-time/checks/index.js';
import { npcTrace } from '../../runtime/design-time/recording/npc-trace.js';
import { act, node } from '../support/brains.js';
import { answer, editorWith } from '../support/editor.js';
import { playedBack } from '../support/runs.js';
import { grunts, squad } from '../support/squads.js';

/** Attack scores as much as the anger, which is 0.9 unless it is set. */
function keeping({ attack, circle, ...settings }, tick, anger = []) {
  const children = ['attack', 'circle'].map((name) => act(name, { case: name }));
  const options = [
    { id: 'attack', considerations: [{ input: 'anger' }], ...attack },
    { id: 'circle', weight: 0.5, ...circle },
  ];
  const project = squad(node('utility', { decision: 'act' }, ...children), {
    npcs: grunts(1),
    blackboard: { anger: { type: 'number', min: 0, max: 1, default: 0.9 } },
    decisions: { act: { options, ...settings } },
  });
  const script = anger.map((value, index) => ({
    tick: index + 1,
    changes: [{ change: 'setKey', who: 'grunt1', key: 'anger', value }],
  }));
  const { world } = playedBack({ project, scene: 's' }, script, tick);
  const { verdict, values } = visitsOf(npcTrace(world.npcs[0]).steps)[0];
  const seen = correctableOf(verdict, values, studiedDecision(project, 'act'), undefined);
  const editor = editorWith(project);
  return { editor, keep: () => keepChoice(editor, verdict, seen) };
}

test('a choice that the scores made is kept, and passes', async () => {
  const { editor, keep } = keeping({ attack: { cooldown: 5 } }, 1);
  await keep();
  expect(runChecks(editor.project)).toMatchObject([{ name: 'Chooses Attack', ok: true }]);
});

test.each([
  ['Attack is cooling down', { attack: { cooldown: 5 } }, 6, []],
  ['inertia keeps Circle', { inertia: 0.2 }, 2, [0.1, 0.6]],
  ['Circle is kept until it finishes', { circle: { commit: true } }, 2, [0.1, 0.9]],
  ['Circle is kept for its least duration', { minDuration: 2 }, 2, [0.1, 0.9]],
])('where %s, it says so and makes no check', async (cause, decision, tick, anger) => {
  const { editor, keep } = keeping(decision, tick, anger);
  void keep();
  const { message, details } = await answer('ok');
  expect(message).toContain(`On this tick ${cause}.`);
  expect(details[0]).toMatch(/It chooses "Attack" \(0.\d\), not "Circle" \(0.5\)/);
  expect(editor.project.checks).toBeUndefined();
});

test('a choice that an edit has since changed is not kept', async () => {
  const { editor, keep } = keeping({}, 1);
  editor.document.write(['decisions', 'act', 'options', 1, 'weight'], 2);
  void keep();
  expect((await answer('ok')).message).toContain('the numbers as they are now');
  expect(editor.project.checks).toBeUndefined();
});
