/** The conformance cases as scripts for a table. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';

const FOLDERS = ['worked', 'generated'].map((name) =>
  fileURLToPath(new URL(`../conformance/${name}`, import.meta.url)),
);
const MOST_WATCHED = 4;
/** So that no port has so much unsent that it may drop a tick. */
const STEPS_BETWEEN_READS = 8;

const isOfFirstAgent = (step) => !step.group && (step.agent ?? 'A') === 'A';

/** Each gives what is left of a step, once the editor has done its part. */
const WAYS = {
  watched: async (_, step) => step,
  /** The game's swaps come as edits. */
  async edited(table, { swap, ...step }) {
    if (swap) await table.edit(swap);
    return step;
  },
  /** Every other step's inputs come as commands. */
  async commanded(table, step, index) {
    if (index % 2 === 0 || !isOfFirstAgent(step)) return step;
    const { set = {}, send = [], ...rest } = step;
    await table.tell(
      ...Object.entries(set).map(([key, value]) => ({ type: 'set', agent: 1, key, value })),
      ...send.map((event) => ({ type: 'send', agent: 1, event })),
    );
    return rest;
  },
};

function script(testCase, way, agent) {
  return {
    name: `${testCase.name} (${way}, agent ${agent})`,
    async play(table) {
      await table.start(testCase);
      await table.tell({ type: 'watch', agent });
      for (const [index, step] of testCase.steps.entries()) {
        await table.play(await WAYS[way](table, step, index));
        if ((index + 1) % STEPS_BETWEEN_READS === 0) await table.editor.settle();
      }
    },
  };
}

/** `prepare` gives the case to play in place of one, or none. */
export function caseScripts(moreFolders, prepare = (testCase) => testCase) {
  return [...FOLDERS, ...moreFolders]
    .flatMap((folder) =>
      readdirSync(folder).flatMap((file) => JSON.parse(readFileSync(join(folder, file), 'utf8'))),
    )
    .filter(({ brain, text }) => brain ?? text)
    .filter(({ steps = [] }) => steps.some((step) => 'tick' in step || 'decide' in step))
    .flatMap((testCase) => prepare(testCase) ?? [])
    .flatMap((testCase) => {
      const { steps } = testCase;
      const agents = Math.min(1 + steps.filter(({ create }) => create).length, MOST_WATCHED);
      const hasInputs = steps.some((step, index) => index % 2 === 1 && (step.set || step.send));
      return [
        ...Array.from({ length: agents }, (_, index) => script(testCase, 'watched', index + 1)),
        ...(steps.some(({ swap }) => swap) ? [script(testCase, 'edited', 1)] : []),
        ...(hasInputs ? [script(testCase, 'commanded', 1)] : []),
      ];
    });
}
