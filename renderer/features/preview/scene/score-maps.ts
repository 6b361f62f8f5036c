/** Which scores the scene paints. The page works them out, as the run lags behind a drag. */
import { firstBy, groupBy } from 'remeda';
import {
  readsAlike,
  rescorerOf,
  type Rescorer,
} from '../../../../runtime/design-time/analysis/rescoring.js';
import type { PlacedCandidates } from '../../../../runtime/design-time/recording/placed-candidates.js';
import { agentsOf } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { distance, type Vector2 } from '../../../../runtime/senses/vector.js';
import type { Project } from '../../../../schemas/format/project.js';
import { selectedOption } from '../../../core/document/selection.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { RunView } from '../../../core/run/run-view.js';
import { optionLook } from '../../../core/wording/options.js';
import { isShown } from '../drawing/overlays.js';
import type { ScoreMap } from '../drawing/scores.js';
import { currentCamera } from './viewport.js';

const POINT_PIXELS = 8;

const rescorers = new WeakMap<Project, Map<string, Rescorer | undefined>>();

function rescorerFor(
  project: Project,
  variant: string | undefined,
  read: PlacedCandidates,
): Rescorer | undefined {
  if (!rescorers.has(project)) rescorers.set(project, new Map());
  const known = rescorers.get(project)!;
  const key = JSON.stringify([variant, read.decision, read.option, read.ranges]);
  if (!known.has(key)) known.set(key, rescorerOf(project, variant, read));
  return known.get(key);
}

/** One option for each list: the selected one, or else the running one, or else the first. */
function shownOptions({ view, document }: Editor, { candidates }: RunView): PlacedCandidates[] {
  const selected = selectedOption(view.selection, document.derived);
  const isSelected = ({ decision, option }: PlacedCandidates): boolean =>
    decision === selected?.decision && option === selected.option;
  const shown = candidates.filter((each) => each.isInTree || isSelected(each));
  return Object.values(groupBy(shown, ({ list }) => list)).map((rivals) =>
    firstBy(rivals, [isSelected, 'desc'], [({ isCurrent }) => isCurrent, 'desc'])!,
  );
}

export function scoreMaps(editor: Editor, run: RunView): ScoreMap[] {
  if (run.candidates.length === 0 || !isShown('candidates')) return [];
  const variant =
    editor.view.variant ?? agentsOf(run.scene).find(({ id }) => id === run.watched?.id)?.variant;
  return shownOptions(editor, run).flatMap((read) => {
    const project = readsAlike(editor.project, run.project, read) ? editor.project : run.project;
    const rescored = rescorerFor(project, variant, read)?.(read.readings);
    if (!rescored) return [];
    return {
      ...rescored,
      ...optionLook(project, read.decision, read.option),
      positions: read.positions,
      top: rescored.scores.reduce((top, score) => Math.max(top, score), 0),
    };
  });
}

/** Such as "Reposition scores 0.62", for the painted place at a point. */
export function describeScoreAt(editor: Editor, point: Vector2): string | undefined {
  const { run } = editor.playback;
  const reach = POINT_PIXELS / currentCamera(editor).zoom;
  const places = (run ? scoreMaps(editor, run) : []).flatMap(({ title, positions, scores }) =>
    positions.map((at, index) => ({ title, score: scores[index]!, gap: distance(at, point) })),
  );
  const nearest = firstBy(places, ({ gap }) => gap);
  return nearest && nearest.gap <= reach
    ? `${nearest.title} scores ${nearest.score.toFixed(2)}`
    : undefined;
}
