/** What the diagram, the inspector and the commands do to a state machine's transitions. */
import type { TransitionDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { Point } from '../../../../schemas/format/editor.js';
import type { NodePlace } from '../../../../schemas/format/node-places.js';
import type { Derived } from '../../../core/document/derived.js';
import type { Selection } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import { newId } from '../../../core/edits/names.js';
import { transitionsOf } from '../../../core/edits/states.js';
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

export function transitionOf(
  selection: Selection,
  { nodes }: Derived,
): ChosenTransition | undefined {
  const machine = selection.kind === 'transition' ? nodes.get(selection.machine) : undefined;
  if (selection.kind !== 'transition' || !machine) return undefined;
  const [transitions, { index }] = [transitionsOf(machine), selection];
  return (
    transitions[index] && { machine, transitions, index, path: [...machine.path, 'transitions'] }
  );
}

export function selectedTransition({ view, document }: Editor): ChosenTransition | undefined {
  return transitionOf(view.selection, document.derived);
}

/** It goes last, and its condition is ready to be typed. */
export function addTransition(
  editor: Editor,
  machine: NodePlace,
  route: TransitionDefinition,
): void {
  editor.document.append([...machine.path, 'transitions'], { id: newId(), ...route });
  editor.view.select({
    kind: 'transition',
    machine: machine.id,
    index: transitionsOf(machine).length,
  });
  focusInspector(editor);
}

export function askWhereTo(
  editor: Editor,
  machine: NodePlace,
  from: string,
  at: Point | undefined,
): void {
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
        run: () => addTransition(editor, machine, { from, ...route }),
      })),
  });
}

export function askForTransition(editor: Editor, { parent, node }: NodePlace): void {
  askWhereTo(editor, parent!, node.case ?? '*', pickerSpot(editor));
}

export function shiftTransition(
  editor: Editor,
  { machine, transitions, index, path }: ChosenTransition,
  by: number,
): void {
  editor.document.write(
    path,
    transitions.with(index, transitions[index + by]!).with(index + by, transitions[index]!),
  );
  editor.view.select({ kind: 'transition', machine: machine.id, index: index + by });
}

export function deleteTransition(editor: Editor, { machine, index, path }: ChosenTransition): void {
  deleteAt(editor, [...path, index], `transition ${index + 1}`, () =>
    editor.view.selectNodes([machine.id]),
  );
}
