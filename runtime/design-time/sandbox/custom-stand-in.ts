import type { BrainDefinition, Status } from '../../brain/format/definition.js';
import { nodesUnder, rootsOf } from '../../brain/format/walk.js';
import type { CustomContext, CustomTick } from '../../brain/state/host.js';

/** Does the children in order, so that a decorator passes its child's answer on. */
function standIn({ state, childCount, tickChild }: CustomContext): Status {
  for (let index = Number(state.reached ?? 0); index < childCount; index++) {
    state.reached = index;
    const status = tickChild(index);
    if (status !== 'success') return status;
  }
  return 'success';
}

/** Plays every custom node of a brain that no game stands behind. */
export function customStandIns(brain: BrainDefinition): Record<string, CustomTick> {
  const customs = nodesUnder(rootsOf(brain)).filter(({ type }) => type === 'custom');
  return Object.fromEntries(customs.map(({ name }) => [String(name), standIn]));
}
