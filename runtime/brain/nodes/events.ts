import { readKeyName } from '../expressions/read.js';
import { NOT_NEGATIVE } from '../format/reader.js';
import type { Key } from '../state/keys.js';
import { isWithin, type AgentState } from '../state/state.js';
import { KEY_NAME, SETTING, TUNABLE } from './field-kinds.js';
import { FAILING, nothingToHalt, type NodeContext, type NodeKind } from './node-kind.js';
import { RunningChild } from './running-child.js';

function readEvent({ fields, scope }: NodeContext): Key | undefined {
  fields.require('event', 'Choose the event for this node.');
  return readKeyName(fields, 'event', scope, 'event');
}

/**
 * Fails unless its event is true, or came `within` some seconds and has not been answered by this
 * node. Then it runs its child to the end. An event that comes meanwhile is answered by `again`.
 */
export const on: NodeKind<'on'> = {
  holds: 'one',
  isCondition: 'never',
  fields: { event: KEY_NAME, within: TUNABLE, again: SETTING },
  compile(context) {
    const { fields } = context;
    const key = readEvent(context);
    const within = fields.number('within', 0, NOT_NEGATIVE);
    const restarts = fields.choice('again', ['ignore', 'restart']) === 'restart';
    if (!key?.event) return FAILING;
    const { read, event } = key;
    const arrivedAt = key.changedAt!(context.layout);
    const running = new RunningChild(context);
    const answered = context.counter('answered', Number.MAX_SAFE_INTEGER);

    function isDue(state: AgentState): boolean {
      if (read(state)) return true;
      const isNew = state.cells[answered] !== event.count(state);
      return isNew && within > 0 && isWithin(state, arrivedAt(state), within);
    }

    return {
      halt: running.halt,
      tick(state) {
        if (isDue(state)) {
          state.cells[answered] = event.count(state);
          if (restarts) running.halt(state);
        } else if (running.isIdle(state)) return 'failure';
        return running.tick(state, 0);
      },
    };
  },
};

/** Sends an event to its own agent, or to every other member of the group, and succeeds. */
export const send: NodeKind<'send'> = {
  holds: 'none',
  isCondition: 'never',
  fields: { event: KEY_NAME, to: SETTING },
  compile(context) {
    const event = readEvent(context)?.event;
    const isToGroup = context.fields.choice('to', ['self', 'group']) === 'group';
    if (!event) return FAILING;
    return {
      halt: nothingToHalt,
      tick(state) {
        if (isToGroup) event.sendToOthers(state);
        else event.send(state);
        return 'success';
      },
    };
  },
};
