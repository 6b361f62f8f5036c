/** What the diagram, the inspector and the commands do to a state machine's transitions. */
import type { TransitionDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { Point } from '../../../../schemas/format/editor.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import { currentDerived, type Derived } from '../../../core/document/derived.js';
import { select, selectNodes, useView, type Selection } from '../../../core/document/view.js';
import { append, write } from '../../../core/editor/write.js';
import { newId } from '../../../core/edits/names.js';
import { deleteAt } from '../../../core/losses/ask.js';
import { focusInspector } from '../../../core/navigation/focus.js';
import { pickerSpot } from '../../../core/navigation/tree-canvas.js';
import { pick } from '../../../ui/dialogs.js';
import { bestMatches } from '../../../ui/matching.js';

export interface ChosenTransition {
  machine: NodePlace;
  transitions: TransitionDefinition[];
  index: number;
  /** Of the machine's list. */
  path: Path;
}

export function transitionsOf({ node }: NodePlace): TransitionDefinition[] {
  return (node.type === 'stateMachine' && node.transitions) || [];
}

export function selectedTransition(
  selection: Selection = useView.getState().selection,
  { nodes }: Derived = currentDerived(),
): ChosenTransition | undefined {
  const machine = selection.kind === 'transition' ? nodes.get(selection.machine) : undefined;
  if (selection.kind !== 'transition' || !machine) return undefined;
  const [transitions, { index }] = [transitionsOf(machine), selection];
  return (
    transitions[index] && { machine, transitions, index, path: [...machine.path, 'transitions'] }
  );
}

/** It goes last, and its condition is ready to be typed. */
export function addTransition(machine: NodePlace, route: TransitionDefinition): void {
  append([...machine.path, 'transitions'], { id: newId(), ...route });
  select({ kind: 'transition', machine: machine.id, index: transitionsOf(machine).length });
  focusInspector();
}

export function askWhereTo(machine: NodePlace, from: string, at: Point | undefined): void {
  const routes = [
    ...(machine.node.children ?? []).flatMap(({ case: to }) =>
      to === undefined ? [] : { title: to, route: { to } },
    ),
    ...(['success', 'failure'] as const).map((result) => ({
      title: `End with ${result}`,
      route: { result },
    })),
  ];
  pick({
    title: 'Add transition',
    placeholder: `From ${from === '*' ? 'any state' : from} to…`,
    at,
    items: (query) =>
      bestMatches(routes, query).map(({ title, route }) => ({
        title,
        run: () => addTransition(machine, { from, ...route }),
      })),
  });
}

export function askForTransition({ parent, node }: NodePlace): void {
  askWhereTo(parent!, node.case ?? '*', pickerSpot());
}

export function shiftTransition(
  { machine, transitions, index, path }: ChosenTransition,
  by: number,
): void {
  write(
    path,
    transitions.with(index, transitions[index + by]!).with(index + by, transitions[index]!),
  );
  select({ kind: 'transition', machine: machine.id, index: index + by });
}

export function deleteTransition({ machine, index, path }: ChosenTransition): void {
  deleteAt([...path, index], `transition ${index + 1}`, () => selectNodes([machine.id]));
}
