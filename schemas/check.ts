import type { NodeDefinition } from '../runtime/brain/definition.js';
import { isLeftOut, leftOutOptions } from '../runtime/brain/disabled.js';
import { formatPath, type Path, type Problem } from '../runtime/brain/problems.js';
import { Program } from '../runtime/brain/program.js';
import { checkScenes } from '../runtime/sandbox/check-scenes.js';
import type { Project } from './format/project.js';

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

function emptyTrees({ trees = {} }: Project): Problem[] {
  return Object.keys(trees)
    .filter((name) => !trees[name]!.root)
    .map((name) => ({
      severity: 'warning',
      message: 'This tree has no nodes, so it always fails.',
      path: ['trees', name],
    }));
}

/** A decision is shared, so an option that one utility node disables is lost to the others too. */
function strandedNodes(project: Project): Problem[] {
  const leftOut = leftOutOptions(project);
  const visit = (node: NodeDefinition, path: Path): Problem[] =>
    (node.children ?? []).flatMap((child, index): Problem[] => {
      const at = [...path, 'children', index];
      if (isLeftOut(child)) return [];
      if (node.type !== 'utility' || !leftOut.get(node.decision)?.has(child.case ?? ''))
        return visit(child, at);
      const message = `This never runs, because another node for the option "${child.case}" is disabled.`;
      return [{ severity: 'warning', message, path: at }];
    });
  return Object.entries(project.trees ?? {}).flatMap(([name, { root }]) =>
    root ? visit(root, ['trees', name, 'root']) : [],
  );
}

/** Every problem of a project that could be read. The editor and `validate` both list these. */
export function checkProject(project: Project, base?: Program): Problem[] {
  return [
    ...checkBrain(project, base),
    ...checkScenes(project),
    ...emptyTrees(project),
    ...strandedNodes(project),
  ];
}
