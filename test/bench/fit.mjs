// Fits disturbed decisions to examples drawn from hidden ones. The shipped runtime judges each answer.
import { chooserOf, hiddenCase } from '../support/hidden-decisions.mjs';
import { example, importBuilt, median, percentile, processorTime } from './measure.mjs';
import { judged, printTable } from './report.mjs';

const [CASES, FRESH, TARGET] = [100, 1000, 95];
/** The search was tuned on seeds below 1,000. */
const FIRST_SEED = Number(process.env.SEED ?? 5000);

const { loadBrain } = await importBuilt('runtime/brain/index.js');
const { fitDecision, moveCrossover, withChanges } = await importBuilt('schemas/fit/index.js');

const TARGETED = { decision: 'act' };

function trial(seed, size) {
  const { project, examples, failing, truth, before, fresh } = hiddenCase(loadBrain, seed, size);
  let fit;
  const ms = processorTime(() => (fit = fitDecision(project, TARGETED)));
  const fitted = withChanges(project, TARGETED, fit.changes ?? []);
  const after = chooserOf(loadBrain, fitted.decisions.act.options);
  const isMet = examples.every(({ values, option }) => after(values) === option);
  const situations = fresh(FRESH);
  const agreement = (choose) => situations.filter((each) => choose(each) === truth(each)).length;
  return {
    ms,
    failing,
    isSolved: fit.ok && isMet,
    isFalse: fit.ok && !isMet,
    changed: fit.changes?.length ?? 0,
    isNarrow: fit.narrow?.length > 0,
    agreed: [before, after].map((choose) => agreement(choose) / FRESH),
  };
}

const mean = (values) => values.reduce((sum, each) => sum + each, 0) / values.length;
const percent = (share) => `${(100 * share).toFixed(1)}%`;
const spread = (values, show = String) =>
  [median(values), percentile(values, 0.95), Math.max(...values)].map(show).join(' / ');
const whole = (value) => value.toFixed(0);

function columnOf(trials) {
  const count = (field) => trials.filter((each) => each[field]).length;
  const solved = trials.filter(({ isSolved }) => isSolved);
  return {
    'All examples met': `${solved.length} of ${trials.length}`,
    'False successes': String(count('isFalse')),
    'Met, but some by less than the full margin': String(count('isNarrow')),
    'Examples that fail before': spread(trials.map(({ failing }) => failing)),
    'Numbers changed': spread(solved.map(({ changed }) => changed)),
    'Agrees on fresh situations, disturbed': percent(mean(trials.map(({ agreed }) => agreed[0]))),
    'Agrees on fresh situations, fitted': percent(mean(trials.map(({ agreed }) => agreed[1]))),
    'Processor time, ms': spread(
      trials.map(({ ms }) => ms),
      whole,
    ),
  };
}

/** The Fighter's lower crossover is dragged while the upper one is pinned. */
function dragTimes() {
  const project = example('fighter');
  const where = { decision: 'combat', input: 'health' };
  const situation = {};
  const dragged = { below: 'heal', above: 'cover' };
  const pin = { type: 'crossover', ...where, below: 'cover', above: 'attack', at: 5 / 12 };
  project.checks = { pin };
  let prefer;
  return Array.from({ length: 200 }, (_, frame) =>
    processorTime(() => {
      const at = 0.1 + frame * 0.0014;
      const moved = moveCrossover(project, { ...where, ...dragged, situation, at, prefer });
      if (!moved.ok) throw new Error(moved.reason);
      prefer = moved.changes.map(({ parameter }) => parameter);
    }),
  );
}

export function benchFit() {
  const trialsOf = (length, size) =>
    Array.from({ length }, (_, index) => trial(FIRST_SEED + index, size));
  const usual = trialsOf(CASES);
  const columns = [usual, trialsOf(3, { optionCount: 24, exampleCount: 100 })].map(columnOf);
  const solved = usual.filter(({ isSolved }) => isSolved).length;
  columns[0]['All examples met'] = judged(`${solved} of ${CASES}`, solved >= TARGET, TARGET);
  printTable(
    'Fit (three figures are the median, the 95th percentile and the most)',
    ['', '3 to 8 options, 30 examples', '24 options, 100 examples'],
    Object.keys(columns[0]).map((row) => [row, ...columns.map((column) => column[row])]),
  );
  const frames = spread(dragTimes(), (ms) => ms.toFixed(1));
  console.log(`\nA frame of a drag in the Fighter, with a pin: ${frames} ms.`);
}
