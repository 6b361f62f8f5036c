import { Program } from '../../runtime/brain/compile/program.js';
import { formatPath, type Path, type Problem } from '../../runtime/brain/format/problems.js';
import { MOST_PROBLEMS } from '../../runtime/brain/format/read-log.js';
import { hasHintsLeft, nearestName, withLimitedHints } from '../../runtime/brain/format/suggest.js';
import { lint } from '../../runtime/design-time/analysis/lint/index.js';
import { warning, type Finding } from '../../runtime/design-time/analysis/lint/warning.js';
import { parentsFirst } from '../../runtime/design-time/resolve/extends.js';
import { resolveProject } from '../../runtime/design-time/resolve/index.js';
import { checkScenes } from '../../runtime/design-time/sandbox/check/index.js';
import type { Project } from '../format/project.js';
import type { Mention } from '../names/mention.js';
import { checkRepeatedIds } from '../names/repeated-ids.js';
import { checkSituations } from '../names/situations.js';
import { findUses, sectionOf } from '../names/uses.js';
import { strayBindingOverrides } from '../variants/prune-variants.js';
import { checkConflicts } from './conflicts.js';
import { outgrownRanges } from './ranges.js';
import { checkResolving, placedInProject, sourcePath } from './resolved.js';
import { VariantChecker } from './variants.js';

function checkVariants(project: Project, base: Program): Problem[] {
  const { variants = {} } = project;
  if (Object.keys(variants).length === 0 || !base.sizes.isWithinLimits) return [];
  const known = new Set(base.problems.map(({ path }) => formatPath(path)));
  const told = new Set<string>();
  const checker = new VariantChecker(resolveProject(project), base);
  const problems: Problem[] = [];
  // A slip that variants inherit is told once, of the variant that has it.
  for (const variant of parentsFirst(variants).order) {
    if (base.problems.length + problems.length > MOST_PROBLEMS) break;
    for (const problem of checker.problemsOf(variant)) {
      const path = sourcePath(project, problem.path);
      const identity = formatPath(path) + problem.message;
      if (known.has(formatPath(problem.path)) || told.has(identity)) continue;
      if (path[0] === 'variants') told.add(identity);
      problems.push({
        ...problem,
        path,
        message: `In the variant "${variant}": ${problem.message}`,
      });
    }
  }
  return problems;
}

export function compileProject(project: Project): Program {
  return new Program(resolveProject(project));
}

/** The errors that would keep a game from loading the brain, in any of its variants. */
export function checkBrain(project: Project, base = compileProject(project)): Problem[] {
  return withLimitedHints(() => [
    ...checkConflicts(project),
    ...placedInProject(project, [...checkResolving(project), ...base.problems]),
    ...checkVariants(project, base),
  ]);
}

function checkBindingOverrides(project: Project): Problem[] {
  return strayBindingOverrides(project).map((path) => ({
    severity: 'error',
    message:
      path.length === 5
        ? `In the variant "${path[1]}": "${path[4]}" has no binding for this variant to change.`
        : `In the variant "${path[1]}": The binding of "${path[4]}" has no number "${path.at(-1)}" for this variant to change.`,
    path,
  }));
}

const UNUSED_NOUNS = {
  blackboard: 'key',
  actions: 'action',
  conditions: 'game condition',
  curves: 'curve',
};

/** Where an action goes, or whom it is for. The game's own action will read that key too. */
function isReadByAction({ path, form }: Mention): boolean {
  return path[0] === 'bindings' && path[1] === 'actions' && path.length === 4 && form === 'text';
}

function unusedDeclarations(project: Project): Finding[] {
  const uses = findUses({ ...project, checks: undefined }).filter(
    (use) => sectionOf(use) && (!use.isSetting || isReadByAction(use)),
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

/** Every problem of a project that could be read. Only what `isOwn` is reported as unused. */
export function checkProject(
  project: Project,
  base = compileProject(project),
  isOwn: (path: Path) => boolean = () => true,
): Finding[] {
  const errors = checkBrain(project, base);
  const others = withLimitedHints(() => [
    ...checkScenes(project),
    ...checkBindingOverrides(project),
    ...checkSituations(project),
    ...checkRepeatedIds(project),
  ]);
  // Warnings can wait until the trees are of a size that can be run.
  if (!base.sizes.isWithinLimits) return [...errors, ...others];
  return [
    ...errors,
    ...others,
    ...placedInProject(
      project,
      withLimitedHints(() => lint(resolveProject(project)), 0),
    ),
    ...outgrownRanges(project),
    ...withLimitedHints(() => unusedDeclarations(project)).filter(({ path }) => isOwn(path)),
  ];
}
