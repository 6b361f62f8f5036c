import type { Project } from '../../../schemas/format/project.js';
import { indexNodes } from '../../../schemas/node-places.js';
import { optionsOf } from '../../document/edits/options.js';
import { currentProject, editFor } from '../../document/store.js';
import { transitionsOf } from '../../machine/actions.js';
import { optionLook } from '../../scores/option-look.js';
import { notify } from '../../ui/notices.js';
import { nodeTitle } from '../node-wording.js';

function sideEffects(before: Project, after: Project): string[] {
  const now = indexNodes(after);
  const options = Object.keys(before.decisions ?? {}).flatMap((decision) =>
    optionsOf(before, decision)
      .filter(({ id }) => !optionsOf(after, decision).some((kept) => kept.id === id))
      .map(
        ({ id }) =>
          `The option ${optionLook(before, decision, id).title} went too, with its curves.`,
      ),
  );
  const nodes = [...indexNodes(before).values()].flatMap((old) => {
    const place = now.get(old.id);
    const lost = place ? transitionsOf(old).length - transitionsOf(place).length : 0;
    if (lost > 0) return `${lost === 1 ? 'One transition' : `${lost} transitions`} went too.`;
    return place?.isParked && !place.parent && !old.isParked
      ? `${nodeTitle(old.node)} is parked, and no longer runs.`
      : [];
  });
  return [...options, ...nodes];
}

/** Makes an edit, and tells of what it took with it that the canvas does not plainly show. */
export function editAndTell<Result>(change: (draft: Project) => Result): Result {
  const before = currentProject();
  const result = editFor(change);
  const effects = sideEffects(before, currentProject());
  if (effects.length > 0) notify(effects.slice(0, 3).join(' '));
  return result;
}
