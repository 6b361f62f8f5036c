/**
 * BehaviorTree.CPP 4's rules, with its SKIPPED status (K) and the statuses that it leaves on nodes,
 * as read from its source. It shares only the XML reader with the importer. Every subtree is
 * remapped, and a statement has at most one operator.
 */
import { readXml } from '../../../../schemas/import/btcpp/files/xml.js';

const isDone = (status) => status === 'S' || status === 'F';
const OTHER = { S: 'F', F: 'S' };

function reset(node) {
  if (node.status === 'R') halt(node);
  node.status = undefined;
}

const resetChildren = (node) => node.children.forEach(reset);

function halt(node) {
  if (node.tag === 'Act') node.game.notes.push(`!${node.id}`);
  if (node.tag !== 'SequenceWithMemory') node.index = 0;
  node.answers = [];
  resetChildren(node);
  node.status = undefined;
  node.game.evaluate(node._onHalted);
}

function end(node, status) {
  resetChildren(node);
  node.index = 0;
  node.answers = [];
  return status;
}

const inOrder = (goesOn, wakes, keepsPlace) => (node, isNew) => {
  if (isNew) node.skips = 0;
  while (node.index < node.children.length) {
    const child = node.children[node.index];
    const wasIdle = !child.status;
    const status = tick(child);
    if (status === 'R') return status;
    if (status === OTHER[goesOn] && !keepsPlace) return end(node, status);
    if (status === OTHER[goesOn]) return (node.children.slice(node.index).forEach(reset), status);
    node.index++;
    if (status === 'K') node.skips++;
    else if (wakes && wasIdle && node.index < node.children.length) return 'R';
  }
  const isSkipped = node.skips === node.children.length;
  node.skips = 0;
  return end(node, isSkipped ? 'K' : goesOn);
};

const reactive = (goesOn) => (node) => {
  let answer = 'K';
  for (const child of node.children) {
    const status = tick(child);
    if (status === 'R') return (node.children.filter((each) => each !== child).forEach(reset), 'R');
    if (status === OTHER[goesOn]) return end(node, status);
    if (status === 'K') reset(child);
    else answer = goesOn;
  }
  return end(node, answer);
};

const loop = (again, port) => (node) => {
  const [child] = node.children;
  while (node.index < Number(node[port])) {
    const wasIdle = !child.status;
    const status = tick(child);
    if (status === 'R') return status;
    reset(child);
    if (status === 'K') return status;
    if (status !== again) return end(node, status);
    if (++node.index < Number(node[port]) && wasIdle) return 'R';
  }
  return end(node, again);
};

const changing = (answers) => (node) => {
  const status = tick(node.children[0]);
  if (isDone(status)) resetChildren(node);
  return answers[status] ?? status;
};

function choose(node, chosen) {
  for (const child of node.children) if (child !== chosen && child.isRunning) reset(child);
  const status = tick(chosen);
  for (const child of node.children) child.isRunning = child === chosen && status === 'R';
  return isDone(status) ? end(node, status) : status;
}

const count = ({ answers }, status) => answers.filter((each) => each === status).length;
const outOf = ({ children }, text) => Number(text) + (text < 0 ? children.length + 1 : 0);

const RULES = {
  Act({ game, id, plan }, isNew) {
    game.notes.push(isNew ? `+${id}` : id);
    return plan[game.tick % plan.length];
  },
  Say: ({ game, v }) => (game.notes.push(`say(${game.evaluate(v.slice(1, -1))})`), 'S'),
  Script: ({ game, code }) => (game.evaluate(code), 'S'),
  ScriptCondition: ({ game, code }) => (game.evaluate(code) ? 'S' : 'F'),
  Sequence: inOrder('S'),
  Fallback: inOrder('F'),
  AsyncSequence: inOrder('S', true),
  AsyncFallback: inOrder('F', true),
  SequenceWithMemory: inOrder('S', true, true),
  ReactiveSequence: reactive('S'),
  ReactiveFallback: reactive('F'),
  Repeat: loop('S', 'num_cycles'),
  RetryUntilSuccessful: loop('F', 'num_attempts'),
  Inverter: changing(OTHER),
  ForceSuccess: changing({ F: 'S' }),
  ForceFailure: changing({ S: 'F' }),
  KeepRunningUntilFailure: changing({ S: 'R', K: 'R' }),
  SubTree: changing({}),
  RunOnce(node) {
    if (node.last) return node.then_skip === 'false' ? node.last : 'K';
    const status = changing({})(node);
    if (isDone(status)) node.last = status;
    return status;
  },
  Precondition(node) {
    node.isOpen ||= node.game.evaluate(node.if);
    if (!node.isOpen) return node.else === 'SKIPPED' ? 'K' : node.else[0];
    const status = changing({})(node);
    node.isOpen = !isDone(status);
    return status;
  },
  IfThenElse(node) {
    if (node.index === 0) {
      const test = tick(node.children[0]);
      if (test === 'K') throw new Error('A test was skipped.');
      if (test === 'R' || (test === 'F' && !node.children[2])) return test;
      node.index = test === 'S' ? 1 : 2;
    }
    const status = tick(node.children[node.index]);
    return status === 'R' ? status : end(node, status);
  },
  WhileDoElse(node) {
    const test = tick(node.children[0]);
    if (test === 'K') throw new Error('A test was skipped.');
    if (test === 'R') return test;
    const [chosen, other] = (test === 'S' ? [1, 2] : [2, 1]).map((index) => node.children[index]);
    if (other) reset(other);
    const status = chosen ? tick(chosen) : 'F';
    return status === 'R' ? status : end(node, status);
  },
  Switch2(node) {
    const value = String(node.game.evaluate(node.variable.slice(1, -1)));
    return choose(node, node.children.at([node.case_1, node.case_2].indexOf(value)));
  },
  TryCatch(node, isNew) {
    const [tried, last] = [node.children.slice(0, -1), node.children.at(-1)];
    if (isNew) node.skips = 0;
    while (node.index < tried.length) {
      const status = tick(tried[node.index]);
      if (status === 'R') return status;
      if (status === 'K') node.skips++;
      if (status === 'F') resetChildren(node);
      node.index = status === 'F' ? Infinity : node.index + 1;
    }
    if (node.index === Infinity) return tick(last) === 'R' ? 'R' : end(node, 'F');
    const isSkipped = node.skips === tried.length;
    node.skips = 0;
    return end(node, isSkipped ? 'K' : 'S');
  },
  Parallel(node) {
    const { children, answers } = node;
    const [successes, failures] = [node.success_count, node.failure_count].map((each) =>
      outOf(node, each),
    );
    let skips = 0;
    for (const [index, child] of children.entries()) {
      if (!isDone(answers[index]) && (answers[index] = tick(child)) === 'K') skips++;
      if (count(node, 'S') + (node.success_count < 0 ? skips : 0) >= successes)
        return end(node, 'S');
      if (count(node, 'F') === failures || children.length - count(node, 'F') < successes)
        return end(node, 'F');
    }
    return skips === children.length ? 'K' : 'R';
  },
  ParallelAll(node) {
    const { children, answers } = node;
    for (const [index, child] of children.entries())
      if (!isDone(answers[index])) answers[index] = tick(child);
    if (count(node, 'K') === children.length) return 'K';
    if (answers.includes('R')) return 'R';
    return end(node, count(node, 'F') >= outOf(node, node.max_failures) ? 'F' : 'S');
  },
};

const SETS_NO_STATUS = ['Act', 'Precondition', 'Switch2'];

function preconditions(node) {
  const holds = node.game.evaluate;
  if (!node.status) {
    if (holds(node._failureIf)) return 'F';
    if (holds(node._successIf)) return 'S';
    if (holds(node._skipIf)) return 'K';
  }
  if (isDone(node.status) || !node._while || holds(node._while)) return undefined;
  reset(node);
  return 'K';
}

function tick(node) {
  let status = preconditions(node);
  if (!status) {
    const isNew = node.status !== 'R';
    if (!SETS_NO_STATUS.includes(node.tag) && !node.last) node.status = 'R';
    status = RULES[node.tag](node, isNew);
  }
  if (isDone(status)) {
    node.game.evaluate(status === 'S' ? node._onSuccess : node._onFailure);
    node.game.evaluate(node._post);
  }
  if (status !== 'K') node.status = status;
  return status;
}

function evaluate(statement, keys) {
  const [, name, operator, other] = /^\s*(\w+)\s*([-+:=!<>]*)\s*(\w*)\s*$/.exec(statement);
  const [x, y] = [keys[name], keys[other] ?? Number(other)];
  const written = { ':=': y, '+=': x + y, '-=': x - y }[operator];
  if (written !== undefined) keys[name] = written;
  return {
    '': x,
    '==': x === y,
    '!=': x !== y,
    '<': x < y,
    '<=': x <= y,
    '>': x > y,
    '>=': x >= y,
  }[operator];
}

/** Gives each tick's notes, as runs.ts does. A tick is one tickExactlyOnce. */
export function runModel(xml, ticks) {
  const trees = readXml({ path: 'in.xml', text: xml }).children;
  const keys = { a: 0, b: 0 };
  const game = { evaluate: (code) => code?.split(';').map((each) => evaluate(each, keys))[0] };
  function nodeOf({ tag, attributes, children }) {
    const ports = Object.fromEntries(attributes);
    const tree = trees.find((each) => each.attributes.get('ID') === ports.ID);
    return {
      ...ports,
      tag,
      game,
      index: 0,
      answers: [],
      children: (tree?.children ?? children).map(nodeOf),
    };
  }
  const root = nodeOf(trees[0].children[0]);
  return Array.from({ length: ticks }, (_, index) => {
    Object.assign(game, { tick: index, notes: [] });
    const status = tick(root);
    if (isDone(status)) root.status = undefined;
    return [...game.notes, `=${status}`].join(' ');
  });
}
