/** Starts afresh what ran on a ref that a snapshot could not bring back. */
import type { Outline, OutlinedNode } from '../carry/outline.js';
import { isChildChoice, isPlace } from '../carry/remember.js';
import { isFormula } from '../expressions/read.js';
import { namesInFormula } from '../expressions/tokens.js';
import type { CallbackKeys } from '../nodes/callback-keys.js';
import { callbackOf, typeFieldsOf, formulasIn } from '../nodes/node-fields.js';
import type { Slot } from '../state/layout.js';
import type { AgentState } from '../state/state.js';

function namesInArgument(argument: unknown): string[] {
  return isFormula(argument) ? namesInFormula(argument.expr) : [];
}

function namesUsedBy({ traced, option }: OutlinedNode, used: CallbackKeys): unknown[] {
  const callback = callbackOf(traced.definition);
  return [
    ...typeFieldsOf(traced.definition)
      .filter(({ kind }) => !kind.survivesLostRef)
      .flatMap((field) => [
        ...formulasIn(field).flatMap(namesInFormula),
        ...(field.kind.keys?.(field.json) ?? []),
      ]),
    ...(callback === undefined ? [] : used.of(callback)),
    option?.listName,
    option?.intoName,
  ];
}

/** What formulas and callbacks call these keys, and the parameters and records taken from them. */
function namesOf(lost: Iterable<Slot>, { nodes }: Outline): Set<unknown> {
  const names = new Set<unknown>();
  for (const { name, owner } of lost)
    names.add(owner === undefined ? name.replace(/^root:/, '') : name.slice(owner.length + 1));
  for (const { option } of nodes.values())
    if (option?.intoName !== undefined && names.has(option.listName)) names.add(option.intoName);
  for (const { traced } of nodes.values()) {
    const bind = 'bind' in traced.definition ? traced.definition.bind : undefined;
    for (const [param, argument] of Object.entries(bind ?? {}))
      if (namesInArgument(argument).some((name) => names.has(name))) names.add(param);
  }
  return names;
}

/**
 * Halts each running node that uses one of the keys, without calling the game. With `writesLater`,
 * their cleanups write nothing now.
 */
export function restartUsers(
  lost: Iterable<Slot>,
  state: AgentState,
  outline: Outline,
  used: CallbackKeys,
  writesLater: boolean,
): void {
  const { tree } = outline;
  const names = namesOf(lost, outline);
  const running = new Set<unknown>();
  for (const slot of tree.layout.slots) {
    const isSet =
      slot.kind === 'action'
        ? state.objects[slot.index]
        : isChildChoice(slot) && !isPlace(slot) && state.cells[slot.index];
    if (isSet) running.add(slot.owner);
  }
  const users = new Set<unknown>();
  const aboveUsers = new Set<unknown>();
  for (const [instance, node] of [...outline.nodes].reverse()) {
    const parent = node.parent?.traced.instance;
    if (running.has(instance)) running.add(parent);
    // A sequence's steps build on one another, so it goes back to the step that found the ref.
    // So does an If, to its tests.
    const isUser =
      (['sequence', 'if'].includes(node.traced.definition.type) && aboveUsers.has(instance)) ||
      namesUsedBy(node, used).some((name) => names.has(name));
    if (isUser) users.add(instance);
    if (isUser || aboveUsers.has(instance)) aboveUsers.add(parent);
  }

  const halted = new Set<unknown>();
  const outermost: string[] = [];
  for (const [instance, { parent }] of outline.nodes) {
    if (halted.has(parent?.traced.instance)) halted.add(instance);
    else if (running.has(instance) && users.has(instance)) {
      outermost.push(instance);
      halted.add(instance);
    }
  }
  for (const { kind, owner, index } of writesLater ? tree.layout.slots : []) {
    const isEnded = kind === 'action' && halted.has(owner);
    if (isEnded && outline.nodes.get(owner!)!.traced.definition.type === 'cleanup')
      state.objects[index] = undefined;
  }

  // A tracer never saw these nodes start.
  const { tracer } = state;
  state.tracer = undefined;
  for (const instance of outermost) tree.nodes.get(instance)!.compiled.halt(state);
  state.tracer = tracer;
  for (const slot of tree.layout.slots)
    if (isPlace(slot) && users.has(slot.owner)) state.cells[slot.index] = 0;
}
