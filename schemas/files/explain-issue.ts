import { isPlainObject } from 'remeda';
import type { z } from 'zod';
import type { Path, Problem } from '../../runtime/brain/format/problems.js';
import { describeValue, didYouMean } from '../../runtime/brain/format/suggest.js';
import { valueAt } from '../format/paths.js';

type Issue = z.core.$ZodIssue;

const EXPECTED: Record<string, string> = {
  number: 'a number',
  string: 'text',
  boolean: 'true or false',
  array: 'a list',
  tuple: 'a list of two numbers',
  object: 'an object',
  record: 'an object',
};

function expectation(issue: Issue): string {
  if (issue.code === 'invalid_type') return EXPECTED[issue.expected] ?? issue.expected;
  if (issue.code === 'invalid_value')
    return issue.values.map((value) => JSON.stringify(value)).join(' or ');
  if (issue.code === 'too_small' || issue.code === 'too_big') return EXPECTED.tuple!;
  if (issue.code !== 'invalid_union') return issue.message.replace(/^must be /, '');
  return [...new Set(issue.errors.map(([first]) => expectation(first!)))].join(', or ');
}

function knownValues(issue: Issue): string[] | undefined {
  if (issue.code === 'invalid_value') return issue.values.map(String);
  return issue.code === 'invalid_union' && 'options' in issue
    ? issue.options?.map(String)
    : undefined;
}

function explain(issue: Issue, path: Path, found: unknown): string {
  const last = path.at(-1);
  const subject = typeof last === 'string' ? `"${last}"` : 'This item';
  const known = knownValues(issue);
  const oneOf = known ? ` Use one of: ${known.join(', ')}.` : '';
  if (found === undefined) return `${subject} is missing.${oneOf}`;
  if (known)
    return `${subject} cannot be ${describeValue(found)}.${(typeof found === 'string' && didYouMean(found, known)) || oneOf}`;
  if (issue.code === 'too_big' && issue.origin === 'array' && issue.maximum > 2)
    return `${subject} may list at most ${issue.maximum}.`;
  const expected = expectation(issue);
  const isQuoted =
    typeof found === 'string' &&
    expected.startsWith('a number') &&
    Number.isFinite(parseFloat(found));
  return `${subject} must be ${expected}, but is ${describeValue(found)}.${isQuoted ? ' Remove the quotes.' : ''}`;
}

/** The complaints of the one alternative of a union that the value was meant to be. */
function meantAmong(alternatives: Issue[][], value: unknown): Issue[] | undefined {
  const deeper = alternatives.filter(
    ([first]) => first!.path.length > 0 || first!.code === 'unrecognized_keys',
  );
  if (deeper.length < 2) return deeper[0];
  if (!isPlainObject(value)) return undefined;
  const lacksField = ({ path }: Issue): boolean =>
    path.length === 1 && valueAt(value, path as Path) === undefined;
  return deeper.find((issues) => !issues.some(lacksField)) ?? deeper[0];
}

/** Puts a schema's complaint in plain words. */
export function explainIssue(issue: Issue, json: unknown): (Problem & { isAboutName?: boolean })[] {
  const path = issue.path as Path;
  if (issue.code === 'unrecognized_keys') {
    const messages = JSON.parse(issue.message) as string[];
    return issue.keys.map((name, index) => ({
      severity: 'error',
      message: messages[index]!,
      path: [...path, name],
      isAboutName: true,
    }));
  }
  const meant = issue.code === 'invalid_union' && meantAmong(issue.errors, valueAt(json, path));
  if (meant) {
    return meant.flatMap((inner) =>
      explainIssue({ ...inner, path: [...path, ...inner.path] }, json),
    );
  }
  return [{ severity: 'error', message: explain(issue, path, valueAt(json, path)), path }];
}
