import { Check, Sheet, ShieldCheck } from 'lucide-react';
import { useEffect, useMemo, useRef, type ReactElement } from 'react';
import { describeAnswer } from '../../../../runtime/design-time/batch/answer-wording.js';
import { sweepSheet } from '../../../../schemas/files/run-sheet.js';
import { toCsv } from '../../../../schemas/files/spreadsheet.js';
import { MEASURE_TITLES } from '../../../../schemas/format/checks.js';
import { numberIn, type CellPlace } from '../../../../schemas/numbers/cells.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { exportFile } from '../../../core/files/export-file.js';
import { IconButton } from '../../../ui/Buttons.js';
import { showNumber } from '../../../ui/units.js';
import { columnTitle, shownAs } from '../../tuning/index.js';
import { limitOf } from '../batch/batch.js';
import { keepOutcome } from '../batch/keep-outcome.js';
import { numberTitle } from './pick-number.js';
import { applyValue, cellIn, isOutdated, type Aim, type Swept } from './sweep.js';
import { SweepChart } from './SweepChart.js';

interface AnswerProps extends NonNullable<Swept['found']> {
  swept: Swept;
  /** The number in today's project. None once the results are outdated. */
  cell: CellPlace | undefined;
  show: (value: number) => string;
}

function AnswerBox({ swept, target, answer, cell, show }: AnswerProps): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const { value, verdict, seeds, outcomes, hasNoEffect } = answer;
  const [first, ...rest] = describeAnswer(answer, {
    target,
    steps: swept.steps,
    limit: limitOf(swept),
    show,
  });
  const isApplied = cell && numberIn(project, cell) === value;
  return (
    <div className="sweep-answer">
      <p role="status" aria-label="Answer">
        {verdict === 'found' && <Check size={13} className="passes" />}
        <b>{first}</b> {rest.join(' ')}
      </p>
      {cell && isApplied && (
        <button
          className="button"
          onClick={() =>
            keepOutcome(editor, { ...swept, batch: { ...swept.batch, seeds } }, target, outcomes)
          }
        >
          <ShieldCheck size={13} />
          Keep as a check
        </button>
      )}
      {cell && !isApplied && !hasNoEffect && (
        <button
          className={verdict === 'found' ? 'button primary' : 'button'}
          onClick={() => applyValue(editor, cell, value)}
        >
          Apply {show(value)}
          {cell.variant !== undefined && ` to ${columnTitle(cell.variant)}`}
        </button>
      )}
    </div>
  );
}

export function SweepResults({ swept, aim }: { swept: Swept; aim: Aim }): ReactElement {
  const editor = useEditor();
  const project = useProject();
  const isOld = useMemo(() => isOutdated(swept, project), [swept, project]);
  const { batch, steps, values } = swept;
  const figure = useRef<HTMLElement>(null);
  // The panel is often too low for the settings, the answer and the chart at once. The answer wins.
  useEffect(() => {
    figure.current?.scrollIntoView({ block: 'nearest' });
    figure.current?.parentElement
      ?.querySelector('.sweep-answer')
      ?.scrollIntoView({ block: 'nearest' });
  }, [values, swept.found]);
  const played = cellIn(swept.project, swept)!;
  const cell = isOld ? undefined : cellIn(project, swept);
  const show = (value: number): string => showNumber(value, shownAs(played.row));
  const { target } = swept.found ?? {};
  const found =
    target?.measure === aim.measure && target.team === aim.team && target.wanted === aim.wanted
      ? swept.found
      : undefined;
  const title = `${MEASURE_TITLES[aim.measure]} in ${humanize(batch.scene)}, by ${numberTitle(played)}`;
  return (
    <>
      {isOld && (
        <p className="hint">You have edited the project since this was played. Play it again.</p>
      )}
      {found && <AnswerBox {...found} {...{ swept, cell, show }} />}
      <figure ref={figure} className="sweep-figure">
        <figcaption>
          <span title={title}>{title}</span>
          <IconButton
            icon={Sheet}
            label="Export CSV"
            disabled={steps.length === 0}
            onClick={() =>
              void exportFile(editor, 'csv', `${batch.scene} sweep`, async () =>
                toCsv(sweepSheet(steps, batch.seeds[0])),
              )
            }
          />
        </figcaption>
        <SweepChart
          {...{ swept, aim, show }}
          answer={found?.answer}
          present={cell && numberIn(project, cell)}
        />
      </figure>
    </>
  );
}
