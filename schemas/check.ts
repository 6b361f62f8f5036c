import { withCandidateFields } from '../runtime/analysis/candidates.js';
import { lint } from '../runtime/analysis/lint/index.js';
import { warning, type Finding } from '../runtime/analysis/lint/warning.js';
import { own } from '../runtime/brain/json.js';
import { formatPath, type Problem } from '../runtime/brain/problems.js';
import { Program } from '../runtime/brain/program.js';
import { nearestName, unknownName } from '../runtime/brain/suggest.js';
import { mismatch } from '../runtime/brain/values.js';
import { checkScenes } from '../runtime/sandbox/check/index.js';
import type { Project } from './format/project.js';
import { findUses } from './uses.js';

/** The errors that would keep a game from loading the brain, in any of its variants. */
export function checkBrain(project: Project, base = new Program(project)): Problem[] {
  const known = new Set(base.problems.map(({ path }) => formatPath(path)));
  const inVariants = Object.keys(project.variants ?? {}).flatMap((variant) =>
    new Program(project, { variant }).problems
      .filter(({ path }) => !known.has(formatPath(path)))
      .map((problem) => ({
        ...problem,
        message: `In the variant "${variant}": ${problem.message}`,
      })),
  );
  return [...base.problems, ...inVariants];
}

function checkSituations({ situations = {}, blackboard = {} }: Project): Problem[] {
  const keys = withCandidateFields(blackboard);
  return Object.entries(situations).flatMap(([situation, { values = {} }]) =>
    Object.entries(values).flatMap(([name, value]): Problem[] => {
      const key = own(keys, name);
      const wrong = key && mismatch(key, value);
      const message = key
        ? wrong && `The value for "${name}" ${wrong}.`
        : unknownName('key', name, Object.keys(keys));
      return message
        ? [{ severity: 'error', message, path: ['situations', situation, 'values', name] }]
        : [];
    }),
  );
}

const UNUSED_NOUNS = { blackboard: 'key', actions: 'action', conditions: 'game condition' };

function unusedDeclarations(project: Project): Finding[] {
  const uses = findUses(project).filter(
    ({ scope, isSetting, path }) => scope.length === 1 && !isSetting && path[0] !== 'checks',
  );
  return Object.entries(UNUSED_NOUNS).flatMap(([section, noun]) => {
    const unused = new Set(Object.keys(project[section as keyof typeof UNUSED_NOUNS] ?? {}));
    const declared = new Set(unused);
    for (const name of new Set(
      uses.filter(({ scope }) => scope[0] === section).map((use) => use.name),
    )) {
      // A misspelt use is already an error, and the name that was meant must not look spare.
      unused.delete(declared.has(name) ? name : (nearestName(name, declared) ?? name));
    }
    return [...unused].map((name) =>
      warning(`No tree or decision uses the ${noun} "${name}".`, [section, name]),
    );
  });
}

/** Every problem of a project that could be read. The editor and `validate` both list these. */
export function checkProject(project: Project, base = new Program(project)): Finding[] {
  const isTooBig = [...base.declared.trees.keys()].some((name) => base.tree(name, false).isTooBig);
  return [
    ...checkBrain(project, base),
    ...checkScenes(project),
    ...checkSituations(project),
    ...(isTooBig ? [] : lint(project)),
    ...unusedDeclarations(project),
  ];
}
