import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { giveUp } from '../../common/giving-up.js';
import { alwaysSucceed } from '../../common/shapes.js';
import { ONE_TICK } from '../shared/values.js';
import { textOf, type Amount, type BuiltIn, type Use } from './use.js';

function seconds(use: Use, name: string): Amount {
  const time = use.amount(0, [name]) ?? giveUp();
  use.builder.report.add(
    use.place,
    'Times are read as seconds. If the game counted in another unit, tick its agents in that unit.',
  );
  return time;
}

const atLeastATick = (time: Amount): Amount =>
  typeof time === 'number' ? Math.max(time, ONE_TICK) : { expr: `max(${time.expr}, ${ONE_TICK})` };

function wait(use: Use): NodeDefinition {
  const time = seconds(use, 'time');
  const spread = use.amount(undefined, ['random']);
  if (!spread) return { type: 'wait', seconds: atLeastATick(time) };
  if (typeof spread !== 'number') giveUp();
  const half = Math.abs(spread) / 2;
  if (typeof time === 'number' && time > half && Number.isFinite(time + half))
    return { type: 'wait', seconds: [time - half, time + half] };
  return {
    type: 'wait',
    seconds: atLeastATick({ expr: `${textOf(time)} + random(${-half}, ${half})` }),
  };
}

function eventOf(use: Use): string {
  const name = [use.arg('event'), use.arg('builtin')].find(Boolean);
  return typeof name === 'string' ? use.variables.event(name).name : giveUp();
}

function listen(use: Use, children: NodeDefinition[]): NodeDefinition {
  const event = eventOf(use);
  return use.differs(
    { type: 'succeed', label: `Listen for ${event}`, children: [{ type: 'on', event, children }] },
    `Once this had run, behavior3 did its child at every "${event}". Here the game must send that event, and it is heard only on a tick that reaches this node: move it to where every tick does.`,
  );
}

/** The built-in nodes that wait for a time or an event. */
export const TIMES: Record<string, BuiltIn> = {
  Wait: { holds: [0, 0], convert: wait },
  WaitForCount: {
    holds: [0, 0],
    convert(use) {
      const ticks = use.amount(undefined, ['tick']);
      if (typeof ticks !== 'number') giveUp();
      const count = Math.max(Math.ceil(ticks), 1) + 1;
      const label = `Wait ${count - 1} ${count === 2 ? 'tick' : 'ticks'}`;
      return { type: 'repeat', label, count, children: [alwaysSucceed()] };
    },
  },
  WaitForEvent: {
    holds: [0, 0],
    convert(use) {
      const event = eventOf(use);
      // An event of this very tick came before the wait began.
      return {
        type: 'delay',
        label: `Wait for ${event}`,
        seconds: ONE_TICK,
        children: [{ type: 'retry', children: [{ type: 'condition', when: event }] }],
      };
    },
  },
  Timeout: {
    holds: [1, 1],
    convert: (use, children) => ({
      type: 'timeout',
      seconds: atLeastATick(seconds(use, 'time')),
      children,
    }),
  },
  Delay: {
    holds: [1, 1],
    convert(use, children) {
      const delay: NodeDefinition = {
        type: 'delay',
        seconds: atLeastATick(seconds(use, 'delay')),
        children,
      };
      return use.differs(
        { type: 'succeed', children: [delay] },
        'In behavior3, the tree went straight on, and this child got one tick later. Here the tree waits for it: put it under a parallel if the rest must not wait.',
      );
    },
  },
  Listen: { holds: [1, 1], convert: listen },
  ListenTree: { holds: [1, 1], convert: listen },
};
