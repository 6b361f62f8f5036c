import type {
  CurveDefinition,
  KeyDefinition,
  NodeDefinition,
} from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { CURVE_END_FIELDS, CURVE_KEY_FIELDS, CURVES } from './curves.js';
import { CONSIDERATION_FIELDS, DECISION_FIELDS, OPTION_FIELDS } from './decisions.js';
import type { Field, Fields } from './field.js';
import { KEY_FIELDS } from './keys.js';
import { COMMON_NODE_FIELDS, NODES, TRANSITION_FIELDS } from './nodes.js';
import { valueAt } from './paths.js';
import type { Project } from './project.js';

const BY_CONTAINER: Record<string, Fields> = {
  blackboard: KEY_FIELDS,
  params: KEY_FIELDS,
  fields: KEY_FIELDS,
  decisions: DECISION_FIELDS,
  options: OPTION_FIELDS,
  considerations: CONSIDERATION_FIELDS,
  keys: CURVE_KEY_FIELDS,
  transitions: TRANSITION_FIELDS,
};

/** The description of a field of a key, a decision or a node. */
export function fieldAt(project: Project, path: Path): Field | undefined {
  const owner = valueAt(project, path.slice(0, -1));
  const isCurve = path.length > 3 && path.at(-2) === 'curve';
  const fields = isCurve
    ? {
        ...CURVE_END_FIELDS,
        ...CURVES[(owner as CurveDefinition | undefined)?.type ?? 'linear'].fields,
      }
    : (own(BY_CONTAINER, String(path.at(-3))) ?? {
        ...COMMON_NODE_FIELDS,
        ...own(NODES, String((owner as NodeDefinition | undefined)?.type))?.fields,
      });
  return own(fields as Fields, String(path.at(-1)));
}

/** The key, or the field of a record, that the curve at a path reads. Nothing for a formula. */
export function inputKeyAt(project: Project, path: Path): KeyDefinition | undefined {
  const text = (at: Path): string => (valueAt(project, at) as string | undefined) ?? '';
  const input = text([...path.slice(0, 6), 'input']).replace(/[\s()]/g, '');
  const list = own(project.blackboard, text([...path.slice(0, 4), 'each']));
  return input.startsWith('it.')
    ? own(list?.fields, input.slice('it.'.length))
    : own(project.blackboard, input);
}
