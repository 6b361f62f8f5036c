/** The built-in tasks that act on a scene. They become actions and conditions for the game to do. */
import { capitalize } from 'remeda';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { Model } from '../common/callbacks.js';
import { ImportedKey, KeyName, type Scalar, type Value } from '../common/keys.js';
import { alwaysFail } from '../common/shapes.js';
import { textOf, type GodotValue } from '../godot/values.js';
import { neverFailing } from './answers.js';
import { parameterNamed, parameterOf, variableName } from './parameters.js';
import type { Convert, Task } from './task.js';

/** In the order of LimboUtility's enums. */
export const CHECKS = ['==', '<', '<=', '>', '>=', '!='] as const;
export const OPERATIONS = ['', '+', '-', '*', '/', '%', '**', '<<', '>>', '&', '|', '^'];

type Arguments = [string, Value][];

const pascalCase = (name: string): string => name.split('_').map(capitalize()).join('');

/** An argument that has its default is left out, so that a card shows what is special. */
export function call(
  { context, resource }: Task,
  kind: 'action' | 'condition',
  wanted: string,
  args: Arguments,
  { note, defaults = {} }: { note?: string; defaults?: Record<string, Scalar> } = {},
): NodeDefinition {
  const { builder, scripts, callbackNames } = context;
  const id = `${kind} ${wanted}`;
  if (!callbackNames.has(id))
    callbackNames.set(id, scripts.claimName(resource.type, resource, wanted));
  const name = callbackNames.get(id)!;
  const params: Model['params'] = new Map(
    Object.entries(defaults).map(([param, value]) => [param, { default: value }]),
  );
  builder[`${kind}s`].declare(name, resource, { note, params, hasUnknownDefaults: true });
  const special = args.filter(([param, value]) => params.get(param)?.default !== value);
  return builder[kind](name, new Map(special), resource);
}

/** LimboAI fails a task that lacks a setting. */
export function unset(task: Task, setting: string): NodeDefinition {
  task.problems.push(
    `This ${task.kind} had no "${setting}", so it always failed, as this does. Replace or delete it.`,
  );
  return { ...alwaysFail(), label: `Unfinished ${task.kind}` };
}

/** A node's path or, in an argument of its own, the name of the key that holds the node. */
function nodeArguments(task: Task, name: string): Arguments {
  const node = parameterNamed(task, name)?.value;
  if (node instanceof ImportedKey) return [[`${name}_var`, new KeyName(node)]];
  if (!node)
    task.problems.push(
      `This had no "${name}", so it always failed. Here the game is asked all the same. Name one, or delete this node.`,
    );
  return [[name, node ?? '']];
}

function animation(verb: string, note: string, settings: Record<string, Scalar>): Convert {
  return (task) => {
    const args = Object.entries(settings).map(([name, fallback]): [string, Value] => {
      if (typeof fallback === 'number') return [name, task.number(name, fallback, -1e9)];
      return [name, typeof fallback === 'string' ? task.text(name) : task.flag(name)];
    });
    const defaults = { ...settings, animation_player: 'AnimationPlayer', animation_player_var: '' };
    args.push(...nodeArguments(task, 'animation_player'));
    const node = call(task, 'action', task.kind, args, { note, defaults });
    if (task.kind !== 'AwaitAnimation') neverFailing(node);
    const name = task.text('animation_name');
    return Object.assign(node, { label: name ? `${verb} ${name}` : undefined });
  };
}

function listed(task: Task, values: GodotValue[], names: string[] = []): Arguments {
  return values.map((value, index) => {
    const name = names[index] ?? `arg${index + 1}`;
    return [name, parameterOf(task, name, value)?.value ?? null];
  });
}

const ON_NODE = { node: '.', node_var: '', include_delta: false, result_var: '' };

/** What a method and an expression have in common. */
function onNode(task: Task, deltaFlag: string): Arguments {
  return [
    ...nodeArguments(task, 'node'),
    ['include_delta', task.flag(deltaFlag)],
    ['result_var', variableName(task, task.text('result_var'), 'write')],
  ];
}

const callMethod: Convert = (task) => {
  const method = task.text('method');
  const args = [...listed(task, task.list('args')), ...onNode(task, 'args_include_delta')];
  if (!method) return unset(task, 'method');
  const note = `Calls ${method}() on the node, puts the result in the key that result_var names, and succeeds.`;
  const name = `Call${pascalCase(method)}`;
  return neverFailing(call(task, 'action', name, args, { note, defaults: ON_NODE }));
};

const evaluateExpression: Convert = (task) => {
  const names = task.list('input_names').map((each) => `input_${textOf(each)}`);
  const args: Arguments = [
    ['expression', task.text('expression_string')],
    ...listed(task, task.list('input_values'), names),
    ...onNode(task, 'input_include_delta'),
  ];
  task.problems.push(
    'LimboAI ran this expression itself. Here it is only a text for the game. Run it there, or replace this with Set keys.',
  );
  return call(task, 'action', task.kind, args, { defaults: ON_NODE });
};

const consolePrint: Convert = (task) => {
  const values = task
    .list('bb_format_parameters')
    .map((name, index): [string, Value] => [
      `arg${index + 1}`,
      textOf(name) ? task.scope.read(textOf(name)!, name) : null,
    ]);
  const note = "Prints the text, with the other arguments in its placeholders as GDScript's % has.";
  return call(task, 'action', task.kind, [['text', task.text('text')], ...values], { note });
};

const setAgentProperty: Convert = (task) => {
  const [property, sign] = [task.text('property'), task.choice('operation', OPERATIONS)];
  const parameter = parameterNamed(task, 'value');
  if (!property || !parameter) return unset(task, property ? 'value' : 'property');
  const args: Arguments = [
    ['operation', `${sign}=`],
    ['value', parameter.value],
  ];
  return call(task, 'action', `SetAgent${pascalCase(property)}`, args, {
    note: `Changes the agent's ${property}, and succeeds.`,
    defaults: { operation: '=' },
  });
};

const checkAgentProperty: Convert = (task) => {
  const [property, check] = [task.text('property'), task.choice('check_type', CHECKS)];
  const parameter = parameterNamed(task, 'value');
  if (!property || !parameter) return unset(task, property ? 'value' : 'property');
  const args: Arguments = [
    ['check', check],
    ['value', parameter.value],
  ];
  const note = `Compares the agent's ${property} with the value.`;
  return call(task, 'condition', `CheckAgent${pascalCase(property)}`, args, { note });
};

export const SCENE_TASKS: Record<string, Convert> = {
  BTPlayAnimation: animation(
    'Play',
    'Starts the animation. Succeeds when it ends, or after await_completion seconds.',
    { animation_name: '', await_completion: 0, blend: -1, speed: 1, from_end: false },
  ),
  BTAwaitAnimation: animation(
    'Await',
    'Waits for the animation to end, for at most max_time seconds.',
    {
      animation_name: '',
      max_time: 1,
    },
  ),
  BTStopAnimation: animation('Stop', 'Stops the animation if it plays, or any if none is named.', {
    animation_name: '',
    keep_state: false,
  }),
  BTPauseAnimation: animation('Pause', 'Pauses the animation that plays.', {}),
  BTCallMethod: callMethod,
  BTEvaluateExpression: evaluateExpression,
  BTConsolePrint: consolePrint,
  BTSetAgentProperty: setAgentProperty,
  BTCheckAgentProperty: checkAgentProperty,
};
