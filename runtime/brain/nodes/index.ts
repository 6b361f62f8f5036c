import type { NodeType } from '../format/definition.js';
import { action } from './action.js';
import { chance } from './chance.js';
import { claim } from './claim.js';
import { cleanup } from './cleanup.js';
import { condition } from './condition.js';
import { cooldown } from './cooldown.js';
import { custom } from './custom.js';
import { delay } from './delay.js';
import { on, send } from './events.js';
import { guard } from './guard.js';
import { ifElse } from './if.js';
import { limit } from './limit.js';
import { repeat, retry } from './loops.js';
import type { NodeKind } from './node-kind.js';
import { parallel } from './parallel.js';
import { random } from './random.js';
import { fail, invert, succeed } from './results.js';
import { selector } from './selector.js';
import { sequence } from './sequence.js';
import { set } from './set.js';
import { stateMachine } from './state-machine.js';
import { subtree } from './subtree.js';
import { timeout } from './timeout.js';
import { utility } from './utility.js';
import { wait } from './wait.js';

export const NODE_KINDS: { [T in NodeType]: NodeKind<T> } = {
  selector,
  sequence,
  if: ifElse,
  utility,
  parallel,
  random,
  stateMachine,
  custom,
  condition,
  action,
  wait,
  set,
  send,
  subtree,
  guard,
  chance,
  on,
  claim,
  cleanup,
  invert,
  succeed,
  fail,
  repeat,
  retry,
  timeout,
  cooldown,
  delay,
  limit,
};

export const NODE_TYPES = Object.keys(NODE_KINDS) as NodeType[];
