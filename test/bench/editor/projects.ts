import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { example } from '../measure.mjs';

const JOBS_IN_A_GROUP = 6;
/** A group's selector, and a sequence, a condition and an action for each job. */
const NODES_IN_A_GROUP = 1 + 3 * JOBS_IN_A_GROUP;

/**
 * The guard's courtyard under a tree of about this many nodes. The mood rises from a half, so each
 * tick tries half of the conditions or more, and the running branch moves along the tree.
 */
function sizedProject(nodes) {
  const groups = Math.ceil((nodes - 1) / NODES_IN_A_GROUP);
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
  const children = Array.from({ length: groups }, (_, group) => ({
    id: `group${group + 1}`,
    type: 'selector',
    label: `Group ${group + 1}`,
    children: Array.from({ length: JOBS_IN_A_GROUP }, (__, index) =>
      job(group * JOBS_IN_A_GROUP + index + 1),
    ),
  }));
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

export function writeSizedProject(folder, nodes) {
  const file = join(folder, `${nodes}.switchpoint.json`);
  writeFileSync(file, JSON.stringify(sizedProject(nodes), undefined, 2));
  return file;
}
