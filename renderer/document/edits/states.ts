/** Edits that keep a state machine's transitions in step with its states. */
import type { NodeOf } from '../../../runtime/brain/definition.js';
import type { Project } from '../../../schemas/format/project.js';
import { indexNodes } from '../../../schemas/node-places.js';

export type Machine = NodeOf<'stateMachine'>;

export function dropTransitionsOf(machine: Machine, state: string | undefined): void {
  machine.transitions &&= machine.transitions.filter((transition) => {
    if (Array.isArray(transition.from))
      transition.from = transition.from.filter((name) => name !== state);
    return transition.to !== state && transition.from !== state && transition.from?.length !== 0;
  });
}

export function renameState(draft: Project, id: string, to: string): void {
  const { node, parent } = indexNodes(draft).get(id)!;
  const renamed = (name: string): string => (name === node.case ? to : name);
  const transitions = (parent?.node.type === 'stateMachine' && parent.node.transitions) || [];
  for (const transition of transitions) {
    transition.to &&= renamed(transition.to);
    transition.from &&= Array.isArray(transition.from)
      ? transition.from.map(renamed)
      : renamed(transition.from);
  }
  node.case = to;
}
