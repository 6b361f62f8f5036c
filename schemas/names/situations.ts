/** A situation's values must name keys, and fit them. */
import type { Problem } from '../../runtime/brain/format/problems.js';
import { namesIn, unknownName } from '../../runtime/brain/format/suggest.js';
import { mismatch } from '../../runtime/brain/format/values.js';
import { withCandidateFields } from '../../runtime/design-time/analysis/candidates.js';
import { keyNamed } from '../../runtime/design-time/analysis/stand-ins.js';
import type { Project } from '../format/project.js';

export function checkSituations({
  situations = {},
  blackboard = {},
  decisions = {},
}: Project): Problem[] {
  const params = Object.values(decisions).flatMap((each) => Object.entries(each.params ?? {}));
  const keys = withCandidateFields({ ...Object.fromEntries(params), ...blackboard });
  return Object.entries(situations).flatMap(([situation, { values = {} }]) =>
    Object.entries(values).flatMap(([name, value]): Problem[] => {
      const key = keyNamed(name, keys);
      const wrong = key && mismatch(key, value);
      const message = key
        ? wrong && `The value for "${name}" ${wrong}.`
        : unknownName('key', name, namesIn(keys));
      return message
        ? [{ severity: 'error', message, path: ['situations', situation, 'values', name] }]
        : [];
    }),
  );
}
