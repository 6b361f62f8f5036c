/** What a translated node can answer, so that a problem goes only where behaviour can differ. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';

export interface Answers {
  mayRun: boolean;
  mayFail: boolean;
}

const known = new WeakMap<NodeDefinition, Answers>();

/** For an action of which more is known than its node shows. */
export function withAnswers(node: NodeDefinition, answers: Answers): NodeDefinition {
  known.set(node, answers);
  return node;
}

function workOut(node: NodeDefinition): Answers {
  const children = (node.children ?? []).filter(({ disabled }) => !disabled).map(answersOf);
  const mayRun = children.some((child) => child.mayRun);
  switch (node.type) {
    case 'set':
      return { mayRun: false, mayFail: false };
    case 'wait':
      return { mayRun: true, mayFail: false };
    case 'succeed':
      return { mayRun, mayFail: false };
    case 'sequence':
      return { mayRun, mayFail: children.some((child) => child.mayFail) };
    case 'selector':
      return { mayRun, mayFail: children.every((child) => child.mayFail) };
    case 'condition':
    case 'invert':
    case 'fail':
    case 'limit':
    case 'if':
    case 'parallel':
      return { mayRun, mayFail: true };
    default:
      return { mayRun: true, mayFail: true };
  }
}

export function answersOf(node: NodeDefinition): Answers {
  if (!known.has(node)) known.set(node, workOut(node));
  return known.get(node)!;
}
