/** Edits that keep a state machine's transitions in step with its states. */
import type { NodeOf, TransitionDefinition } from '../../../runtime/brain/format/definition.js';
import type { NodePlace } from '../../../schemas/format/node-places.js';
import { newId } from './names.js';

export type Machine = NodeOf<'stateMachine'>;

const SAME_FIELDS = ['id', 'to', 'result', 'when', 'after', 'on'] as const;

/**
 * Removes a deleted state's transitions, unless it had no name or another state has the same one.
 */
export function dropTransitionsOf(machine: Machine, state: string | undefined): void {
  if (state === undefined || machine.children?.some((child) => child.case === state)) return;
  machine.transitions &&= machine.transitions.filter((transition) => {
    if (Array.isArray(transition.from))
      transition.from = transition.from.filter((name) => name !== state);
    return transition.to !== state && transition.from !== state && transition.from?.length !== 0;
  });
}

/**
 * Gives pasted states their transitions back, by place. `pasted` holds their new names by their
 * old. A twin gets no way in from the other states, since the original's would always be taken
 * first. Returns the new transitions' ids by their old ones, which only a move keeps.
 */
export function restoreTransitions(
  machine: Machine,
  brought: Record<string, TransitionDefinition>,
  pasted: Map<string | undefined, string | undefined>,
  isMove = false,
): Map<string, string> {
  const newIds = new Map<string, string>();
  const renamed = (state: string): string => pasted.get(state) ?? state;
  const exists = (state: string): boolean =>
    state === '*' || machine.children!.some((child) => child.case === renamed(state));
  for (const [place, { from = '*', to, ...rest }] of Object.entries(brought)) {
    const isBack = to !== undefined && pasted.get(to) === to;
    const sources = [from]
      .flat()
      .filter((state) => exists(state) && (isBack || pasted.has(state)))
      .map(renamed);
    if (sources.length === 0 || (to !== undefined && !exists(to))) continue;
    const transitions = (machine.transitions ??= []);
    const restored: TransitionDefinition = {
      ...rest,
      ...(to !== undefined && { to: renamed(to) }),
    };
    const same = transitions.find(
      (other) =>
        Array.isArray(other.from) && SAME_FIELDS.every((field) => other[field] === restored[field]),
    );
    if (same) same.from = [...new Set([...(same.from as string[]), ...sources])];
    else {
      if (rest.id !== undefined) {
        if (!isMove || transitions.some(({ id }) => id === rest.id)) restored.id = newId();
        newIds.set(rest.id, restored.id!);
      }
      transitions.splice(Number(place), 0, {
        ...restored,
        from: Array.isArray(from) ? sources : sources[0],
      });
    }
  }
  return newIds;
}

export function transitionsOf({ node }: NodePlace): TransitionDefinition[] {
  return (node.type === 'stateMachine' && node.transitions) || [];
}
