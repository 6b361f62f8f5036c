import { GitMerge } from 'lucide-react';
import { Fragment, useMemo, type ReactElement } from 'react';
import { flatten } from '../../../schemas/conflicts/flat.js';
import { ConflictWording } from '../../../schemas/conflicts/wording.js';
import { SIDES } from '../../../schemas/format/conflicts.js';
import { standingOf } from '../../../schemas/merge/settle.js';
import type { JobArguments } from '../../core/analysis/jobs.js';
import { useAnalysis } from '../../core/analysis/use-analysis.js';
import type { Derived } from '../../core/document/derived.js';
import { useDerived, useEditor } from '../../core/editor/hooks.js';
import { EmptyState } from '../../ui/EmptyState.js';
import { ConflictCard, sideName, type ConflictCardProps } from './ConflictCard.js';
import { filesWithConflicts, settleConflicts } from './settle.js';
import { shownValues } from './shown-value.js';
import './conflicts.css';

const MOST_LISTED = 50;

type Row = Omit<ConflictCardProps, 'moves'> & { index: number };

function rowsOf(derived: Derived): Row[] {
  return filesWithConflicts(derived.joined)
    .flatMap(({ path: file, project }) => {
      // A variant may name a library's nodes, which only the joined project has.
      const wording = new ConflictWording(derived.joined.from(file).project, shownValues(derived));
      const { json } = flatten(project);
      return project.conflicts!.slice(0, MOST_LISTED).map((conflict, index) => ({
        conflict,
        file,
        index,
        wording,
        standing: standingOf(json, conflict),
      }));
    })
    .slice(0, MOST_LISTED);
}

export function ConflictsPanel(): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const { joined } = derived;
  const rows = useMemo(() => rowsOf(derived), [derived]);
  const args = useMemo(
    (): JobArguments<'conflicts'> => [
      [...joined.files.values()],
      rows.map(({ file, index }) => [file, index]),
    ],
    [joined, rows],
  );
  const { current } = useAnalysis('conflicts', 'all', args);
  const all = filesWithConflicts(joined).flatMap(({ project }) => project.conflicts!);
  // Conflicts of different merges have different sides, and "all" must not mix those.
  const sides = all[0]?.sides ?? [];
  const alike = all.filter((each) => each.sides.join() === sides.join());
  if (all.length === 0)
    return (
      <EmptyState
        icon={GitMerge}
        text="No conflicts. What a merge cannot decide is listed here, for you to choose."
      />
    );
  return (
    <div className="conflicts">
      <header>
        <p>The project holds the left side until you choose, and cannot be exported.</p>
        {alike.length > 1 &&
          SIDES.map((side, index) => (
            <button
              key={side}
              className="button"
              onClick={() => settleConflicts(editor, alike, side)}
            >
              All {alike.length}: {sideName(sides[index]!)}
            </button>
          ))}
      </header>
      <ul aria-label="Conflicts">
        {rows.map((row, place) => (
          // By place, so that the focus goes on to the next when one is settled.
          <Fragment key={place}>
            {joined.libraries.length > 0 && row.index === 0 && (
              <li className="conflicts-file">In {joined.files.get(row.file)!.name}</li>
            )}
            <ConflictCard {...row} moves={current?.[place]} />
          </Fragment>
        ))}
        {all.length > rows.length && (
          <li className="muted">
            And {all.length - rows.length} more, which show as these are settled.
          </li>
        )}
      </ul>
    </div>
  );
}
