import { Search } from 'lucide-react';
import { useState, type ReactElement } from 'react';
import { own } from '../../../../runtime/brain/format/own.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { NOT_NEGATIVE } from '../../../../runtime/brain/format/reader.js';
import { tidy } from '../../../../runtime/design-time/analysis/rounding.js';
import type { MeasureName } from '../../../../runtime/design-time/batch/estimate.js';
import { checkTarget } from '../../../../runtime/design-time/batch/search.js';
import {
  teamsOf,
  TEAM_DEFAULTS,
  type SceneDefinition,
} from '../../../../runtime/design-time/sandbox/format/scene.js';
import type { CellPlace } from '../../../../schemas/numbers/cells.js';
import { MOST_STEPS, stepValues, sweepRefusal } from '../../../../schemas/numbers/sweep.js';
import {
  useActiveVariant,
  useEditor,
  useEditorStore,
  useProject,
} from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { NumberInput } from '../../../ui/NumberInput.js';
import { Select } from '../../../ui/Select.js';
import type { Unit } from '../../../ui/units.js';
import { columnTitle, rowTitle, shownAs } from '../../tuning/index.js';
import { batchOf, batchStore, limitOf, MOST_SECONDS } from '../batch/batch.js';
import { PlayButton } from '../batch/PlayButton.js';
import { chooseCell, columnsFor, pickNumber } from './pick-number.js';
import { cellIn, runSweep, sweepStore, type Aim } from './sweep.js';
import { SweepResults } from './SweepResults.js';
import './sweep.css';

const STEP_COUNT = {
  expected: `a whole number from 2 to ${MOST_STEPS}`,
  accepts: (n: number) => Number.isInteger(n) && n >= 2 && n <= MOST_STEPS,
};

const TARGETS: Record<MeasureName, { after: string; unit: Unit; usual: number }> = {
  wins: {
    after: 'times in 10',
    unit: { scale: [0, 10], limits: [0, 10], percentOf: [0, 10] },
    usual: 0.7,
  },
  seconds: { after: 'seconds', unit: { rule: NOT_NEGATIVE }, usual: 15 },
  damageTaken: { after: 'damage', unit: { rule: NOT_NEGATIVE }, usual: 50 },
  damageDealt: { after: 'damage', unit: { rule: NOT_NEGATIVE }, usual: 50 },
};

/** What a scene can be asked for, each with the words that ask it. */
function aimsIn(scene: SceneDefinition): (Aim & { title: string })[] {
  const length = { title: 'The fight should last', measure: 'seconds' } as const;
  if (scene.player)
    return [
      { title: 'The player should win', measure: 'wins' },
      length,
      { title: 'The player should take', measure: 'damageTaken' },
      { title: 'The player should deal', measure: 'damageDealt' },
    ];
  const teams = teamsOf(scene).filter((name) =>
    scene.npcs?.some(({ team = TEAM_DEFAULTS.npc }) => team === name),
  );
  return [
    ...teams.map((team) => ({
      title: `${humanize(team)} should win`,
      measure: 'wins' as const,
      team,
    })),
    length,
  ];
}

function NumberSettings({
  scene,
  cell,
}: {
  scene: string;
  cell: CellPlace | undefined;
}): ReactElement {
  const editor = useEditor();
  const [project, inUse] = [useProject(), useActiveVariant()];
  const { range, stepCount } = useEditorStore(sweepStore);
  const { setState } = sweepStore(editor);
  const columns = cell ? columnsFor(project, cell.row, scene, inUse) : [];
  const unit = cell && { ...shownAs(cell.row), rule: cell.row.rule };
  return (
    <div className="batch-settings">
      <button
        className="button swept-number"
        aria-label={`Number to sweep: ${cell ? rowTitle(cell.row) : 'Choose a number'}`}
        title={cell && rowTitle(cell.row)}
        onClick={() => pickNumber(editor, scene)}
      >
        <Search size={13} />
        <span>{cell ? rowTitle(cell.row) : 'Choose a number…'}</span>
      </button>
      {cell && (
        <>
          {columns.some((each) => each !== undefined) && (
            <Select
              label="Change it in"
              value={String(columns.indexOf(cell.variant))}
              choices={Object.fromEntries(columns.map((each, index) => [index, columnTitle(each)]))}
              onChange={(index) => chooseCell(editor, { ...cell, variant: columns[Number(index)] })}
            />
          )}
          <div className="swept-range">
            <NumberInput
              label="Lowest value"
              {...{ unit }}
              value={range[0]}
              isUnstored
              isRequired
              onChange={(value) => setState({ range: [value!, range[1]] })}
            />
            to
            <NumberInput
              label="Highest value"
              {...{ unit }}
              value={range[1]}
              isUnstored
              isRequired
              onChange={(value) => setState({ range: [range[0], value!] })}
            />
            in
            <NumberInput
              label="Steps"
              rule={STEP_COUNT}
              value={stepCount}
              isUnstored
              isRequired
              onChange={(value) => setState({ stepCount: value })}
            />
            steps
          </div>
        </>
      )}
    </div>
  );
}

export function Sweep({ scene }: { scene: string }): ReactElement {
  const editor = useEditor();
  const [project, inUse] = [useProject(), useActiveVariant()];
  const state = useEditorStore(sweepStore);
  const [refusal, refuse] = useState<string>();

  const row = cellIn(project, { number: state.number })?.row;
  const columns = row ? columnsFor(project, row, scene, inUse) : [];
  const cell = row && { row, variant: columns.includes(state.column) ? state.column : columns[0] };
  const aims = aimsIn(own(project.scenes, scene) ?? {});
  const kept = aims.findIndex(
    ({ measure, team }) => measure === state.aim.measure && team === state.aim.team,
  );
  const { measure, team } = aims[kept] ?? aims[0]!;
  const wanted = measure === state.aim.measure ? state.aim.wanted : TARGETS[measure].usual;

  function aimAt(aim: Aim): void {
    sweepStore(editor).setState({ aim });
    // A fight's length shows only in runs that go on for longer.
    if (aim.measure === 'seconds')
      batchStore(editor).setState(({ seconds }) => ({
        seconds: Math.max(seconds, Math.min(MOST_SECONDS, Math.ceil(2 * (aim.wanted ?? 0)))),
      }));
  }

  function play(chosen: CellPlace): void {
    const { range, stepCount } = sweepStore(editor).getState();
    const batch = batchOf(batchStore(editor).getState(), project, scene, [inUse ?? null]);
    const [from, to] = [Math.min(...range), Math.max(...range)];
    // A step may be the answer, and 13.3 reads better than 13.3333.
    const values = stepValues(chosen.row, [from, to], stepCount).map((value) =>
      value === from || value === to ? value : tidy(value, (to - from) / stepCount / 50),
    );
    const target = wanted === undefined ? undefined : { measure, team, wanted };
    try {
      if (target) checkTarget(target, limitOf({ project, batch }));
    } catch (error) {
      return refuse(messageOf(error));
    }
    const why =
      values.length < 2
        ? 'Give the range two different ends.'
        : sweepRefusal(project, chosen, values);
    refuse(why);
    if (!why)
      void runSweep(
        editor,
        { project, batch, values, number: state.number!, column: chosen.variant },
        target,
      );
  }

  return (
    <>
      <NumberSettings {...{ scene, cell }} />
      {cell && (
        <div className="batch-settings sweep-aim">
          <Select
            label="Outcome"
            value={String(Math.max(0, kept))}
            choices={Object.fromEntries(aims.map(({ title }, index) => [index, title]))}
            onChange={(index) => {
              const next = aims[Number(index)]!;
              aimAt({
                measure: next.measure,
                team: next.team,
                wanted: next.measure === measure ? wanted : TARGETS[next.measure].usual,
              });
            }}
          />
          <label>
            <NumberInput
              label="Target"
              placeholder="any"
              unit={TARGETS[measure].unit}
              value={wanted}
              isUnstored
              onChange={(value) => aimAt({ measure, team, wanted: value })}
            />
            {TARGETS[measure].after}
          </label>
          <PlayButton onClick={() => play(cell)}>
            {wanted === undefined ? 'Chart it' : 'Find the value'}
          </PlayButton>
        </div>
      )}
      {refusal && <p className="field-error">{refusal}</p>}
      {state.swept ? (
        <SweepResults swept={state.swept} aim={{ measure, team, wanted }} />
      ) : (
        <p className="muted">
          Plays {humanize(scene)} with one number set to each value of a range, and finds the value
          that gives the outcome that you ask for.
        </p>
      )}
    </>
  );
}
