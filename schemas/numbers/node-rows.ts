/** The numbers of nodes. */
import type {
  KeyDefinition,
  NodeDefinition,
  TransitionDefinition,
} from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import { NOT_NEGATIVE, wholeFrom } from '../../runtime/brain/format/reader.js';
import { drawsChildren } from '../../runtime/brain/nodes/node-fields.js';
import { humanize } from '../format/humanize.js';
import { hasDisabledPartner, listNodes, type NodePlace } from '../format/node-places.js';
import {
  COMMON_NODE_FIELDS,
  NODES,
  TRANSITION_FIELDS,
  type NodeControl,
  type NodeField,
} from '../format/nodes.js';
import { calleeOf, nodeTitle } from '../format/node-titles.js';
import { valueAt } from '../format/paths.js';
import { itemIds, routeOf } from '../variants/item-ids.js';
import { idStep } from './names.js';
import { inside, inUnitsOf, itemOf, type Holder, type RowList } from './row-list.js';

interface NodeFieldPlace {
  list: RowList;
  holder: Holder;
  place: NodePlace;
  name: string;
  field: NodeField;
}

function addArguments({ list, holder, place, name }: NodeFieldPlace): void {
  const callee = calleeOf(place.node);
  const params = callee && valueAt(list.project, [callee.section, callee.name, 'params']);
  list.addValues(
    inside(holder, name, { name: `${holder.name}.${name}` }),
    (param) => param,
    (param) => inUnitsOf(valueAt(params, [param]) as KeyDefinition),
  );
}

/** For the fields that no standard control fits. */
const BY_CONTROL: Record<NodeControl, (at: NodeFieldPlace) => void> = {
  count({ list, holder, name, field: { label, default: fallback } }) {
    const isAll = fallback === 'all';
    list.add(holder, name, {
      label,
      rule: wholeFrom(1),
      fallback: isAll ? undefined : (fallback as number),
      empty: { means: 'all', stored: isAll ? undefined : 'all' },
    });
  },
  duration: ({ list, holder, name, field: { label } }) =>
    list.add(holder, name, { label, rule: NOT_NEGATIVE, parts: ['shortest', 'longest'] }),
  arguments: addArguments,
  freeArguments: addArguments,
  assignments({ list, holder, place, name }) {
    const { trees, blackboard } = list.project;
    list.addValues(
      inside(holder, name, { name: `${holder.name}.${name}` }),
      (key) => `Sets ${key} to`,
      (key) => inUnitsOf(own(own(trees, place.tree)?.params, key) ?? own(blackboard, key)),
    );
  },
  transitions({ list, holder, name }) {
    const all = inside(holder, name);
    const transitions = (all.json ?? []) as TransitionDefinition[];
    itemIds(transitions).forEach((id, index) => {
      const { from = '*', to, result = '' } = transitions[index]!;
      const sources = from === '*' ? 'Any state' : [from].flat().map(humanize).join(' or ');
      const step = idStep(routeOf(transitions[index]!), id);
      list.addFields(
        itemOf(all, index, id, step, `${sources} to ${humanize(to ?? result)}`),
        TRANSITION_FIELDS,
      );
    });
  },
};

function wordFor(node: NodeDefinition): string {
  return calleeOf(node)?.name ?? node.type;
}

export function addNodes(list: RowList): void {
  /** What a node's branch is called, since many nodes are called Wait, and why it does not run. */
  const branches = new Map<NodePlace | undefined, { title?: string; isDisabled?: boolean }>();
  const counts = new Map<string, number>();
  for (const place of listNodes(list.project)) {
    const { id, node, parent, tree, isParked } = place;
    const above = branches.get(parent);
    const role = node.case === undefined ? undefined : humanize(node.case);
    const isDisabled = node.disabled === true || hasDisabledPartner(place) || above?.isDisabled;
    const branch = role ?? above?.title;
    branches.set(place, { title: node.label ?? branch, isDisabled });
    const title = nodeTitle(node);
    const state = isParked ? ' (not attached)' : isDisabled ? ' (disabled)' : '';
    const outer = [...new Set([humanize(tree), ...(branch && branch !== title ? [branch] : [])])];
    const alike = JSON.stringify([outer, title]);
    const count = (counts.get(alike) ?? 0) + 1;
    counts.set(alike, count);
    const holder: Holder = {
      json: node,
      path: place.path,
      steps: ['nodes', id],
      name: `node.${idStep(wordFor(node), id)}`,
      owners: [...outer, `${title}${count > 1 ? ` ${count}` : ''}${state}`],
    };
    const fields = NODES[node.type].fields as Record<string, NodeField>;
    list.addFields(holder, fields);
    for (const [name, field] of Object.entries(fields))
      if (field.kind === 'custom') BY_CONTROL[field.control]({ list, holder, place, name, field });
    list.addFields(holder, COMMON_NODE_FIELDS, () => ({
      isIdle: !parent || !drawsChildren(parent.node),
    }));
  }
}
