import { now } from '../state/state.js';
import { CallSite } from './call-site.js';
import { ARGUMENTS } from './field-kinds.js';
import { lifecycle } from './lifecycle.js';
import type { NodeKind } from './node-kind.js';

/** Has the game do something. As it starts, it lets a selector halt the branch that it replaces. */
export const action: NodeKind<'action'> = {
  holds: 'none',
  isCondition: 'never',
  fields: { action: { role: 'identity', calls: 'actions', setsKeys: true }, args: ARGUMENTS },
  compile(context) {
    const { instance } = context.traced;
    const slot = context.layout.object(`${instance}.running`, 'action', instance);
    const site = new CallSite(context, 'action', context.declared.host.actions, slot);
    const history = context.layout.action(site.name);
    history.slots.push(slot);
    return lifecycle(site, slot, {
      beforeStart: (state) => state.preempt?.halt(state),
      beforeEnd(state) {
        if (history.stoppedAt !== undefined && state.objects[slot])
          state.cells[history.stoppedAt] = now(state);
      },
    });
  },
};
