/** Turns a number in a formula into a key, whose starting value a variant can change. */
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import type { Token } from '../../../runtime/brain/expressions/tokens.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setAt } from '../../../schemas/format/paths.js';
import type { Project } from '../../../schemas/format/project.js';
import { tokenizeLoosely } from '../../../schemas/names/formula-names.js';
import { keyAt } from '../units/formula-keys.js';
import { namesTaken } from './named.js';
import { freeName } from './names.js';

const COMPARISONS = ['<', '<=', '>', '>=', '==', '!='];

export interface NumberToKey {
  /** As it is written. */
  text: string;
  name: string;
  edit: (draft: Project) => void;
}

/** The index of the name that a number is compared with, as in `health < 25` or `since(hit) < 2`. */
function comparedName(tokens: Token[], index: number): number | undefined {
  const isSign = (at: number): boolean => COMPARISONS.includes(tokens[at]?.text ?? '');
  let at = isSign(index - 1) ? index - 2 : isSign(index + 1) ? index + 2 : -1;
  if (at < index) while (tokens[at]?.text === ')') at--;
  else while (['.', '('].includes(tokens[at + 1]?.text ?? '')) at += 2;
  return tokens[at]?.kind === 'name' ? at : undefined;
}

/** It takes the range of the key that it is compared with, so that both read in the same units. */
function keyFor(value: number, other: KeyDefinition | undefined): KeyDefinition {
  const { min = 0, max, integer } = other ?? {};
  if (max !== undefined && value >= min && value <= max)
    return {
      type: 'number',
      default: value,
      min,
      max,
      ...(integer && value % 1 === 0 && { integer }),
    };
  return { type: 'number', default: value };
}

/** One for each number of the formula at a path. `purpose` names a number that is not compared. */
export function numbersToKeys(
  project: Project,
  path: Path,
  formula: string,
  scope: Scope,
  purpose: string,
): NumberToKey[] {
  const tokens = tokenizeLoosely(formula);
  const taken = [...namesTaken(project, ['blackboard']), ...scope.keys.keys()];
  return tokens.flatMap(({ kind, text, start }, index) => {
    if (kind !== 'number' || !Number.isFinite(Number(text))) return [];
    const at = comparedName(tokens, index);
    const isCall =
      at !== undefined && tokens[at - 1]?.text === '(' && tokens[at - 2]?.kind === 'name';
    const suffix = isCall && tokens[at - 2]!.text === 'since' ? 'Seconds' : 'Limit';
    const name = freeName(at === undefined ? purpose : tokens[at]!.text + suffix, taken);
    const key = keyFor(
      Number(text),
      at === undefined || isCall ? undefined : keyAt(tokens, at, scope),
    );
    const edit = (draft: Project): void => {
      setAt(draft, ['blackboard', name], key);
      // A number may touch a word, as in `2and`, which a name may not.
      const rest = formula.slice(start + text.length).replace(/^(?=[\p{L}_])/u, ' ');
      setAt(draft, path, formula.slice(0, start) + name + rest);
    };
    return { text, name, edit };
  });
}
