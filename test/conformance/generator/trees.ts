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
export const PRINTS = { revision: null, types: null, nodes: null, callbacks: null };

/** Small enough to read, with its actions told apart. */
export const playable = (projects, mostNodes) =>
  projects
    .filter((each) => nodesOf(each).length <= mostNodes && each.trees.main.root.children?.length)
    .map(({ blackboard, decisions, trees }) => {
      const actions = nodesOf({ trees }).filter(({ type }) => type === 'action');
      actions.forEach((node, index) => (node.action = ACTIONS[index % ACTIONS.length]));
      const text = JSON.stringify({ blackboard, decisions, trees });
      return JSON.parse(text.replaceAll('sinceAction(\\"work', 'sinceAction(\\"a'));
    });

export const treeBrain = playable(treeProject, 22);

const mischief = fc
  .tuple(
    fc.constantFrom(...STAGES.flatMap((stage) => ACTIONS.map((name) => `${stage} ${name}`))),
    fc.constantFrom({ throw: true }, { call: 'halt' }, { count: 'y' }, { set: { p: true } }),
  )
  .map(([call, effect]) => ({ does: { [call]: effect }, reported: [] }));

export const tick = fc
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
  (node) =>
    ['mode', 'resume', 'decide', 'otherwise', 'memory'].forEach((name) => delete node[name]),
];

export const edit = fc.tuple(fc.nat(), fc.constantFrom(...EDITS));

export function edited(brain, edits) {
  const copy = structuredClone(brain);
  const nodes = nodesOf(copy);
  for (const [place, change] of edits) change(nodes[place % nodes.length]);
  return copy;
}

export const swapCase = fc
  .tuple(treeBrain, fc.array(edit, { maxLength: 3 }))
  .map(([brain, edits]) => {
    fillIds(brain);
    return [brain, edited(brain, edits)];
  })
  .filter(([, next]) => !hasLostStates(next))
  .chain(([brain, next]) =>
    fc.tuple(steps(4), steps(4)).map(([before, after]) => ({
      brain,
      steps: [...before, { swap: next, calls: '', saved: SAVED }, ...after],
    })),
  );

const action = (name) => ({ type: 'action', action: name });
const guarded = (node) => ({ type: 'guard', when: 'x >= 0', children: [action(node.action)] });
const PATCHES = [
  ...EDITS.filter((change) => change !== rename),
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
    const next = edited(brain, edits);
    if (ids === 'afresh') [brain, next].forEach(fillIds);
    return [brain, next];
  })
  .filter(([, next]) => !hasLostStates(next))
  .chain(([brain, next]) =>
    fc.tuple(steps(3), steps(2), fc.constantFrom(2, 2, 1)).map(([before, after, version]) => ({
      ...(version === 1 && { needs: 'older versions' }),
      brain,
      resumes: ACTIONS,
      steps: [
        ...before,
        { save: true, saved: PRINTS },
        { swap: next, calls: '', saved: SAVED },
        { create: {} },
        { restore: { version }, lost: '', saved: SAVED },
        ...after,
      ],
    })),
  );

/** A state machine cannot lose all its states. */
export function hasLostStates(brain) {
  return nodesOf(brain).some(
    ({ type, children }) => type === 'stateMachine' && children.every(isLeftOut),
  );
}
