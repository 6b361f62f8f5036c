// Times a merge of ten times the nodes, with edits, renames and conflicts in step with them.
import { importBuilt, median } from './measure.mjs';
import { atMost, printTable } from './report.mjs';

const [SMALL, LARGE, TARGET, ROUNDS] = [2000, 20_000, 15, 5];

const leafOf = (index) =>
  index % 2 === 0
    ? { id: `leaf${index}`, type: 'wait', seconds: index }
    : { id: `leaf${index}`, type: 'condition', when: `key${Math.floor(index / 20)} > ${index}` };

const leavesOf = (count, first = 0) =>
  Array.from({ length: count }, (_, index) => leafOf(first + index));

/** Each level has some leaves, and then the next level. */
function chainOf(count, depth) {
  const width = count / depth - 1;
  return Array.from({ length: depth }).reduce(
    (below, _, level) => [
      {
        id: `level${level}`,
        type: 'sequence',
        children: [...leavesOf(width, level * (width + 1)), ...below],
      },
    ],
    [],
  )[0];
}

const SHAPES = {
  'Wide: one parent': { rootOf: (count) => chainOf(count, 1) },
  'Deep: 25 and 250 levels': { rootOf: (count) => chainOf(count, count / 80) },
  'Wide, without ids': { rootOf: (count) => chainOf(count, 1), hasNoIds: true },
  'Deep, without ids': { rootOf: (count) => chainOf(count, count / 80), hasNoIds: true },
};

/** `edit` gives what stands in each leaf's place. */
function versionOf({ rootOf, hasNoIds }, count, keyName, edit) {
  const visit = (node) =>
    node.children
      ? { ...node, children: node.children.flatMap(visit) }
      : edit(
          { ...node, when: node.when?.replace(/key(\d+)/, (_, key) => keyName(Number(key))) },
          Number(node.id.slice('leaf'.length)),
        );
  const keys = Array.from({ length: count / 20 }, (_, key) => [keyName(key), { type: 'number' }]);
  const project = {
    format: 'switchpoint-project',
    version: 2,
    blackboard: Object.fromEntries(keys),
    trees: { main: { root: visit(rootOf(count)) } },
  };
  return JSON.stringify(project, (name, value) => (hasNoIds && name === 'id' ? undefined : value));
}

function versionsOf(shape, count) {
  const renaming = (every) => (key) => (key % 4 === every ? `renamed${key}` : `key${key}`);
  const ours = (node, index) => {
    if (index % 10 === 2) return { id: `round${index}`, type: 'retry', children: [node] };
    if (index % 100 === 6) return { ...node, seconds: index + 0.25 };
    return index % 20 === 4 ? [] : node;
  };
  const theirs = (node, index) => {
    if (index % 10 === 2 || index % 100 === 6) return { ...node, seconds: index + 0.5 };
    return index % 10 === 9 ? [node, { ...node, id: `new${index}`, label: 'New' }] : node;
  };
  return [
    versionOf(shape, count, renaming(), (node) => node),
    versionOf(shape, count, renaming(0), ours),
    versionOf(shape, count, renaming(1), theirs),
  ];
}

export async function benchMerge() {
  const [{ readProject }, { writeProject }, { mergeProjects }] = await Promise.all(
    ['files/read', 'files/write', 'merge/index'].map((name) => importBuilt(`schemas/${name}.js`)),
  );
  /** From three texts to one, in ms of processor time. */
  function trial(texts) {
    const start = process.cpuUsage();
    const project = mergeProjects(...texts.map((text) => readProject(text).project));
    writeProject(project);
    const { user, system } = process.cpuUsage(start);
    return { time: (user + system) / 1000, conflicts: project.conflicts?.length ?? 0 };
  }
  const rows = Object.entries(SHAPES).map(([name, shape]) => {
    const sizes = [SMALL, LARGE].map((count) => versionsOf(shape, count));
    // The first round warms the engine up, which would otherwise flatter the ratio.
    const rounds = Array.from({ length: ROUNDS + 1 }, () => sizes.map(trial)).slice(1);
    const [small, large] = sizes.map((_, size) => median(rounds.map((round) => round[size].time)));
    return [
      name,
      String(rounds[0][1].conflicts),
      small.toFixed(0),
      large.toFixed(0),
      atMost(large / small, TARGET),
    ];
  });
  printTable(
    'Merging',
    ['Tree', 'Conflicts', '2,000 nodes, ms', '20,000 nodes, ms', 'Ratio'],
    rows,
  );
}
