import { readFileSync } from 'node:fs';
import { loadBrain } from 'switchpoint/runtime';
const say = (name) => [name, () => (console.log(name), 'success')];
const actions = Object.fromEntries(['attack', 'takeCover', 'heal', 'patrol'].map(say));
const agent = loadBrain(readFileSync(process.argv[2], 'utf8'), { actions }).createAgent();
for (const health of [1, 0.45, 0.3, 0.1]) {
  agent.set('health', health);
  agent.tick(1 / 60);
}
