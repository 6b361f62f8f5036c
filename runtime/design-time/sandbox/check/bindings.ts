import type { KeyDefinition } from '../../../brain/format/definition.js';
import { KEY_TYPES } from '../../../brain/format/key-types.js';
import { own } from '../../../brain/format/own.js';
import type { Path } from '../../../brain/format/problems.js';
import { canFollow, FACTS } from '../facts/index.js';
import {
  KEY_SETTINGS,
  keysNamedBy,
  type ActionBinding,
  type FactName,
  type KeyBinding,
} from '../format/bindings.js';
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
  checker.values(binding.sets, [...path, 'sets']);
}

export function checkBindings(checker: Checker): void {
  const { actions, conditions, bindings } = checker.project;
  for (const [name, binding] of Object.entries(bindings?.keys ?? {})) {
    const path = ['bindings', 'keys', name];
    const key = checker.key(name, path);
    if (key) checkFact(checker, name, key, binding, path);
  }
  for (const [name, binding] of Object.entries(bindings?.actions ?? {})) {
    const path = ['bindings', 'actions', name];
    checker.find('action', actions, name, path);
    checkAction(checker, binding, path);
  }
  for (const [name, binding] of Object.entries(bindings?.conditions ?? {})) {
    const path = ['bindings', 'conditions', name];
    if (checker.find('game condition', conditions, name, path))
      checkFact(checker, name, { type: 'boolean' }, binding, path);
  }
}
