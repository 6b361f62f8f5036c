import { loadBrain } from '../../runtime/brain/index.js';

export const HEADER = { format: 'switchpoint-project', version: 2 } as const;

export const act = (action, more = {}) => ({ type: 'action', action, ...more });
export const when = (test) => ({ type: 'condition', when: test });
export const node = (type, fields, ...children) => ({ type, ...fields, children });

const BLACKBOARD = {
  go: { type: 'boolean', default: true },
  stop: { type: 'boolean' },
  n: { type: 'number' },
};

/** An agent whose actions a, b and c answer as `answers` says (running by default) and log their calls. */
export function rig(root, sections = {}, seed = 1) {
  const answers = {};
  const calls = [];
  const logging = (name) => ({
    start: () => calls.push(`start ${name}`),
    tick: () => (calls.push(name), answers[name] ?? 'running'),
    halt: () => calls.push(`halt ${name}`),
  });
  const actions = { a: logging('a'), b: logging('b'), c: logging('c') };
  const file = {
    ...HEADER,
    blackboard: BLACKBOARD,
    ...sections,
    trees: { main: { root }, ...sections.trees },
  };
  const brain = loadBrain(file, { actions });
  const agent = brain.createAgent({ seed });
  const takeCalls = () => calls.splice(0).join(', ');
  /** Ticks once, and gives `status: calls`. */
  const tick = (dt = 1) => `${agent.tick(dt)}: ${takeCalls()}`.trim();
  return { brain, agent, answers, tick, takeCalls };
}

export function problemsOf(sections, options = {}) {
  try {
    loadBrain({ ...HEADER, ...sections }, options);
    return [];
  } catch (error) {
    return error.problems.map(({ path, message }) => `${path}: ${message}`);
  }
}

/** An option whose score is the value of a key. */
export const scoring = (id, input, more = {}) => ({ id, considerations: [{ input }], ...more });
