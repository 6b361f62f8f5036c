import { Program } from '../../runtime/brain/compile/program.js';
import { own } from '../../runtime/brain/format/own.js';
import { formatPath, type Problem } from '../../runtime/brain/format/problems.js';
import { MOST_PROBLEMS } from '../../runtime/brain/format/read-log.js';
import {
  hasHintsLeft,
  namesIn,
  nearestName,
  unknownName,
  withLimitedHints,
} from '../../runtime/brain/format/suggest.js';
import { mismatch } from '../../runtime/brain/format/values.js';
import { withCandidateFields } from '../../runtime/design-time/analysis/candidates.js';
import { lint } from '../../runtime/design-time/analysis/lint/index.js';
import { warning, type Finding } from '../../runtime/design-time/analysis/lint/warning.js';
import { checkScenes } from '../../runtime/design-time/sandbox/check/index.js';
import type { Project } from '../format/project.js';
import { checkRepeatedIds } from '../names/repeated-ids.js';
import { findUses, sectionOf } from '../names/uses.js';
import { VariantChecker } from './variants.js';

function checkVariants(project: Project, base: Program): Problem[] {
  const variants = Object.keys(project.variants ?? {});
  if (variants.length === 0 || !base.sizes.isWithinLimits) return [];
  const known = new Set(base.problems.map(({ path }) => formatPath(path)));
  const checker = new VariantChecker(project, base);
  const problems: Problem[] = [];
  for (const variant of variants) {
    if (base.problems.length + problems.length > MOST_PROBLEMS) break;
    for (const problem of checker.problemsOf(variant)) {
      if (!known.has(formatPath(problem.path)))
        problems.push({ ...problem, message: `In the variant "${variant}": ${problem.message}` });
    }
  }
  return problems;
}

/** The errors that would keep a game from loading the brain, in any of its variants. */
export function checkBrain(project: Project, base = new Program(project)): Problem[] {
  return [...base.problems, ...withLimitedHints(() => checkVariants(project, base))];
}

function checkSituations({ situations = {}, blackboard = {} }: Project): Problem[] {
  const keys = withCandidateFields(blackboard);
  return Object.entries(situations).flatMap(([situation, { values = {} }]) =>
    Object.entries(values).flatMap(([name, value]): Problem[] => {
      const key = own(keys, name);
      const wrong = key && mismatch(key, value);
      const message = key
        ? wrong && `The value for "${name}" ${wrong}.`
        : unknownName('key', name, namesIn(keys));
      return message
        ? [{ severity: 'error', message, path: ['situations', situation, 'values', name] }]
        : [];
    }),
  );
}

const UNUSED_NOUNS = { blackboard: 'key', actions: 'action', conditions: 'game condition' };

function unusedDeclarations(project: Project): Finding[] {
  const uses = findUses({ ...project, checks: undefined }).filter(
    (use) => sectionOf(use) && !use.isSetting,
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
    // With too many misspelt uses to look into, any of the rest may have been meant.
    if (!hasHintsLeft()) return [];
    return [...unused].map((name) =>
      warning(`No tree or decision uses the ${noun} "${name}".`, [section, name]),
    );
  });
}

/** Every problem of a project that could be read. The editor and `validate` both list these. */
export function checkProject(project: Project, base = new Program(project)): Finding[] {
  const errors = checkBrain(project, base);
  const others = withLimitedHints(() => [
    ...checkScenes(project),
    ...checkSituations(project),
    ...checkRepeatedIds(project),
  ]);
  // Warnings can wait until the trees are of a size that can be run.
  if (!base.sizes.isWithinLimits) return [...errors, ...others];
  return [
    ...errors,
    ...others,
    ...withLimitedHints(() => lint(project), 0),
    ...withLimitedHints(() => unusedDeclarations(project)),
  ];
}
