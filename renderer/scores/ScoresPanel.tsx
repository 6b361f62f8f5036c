import { useEffect, type ReactElement } from 'react';
import { humanize } from '../document/names.js';
import { useShownName } from '../document/view.js';
import { fitScoresPanel, usePanelTitle } from '../shell/dock.js';
import { AxisSelect, SituationBar } from '../tuning/SituationBar.js';
import { WithTuning, type Tuning } from '../tuning/WithTuning.js';
import { useActiveVariant } from '../variants/active.js';
import { ChartTools } from './ChartTools.js';
import { ScoreChart } from './ScoreChart.js';
import './scores.css';

function Scores({ tuning }: { tuning: Tuning }): ReactElement {
  return (
    <>
      <SituationBar study={tuning.study} tools={<ChartTools tuning={tuning} />}>
        <span className="roomy">Score against</span>
        <AxisSelect study={tuning.study} />
      </SituationBar>
      <ScoreChart tuning={tuning} />
    </>
  );
}

export function ScoresPanel(): ReactElement {
  const [decision, variant] = [useShownName('decisions'), useActiveVariant()];
  usePanelTitle(
    'scores',
    decision && humanize(decision) + (variant === undefined ? '' : ` (${humanize(variant)})`),
  );
  const needsRoom = (decision ?? variant) !== undefined;
  useEffect(() => fitScoresPanel(needsRoom), [needsRoom]);
  return (
    <WithTuning view={Scores} isInstant purpose="This chart shows where its choice switches." />
  );
}
