import type { NodeDefinition, NodeType } from '../../../../runtime/brain/format/definition.js';
import type { Problem } from '../../../../runtime/brain/format/problems.js';
import {
  branchOf,
  hasDisabledPartner,
  ifRoleOf,
  lineage,
  servedOption,
  type IfRole,
  type NodePlace,
} from '../../../../schemas/format/node-places.js';
import type { Derived } from '../../../core/document/derived.js';
import { briefSummary, calleeOf, cardText } from '../../../core/wording/nodes.js';
import { optionLook } from '../../../core/wording/options.js';

/** What a node's card says, on the canvas and in an exported picture. */
export interface CardModel {
  type: NodeType;
  title: string;
  summary: string;
  /** Shown in place of the summary, which stays in the tooltip. */
  brief?: string;
  /** From afar, its test says more than a title such as "Guard". */
  isKnownByTest?: boolean;
  note: string | undefined;
  /** Its priority among its siblings, from 1, where it has any. Under an If, its role. */
  order: number | IfRole | undefined;
  option: { decision: string; option: string; color: string } | undefined;
  /** Those of a folded branch included. */
  problem: Pick<Problem, 'severity' | 'message'> | undefined;
  /** How many nodes it hides, if it is folded. */
  hiddenCount: number;
  hasChildren: boolean;
  isDimmed: boolean;
  isLoose: boolean;
}

export function problemOf(
  node: NodeDefinition,
  { problemsByNode }: Derived,
  isFolded: boolean,
): CardModel['problem'] {
  const covered = isFolded ? branchOf(node) : [node];
  const problems = covered.flatMap(({ id }) => problemsByNode.get(id!) ?? []);
  return (
    problems[0] && {
      severity: problems.some(({ severity }) => severity === 'error') ? 'error' : 'warning',
      message: problems.map(({ message }) => message).join('\n'),
    }
  );
}

export function isOffItself(place: NodePlace): boolean {
  return place.node.disabled === true || hasDisabledPartner(place);
}

export function cardModel(place: NodePlace, derived: Derived, isFolded: boolean): CardModel {
  const { node, parent } = place;
  const served = servedOption(place);
  const isState = parent?.node.type === 'stateMachine' && node.case !== undefined;
  const look = served && optionLook(derived.project, served.decision, served.option);
  // "Sequence" or "Claim" would not tell one option's branch from another's.
  const isNamedByOption = look && node.label === undefined && node.children && !calleeOf(node);
  const { title, summary } = cardText(node);
  return {
    type: node.type,
    title: isNamedByOption ? `${look.title} (${title.toLowerCase()})` : title,
    summary: isState ? `state: ${node.case}` : summary,
    brief: isState ? undefined : briefSummary(node),
    isKnownByTest: !isState && !served && !node.label && 'when' in node && Boolean(node.when),
    note: node.note,
    order:
      ifRoleOf(place) ?? ((parent?.node.children?.length ?? 0) > 1 ? place.index + 1 : undefined),
    option: served && { ...served, color: look!.color },
    problem: problemOf(node, derived, isFolded),
    hiddenCount: isFolded ? branchOf(node).length - 1 : 0,
    hasChildren: Boolean(node.children?.length),
    isDimmed: lineage(place).some(isOffItself),
    isLoose: place.isParked,
  };
}
