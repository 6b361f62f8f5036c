/** Says what else moves with a named curve. */
import { own } from '../../../../runtime/brain/format/own.js';
import { otherUsersOf } from '../../../../runtime/design-time/resolve/named-curves.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Editor } from '../../../core/editor/editor.js';
import { humanize } from '../../../core/edits/names.js';
import { notify } from '../../../ui/notices.js';

const MOST_NAMED = 5;

export function listed(titles: string[]): string {
  const rest = titles.length - MOST_NAMED;
  const shown = rest > 1 ? [...titles.slice(0, MOST_NAMED), `${rest} more`] : titles;
  return new Intl.ListFormat('en-GB').format(shown);
}

/** Such as "the decisions Flee and Rest". Nothing if no other uses the curve. */
export function otherDecisions(
  project: Project,
  curve: string | undefined,
  decision: string | undefined,
): string | undefined {
  const others = otherUsersOf(project, curve, decision).map(humanize);
  if (others.length === 0) return undefined;
  return `the ${others.length === 1 ? 'decision' : 'decisions'} ${listed(others)}`;
}

/** The named curve that one edit has changed, in the base or in a variant. */
function movedCurve(
  before: Project,
  after: Project,
  variant: string | undefined,
): string | undefined {
  if (before.decisions !== after.decisions) return undefined;
  const numbersIn = ({ variants }: Project, name: string): unknown =>
    own(own(variants, variant ?? '')?.curves, name);
  return Object.keys(after.curves ?? {}).find(
    (name) =>
      own(before.curves, name) &&
      (own(before.curves, name) !== own(after.curves, name) ||
        (own(before.variants, variant ?? '') &&
          numbersIn(before, name) !== numbersIn(after, name))),
  );
}

/** Tells of an edit that reaches beyond the decision and the variant on screen. */
export function tellOfWiderEdits({ document, view }: Editor): void {
  document.store.subscribe(({ history: { past, present } }, { history: { present: before } }) => {
    if (past.at(-1)?.joined.project !== before) return;
    const { variant, selection } = view;
    const isOfBase = present.decisions !== before.decisions || present.curves !== before.curves;
    // A named curve's own form lists its uses.
    const isListed = selection.kind === 'named' && selection.section === 'curves';
    const curve = isListed ? undefined : movedCurve(before, present, variant);
    const others = otherDecisions(present, curve, view.shownName('decisions'));
    const lines = [
      variant !== undefined && isOfBase && 'That changed the base, and so every variant.',
      others && `The curve ${humanize(curve!)} is shared, so that also moved ${others}.`,
    ].filter(Boolean);
    if (lines.length > 0) notify(lines.join(' '));
  });
}
