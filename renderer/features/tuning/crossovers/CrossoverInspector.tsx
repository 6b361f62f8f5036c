import { Pin, ShieldPlus } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import { FLICKER_RUN } from '../../../../runtime/design-time/analysis/flicker.js';
import {
  isSameParameter,
  sharedCurveOf,
  type Parameter,
} from '../../../../runtime/design-time/analysis/parameters.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { sweepOf } from '../../../../runtime/design-time/analysis/study.js';
import { DECISION_FIELDS } from '../../../../schemas/format/decisions.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { addCheck } from '../../../core/declarations/add-check.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { FieldRows } from '../../../core/forms/FieldRows.js';
import { Row, Section } from '../../../core/forms/Layout.js';
import { parseDistance, parseSwitch } from '../../../core/units/typed-input.js';
import { writeNumber } from '../../../core/variants/active.js';
import { TextInput } from '../../../ui/TextInput.js';
import { crossoverCheck } from '../situation/checks.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import {
  describeCause,
  describeLever,
  describePair,
  describeSolution,
} from '../situation/wording.js';
import { otherDecisions } from '../curves/sharing.js';
import { CrossoverMove, useOpenMove } from './move.js';
import { pinOf, togglePin } from './pins.js';
import { useCrossovers, useSelectedCrossover } from './use-crossovers.js';

const MOST_LEVERS = 4;
const USUAL_JITTER = 0.02;

interface Props {
  tuning: Tuning;
  crossover: Crossover;
}

function AlsoMoved({
  tuning,
  parameter,
}: {
  tuning: Tuning;
  parameter: Parameter;
}): ReactElement | null {
  const others = otherDecisions(
    useProject(),
    sharedCurveOf(tuning.study, parameter),
    tuning.decision,
  );
  return others ? <small>also moves {others}</small> : null;
}

function Solver({ tuning, crossover }: Props): ReactElement {
  const editor = useEditor();
  const { move, solutions = [], chosen, changes = [], refusal } = useOpenMove();
  const { axis } = tuning;
  return (
    <>
      <Row
        label="Switches at"
        help="Type where the choice should switch, or drag its marker. One number changes to put it there, or more if another crossover is pinned."
      >
        <TextInput
          label="Switches at"
          text={axis.formatSwitch(crossover.at)}
          parse={(text) => parseSwitch(axis, text)}
          onChange={(at) => new CrossoverMove(editor, tuning, crossover).to(at)}
        />
      </Row>
      {refusal && (
        <p className="field-error" role="alert">
          Nothing was changed. {refusal}
        </p>
      )}
      {move && changes.length > 0 && (
        <div className="fit-effects" role="group" aria-label="Changed">
          <p className="muted">With the pinned crossovers kept in place, this changed:</p>
          {changes.map((change, index) => (
            <p key={index}>
              {describeSolution(move.tuning, change)}{' '}
              <AlsoMoved tuning={move.tuning} parameter={change.parameter} />
            </p>
          ))}
        </div>
      )}
      {move && chosen && solutions.length > 1 && (
        <p className="muted">One number changed to put it there. You can pick another:</p>
      )}
      {move && chosen && (
        <div className="solutions" role="radiogroup" aria-label="Change">
          {solutions.map((solution, index) => (
            <label key={index}>
              <input
                type="radio"
                name="solution"
                checked={isSameParameter(solution.parameter, chosen.parameter)}
                onChange={() => move.choose(solution)}
              />
              <span>
                {describeSolution(move.tuning, solution)}
                <AlsoMoved tuning={move.tuning} parameter={solution.parameter} />
                {solution.disturbed > 0 && (
                  <small>
                    also changes{' '}
                    {solution.disturbed === 1
                      ? 'another crossover'
                      : `${solution.disturbed} other crossovers`}
                  </small>
                )}
              </span>
            </label>
          ))}
        </div>
      )}
    </>
  );
}

/** For a flicker that no inertia stops. The jitter may reach past the selected crossover. */
function lastingCause(tuning: Tuning, within: Crossover[]): string {
  const [cause] = within.flatMap((crossover) => describeCause(tuning, crossover) ?? []);
  if (cause) return `, as ${cause} here`;
  return tuning.study.decision.pick === 'weighted' ? ', as the decision is a weighted draw' : '';
}

function FlickerTest({
  tuning,
  crossover: { at },
  all,
}: Props & { all: Crossover[] }): ReactElement {
  const editor = useEditor();
  const { study, axis, decision, topic } = tuning;
  const [jitter, setJitter] = useState(
    axis.isInteger ? 1 : (axis.range[1] - axis.range[0]) * USUAL_JITTER,
  );
  const { latest, current } = useAnalysis(
    'flicker',
    topic,
    useMemo((): JobArguments<'flicker'> => [study, at, jitter], [study, at, jitter]),
  );
  const within = all.filter((each) => Math.abs(each.at - at) <= jitter);
  const rate = latest && rounded(latest.switchesPerSecond, 1);
  return (
    <Section title="Flicker test">
      <Row
        label="Jitter ±"
        help={`${study.input} jumps about by this much, ${FLICKER_RUN.tickRate} times a second for ${FLICKER_RUN.seconds} seconds.`}
      >
        <TextInput
          isUnstored
          label="Jitter"
          text={axis.format(jitter)}
          parse={(text) => parseDistance(axis, text)}
          onChange={setJitter}
        />
      </Row>
      <FieldRows
        fields={DECISION_FIELDS}
        path={['decisions', decision]}
        only={['inertia', 'minDuration']}
      />
      <p className={rate ? 'verdict warning' : 'verdict'} role="status" aria-label="Flicker">
        {rate === undefined
          ? 'Testing…'
          : rate === 0
            ? 'It does not flicker.'
            : `If ${study.input} wobbles here, the choice switches ${rate} times a second.`}
        {rate && latest.leastInertia === undefined
          ? ` No inertia stops that${lastingCause(tuning, within)}.`
          : ''}
      </p>
      {latest?.leastInertia !== undefined && (
        <button
          className="button"
          disabled={!current}
          onClick={() =>
            writeNumber(editor, ['decisions', decision, 'inertia'], latest.leastInertia)
          }
        >
          Stop it with inertia {latest.leastInertia}
        </button>
      )}
    </Section>
  );
}

function Levers({ tuning, crossover }: Props): ReactElement {
  const { at, below, above } = crossover;
  const { study, topic } = tuning;
  const { latest } = useAnalysis(
    'levers',
    topic,
    useMemo((): JobArguments<'levers'> => [study, { at, below, above }], [study, at, below, above]),
  );
  return (
    <Section
      title="What moves it most"
      help={
        latest?.length === 0
          ? `No small change to a curve or a weight does. ${describeCause(tuning, crossover) ?? 'A score jumps'} here.`
          : undefined
      }
    >
      {latest?.slice(0, MOST_LEVERS).map((lever, index) => (
        <p key={index} className="lever">
          {describeLever(tuning, lever)}
        </p>
      ))}
    </Section>
  );
}

function Selected({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const { isDragging } = useOpenMove();
  const { study, decision } = tuning;
  const sweep = useMemo(() => sweepOf(study), [study]);
  const { crossovers } = useCrossovers('inspectedCrossovers', tuning, sweep);
  const crossover = useSelectedCrossover(decision, crossovers);
  if (!crossover)
    return (
      <Section
        title="Crossover"
        help="These two do not meet in this situation. Select a marker on the chart."
      />
    );
  return (
    <>
      <Section title={`Crossover · ${describePair(tuning, crossover)}`}>
        <Solver tuning={tuning} crossover={crossover} />
        <button
          className="link-button"
          title="A pinned crossover stays put while you drag another, and in a fit"
          onClick={() => togglePin(editor, tuning, crossover)}
        >
          <Pin size={13} />{' '}
          {pinOf(project, tuning, crossover) === undefined ? 'Pin it here' : 'Unpin it'}
        </button>
        <button
          className="link-button"
          onClick={() => addCheck(editor, crossoverCheck(editor, tuning, crossover))}
        >
          <ShieldPlus size={13} /> Keep it here with a check
        </button>
      </Section>
      {!isDragging && (
        <FlickerTest key={study.input} tuning={tuning} crossover={crossover} all={crossovers} />
      )}
      {!isDragging && <Levers tuning={tuning} crossover={crossover} />}
    </>
  );
}

export function CrossoverInspector(): ReactElement {
  return <WithTuning view={Selected} purpose="A crossover is where its choice switches." />;
}
