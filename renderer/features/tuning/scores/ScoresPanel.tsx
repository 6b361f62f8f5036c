import { useEffect, type ReactElement } from 'react';
import {
  useActiveVariant,
  useDerived,
  useEditor,
  useShownName,
} from '../../../core/editor/hooks.js';
import { usePanelTitle } from '../../../core/editor/panel-subject.js';
import { humanize } from '../../../core/edits/names.js';
import { LibraryTag } from '../../../core/forms/LibraryNote.js';
import { editedInDecision } from '../../../core/wording/homes.js';
import { AxisSelect, SituationBar } from '../situation/SituationBar.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import { useChartedTree } from '../situation/charted-tree.js';
import { TreeScores, WholeTreeButton } from '../tree-chart/TreeScores.js';
import { ChartTools } from '../chart/ChartTools.js';
import { ScoreChart } from '../chart/ScoreChart.js';
import '../chart/scores.css';

function HomeTag({ decision }: { decision: string }): ReactElement {
  return <LibraryTag edited={editedInDecision(useDerived(), decision)} />;
}

function Scores({ tuning }: { tuning: Tuning }): ReactElement {
  return (
    <>
      <SituationBar
        study={tuning.study}
        tools={
          <>
            <HomeTag decision={tuning.decision} />
            <WholeTreeButton />
            <ChartTools tuning={tuning} />
          </>
        }
      >
        <span className="roomy">Score against</span>
        <AxisSelect tuning={tuning} />
      </SituationBar>
      <ScoreChart tuning={tuning} />
    </>
  );
}

export function ScoresPanel(): ReactElement {
  const editor = useEditor();
  const [decision, variant] = [useShownName('decisions'), useActiveVariant()];
  const charted = useChartedTree();
  const subject = charted?.tree ?? decision;
  usePanelTitle(
    'scores',
    subject && humanize(subject) + (variant === undefined ? '' : ` (${humanize(variant)})`),
  );
  const need =
    (decision ?? variant) !== undefined
      ? 'lines'
      : charted && 'study' in charted
        ? 'strip'
        : 'nothing';
  useEffect(() => editor.panels.fitScores(need), [editor, need]);
  if (charted) return <TreeScores charted={charted} />;
  return (
    <WithTuning view={Scores} isInstant purpose="This chart shows where its choice switches." />
  );
}
