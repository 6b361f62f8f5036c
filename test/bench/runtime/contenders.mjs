// Each contender takes a scenario, and gives `create(npc)` and `tick(agent, npc)`. The peers read
// the NPC's own fields, so only Switchpoint pays for `setKeys`, which copies them to a blackboard.
import { createRequire } from 'node:module';
import { perform } from './scenarios.mjs';

const require = createRequire(import.meta.url);

/** Builds a scenario's tree from a peer's selector, sequence, condition and action. */
function translate(scenario, peer) {
  function build(node) {
    const children = node.children?.map(build);
    switch (node.type) {
      case 'selector':
      case 'sequence':
        return peer[node.type](children);
      case 'condition':
        return peer.condition(scenario.tests[node.when]);
      case 'guard':
        return peer.sequence([peer.condition(scenario.tests[node.when]), ...children]);
      case 'set': {
        const isSuspicious = node.values.suspicious === 'true';
        return peer.condition((npc) => ((npc.suspicious = isSuspicious), true));
      }
      case 'utility':
        return peer.selector(
          node.children.map(({ case: option }, index) =>
            peer.sequence([
              peer.condition((npc) => scenario.choose(npc) === option),
              children[index],
            ]),
          ),
        );
      default: {
        const action = scenario.actions.indexOf(node.action);
        return peer.action((npc) => perform(npc, action));
      }
    }
  }
  return build(scenario.file.trees[scenario.tree].root);
}

/** `keyOf` gives what the game names a key by. */
function switchpoint(
  scenario,
  { loadBrain, createGroup },
  keyOf = (brain, name) => brain.key(name),
) {
  const actions = scenario.actions.map((name, action) => [
    name,
    ({ self }) => (perform(self, action) ? 'success' : 'running'),
  ]);
  const brain = loadBrain(scenario.file, { actions: Object.fromEntries(actions) });
  const keys = Object.keys(scenario.file.blackboard).map((name) => [name, keyOf(brain, name)]);
  let [count, group] = [0, undefined];
  return {
    create(npc) {
      if (scenario.groupSize && count++ % scenario.groupSize === 0) group = createGroup();
      return brain.createAgent({ tree: scenario.tree, self: npc, group });
    },
    setKeys: scenario.keySetter(Object.fromEntries(keys)),
    tick: (agent) => agent.tick(1 / 60),
  };
}

const byName = (scenario, runtime) => switchpoint(scenario, runtime, (_, name) => name);

function behavior3js(scenario) {
  const b3 = require('behavior3js');
  const leaf = (kind, run, otherwise) => {
    const Leaf = b3.Class(kind, { tick: ({ target }) => (run(target) ? b3.SUCCESS : otherwise) });
    return new Leaf();
  };
  const tree = new b3.BehaviorTree();
  tree.root = translate(scenario, {
    selector: (children) => new b3.Priority({ children }),
    sequence: (children) => new b3.Sequence({ children }),
    condition: (holds) => leaf(b3.Condition, holds, b3.FAILURE),
    action: (run) => leaf(b3.Action, run, b3.RUNNING),
  });
  return { create: () => new b3.Blackboard(), tick: (board, npc) => tree.tick(npc, board) };
}

function mistreevous(scenario) {
  const { BehaviourTree, State } = require('mistreevous');
  const methods = {};
  function leaf(type, method) {
    const call = `call${Object.keys(methods).length}`;
    methods[call] = function () {
      return method(this.npc);
    };
    return { type, call };
  }
  const child = translate(scenario, {
    selector: (children) => ({ type: 'selector', children }),
    sequence: (children) => ({ type: 'sequence', children }),
    condition: (holds) => leaf('condition', holds),
    action: (run) => leaf('action', (npc) => (run(npc) ? State.SUCCEEDED : State.RUNNING)),
  });
  return {
    create: (npc) =>
      new BehaviourTree({ type: 'root', child }, Object.assign(Object.create(methods), { npc })),
    tick(tree) {
      // Its selector would go straight to the running child, and miss a higher priority.
      if (tree.isRunning()) tree.reset();
      tree.step();
    },
  };
}

function behaviortree(scenario) {
  const { BehaviorTree, Selector, Sequence, Task, RUNNING } = require('behaviortree');
  const tree = translate(scenario, {
    selector: (nodes) => new Selector({ nodes }),
    sequence: (nodes) => new Sequence({ nodes }),
    condition: (holds) => new Task({ run: holds }),
    action: (run) => new Task({ run: (npc) => run(npc) || RUNNING }),
  });
  return {
    create: (npc) => new BehaviorTree({ tree, blackboard: npc }),
    tick(agent) {
      // As for mistreevous.
      agent.lastResult = null;
      agent.step();
    },
  };
}

const byHand = (scenario) => ({ create: () => undefined, tick: (_, npc) => scenario.byHand(npc) });

export const PEERS = { behavior3js, mistreevous, behaviortree };
export const CONTENDERS = { switchpoint, byName, ...PEERS, byHand };
