/** Plays every script with a port and with the TypeScript link, and compares their logs. */
import { caseScripts } from './cases.js';
import { COMMAND_SCENARIOS } from './commands.js';
import { difference } from './compare.js';
import { CONNECTION_SCENARIOS } from './connections.js';
import { Editor } from './editor.js';
import { EDIT_SCENARIOS } from './edits.js';
import { programPort } from './program.js';
import { referencePort } from './reference.js';
import { Table } from './table.js';

const MOST_FAILURES = 20;

const SCENARIOS = Object.entries({
  ...EDIT_SCENARIOS,
  ...COMMAND_SCENARIOS,
  ...CONNECTION_SCENARIOS,
}).map(([name, play]) => ({ name: `Scenario: ${name}`, play }));

const reworded = (log, reword) =>
  JSON.parse(JSON.stringify(log), (_, part) => (typeof part === 'string' ? reword(part) : part));

async function logOf({ play }, table) {
  await play(table);
  return table.log();
}

/** `reword` puts a text in the port's log into TypeScript's words. */
export async function checkPort(port, options = {}) {
  const { only = /^/, ownWording, moreFolders = [], prepare, reword = String } = options;
  const scripts = [...SCENARIOS, ...caseScripts(moreFolders, prepare)].filter(({ name }) =>
    only.test(name),
  );
  const tables = [];
  for (const each of [port, referencePort()]) tables.push(new Table(each, await Editor.listen()));
  const failures = [];
  let ticks = 0;
  for (const script of scripts) {
    const [actual, expected] = await Promise.allSettled(tables.map((each) => logOf(script, each)));
    const failure =
      (expected.reason && `in TypeScript, ${expected.reason.stack}`) ??
      actual.reason?.stack ??
      difference(reworded(actual.value, reword), expected.value, {
        ownWording: ownWording?.test(script.name),
      });
    if (!failure) ticks += actual.value.messages.filter(({ type }) => type === 'tick').length;
    else if (failures.push(`${script.name}: ${failure}`) === MOST_FAILURES) break;
    // Each of the rest might wait as long.
    if (failure?.includes('Gave up waiting')) break;
  }
  for (const table of tables) {
    await table.port.end().catch((error) => failures.push(error.message));
    await table.editor.close();
  }
  if (scripts.length === 0) failures.push(`No script matches ${only}.`);
  if (failures.length > 0) throw new Error(`The links differ.\n${failures.join('\n')}`);
  return `The links agree in ${scripts.length} scenarios and plays of cases, with ${ticks} ticks`;
}

export const checkProgram = async (program, options) =>
  checkPort(await programPort(program), options);
