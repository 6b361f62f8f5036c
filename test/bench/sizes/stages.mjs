import { edited } from './shapes.mjs';

/**
 * Gives a function that takes a project through all that is done with one. `load` imports a module
 * by its path in the repository, and `stage` runs and measures each named piece of work.
 */
export async function loadStages(load) {
  const { loadBrain, BrainError } = await load('runtime/brain/index.js');
  const { runChecks } = await load('runtime/design-time/checks/index.js');
  const { findFindings } = await load('runtime/design-time/analysis/findings.js');
  const { studiedDecision } = await load('runtime/design-time/analysis/study.js');
  const { resolveProject } = await load('runtime/design-time/resolve/index.js');
  const { readProject } = await load('schemas/files/read.js');
  const { writeProject } = await load('schemas/files/write.js');
  const { checkProject } = await load('schemas/check/project.js');
  const { locateProblems } = await load('schemas/files/locate.js');
  const { exportBrain } = await load('schemas/export/resolve.js');
  const { diffProjects } = await load('schemas/diff/index.js');
  const { typescriptBindings } = await load('schemas/export/bindings/typescript.js');
  const { csharpBindings } = await load('schemas/export/bindings/csharp.js');

  function tryLoading(project, isFaulty) {
    const names = Object.keys(project.actions);
    const actions = Object.fromEntries(names.map((name) => [name, () => 'running']));
    try {
      return loadBrain(project, { actions });
    } catch (error) {
      if (isFaulty && error instanceof BrainError) return undefined;
      throw error;
    }
  }

  function play(project, brain, stage) {
    const agent = stage('first tick', () => {
      const created = brain.createAgent();
      created.tick(0.1);
      return created;
    });
    stage('save and restore', () => brain.createAgent().restore(agent.save()));
    stage('swap', () => agent.swap(brain));
    stage('export', () => {
      const exported = exportBrain(project, { trees: ['main'] });
      return [writeProject(exported), typescriptBindings(exported), csharpBindings(exported)];
    });
    stage('checks', () => runChecks(project));
  }

  return ({ make, isFaulty = false }, size, stage) => {
    const text = JSON.stringify(make(size));
    const { project, problems } = stage('read', () => readProject(text));
    if (problems) throw new Error(problems[0].message);
    const found = stage('validate', () => locateProblems(text, checkProject(project)));
    const error = found.find(({ severity }) => severity === 'error');
    if (isFaulty !== (error !== undefined)) throw new Error(error?.message ?? 'It has no error.');

    const brain = stage('load', () => tryLoading(resolveProject(project), isFaulty));
    if (brain) play(project, brain, stage);
    const next = edited(project);
    stage('diff', () => diffProjects(project, next));
    const [decision] = Object.keys(project.decisions ?? {});
    if (decision)
      stage('findings', () =>
        findFindings({ ...studiedDecision(project, decision), input: 'key0', situation: {} }),
      );
  };
}
