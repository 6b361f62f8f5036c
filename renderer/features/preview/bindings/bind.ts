/** Tying keys, actions and game conditions to the sandbox. */
import { pickBy } from 'remeda';
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { copyJson, type JsonObject } from '../../../../runtime/design-time/json/values.js';
import { canFollow, FACTS, isMeter } from '../../../../runtime/design-time/sandbox/facts/index.js';
import type {
  BehaviourName,
  FactName,
  KeyBinding,
} from '../../../../runtime/design-time/sandbox/format/bindings.js';
import { keysThatScaleCurves, widenedFor } from '../../../../schemas/check/ranges.js';
import { BEHAVIOUR_WORDING } from '../../../../schemas/format/behaviours.js';
import { EFFECT_FIELDS, type Binding } from '../../../../schemas/format/bindings.js';
import { FACT_WORDING } from '../../../../schemas/format/facts.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { setAt, valueAt } from '../../../../schemas/format/paths.js';
import type { Project } from '../../../../schemas/format/project.js';
import { dropOrphanedNumbers } from '../../../core/edits/variants.js';

export const BINDABLE_SECTIONS = ['blackboard', 'actions', 'conditions'] as const;

export interface BindingTarget {
  section: (typeof BINDABLE_SECTIONS)[number];
  name: string;
}
export function isBindable(section: NamedSection): section is BindingTarget['section'] {
  return BINDABLE_SECTIONS.some((each) => each === section);
}

export function bindingPath({ section, name }: BindingTarget): Path {
  return ['bindings', section === 'blackboard' ? 'keys' : section, name];
}

export function bindingOf(project: Project, subject: BindingTarget): Binding | undefined {
  return valueAt(project, bindingPath(subject)) as Binding | undefined;
}

/** A game condition counts as a yes-or-no key. */
export function keyOf(
  { blackboard }: Project,
  { section, name }: BindingTarget,
): KeyDefinition | undefined {
  return section === 'conditions'
    ? { type: 'boolean' }
    : own(section === 'blackboard' ? blackboard : {}, name);
}

export function kindOf(binding: Binding): FactName | BehaviourName {
  return 'fact' in binding ? binding.fact : binding.behaviour;
}

/** One of each kind that fits, with no settings. */
export function possibleBindings(project: Project, subject: BindingTarget): Binding[] {
  if (subject.section === 'actions')
    return (Object.keys(BEHAVIOUR_WORDING) as BehaviourName[]).map((behaviour) => ({ behaviour }));
  const type = keyOf(project, subject)?.type;
  return (Object.keys(FACT_WORDING) as FactName[])
    .filter((fact) => canFollow(type, fact))
    .map((fact) => ({ fact }) as KeyBinding);
}

export function driftsDown(binding: KeyBinding): boolean {
  return binding.fact === 'drift' && typeof binding.perSecond === 'number' && binding.perSecond < 0;
}

/** Its key can be set by hand too. */
export function movesItsKey(binding: Binding): boolean {
  return 'fact' in binding && isMeter(binding.fact);
}

/**
 * Fits a key to its fact: its type, a list's fields, its range unless curves are laid over that,
 * and a full starting value for health and for a need that drifts down.
 */
function fitted(key: KeyDefinition, binding: KeyBinding, scalesCurves: boolean): KeyDefinition {
  const { type, fields } = FACTS[binding.fact];
  const typed: KeyDefinition = canFollow(key.type, binding.fact)
    ? key
    : { type, ...(key.shared && { shared: true }), ...(key.note && { note: key.note }) };
  if (fields) return { ...typed, fields: { ...copyJson(fields), ...typed.fields } };
  if (binding.fact === 'healthFraction') return { ...typed, default: typed.default ?? 1 };
  const widened = !scalesCurves && widenedFor(typed, binding.fact);
  if (widened) return widened;
  return driftsDown(binding) ? { default: typed.max ?? 1, ...typed } : typed;
}

/** An action keeps its effects, in the variants too. */
export function bind(draft: Project, subject: BindingTarget, binding: Binding | undefined): void {
  const path = bindingPath(subject);
  const effectsAt = (at: Path): object =>
    pickBy({ ...(valueAt(draft, at) as JsonObject) }, (_, field) =>
      Object.hasOwn(EFFECT_FIELDS, field),
    );
  setAt(draft, path, binding && { ...binding, ...effectsAt(path) });
  for (const at of Object.keys(draft.variants ?? {}).map((name) => ['variants', name, ...path]))
    if (valueAt(draft, at)) setAt(draft, at, effectsAt(at));
  dropOrphanedNumbers(draft);
  const key = subject.section === 'blackboard' && keyOf(draft, subject);
  if (!key || !binding || !('fact' in binding)) return;
  const scalesCurves = keysThatScaleCurves(draft).has(subject.name);
  draft.blackboard![subject.name] = fitted(key, binding, scalesCurves);
}
