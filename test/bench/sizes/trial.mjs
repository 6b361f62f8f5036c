// Prints each stage's processor time in ms as it ends, then the peak memory in MB.
// node trial.mjs SHAPE SIZE
import { importBuilt } from '../measure.mjs';
import { SHAPES } from './shapes.mjs';
import { loadStages } from './stages.mjs';

const [shape, size] = process.argv.slice(2);
const runStages = await loadStages(importBuilt);
runStages(SHAPES[shape], Number(size), (name, work) => {
  const start = process.cpuUsage();
  const result = work();
  const { user, system } = process.cpuUsage(start);
  console.log(JSON.stringify([name, (user + system) / 1000]));
  return result;
});
console.log(JSON.stringify(['memory', process.resourceUsage().maxRSS / 1024]));
