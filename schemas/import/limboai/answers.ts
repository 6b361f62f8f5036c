import type { NodeDefinition, Status } from '../../../runtime/brain/format/definition.js';

const known = new WeakMap<NodeDefinition, Status[]>();

function answersOf(node: NodeDefinition): Status[] {
  const children = (node.children ?? []).filter(({ disabled }) => !disabled);
  const some = (status: Status): boolean => children.some((child) => mayAnswer(child, status));
  const running: Status[] = some('running') ? ['running'] : [];
  if (node.type === 'condition') return ['success', 'failure'];
  if (node.type === 'set') return ['success'];
  if (node.type === 'wait') return ['success', 'running'];
  if (node.type === 'succeed') return ['success', ...running];
  if (node.type === 'fail') return ['failure', ...running];
  if (node.type === 'invert' || node.type === 'selector') return ['success', 'failure', ...running];
  const failure: Status[] = some('failure') ? ['failure'] : [];
  if (node.type === 'sequence') return ['success', ...failure, ...running];
  if (node.type !== 'repeat') return ['success', 'failure', 'running'];
  const success: Status[] = node.count === undefined ? [] : ['success'];
  return [...success, ...(node.ignoreFailure ? [] : failure), 'running'];
}

/** For an action that fails only if it is set up wrongly. */
export function neverFailing(node: NodeDefinition): NodeDefinition {
  known.set(node, ['success', 'running']);
  return node;
}

/** False only where it plainly cannot, so that no node gets a problem for nothing. */
export function mayAnswer(node: NodeDefinition, status: Status): boolean {
  if (!known.has(node)) known.set(node, answersOf(node));
  return known.get(node)!.includes(status);
}
