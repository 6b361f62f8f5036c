import { CallSite } from './call-site.js';
import { lifecycle } from './lifecycle.js';
import type { NodeKind } from './node-kind.js';

/** Has the game do something. As it starts, it lets a selector halt the branch that it replaces. */
export const action: NodeKind = {
  holds: 'none',
  compile(context) {
    const { instance } = context.traced;
    const slot = context.layout.object(`${instance}.running`, 'action', instance);
    const site = new CallSite(context, 'action', context.declared.host.actions, slot);
    return lifecycle(site, slot, { beforeStart: (state) => state.preempt?.(state) });
  },
};
