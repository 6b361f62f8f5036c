import { writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { range } from 'remeda';
import { example } from '../../support/examples.js';

const JOBS_IN_A_GROUP = 6;
/** A group's selector, and a sequence, a condition and an action for each job. */
const NODES_IN_A_GROUP = 1 + 3 * JOBS_IN_A_GROUP;

const LEVELS = 250;

export const SMALL = { name: '20 nodes', nodes: 20 };
export const LARGE = [
  { name: '20,000, wide', nodes: 20_000 },
  { name: '20,000, deep', nodes: 20_000, isDeep: true },
];

const groupsIn = (nodes) => Math.ceil((nodes - 1) / NODES_IN_A_GROUP);

/** The deepest, in a deep tree. */
export const lastJob = (nodes) => `Job ${groupsIn(nodes) * JOBS_IN_A_GROUP}`;

/** Each level holds a few of the groups, and then the next level. */
function nested(groups) {
  const levels = range(0, LEVELS).map((level) =>
    groups.slice(...[level, level + 1].map((at) => Math.round((at * groups.length) / LEVELS))),
  );
  return levels.reduceRight((below, level, index) => [
    ...level,
    { id: `level${index + 1}`, type: 'selector', children: below },
  ]);
}

/**
 * The guard's courtyard under a tree of about this many nodes. The mood rises from a half, so each
 * tick tries half of the conditions or more, and the running branch moves along the tree.
 */
export function sizedProject({ nodes, isDeep }) {
  const groups = groupsIn(nodes);
  const job = (number) => ({
    id: `job${number}`,
    type: 'sequence',
    label: `Job ${number}`,
    children: [
      {
        id: `test${number}`,
        type: 'condition',
        when: `mood <= ${(number / groups / JOBS_IN_A_GROUP).toFixed(6)}`,
      },
      { id: `do${number}`, type: 'action', action: number % 2 ? 'patrol' : 'watch' },
    ],
  });
  const row = Array.from({ length: groups }, (_, group) => ({
    id: `group${group + 1}`,
    type: 'selector',
    label: `Group ${group + 1}`,
    children: Array.from({ length: JOBS_IN_A_GROUP }, (__, index) =>
      job(group * JOBS_IN_A_GROUP + index + 1),
    ),
  }));
  const children = isDeep ? nested(row) : row;
  const { format, version, scenes } = example('guard');
  return {
    format,
    version,
    name: `${nodes} nodes`,
    main: 'priorities',
    blackboard: { mood: { type: 'number', default: 0.5, min: 0, max: 1 } },
    actions: { patrol: {}, watch: {} },
    trees: {
      priorities: { root: { id: 'top', type: 'selector', label: 'Priorities', children } },
    },
    bindings: {
      keys: { mood: { fact: 'drift', perSecond: 0.01 } },
      actions: { patrol: { behaviour: 'patrol' }, watch: { behaviour: 'idle' } },
    },
    scenes: { courtyard: scenes.courtyard },
  };
}

/** Adds what a studio's tree has too: a library with a decision, a variant and two checks. */
export function furnished(project, folder) {
  const { format, version } = project;
  const option = (id, from, to) => ({
    id,
    considerations: [{ id: 'nerve', input: 'nerve', curve: { type: 'linear', from, to } }],
  });
  const children = ['hide', 'stand'].map((id) => ({ id, type: 'action', case: id, action: id }));
  const library = writeProject(folder, {
    format,
    version,
    name: 'Library',
    blackboard: { nerve: { type: 'number', default: 0.8, min: 0, max: 1 } },
    actions: { hide: {}, stand: {} },
    decisions: { stance: { options: [option('hide', 1, 0), option('stand', 0, 1)] } },
    trees: { react: { root: { id: 'choice', type: 'utility', decision: 'stance', children } } },
    bindings: {
      keys: { nerve: { fact: 'drift', perSecond: -0.01 } },
      actions: { hide: { behaviour: 'idle' }, stand: { behaviour: 'idle' } },
    },
  });
  project.trees.priorities.root.children.unshift({
    id: 'shaken',
    type: 'guard',
    when: 'nerve < 0.7',
    children: [{ id: 'call', type: 'subtree', tree: 'react' }],
  });
  const crossover = { decision: 'stance', input: 'nerve', below: 'hide', above: 'stand' };
  const { id: npc } = project.scenes.courtyard.npcs[0];
  return {
    ...project,
    include: [basename(library)],
    variants: { timid: { decisions: { stance: { options: { hide: { weight: 1.5 } } } } } },
    checks: {
      'Hides below half': { type: 'crossover', ...crossover, from: 0.45, to: 0.55 },
      Patrols: { type: 'reaches', scene: 'courtyard', npc, does: { action: 'patrol' }, ticks: 300 },
    },
  };
}

const named = (count, entry) => Object.fromEntries(range(0, count).map(entry));

/** 50 trees, each with ten keys, two actions, a decision and 35 nodes. Each scene has five NPCs. */
export function roster() {
  const { format, version, scenes } = example('guard');
  const { npcs, ...courtyard } = scenes.courtyard;
  const key = (tree, index) => `key${tree * 10 + index}`;
  const action = (tree, index) => `action${tree * 2 + (index % 2)}`;
  const option = (tree, index) => ({
    id: `option${index}`,
    considerations: [0, 1].map((each) => ({
      id: `curve${each}`,
      input: key(tree, each),
      curve: { type: 'linear', from: 0.9 - 0.35 * index, to: 0.3 + 0.3 * index },
    })),
  });
  const job = (tree, index) => ({
    type: 'sequence',
    children: [
      { type: 'condition', when: `${key(tree, index)} > 0.9` },
      { type: 'action', action: action(tree, index) },
    ],
  });
  const utility = (tree) => ({
    type: 'utility',
    decision: `decision${tree}`,
    children: range(0, 3).map((index) => ({
      type: 'action',
      case: `option${index}`,
      action: action(tree, index),
    })),
  });
  const root = (tree) => ({
    type: 'selector',
    label: 'Priorities',
    children: [...range(0, 10).map((index) => job(tree, index)), utility(tree)],
  });
  const npc = (scene, index) => ({
    ...npcs[0],
    id: `npc${index}`,
    tree: `tree${(scene * 5 + index) % 50}`,
    position: [index * 2 - 5, -3],
  });
  return {
    format,
    version,
    name: 'Roster',
    main: 'tree0',
    blackboard: named(500, (at) => [`key${at}`, { type: 'number', default: 0.5, min: 0, max: 1 }]),
    actions: named(100, (at) => [`action${at}`, {}]),
    decisions: named(50, (at) => [
      `decision${at}`,
      { options: range(0, 3).map((index) => option(at, index)) },
    ]),
    trees: named(50, (at) => [`tree${at}`, { root: root(at) }]),
    bindings: {
      keys: named(500, (at) => [`key${at}`, { fact: 'drift', perSecond: 0.01 }]),
      actions: named(100, (at) => [`action${at}`, { behaviour: 'patrol' }]),
    },
    scenes: named(20, (at) => [
      `scene${at}`,
      { ...courtyard, npcs: range(0, 5).map((index) => npc(at, index)) },
    ]),
  };
}

export function writeProject(folder, project) {
  const file = join(folder, `${project.name}.switchpoint.json`);
  writeFileSync(file, JSON.stringify(project));
  return file;
}
