/** Guesses from a name what it should be bound to. It knows English words only. */
import { FACTS } from '../../../../runtime/design-time/sandbox/facts/index.js';
import { METER_FACTS } from '../../../../runtime/design-time/sandbox/facts/meters.js';
import type { FactName } from '../../../../runtime/design-time/sandbox/format/bindings.js';
import { tagsIn } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { isMentionOf } from '../../../../schemas/names/mention.js';
import type { Derived } from '../../../core/document/derived.js';
import { humanize } from '../../../core/edits/names.js';
import { wordingOf, type Binding } from '../../../../schemas/format/bindings.js';
import { keyOf, kindOf, possibleBindings, type BindingTarget } from './bind.js';

const MOST_SUGGESTED = 2;
const ENDINGS = /(ing|ed|es|s|y|ry|er|ness|ion|e)$/;
/** Words that, with a tag in the name, mean a place. */
const PLACE_WORDS: Record<string, string[]> = {
  distanceToPlace: ['distance', 'dist'],
  atPlace: ['at', 'in', 'near', 'on'],
};

const FALLING_NEEDS = ['energy', 'stamina'];

function stem(word: string): string {
  return word.length > 4 ? word.replace(ENDINGS, '') : word;
}

function wordsOf(name: string): string[] {
  const words = humanize(name)
    .toLowerCase()
    .split(/[^\p{L}]+/u);
  return [...new Set([...words, words.join('')])].filter(Boolean);
}

/** The likeliest first. */
export function suggestBindings(derived: Derived, subject: BindingTarget): Binding[] {
  const { project } = derived;
  const words = wordsOf(subject.name);
  const mentions = (word: string): boolean =>
    words.some((each) => stem(each) === stem(word) || stem(each) === word || each === `${word}s`);
  const tag = tagsIn(project).find((each) => wordsOf(each).some(mentions));
  // An option starts out running the action of its own name.
  const target = Object.values(project.decisions ?? {})
    .flatMap(({ options }) => options)
    .find((option) => option?.id === subject.name)?.into;
  const isFraction = (keyOf(project, subject)?.max ?? Infinity) <= 1;

  function merit(binding: Binding): number {
    const [kind, { words: own, fields }] = [kindOf(binding), wordingOf(binding)];
    if (kind === (isFraction ? 'health' : 'healthFraction')) return 0;
    const takesTag = tag !== undefined && 'tag' in fields;
    const matches = [...own.split(' '), ...((takesTag && PLACE_WORDS[kind]) || [])].filter(
      mentions,
    ).length;
    return matches + (takesTag && (matches > 0 || kind === 'places') ? 1 : 0);
  }

  // A fact would overwrite what the tree sets. A meter only moves it.
  const isSetByTree =
    subject.section === 'blackboard' &&
    derived.uses.some(
      (use) =>
        isMentionOf(use, ['blackboard'], subject.name) &&
        use.form === 'field' &&
        use.path[0] === 'trees' &&
        use.path.at(-2) === 'values',
    );
  const isLikely = (binding: Binding): boolean =>
    merit(binding) > 0 && (!isSetByTree || kindOf(binding) in METER_FACTS);
  const fitting = possibleBindings(project, subject).filter(isLikely);
  // A key that nothing reads yet may as well change its type.
  const mayRetype =
    fitting.length === 0 &&
    subject.section === 'blackboard' &&
    keyOf(project, subject)?.type !== 'event' &&
    !derived.uses.some((use) => isMentionOf(use, ['blackboard'], subject.name));
  const sinks = FALLING_NEEDS.some(mentions);
  return (
    mayRetype
      ? (Object.keys(FACTS) as FactName[]).map((fact) => ({ fact }) as Binding).filter(isLikely)
      : fitting
  )
    .map((binding): Binding =>
      kindOf(binding) === 'drift' && sinks
        ? { fact: 'drift', perSecond: -FACTS.drift.defaults.perSecond }
        : binding,
    )
    .sort((a, b) => merit(b) - merit(a))
    .slice(0, MOST_SUGGESTED)
    .map((binding) =>
      tag !== undefined && 'tag' in wordingOf(binding).fields ? { ...binding, tag } : binding,
    )
    .map((binding) =>
      target !== undefined && 'behaviour' in binding && 'target' in wordingOf(binding).fields
        ? ({ ...binding, target } as Binding)
        : binding,
    );
}

export function describeBinding(binding: Binding): string {
  const { tag, team } = binding as { tag?: string; team?: string };
  return [wordingOf(binding).title, tag, team].filter(Boolean).join(': ');
}
