/** Fitting a project's decision. The search is in `runtime/design-time/fit`, and this gives it the editor's way to store a number. */
import { produce } from 'immer';
import type { Path } from '../../runtime/brain/format/problems.js';
import { pathInOption } from '../../runtime/design-time/analysis/parameters.js';
import type { Titles } from '../../runtime/design-time/checks/titles.js';
import { addOffered, fit } from '../../runtime/design-time/fit/fit.js';
import { move } from '../../runtime/design-time/fit/move.js';
import { playedChecksBroken, preview } from '../../runtime/design-time/fit/preview.js';
import type {
  Change,
  Edit,
  Fit,
  FitRequest,
  Moved,
  MoveRequest,
  NamedMessage,
  Offer,
  Place,
  Preview,
  Target,
  View,
} from '../../runtime/design-time/fit/terms.js';
import type { Project } from '../format/project.js';
import { setNumber } from '../variants/overrides.js';

export function pathOfPlace(project: Project, decision: string, place: Place): Path {
  const index = project.decisions![decision]!.options!.findIndex(({ id }) => id === place.option);
  return ['decisions', decision, 'options', index, ...pathInOption({ ...place, value: 0 })];
}

export function applyChanges(draft: Project, target: Target, changes: Change[]): void {
  for (const { parameter, value } of changes)
    setNumber(draft, target.variant, pathOfPlace(draft, target.decision, parameter), value);
}

export function withChanges(project: Project, target: Target, changes: Change[]): Project {
  return produce(project, (draft: Project) => applyChanges(draft, target, changes));
}

/** Adds the curve. The numbers are then for another fit to find. */
export function applyOffer(draft: Project, target: Target, offer: Offer): void {
  addOffered(draft, target, offer);
}

const edit = withChanges as Edit;

export function fitDecision(project: Project, request: FitRequest): Fit {
  return fit(project, request, edit);
}

/** In a drag, give it the project as it was at the start. */
export function moveCrossover(project: Project, request: MoveRequest, titles?: Titles): Moved {
  return move(project, request, edit, titles);
}

export function previewFit(
  project: Project,
  target: Target,
  changes: Change[],
  views?: View[],
): Preview {
  return preview(project, withChanges(project, target, changes), target, views);
}

/** It plays every scene that has a check, so it may be slow. */
export function checksBrokenBy(
  project: Project,
  target: Target,
  changes: Change[],
  titles?: Titles,
): NamedMessage[] {
  if (changes.length === 0) return [];
  return playedChecksBroken(project, withChanges(project, target, changes), titles);
}
