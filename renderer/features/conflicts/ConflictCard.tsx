import { Diamond } from 'lucide-react';
import type { ReactElement } from 'react';
import { pathTo } from '../../../schemas/conflicts/addresses.js';
import type { ConflictWording } from '../../../schemas/conflicts/wording.js';
import { SIDES, type Conflict, type Side } from '../../../schemas/format/conflicts.js';
import type { standingOf } from '../../../schemas/merge/settle.js';
import { mayMoveCrossovers } from '../../core/analysis/conflict-effects.js';
import { useDerived, useEditor } from '../../core/editor/hooks.js';
import { describePlace, goTo } from '../../core/navigation/places.js';
import { settleConflicts } from './settle.js';

const MOST_MOVES = 4;

const SINCE = {
  edited: ['It has been edited since the merge.', 'Keep it as it is now'],
  gone: ['It has been deleted or replaced since the merge.', 'Dismiss'],
};

function Moves({ moves }: { moves: string[] | undefined }): ReactElement {
  if (!moves?.length)
    return <p className="muted">{moves ? 'No crossover moves.' : 'Finding the crossovers…'}</p>;
  return (
    <>
      {moves.slice(0, MOST_MOVES).map((text) => (
        <p key={text} className="conflict-move">
          <Diamond size={11} aria-label="Crossover" />
          {text}
        </p>
      ))}
      {moves.length > MOST_MOVES && <p className="muted">And {moves.length - MOST_MOVES} more.</p>}
    </>
  );
}

export interface ConflictCardProps {
  conflict: Conflict;
  /** The path of the file that holds it. */
  file: string;
  wording: ConflictWording;
  standing: ReturnType<typeof standingOf>;
  moves: Record<Side, string[]> | undefined;
}

export function ConflictCard({
  conflict,
  file,
  wording,
  standing,
  moves,
}: ConflictCardProps): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const { at, base } = conflict.differences[0]!;
  const isNode = at[0] === 'nodes' || at[0] === 'parents';
  const address = isNode ? at.with(1, derived.joined.joinedId(file, at[1] ?? '')) : at;
  const path = pathTo(derived.project, derived.nodes, address);
  const { selection } = describePlace(path, derived);
  const isThere =
    selection.kind !== 'named' ||
    derived.project[selection.section]?.[selection.name] !== undefined;
  const title = wording.title(conflict);
  const hasEarlier =
    conflict.why !== 'unknown' &&
    (base !== undefined || typeof conflict.differences[0]!.ours !== 'object');
  return (
    <li className="conflict" aria-label={title}>
      <header>
        <b>{title}</b>
        {isThere && selection.kind !== 'project' && (
          <button className="link-button" onClick={() => goTo(editor, selection)}>
            Show
          </button>
        )}
      </header>
      <p className="muted">
        {wording.reason(conflict)}
        {hasEarlier && ` Before: ${wording.earlier(conflict)}.`}
      </p>
      <div className="conflict-sides">
        {SIDES.map((side, index) => (
          <button
            key={side}
            className="conflict-side"
            disabled={standing === 'gone'}
            // A double click would take a side of the next one too.
            onClick={({ detail }) => detail < 2 && settleConflicts(editor, [conflict], side)}
          >
            <span className="conflict-take">Take {sideName(conflict.sides[index]!)}</span>
            {wording.lines(conflict, side).map((line, place) => (
              <p key={place} className={place === 0 ? 'conflict-value' : undefined}>
                {line}
              </p>
            ))}
            {standing !== 'gone' && mayMoveCrossovers(conflict) && <Moves moves={moves?.[side]} />}
          </button>
        ))}
      </div>
      {standing !== 'merged' && (
        <footer>
          {SINCE[standing][0]}
          <button className="link-button" onClick={() => settleConflicts(editor, [conflict])}>
            {SINCE[standing][1]}
          </button>
        </footer>
      )}
    </li>
  );
}

/** Within a sentence. */
export const sideName = (name: string): string => name.charAt(0).toLowerCase() + name.slice(1);
