import { useEffect, type ReactElement } from 'react';
import {
  useActiveVariant,
  useDerived,
  useEditor,
  useShownName,
} from '../../../core/editor/hooks.js';
import { usePanelTitle } from '../../../core/editor/panel-subject.js';
import { humanize } from '../../../core/edits/names.js';
import { LibraryNote } from '../../../core/forms/LibraryNote.js';
import { editedInDecision } from '../../../core/wording/homes.js';
import { AxisSelect, SituationBar } from '../situation/SituationBar.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import { ChartTools } from './ChartTools.js';
import { ScoreChart } from './ScoreChart.js';
import './scores.css';

function HomeNote({ decision }: { decision: string }): ReactElement {
  return <LibraryNote edited={editedInDecision(useDerived(), decision)} />;
}

function Scores({ tuning }: { tuning: Tuning }): ReactElement {
  return (
    <>
      <HomeNote decision={tuning.decision} />
      <SituationBar study={tuning.study} tools={<ChartTools tuning={tuning} />}>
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
  usePanelTitle(
    'scores',
    decision && humanize(decision) + (variant === undefined ? '' : ` (${humanize(variant)})`),
  );
  const needsRoom = (decision ?? variant) !== undefined;
  useEffect(() => editor.panels.fitScores(needsRoom), [editor, needsRoom]);
  return (
    <WithTuning view={Scores} isInstant purpose="This chart shows where its choice switches." />
  );
}
