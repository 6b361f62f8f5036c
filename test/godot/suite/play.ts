/** Plays cases in Godot and in TypeScript, with outcomes of one shape. */
import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { Player } from '../../conformance/player.js';
import { createProject, inRepository } from '../godot.mjs';

export function suitesIn(folder) {
  return readdirSync(folder).map((file) => ({
    file,
    cases: JSON.parse(readFileSync(join(folder, file), 'utf8')),
  }));
}

export const storedSuites = () =>
  ['worked', 'generated'].flatMap((name) =>
    suitesIn(inRepository(`test/conformance/${name}`)).map(({ file, cases }) => ({
      file: `${name}/${file}`,
      cases,
    })),
  );

export const createSuiteProject = () => createProject({ copy: { suite: 'test/godot/suite' } });

/** Gives each case's `refusal`, or the outcomes of its `steps`. */
export async function playInGodot(project, cases) {
  project.write('cases.jsonl', cases.map((each) => JSON.stringify(each)).join('\n'));
  await project.run('suite/main.gd', { args: ['cases.jsonl', 'outcomes.jsonl'], seconds: 550 });
  const lines = readFileSync(join(project.folder, 'outcomes.jsonl'), 'utf8').split('\n');
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

/** Gives the case's `problems`, or the outcomes of its `steps`. */
export function playInTypeScript({ steps, ...setup }) {
  const player = new Player(setup);
  const problems = player.start();
  if (problems.length > 0) return { problems };
  const play = (step) => ({
    ...player.play(step),
    ...(step.save && { text: JSON.stringify(player.snapshots[player.name]) }),
  });
  return { steps: steps.map(play) };
}

const isContainer = (value) => typeof value === 'object' && value !== null;

/** Puts the expected number in place of each that is close enough, so a diff shows only faults. */
export function snapped(actual, expected, round = (number) => number) {
  if (actual?.$32) return snapped(actual.$32, expected, Math.fround);
  if (!isContainer(actual)) {
    if (typeof expected !== 'number' || !['number', 'string'].includes(typeof actual))
      return actual;
    const wanted = round(expected);
    const isClose = typeof actual === 'number' && Math.abs(actual - wanted) <= 1e-9;
    return isClose || (!Number.isFinite(wanted) && actual === String(wanted)) ? expected : actual;
  }
  if (Array.isArray(actual)) return actual.map((part, at) => snapped(part, expected?.[at], round));
  return Object.fromEntries(
    Object.entries(actual).map(([name, part]) => [name, snapped(part, expected?.[name])]),
  );
}

/** Godot's words for what the cases expect in an error. */
const inCommonWords = (error) =>
  error
    .replace('" failed: ', '" threw: ')
    .replace('SUCCESS, FAILURE or RUNNING', 'success, failure or running')
    .replace('read-only', 'read only');

/**
 * Godot's outcome of a step and TypeScript's, ready to compare. All of it counts, whether or not the
 * step expects it, but of an error only the part that the step names.
 */
export function compared(step, godot, typescript) {
  const shape = ({ throws, text, ...seen }) => ({
    ...seen,
    throws:
      throws &&
      (inCommonWords(throws).includes(step.throws ?? '') ? (step.throws ?? 'an error') : throws),
    snapshot: text && JSON.parse(text),
  });
  const expected = shape(typescript);
  return [snapped(shape(godot), expected), expected];
}
