import { ChevronDown, Copy, Download } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { NONE } from '../../../../runtime/brain/scoring/ranking.js';
import { Contest } from '../../../../runtime/design-time/analysis/contest.js';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { sweepOf, type Study } from '../../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { useEditor, useProject } from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { exportFile } from '../../../core/files/export-file.js';
import { parseLevels } from '../../../core/units/typed-input.js';
import { IconButton } from '../../../ui/Buttons.js';
import { notify } from '../../../ui/notices.js';
import { TextInput } from '../../../ui/TextInput.js';
import { CorrectionMenu } from '../fit/CorrectionItems.js';
import { completed } from '../situation/situation.js';
import { AxisSelect, SituationBar } from '../situation/SituationBar.js';
import { TakeoverNote } from '../situation/TakeoverNote.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import { toCsv, toTabbedText, type Cell } from '../../../../schemas/files/spreadsheet.js';

interface ScoreRow {
  situation: string;
  level: number;
  scores: number[];
  choice: string | null;
  values: Situation;
}

function scoreRows(study: Study, levels: number[], situation: string): ScoreRow[] {
  const sweep = sweepOf(study);
  const contest = new Contest(sweep, NONE);
  return levels.map((level) => ({
    situation,
    level: sweep.inputAt(level),
    values: { ...study.situation, [study.input]: sweep.inputAt(level) },
    scores: sweep.scoresAt(level),
    choice: sweep.decision.optionId(contest.winnerAt(level)),
  }));
}

function ScoreTable({ tuning }: { tuning: Tuning }): ReactElement {
  const editor = useEditor();
  const { study, axis, decision, lookOf } = tuning;
  const { input, blackboard } = study;
  const { situations = {} } = useProject();
  const [chosen, setChosen] = useState<{ input: string; levels?: number[] }>();
  const levels = (chosen?.input === input && chosen.levels) || axis.ticks();
  const looks = study.decision.options!.map(({ id }) => ({ ...lookOf(id), id }));
  const rows = [
    ...scoreRows(study, levels, ''),
    ...Object.entries(situations).flatMap(([name, { values }]) => {
      const situation = completed(values, blackboard);
      return scoreRows({ ...study, situation }, [situation[input] as number], humanize(name));
    }),
  ];
  const hasSituations = rows.length > levels.length;
  const cells = (): Cell[][] =>
    [
      ['Situation', input, ...looks.map(({ title }) => title), 'Choice'],
      ...rows.map(({ situation, level, scores, choice }) => [
        situation,
        ...[level, ...scores].map((value) => rounded(value, 6)),
        lookOf(choice).title,
      ]),
    ].map((row) => row.slice(hasSituations ? 0 : 1));
  const copy = (): Promise<void> =>
    editor.host.writeClipboard(toTabbedText(cells())).then(
      () => notify('Copied the table.'),
      () => notify('The clipboard cannot be reached.'),
    );
  const tools = (
    <>
      <IconButton icon={Copy} label="Copy as text" onClick={() => void copy()} />
      <IconButton
        icon={Download}
        label="Export as CSV…"
        onClick={() => void exportFile(editor, 'csv', decision, async () => toCsv(cells()))}
      />
    </>
  );
  return (
    <>
      <SituationBar study={study} tools={tools}>
        <AxisSelect tuning={tuning} />
      </SituationBar>
      <label className="levels">
        Levels
        <TextInput
          isUnstored
          label="Levels"
          text={levels.map(axis.format).join(', ')}
          parse={(text) => parseLevels(axis, text)}
          onChange={(next) => setChosen({ input, levels: next })}
        />
      </label>
      <TakeoverNote tuning={tuning} />
      <div className="table-holder">
        <table className="table" aria-label="Scores">
          <thead>
            <tr>
              {hasSituations && <th>Situation</th>}
              <th>{input}</th>
              {looks.map(({ id, title, color }) => (
                <th key={id} style={{ color }}>
                  {title}
                </th>
              ))}
              <th className="choice">Choice</th>
            </tr>
          </thead>
          <tbody>
            {rows.map(({ situation, level, scores, choice, values }, index) => (
              <tr key={index}>
                {hasSituations && <th scope="row">{situation}</th>}
                <th scope="row">{axis.format(level)}</th>
                {looks.map(({ id }, column) => (
                  <td key={id} className={id === choice ? 'best' : undefined}>
                    {scores[column]!.toFixed(3)}
                  </td>
                ))}
                <td className="best choice" style={{ color: lookOf(choice).color }}>
                  <CorrectionMenu
                    seen={{ decision, variant: tuning.variant, subject: study, values, choice }}
                    button={
                      <button title="Say what it should choose here">
                        {lookOf(choice).title}
                        <ChevronDown size={12} />
                      </button>
                    }
                  />
                </td>
              </tr>
            ))}
          </tbody>
        </table>
      </div>
    </>
  );
}

export function TablePanel(): ReactElement {
  return (
    <WithTuning
      view={ScoreTable}
      purpose="This table lists the scores at the levels that you choose."
    />
  );
}
