/** The nodes that the game supplies. */
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { KeyName, type Value } from '../../common/keys.js';
import { withAnswers } from '../shared/answers.js';
import { isBlank, numberIn, scalarsOf } from '../shared/values.js';
import { slotName, type NodeModel } from './model.js';
import type { Use } from './use.js';

/** An input passes its key's value. An output passes its key's name, for the game to set. */
function valuesOf(use: Use, model: NodeModel | undefined): Map<string, Value> {
  const { settings, place, builder, variables } = use;
  const given = [...settings.args].flatMap(([name, value]): [string, unknown][] => {
    const type = model?.args.get(name)?.type;
    if (value === null || (type && isBlank(value))) return [];
    return [[name, type === 'number' ? (numberIn(value) ?? value) : value]];
  });
  const values: Map<string, Value> = scalarsOf(given, place, builder.report);
  const taken = (name: string): boolean => values.has(name) || model?.args.has(name) === true;
  for (const side of ['input', 'output'] as const) {
    settings[side].forEach((variable, index) => {
      if (!variable) return;
      let name = slotName(model, side, index);
      if (taken(name)) name = slotName(undefined, side, index);
      while (taken(name)) name = `_${name}`;
      const key = variables.key(variable);
      values.set(name, side === 'input' ? key : new KeyName(key));
      if (side === 'output')
        builder.report.add(
          place,
          'An output reaches the game as the name of its key, which the game writes with set.',
        );
    });
  }
  return values;
}

export function gameNode(
  use: Use,
  model: NodeModel | undefined,
  children: NodeDefinition[],
  isTest = false,
): NodeDefinition {
  const { settings, place, builder } = use;
  const { name } = settings;
  const values = valuesOf(use, model);
  if (children.length > 0 || model?.role === 'composite' || model?.role === 'decorator')
    return builder.custom(name, values, children, place);

  const isCondition = isTest || (model?.role === 'condition' && !model.answers?.mayRun);
  const role = isCondition ? 'condition' : 'action';
  const { params } = builder[`${role}s`].declare(name, place, {
    note: model?.note,
    params: new Map(),
    hasUnknownDefaults: true,
  });
  const node = builder[role](name, values, place);
  for (const [arg, value] of values) {
    const { type, note, isFormula } = model?.args.get(arg) ?? {};
    if (type || note) params.set(arg, { type, note });
    if (isFormula && !isTest && numberIn(value) === undefined && !isBlank(value))
      use.differs(
        node,
        `"${arg}" was a formula, and now reaches the game as text. Make it a formula again in the arguments.`,
      );
  }
  if (name === 'Log') return withAnswers(node, { mayRun: false, mayFail: false });
  if (!model && !isTest)
    builder.report.add(place, 'A leaf that no node-config file describes is taken for an action.');
  return model?.answers ? withAnswers(node, model.answers) : node;
}
