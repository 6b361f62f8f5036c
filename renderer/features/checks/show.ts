import { own } from '../../../runtime/brain/format/own.js';
import { withOneCandidate } from '../../../runtime/design-time/analysis/candidates.js';
import { subjectOf } from '../../../runtime/design-time/analysis/study.js';
import {
  CHECK_DEFAULTS,
  type Check,
  type Outcome,
} from '../../../runtime/design-time/checks/definition.js';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import { currentProject } from '../../core/document/document.js';
import { useView } from '../../core/document/view.js';
import { showRun } from '../../core/run/playback.js';
import { showPanel } from '../../shell/dock.js';
import { notify } from '../../ui/notices.js';
import { useChartSettings } from '../tuning/chart/chart-settings.js';
import { completed, useTuningSettings } from '../tuning/situation/situation.js';

/** Opens a check at the tick or the point that its result names. */
export function showCheck(check: Check, { tick, npc, at }: Outcome): void {
  const project = currentProject();
  if (check.type === 'chooses' || check.type === 'crossover') {
    const { decision, values, variant } = check;
    if (!own(project.decisions, decision ?? '')) return notify('Choose its decision first.');
    const { blackboard } = withOneCandidate(subjectOf(project, decision!, variant));
    const input = check.type === 'crossover' ? check.input : undefined;
    useView.setState(({ shown }) => ({
      shown: { ...shown, decisions: decision, variants: variant },
    }));
    useTuningSettings.setState({
      input,
      pinned: {
        ...completed(values, blackboard),
        ...(input !== undefined && at !== undefined && { [input]: at }),
      },
    });
    useChartSettings.setState({ zoom: undefined });
    return showPanel('scores');
  }
  const { scene = '', seed, variant, script = [], ticks = CHECK_DEFAULTS.ticks } = check;
  if (!own(project.scenes, scene)) return notify('Choose its scene first.');
  const recorder = Recorder.playing({ project, scene, seed, variant }, script, ticks);
  showRun(recorder, tick ?? ticks, npc ?? check.npc);
  showPanel('sandbox');
  showPanel('why');
}
