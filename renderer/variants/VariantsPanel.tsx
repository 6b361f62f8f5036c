import clsx from 'clsx';
import { Copy, RotateCcw } from 'lucide-react';
import { useMemo, useState, type ReactElement } from 'react';
import { withOneCandidate } from '../../runtime/analysis/candidates.js';
import type { Crossover } from '../../runtime/analysis/crossovers.js';
import { parametersOf } from '../../runtime/analysis/parameters.js';
import { subjectOf } from '../../runtime/analysis/study.js';
import { formatPath, type Path } from '../../runtime/brain/problems.js';
import { overriddenPaths, overrideAt } from '../../schemas/overrides.js';
import { valueAt } from '../../schemas/paths.js';
import type { JobArguments } from '../analysis/jobs.js';
import { useAnalysis } from '../analysis/use-analysis.js';
import { useDerived } from '../document/derived.js';
import { optionsOf } from '../document/edits/options.js';
import { humanize } from '../document/names.js';
import { edit, useProject } from '../document/store.js';
import { describePlace } from '../problems/places.js';
import { declare } from '../project/declare.js';
import { parameterPath } from '../tuning/move.js';
import { WithTuning, type Tuning } from '../tuning/WithTuning.js';
import { describePair, describeParameter } from '../tuning/wording.js';
import { AddButton, IconButton } from '../ui/Buttons.js';
import { EmptyState } from '../ui/EmptyState.js';
import { NumberInput } from '../ui/NumberInput.js';
import { PointInput } from '../ui/ValueInput.js';
import { pickVariant, settingNumbers, useActiveVariant } from './active.js';
import { fieldAt } from './field-at.js';

/** The base is undefined. */
type Column = string | undefined;

const titleOf = (variant: Column): string => (variant === undefined ? 'Base' : humanize(variant));

function useColumns(): Column[] {
  const { variants } = useProject();
  return useMemo(() => [undefined, ...Object.keys(variants ?? {})], [variants]);
}

function NumberRow({ path, title }: { path: Path; title: string }): ReactElement {
  const project = useProject();
  const field = fieldAt(project, path);
  const base = valueAt(project, path) ?? field?.default;
  return (
    <tr>
      <th scope="row">{title}</th>
      {useColumns().map((variant) => {
        const override = overrideAt(project, variant, path);
        const value = override ?? base;
        const label = `${title} in ${titleOf(variant)}`;
        const onChange = (next: unknown): void => edit(settingNumbers([[path, next]], variant));
        return (
          <td key={variant ?? ''} className={clsx({ overridden: override !== undefined })}>
            {Array.isArray(value) ? (
              <PointInput {...{ label, value, onChange }} sizes={[2]} />
            ) : (
              <NumberInput
                {...{ label, onChange }}
                value={typeof value === 'number' ? value : undefined}
                rule={field?.kind === 'number' ? field.rule : undefined}
                isRequired={variant === undefined && field?.required}
              />
            )}
            {override !== undefined && (
              <IconButton
                icon={RotateCcw}
                label={`Reset ${label}`}
                onClick={() => onChange(undefined)}
              />
            )}
          </td>
        );
      })}
    </tr>
  );
}

function CrossoverRows({ tuning }: { tuning: Tuning }): ReactElement {
  const { decision, study, axis, topic } = tuning;
  const project = useProject();
  const columns = useColumns();
  const args = useMemo(
    (): JobArguments<'crossoversOfEach'> => [
      columns.map((variant) => ({
        ...study,
        decision: withOneCandidate(subjectOf(project, decision, variant)).decision,
      })),
    ],
    [columns, study, project, decision],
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

function VariantsTable({ tuning }: { tuning?: Tuning }): ReactElement {
  const derived = useDerived();
  const { project } = derived;
  const [columns, active] = [useColumns(), useActiveVariant()];
  const [showsAll, setShowsAll] = useState(false);
  const parameters = tuning
    ? optionsOf(project, tuning.decision)
        .flatMap(parametersOf)
        .map((parameter) => ({
          path: parameterPath(tuning.decision, parameter),
          title: describeParameter(tuning, parameter),
        }))
    : [];
  const overridden = overriddenPaths(project).map((path) => ({
    path,
    title: `${describePlace(path, derived).title}, ${(fieldAt(project, path)?.label ?? String(path.at(-1))).toLowerCase()}`,
  }));
  // A row stays once it has been shown, so that it does not vanish while it is being typed in.
  const [seen, setSeen] = useState<string[]>([]);
  const unseen = overridden
    .map(({ path }) => formatPath(path))
    .filter((path) => !seen.includes(path));
  if (unseen.length > 0) setSeen([...seen, ...unseen]);
  const known = new Set(parameters.map(({ path }) => formatPath(path)));
  const rows = [
    ...parameters.filter(({ path }) => showsAll || seen.includes(formatPath(path))),
    ...overridden.filter(({ path }) => !known.has(formatPath(path))),
  ];
  return (
    <div className="table-holder">
      <table className="table variants-table" aria-label="Variants">
        <thead>
          <tr>
            <th>
              <AddButton onClick={() => void declare('variants')}>Add variant</AddButton>
            </th>
            {columns.map((variant) => (
              <th key={variant ?? ''}>
                <button
                  aria-pressed={variant === active}
                  title="Use it in the chart and the sandbox"
                  onClick={() => pickVariant(variant)}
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
            <NumberRow key={formatPath(row.path)} {...row} />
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
  if (useColumns().length > 1)
    return <WithTuning view={VariantsTable} otherwise={<VariantsTable />} />;
  return (
    <EmptyState
      icon={Copy}
      text="A variant, such as a brute or a coward, changes some of the brain's numbers and shares the rest."
    >
      <button className="button" onClick={() => void declare('variants')}>
        Add a variant
      </button>
    </EmptyState>
  );
}
