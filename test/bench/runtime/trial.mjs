// One contender in a process of its own, where no other has trained the JIT or filled the heap. It
// does what each message names, and answers.
import { createHash } from 'node:crypto';
import { GCProfiler, getHeapStatistics } from 'node:v8';
import { importBuilt, median, warmUp } from '../measure.mjs';
import { CONTENDERS } from './contenders.mjs';
import { createCrowd } from './crowd.mjs';
import { SCENARIOS } from './scenarios.mjs';

const CHECKED_AGENTS = 200;
const CHECKED_TICKS = 300;
const WEIGHED_TICKS = 5;
const TICKS_A_TURN = 10;

const [scenarioName, contenderName, count] = process.argv.slice(2);
const scenario = SCENARIOS[scenarioName]();
const contender = CONTENDERS[contenderName](scenario, await importBuilt('runtime/brain/index.js'));
const size = Number(count ?? scenario.agents);

const heapUsed = () => getHeapStatistics().used_heap_size;

function bytesPerAgent() {
  const npcs = Array.from({ length: size }, scenario.createNpc);
  const agents = Array.from(npcs);
  globalThis.gc();
  const before = heapUsed();
  npcs.forEach((npc, index) => {
    agents[index] = contender.create(npc);
    contender.setKeys?.(agents[index], npc);
    contender.tick(agents[index], npc);
  });
  globalThis.gc();
  return (heapUsed() - before) / agents.length;
}

/** The heap's growth, plus all that was collected meanwhile. */
function bytesAllocatedBy(work) {
  const profiler = new GCProfiler();
  profiler.start();
  const before = heapUsed();
  work();
  const growth = heapUsed() - before;
  const freed = ({ beforeGC, afterGC }) =>
    beforeGC.heapStatistics.usedHeapSize - afterGC.heapStatistics.usedHeapSize;
  return profiler.stop().statistics.reduce((sum, collection) => sum + freed(collection), growth);
}

const choices = createCrowd(scenario, contender, CHECKED_AGENTS).choices(CHECKED_TICKS);
const crowd = createCrowd(scenario, contender, size);

const JOBS = {
  warmUp() {
    warmUp(crowd.tick);
    return createHash('sha256').update(choices.join()).digest('hex');
  },

  /** Nanoseconds for one agent's tick. */
  turn() {
    const start = performance.now();
    for (let tick = 0; tick < TICKS_A_TURN; tick++) crowd.tick();
    return ((performance.now() - start) * 1e6) / (size * TICKS_A_TURN);
  },

  weigh() {
    const allocated = { setKeys: [], think: [] };
    for (let tick = 0; tick < WEIGHED_TICKS; tick++)
      for (const half of ['setKeys', 'think'])
        allocated[half].push(bytesAllocatedBy(crowd[half]) - bytesAllocatedBy(() => {}));
    return {
      bytesPerTick: median(allocated.think) / size,
      bytesPerSetting: median(allocated.setKeys) / size,
      bytesPerAgent: bytesPerAgent(),
    };
  },
};

process.on('message', (job) => process.send(JOBS[job]()));
process.send('ready');
