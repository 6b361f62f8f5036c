import { omitBy } from 'remeda';
import { compileExpression } from '../../../brain/expressions/compile.js';
import type { Scope } from '../../../brain/expressions/expression.js';
import { isFormula } from '../../../brain/expressions/read.js';
import { ExpressionError } from '../../../brain/expressions/tokens.js';
import type { KeyDefinition, ValueType } from '../../../brain/format/definition.js';
import { KEY_TYPES } from '../../../brain/format/key-types.js';
import { own } from '../../../brain/format/own.js';
import type { Path } from '../../../brain/format/problems.js';
import { checkingScope } from '../../analysis/checking-scope.js';
import { canFollow, FACTS } from '../facts/index.js';
import {
  KEY_SETTINGS,
  keysNamedBy,
  type ActionBinding,
  type FactName,
  type KeyBinding,
} from '../format/bindings.js';
import { withArguments } from '../format/formulas.js';
import type { Checker } from './checker.js';

/** Facts that a team cannot know together. */
const PERSONAL: FactName[] = ['health', 'healthFraction', 'position'];

function checkTagAndTeam(checker: Checker, binding: KeyBinding | ActionBinding, path: Path): void {
  const tag = 'tag' in binding ? binding.tag : undefined;
  if (tag && !checker.tags.has(tag))
    checker.report(
      `No scene has a place or a pickup tagged "${tag}".`,
      [...path, 'tag'],
      'warning',
    );
  const team = 'team' in binding ? binding.team : undefined;
  if (team && !checker.teams.has(team))
    checker.report(`No scene has anyone on the team "${team}".`, [...path, 'team'], 'warning');
}

function checkFact(
  checker: Checker,
  name: string,
  key: KeyDefinition,
  binding: KeyBinding,
  path: Path,
): void {
  const { type, fields } = FACTS[binding.fact];
  checkTagAndTeam(checker, binding, path);
  if (key.shared && PERSONAL.includes(binding.fact))
    checker.report(
      `"${name}" is shared, but its sandbox fact is about one NPC, so the whole team gets one member's.`,
      path,
      'warning',
    );
  if (key.type === 'event' && !canFollow(key.type, binding.fact))
    return checker.report(
      `"${name}" is an event, so it must follow a moment, such as a hit.`,
      path,
    );
  if (!canFollow(key.type, binding.fact))
    return checker.report(
      `"${name}" holds ${KEY_TYPES[key.type].noun}, but its sandbox fact is ${KEY_TYPES[type].noun}.`,
      path,
    );
  for (const [field, declared] of Object.entries(key.fields ?? {})) {
    const given = own(fields, field);
    if (given && given.type !== declared.type)
      checker.report(
        `The sandbox gives ${KEY_TYPES[given.type].noun} for the field "${field}" of "${name}".`,
        path,
      );
  }
}

function checkAction(checker: Checker, binding: ActionBinding, path: Path): void {
  checkTagAndTeam(checker, binding, path);
  for (const [setting, name] of keysNamedBy(binding)) {
    const key = checker.key(name, [...path, setting]);
    if (key && key.type !== KEY_SETTINGS[setting])
      checker.report(`"${name}" must hold ${KEY_TYPES[KEY_SETTINGS[setting]].noun}.`, [
        ...path,
        setting,
      ]);
  }
  checker.effects(binding.effects, [...path, 'effects']);
  checker.effects(binding.effectsPerSecond, [...path, 'effectsPerSecond']);
  checker.values(omitBy(binding.sets ?? {}, isFormula), [...path, 'sets']);
}

function checkFormula(
  checker: Checker,
  value: unknown,
  scope: Scope,
  path: Path,
  type: ValueType = 'number',
): void {
  if (!isFormula(value)) return;
  try {
    compileExpression(value.expr, scope, type);
  } catch (error) {
    if (!(error instanceof ExpressionError)) throw error;
    const place = error.offset > 0 ? ` (character ${error.offset + 1} of "${value.expr}")` : '';
    checker.report(error.message + place, [...path, 'expr']);
  }
}

function checkFormulas(
  checker: Checker,
  binding: KeyBinding | ActionBinding,
  scope: Scope,
  path: Path,
): void {
  const { effects, effectsPerSecond, sets, ...settings } = binding as ActionBinding;
  for (const [name, value] of Object.entries(settings))
    checkFormula(checker, value, scope, [...path, name]);
  for (const [part, amounts = {}] of Object.entries({ effects, effectsPerSecond }))
    for (const [name, value] of Object.entries(amounts))
      checkFormula(checker, value, scope, [...path, part, name]);
  for (const [name, value] of Object.entries(sets ?? {})) {
    const at = [...path, 'sets', name];
    const key = isFormula(value) && checker.key(name, at);
    if (key && key.type === 'event')
      checker.report(`"${name}" is an event, so it is sent and not set.`, at);
    else if (key) checkFormula(checker, value, scope, at, key.type);
  }
}

export function checkBindings(checker: Checker): void {
  const { blackboard = {}, actions, conditions, bindings } = checker.project;
  const scope = { ...checkingScope(blackboard), actions: new Set(Object.keys(actions ?? {})) };
  const scopeOf = (callback: { params?: Record<string, KeyDefinition> } | undefined): Scope =>
    withArguments(scope, new Map(Object.entries(callback?.params ?? {})));
  for (const [name, binding] of Object.entries(bindings?.keys ?? {})) {
    const path = ['bindings', 'keys', name];
    const key = checker.key(name, path);
    if (key) checkFact(checker, name, key, binding, path);
    checkFormulas(checker, binding, scope, path);
  }
  for (const [name, binding] of Object.entries(bindings?.actions ?? {})) {
    const path = ['bindings', 'actions', name];
    const action = checker.find('action', actions, name, path);
    checkAction(checker, binding, path);
    checkFormulas(checker, binding, { ...scopeOf(action), mayDraw: true }, path);
  }
  for (const [name, binding] of Object.entries(bindings?.conditions ?? {})) {
    const path = ['bindings', 'conditions', name];
    if (checker.find('game condition', conditions, name, path))
      checkFact(checker, name, { type: 'boolean' }, binding, path);
    checkFormulas(checker, binding, scopeOf(own(conditions, name)), path);
  }
}
