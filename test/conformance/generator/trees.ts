import fc from 'fast-check';
import { isLeftOut } from '../../../runtime/brain/compile/disabled.js';
import { fillIds } from '../../../runtime/brain/format/ids.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import { tickInput, treeProject } from '../../support/arbitraries.js';

const ACTIONS = ['a', 'b', 'c', 'd'];
const STAGES = ['start', 'tick', 'halt'];
const nodesOf = (brain) => nodesUnder(rootsOf(brain));

/** In a step, asks for these fields of the snapshot to be recorded. */
export const SAVED = { time: null, random: null, keys: null, state: null };
const PRINTS = { revision: null, types: null, nodes: null, callbacks: null };

/** Small enough to read, with its actions told apart. */
export const treeBrain = treeProject
  .filter((project) => nodesOf(project).length <= 22 && project.trees.main.root.children?.length)
  .map(({ blackboard, decisions, trees }) => {
    const actions = nodesOf({ trees }).filter(({ type }) => type === 'action');
    actions.forEach((node, index) => (node.action = ACTIONS[index % ACTIONS.length]));
    return { blackboard, decisions, trees };
  });

const mischief = fc
  .tuple(
    fc.constantFrom(...STAGES.flatMap((stage) => ACTIONS.map((name) => `${stage} ${name}`))),
    fc.constantFrom({ throw: true }, { call: 'halt' }, { count: 'y' }, { set: { p: true } }),
  )
  .map(([call, effect]) => ({ does: { [call]: effect }, reported: [] }));

const tick = fc
  .tuple(
    tickInput,
    fc.constantFrom(0, 0.1, 0.5, 0.5, 1),
    fc.oneof(
      { arbitrary: fc.constant({}), weight: 9 },
      { arbitrary: mischief, weight: 4 },
      fc.constant({ trace: '' }),
    ),
  )
  .map(([{ answers, ...set }, dt, extra]) => ({
    set,
    answers: Object.fromEntries(ACTIONS.map((name, at) => [name, answers[at % answers.length]])),
    tick: dt,
    calls: '',
    ...extra,
  }));

const step = fc.oneof(
  { arbitrary: tick, weight: 12 },
  fc.constantFrom({ halt: true, calls: '' }, { decide: 'choose' }),
);
const steps = (length) => fc.array(step, { minLength: length, maxLength: length });

export const treeCase = fc
  .tuple(treeBrain, fc.nat(), fc.boolean(), steps(7), steps(2), steps(6))
  .map(([brain, seed, takesProblems, before, between, after]) => ({
    brain,
    seed,
    resumes: ['a', 'c'],
    ...(takesProblems && { onProblem: true }),
    steps: [
      ...before,
      { save: true, saved: SAVED },
      ...between,
      { restore: {}, calls: '' },
      ...after,
      { halt: true, calls: '', saved: SAVED },
    ],
  }));

const rename = (node) => (node.id += 'x');
const EDITS = [
  (node) => node.children?.reverse(),
  rename,
  (node) => (node.disabled = true),
  (node) => node.action && (node.action = 'd'),
  (node) => node.seconds && (node.seconds = 3),
  (node) => /^se(quence|lector)$/.test(node.type) && node.children.shift(),
];

export const swapCase = fc
  .tuple(treeBrain, fc.array(fc.tuple(fc.nat(), fc.constantFrom(...EDITS)), { maxLength: 3 }))
  .map(([brain, edits]) => {
    fillIds(brain);
    const edited = structuredClone(brain);
    const nodes = nodesOf(edited);
    for (const [place, edit] of edits) edit(nodes[place % nodes.length]);
    return [brain, edited];
  })
  // A state machine cannot lose all its states.
  .filter(([, edited]) => !nodesOf(edited).some(hasLostStates))
  .chain(([brain, edited]) =>
    fc.tuple(steps(4), steps(4)).map(([before, after]) => ({
      brain,
      steps: [...before, { swap: edited, calls: '', saved: SAVED }, ...after],
    })),
  );

const action = (name) => ({ type: 'action', action: name });
const guarded = (node) => ({ type: 'guard', when: 'x >= 0', children: [action(node.action)] });
const PATCHES = [
  ...EDITS.filter((edit) => edit !== rename),
  (node) => /^se(quence|lector)$/.test(node.type) && node.children.unshift(action('c')),
  (node) => node.type === 'action' && Object.assign(node, guarded(node), { action: undefined }),
];

/** Ids are left out, written once and kept, or written afresh in each file as an export would. */
export const patchCase = fc
  .tuple(
    treeBrain,
    fc.array(fc.tuple(fc.nat(), fc.constantFrom(...PATCHES)), { minLength: 1, maxLength: 3 }),
    fc.constantFrom('none', 'kept', 'afresh'),
  )
  .map(([brain, edits, ids]) => {
    if (ids === 'kept') nodesOf(brain).forEach((node, index) => (node.id = `node${index}`));
    const edited = structuredClone(brain);
    const nodes = nodesOf(edited);
    for (const [place, edit] of edits) edit(nodes[place % nodes.length]);
    if (ids === 'afresh') [brain, edited].forEach(fillIds);
    return [brain, edited];
  })
  .filter(([, edited]) => !nodesOf(edited).some(hasLostStates))
  .chain(([brain, edited]) =>
    fc.tuple(steps(3), steps(2), fc.constantFrom(2, 2, 1)).map(([before, after, version]) => ({
      brain,
      resumes: ACTIONS,
      steps: [
        ...before,
        { save: true, saved: PRINTS },
        { swap: edited, calls: '', saved: SAVED },
        { create: {} },
        { restore: { version }, lost: '', saved: SAVED },
        ...after,
      ],
    })),
  );

function hasLostStates({ type, children }) {
  return type === 'stateMachine' && children.every(isLeftOut);
}
