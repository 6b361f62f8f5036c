import { Copy } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { mapValues } from 'remeda';
import { own } from '../../../../runtime/brain/format/own.js';
import { formatPath, type Path } from '../../../../runtime/brain/format/problems.js';
import { defaultValue, mismatch } from '../../../../runtime/brain/format/values.js';
import { chartedDecision } from '../../../../runtime/design-time/analysis/axes.js';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import { distinctParameters } from '../../../../runtime/design-time/analysis/parameters.js';
import type { Study } from '../../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import { fieldAt, storedPath } from '../../../../schemas/format/field-at.js';
import type { Project } from '../../../../schemas/format/project.js';
import { baseNumber, overriddenPaths, overrideAt } from '../../../../schemas/variants/overrides.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { declare } from '../../../core/declarations/declare.js';
import type { Editor } from '../../../core/editor/editor.js';
import {
  useActiveVariant,
  useDerived,
  useEditor,
  useEditorStore,
  useProject,
} from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { describePlace } from '../../../core/navigation/places.js';
import { optionLook } from '../../../core/wording/options.js';
import { AddButton } from '../../../ui/Buttons.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import { parameterPath } from '../crossovers/move.js';
import { tuningStore } from '../situation/situation.js';
import { WithTuning, type Tuning } from '../situation/WithTuning.js';
import { describePair, describeParameter } from '../situation/wording.js';
import { NumberCell } from './NumberCell.js';
import './variants.css';

/** The base is undefined. */
type Column = string | undefined;

const titleOf = (variant: Column): string => (variant === undefined ? 'Base' : humanize(variant));

function useColumns(): Column[] {
  const { variants } = useProject();
  return useMemo(() => [undefined, ...Object.keys(variants ?? {})], [variants]);
}

interface NumberRowProps {
  path: Path;
  title: string;
  onFocus: (isWithin: boolean) => void;
}

function NumberRow({ path, title, onFocus }: NumberRowProps): ReactElement {
  return (
    <tr onFocus={() => onFocus(true)} onBlur={() => onFocus(false)}>
      <th scope="row">{title}</th>
      {useColumns().map((variant) => (
        <NumberCell
          key={variant ?? ''}
          label={`${title} in ${titleOf(variant)}`}
          {...{ path, variant }}
        />
      ))}
    </tr>
  );
}

/** A key that stands at its starting value takes the one that this variant gives it. */
function inVariant(
  { study, decision: name }: Tuning,
  project: Project,
  variant: Column,
  pinned: Situation,
): Study {
  const { blackboard, decision } = chartedDecision(project, name, variant);
  const situation = mapValues(study.situation, (value, key) => {
    const isAtStart =
      own(pinned, key) === undefined && value === defaultValue(study.blackboard[key]!);
    const theirs = isAtStart ? own(blackboard, key) : undefined;
    return theirs && !mismatch(theirs, defaultValue(theirs)) ? defaultValue(theirs) : value;
  });
  return { ...study, decision, situation };
}

function CrossoverRows({ tuning }: { tuning: Tuning }): ReactElement {
  const { decision, study, axis, topic } = tuning;
  const pinned = useEditorStore(tuningStore, (state) => state.pinned);
  const project = useProject();
  const columns = useColumns();
  const args = useMemo(
    (): JobArguments<'crossoversOfEach'> => [
      columns.map((variant) => inVariant(tuning, project, variant, pinned)),
    ],
    [columns, tuning, project, pinned],
  );
  const { latest = [] } = useAnalysis('crossoversOfEach', topic + columns.join(), args);
  const pairOf = (crossover: Crossover): string => describePair(tuning, crossover);
  return (
    <>
      <tr>
        <th className="caption" colSpan={columns.length + 1}>
          Crossovers of {humanize(decision)} along {study.input}
        </th>
      </tr>
      {[...new Set(latest.flatMap(({ crossovers }) => crossovers.map(pairOf)))].map((pair) => (
        <tr key={pair}>
          <th scope="row">{pair}</th>
          {latest.map(({ crossovers }, index) => (
            <td key={index} className="best">
              {crossovers
                .flatMap((each) => (pairOf(each) === pair ? axis.formatSwitch(each.at) : []))
                .join(', ') || 'none'}
            </td>
          ))}
        </tr>
      ))}
    </>
  );
}

/** With those of disabled options, which the chart leaves out. */
function parameterRows(
  editor: Editor,
  project: Project,
  { decision, study }: Tuning,
): Omit<NumberRowProps, 'onFocus'>[] {
  const whole = {
    study: { ...study, ...chartedDecision({ ...project, trees: {} }, decision) },
    lookOf: (option: string | null) => optionLook(project, decision, option),
  };
  return distinctParameters(whole.study, whole.study.decision.options ?? []).map((parameter) => ({
    path: parameterPath(editor, decision, parameter),
    title: describeParameter(whole, parameter),
  }));
}

function VariantsTable({ tuning }: { tuning?: Tuning }): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const { project } = derived;
  const [columns, active] = [useColumns(), useActiveVariant()];
  const [showsAll, setShowsAll] = useState(false);
  const parameters = tuning ? parameterRows(editor, project, tuning) : [];
  const overridden = overriddenPaths(project).map((path) => ({
    path,
    title: `${describePlace(path, derived).title}, ${path[2] === 'params' ? `${path[3]}, ` : ''}${(fieldAt(project, path)?.label ?? String(path.at(-1))).toLowerCase()}`,
  }));
  // The row that is being edited stays, even once it no longer differs.
  const [focused, setFocused] = useState<string>();
  const differs = (path: Path): boolean => {
    const base = JSON.stringify(baseNumber(project, path));
    return columns.some(
      (variant) => (JSON.stringify(overrideAt(project, variant, path)) ?? base) !== base,
    );
  };
  const known = new Set(
    parameters.flatMap(({ path }) =>
      [path, storedPath(project, path)].map((each) => formatPath(each)),
    ),
  );
  const rows = [
    ...parameters,
    ...overridden.filter(({ path }) => !known.has(formatPath(path))),
  ].filter(({ path }) => showsAll || differs(path) || formatPath(path) === focused);
  return (
    <div className="table-holder">
      <table className="table variants-table" aria-label="Variants">
        <thead>
          <tr>
            <th>
              <AddButton onClick={() => void declare(editor, 'variants')}>Add variant</AddButton>
            </th>
            {columns.map((variant) => (
              <th key={variant ?? ''}>
                <button
                  aria-pressed={variant === active}
                  title="Use it in the chart and the sandbox"
                  onClick={() => editor.view.pickVariant(variant)}
                >
                  {titleOf(variant)}
                </button>
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {tuning && <CrossoverRows tuning={tuning} />}
          <tr>
            <th className="caption" colSpan={columns.length + 1}>
              {showsAll ? 'Numbers' : 'Numbers that differ'}
            </th>
          </tr>
          {rows.map((row) => (
            <NumberRow
              key={formatPath(row.path)}
              {...row}
              onFocus={(isWithin) => setFocused(isWithin ? formatPath(row.path) : undefined)}
            />
          ))}
        </tbody>
      </table>
      {tuning && (
        <button className="link-button" onClick={() => setShowsAll(!showsAll)}>
          {showsAll
            ? 'Show only those that differ'
            : `Show all numbers of ${humanize(tuning.decision)}`}
        </button>
      )}
    </div>
  );
}

export function VariantsPanel(): ReactElement {
  const editor = useEditor();
  if (useColumns().length > 1)
    return <WithTuning view={VariantsTable} otherwise={<VariantsTable />} />;
  return (
    <EmptyState
      icon={Copy}
      text="A variant, such as a brute or a coward, changes some of the brain's numbers and shares the rest."
    >
      <button className="button" onClick={() => void declare(editor, 'variants')}>
        Add a variant
      </button>
    </EmptyState>
  );
}
