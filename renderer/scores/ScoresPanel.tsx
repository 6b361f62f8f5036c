import { ChartLine } from 'lucide-react';
import { useEffect, useMemo, type ReactElement } from 'react';
import { inputsOf } from '../../runtime/analysis/sweep.js';
import { useDerived, type Derived } from '../document/derived.js';
import { humanize } from '../document/names.js';
import { selectedOption, useShownName, useView } from '../document/view.js';
import { declare, declareOption } from '../project/declare.js';
import { fitScoresPanel, usePanelTitle } from '../shell/dock.js';
import { addAtSelection } from '../tree/actions/add.js';
import { EmptyState } from '../ui/EmptyState.js';
import { buildChart } from './chart-model.js';
import { ScoreChart } from './ScoreChart.js';
import { useChartSettings, useSituation } from './situation.js';
import { SituationBar } from './SituationBar.js';
import './scores.css';

function DecisionScores({
  derived,
  decision,
  numberKeys,
}: {
  derived: Derived;
  decision: string;
  numberKeys: string[];
}): ReactElement {
  const { program, project } = derived;
  const chosenInput = useChartSettings((state) => state.input);
  const inputs = useMemo(() => inputsOf(program, program.decision(decision)), [program, decision]);
  const preferred = [chosenInput, ...inputs.filter((name) => name === 'health'), ...inputs];
  const input =
    preferred.find((name) => name !== undefined && numberKeys.includes(name)) ?? numberKeys[0]!;
  const others = useMemo(() => inputs.filter((name) => name !== input), [inputs, input]);
  const situation = useSituation(program, others);
  const model = useMemo(
    () => buildChart(derived, decision, input, situation),
    [derived, decision, input, situation],
  );
  const selected = useView(({ selection }) => {
    const option = selectedOption(selection, project);
    return option?.decision === decision ? option.option : undefined;
  });
  return (
    <>
      <SituationBar
        decision={decision}
        keys={program.declared.keys}
        input={input}
        numberKeys={numberKeys}
        situation={situation}
      />
      <ScoreChart model={model} selected={selected} />
    </>
  );
}

function NextStep({
  text,
  button,
  onClick,
}: {
  text: string;
  button: string;
  onClick: () => unknown;
}): ReactElement {
  return (
    <EmptyState icon={ChartLine} text={text}>
      <button className="button" onClick={onClick}>
        {button}
      </button>
    </EmptyState>
  );
}

export function ScoresPanel(): ReactElement {
  const derived = useDerived();
  const decision = useShownName('decisions');
  usePanelTitle('scores', decision && humanize(decision));
  const hasDecision = decision !== undefined;
  useEffect(() => fitScoresPanel(hasDecision), [hasDecision]);
  const { program } = derived;
  const numberKeys = [...program.declared.keys].flatMap(([name, { definition }]) =>
    definition.type === 'number' ? name : [],
  );
  if (decision === undefined) {
    const text =
      'A utility node scores its options with curves and does the best. This chart shows where its choice switches.';
    return (
      <NextStep text={text} button="Add a utility node" onClick={() => addAtSelection('utility')} />
    );
  }
  if (numberKeys.length === 0) {
    return (
      <NextStep
        text="Curves read a number, such as health. There is no number key yet."
        button="Add a key"
        onClick={() => declare('blackboard')}
      />
    );
  }
  if (program.decision(decision).options.length === 0) {
    return (
      <NextStep
        text={`${humanize(decision)} has nothing to choose from yet.`}
        button="Add an option"
        onClick={() => declareOption(decision)}
      />
    );
  }
  return <DecisionScores derived={derived} decision={decision} numberKeys={numberKeys} />;
}
