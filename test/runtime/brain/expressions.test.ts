import { expect, test } from 'vitest';
import { loadBrain } from '../../../runtime/brain/index.js';
import { act, HEADER, problemsOf, when } from '../../support/brains.js';

const blackboard = {
  health: { type: 'number', default: 6 },
  здоровье: { type: 'number', default: 2 },
  awake: { type: 'boolean', default: true },
  mood: { type: 'string', default: 'calm' },
  here: { type: 'vector', default: [2, 3] },
  there: { type: 'vector', default: [5, 7, 12] },
  nowhere: { type: 'vector' },
  target: { type: 'ref' },
  foes: { type: 'list', default: [{}, {}] },
};

function evaluate(expr) {
  let result;
  const look = ({ args }) => ((result = args.value), 'success');
  const root = act('look', { args: { value: { expr } } });
  const agent = loadBrain(
    { ...HEADER, blackboard, trees: { main: { root } } },
    { actions: { look } },
  ).createAgent();
  agent.tick(1);
  agent.tick(0.5);
  return result;
}

test.each([
  ['1 + 2 * 3 - 4 / 8', 6.5],
  ['10 - 3 - 2', 5],
  ['(1 + 2) * -health % 4', -2],
  ['.5 + 1e1', 10.5],
  ['здоровье * 2', 4],
  ['health >= 6 and health <= 6 && health != 5', true],
  ['health < 6 or health > 6 || false', false],
  ['true or true and false', true],
  ['not health < 1', true],
  ['not awake or awake', true],
  ['!awake && awake', false],
  [`mood == 'calm' and mood != "or"`, true],
  ['min(3, health, 1) + max(1, 2) + abs(-4)', 7],
  ['clamp(health, 0, 5) + lerp(10, 20, 0.25)', 17.5],
  ['distance(here, there)', 13],
  ['distance(here, nowhere) < 1000', false],
  ['has(here) and has(foes) and has(mood)', true],
  ['has(nowhere) or has(target)', false],
  ['count(foes)', 2],
  ['time + dt * 10', 6.5],
])('%s is %s', (source, expected) => expect(evaluate(source)).toBe(expected));

test.each([
  ['helth < 1', 'There is no key named "helth". Did you mean "health"?'],
  ['constructor', 'There is no key named "constructor".'],
  ['health <', 'Expected a key or a value, but the expression ends. (character 9'],
  ['health = 1', 'Write == to compare'],
  ['(awake', 'Expected ")"'],
  ['awake awake', 'Expected an operator'],
  ["mood == 'calm", 'quote is never closed'],
  ['health', 'must give true or false, but gives a number'],
  ['awake + 1 > 0', '"+" needs a number, but this is true or false'],
  ['0 < health < 9', '"<" needs a number, but this is true or false'],
  ['mood == 1', 'cannot compare text with a number'],
  ['abs(1, 2) > 0', '"abs" takes 1, not 2 values'],
  ['mix(1, 2) > 0', 'There is no function named "mix". Did you mean "min"?'],
  ['it.threat > 0', '"it" is a record only in an option'],
  [`${'('.repeat(9999)}true`, 'at most 1000 parts'],
])('%# is refused at load with its place', (source, message) => {
  const [problem] = problemsOf({ blackboard, trees: { main: { root: when(source) } } });
  expect(problem).toContain('trees.main.root.when: ');
  expect(problem).toContain(message);
});
