import { posix } from 'node:path';
import { expect } from 'vitest';
import { nodesUnder, parkedRootsOf, rootsOf } from '../../runtime/brain/format/walk.js';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { checkProject } from '../../schemas/check/project.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { importTrees } from '../../schemas/import/index.js';

/** Imports a text, with includes read from `others`. */
export function tryImport(text, others = {}) {
  return importTrees([{ path: 'in.txt', text }], async (include, from) => {
    const path = posix.join(posix.dirname(from), include);
    if (path === 'in.txt') return { path, text };
    if (!Object.hasOwn(others, path)) throw new Error(`Cannot read ${path}.`);
    return { path, text: others[path] };
  });
}

/** Imports texts together, by their paths, as a browser does: it can read no others. */
export function tryImportAll(texts, { isFound } = {}) {
  const files = Object.entries(texts).map(([path, text]) => ({ path, text, isFound }));
  return importTrees(files, async (path) => {
    throw new Error(`Cannot read ${path}.`);
  });
}

export async function importedAll(texts, options) {
  return checked(await tryImportAll(texts, options));
}

/** It has no errors, and comes back the same from a save. */
export function expectValid(project) {
  expect(checkProject(project).filter(({ severity }) => severity === 'error')).toEqual([]);
  expect(readProject(writeProject(project))).toEqual({ project });
}

export async function imported(text, others) {
  return checked(await tryImport(text, others));
}

function checked({ project, report, problems }) {
  expect(problems).toBeUndefined();
  expectValid(project);
  return { project, report: report.join('\n'), root: project.trees[project.main]?.root };
}

/** Gives `file:line:column: message`. */
export async function refusal(text, others) {
  const { problems } = await tryImport(text, others);
  return problems
    ?.map((each) => `${each.file}:${each.line}:${each.column}: ${each.message}`)
    .join();
}

export const allNodes = (project) => nodesUnder([...rootsOf(project), ...parkedRootsOf(project)]);

/** The lines of the problems that the import left on nodes. */
export const differences = (project) =>
  allNodes(project).flatMap(({ differs }) => differs?.split('\n') ?? []);

/** A branch on one line, such as `sequence mode=memory (action action=a)`. */
export function outline({ id: _id, differs: _differs, type, children, ...fields }) {
  const parts = Object.entries(fields).map(
    ([name, value]) => `${name}=${typeof value === 'object' ? JSON.stringify(value) : value}`,
  );
  const below = children ? [`(${children.map(outline).join(', ')})`] : [];
  return [type, ...parts.sort(), ...below].join(' ');
}

/** Plays the scene, and gives the actions ticked and any problems. */
export function play(project, ticks = 600) {
  const world = new World(project, 'yard');
  const [actions, problems] = [new Set(), []];
  for (let tick = 0; tick < ticks; tick++) {
    world.step();
    const { log } = world.npcs[0];
    for (const action of log.actions) actions.add(action);
    problems.push(...log.problems);
  }
  return { actions: [...actions], problems };
}
