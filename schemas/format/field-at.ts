import type {
  CurveDefinition,
  KeyDefinition,
  NodeDefinition,
} from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { syntaxOf } from '../../runtime/link/terms.js';
import { usedCurve } from '../../runtime/design-time/resolve/source.js';
import { settingFields, type Binding } from './bindings.js';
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

/** How long the path of a consideration's curve is. */
export const CURVE_PATH_LENGTH = ['decisions', 'd', 'options', 0, 'considerations', 0, 'curve']
  .length;

/** A path into the use of a named curve leads into that curve. Any other stays as it is. */
export function storedPath(project: Project, path: Path): Path {
  if (path[0] !== 'decisions' || path[CURVE_PATH_LENGTH - 1] !== 'curve') return path;
  const name = usedCurve(valueAt(project, path.slice(0, CURVE_PATH_LENGTH)));
  return name === undefined ? path : ['curves', name, ...path.slice(CURVE_PATH_LENGTH)];
}

/** The parameters of the action or game condition whose binding a path leads into. */
export function boundParams(
  project: Project,
  [, section, name = '']: Path,
): Record<string, KeyDefinition> | undefined {
  if (section !== 'actions' && section !== 'conditions') return undefined;
  return own(project[section], String(name))?.params ?? {};
}

/** The description of a field of a key, a decision, a node or a binding. */
export function fieldAt(project: Project, given: Path): Field | undefined {
  const path = storedPath(project, given);
  const owner = valueAt(project, path.slice(0, -1));
  if (path[0] === 'bindings')
    return path.length === 4 && owner
      ? own(settingFields(owner as Binding, boundParams(project, path)), String(path[3]))
      : undefined;
  const isCurve =
    path[0] === 'curves' ? path.length === 3 : path.length > 3 && path.at(-2) === 'curve';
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

/** The key, the parameter or the record's field that the curve at a path reads. Nothing for a formula. */
export function inputKeyAt(project: Project, path: Path): KeyDefinition | undefined {
  const text = (at: Path): string => (valueAt(project, at) as string | undefined) ?? '';
  const keyOf = (name = ''): KeyDefinition | undefined =>
    (valueAt(project, [...path.slice(0, 2), 'params', name]) as KeyDefinition | undefined) ??
    own(project.blackboard, name);
  const input = syntaxOf(text([...path.slice(0, 6), 'input']));
  if (input?.kind === 'name') return keyOf(input.name);
  if (input?.kind !== 'field' || input.of.kind !== 'name') return undefined;
  const owner = input.of.name;
  const list = keyOf(owner === 'it' ? text([...path.slice(0, 4), 'each']) : keyOf(owner)?.of);
  return own(list?.fields, input.name);
}
