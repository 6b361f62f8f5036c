import clsx from 'clsx';
import type { ReactElement, ReactNode } from 'react';
import { rounded } from '../../../../runtime/design-time/analysis/rounding.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { useBreakpoints, useLive } from '../../../core/editor/run-hooks.js';
import { faded } from '../../../ui/colors.js';
import { coverageStore, shareOf, tintStore } from './coverage.js';
import './debugger.css';

function Tint({ id }: { id: string }): ReactNode {
  const { measure } = useEditorStore(tintStore);
  const { coverage } = useEditorStore(coverageStore);
  if (!coverage || !measure) return null;
  const node = coverage.nodes.get(id);
  const share = shareOf(id, coverage, measure);
  return (
    <span
      className={clsx('card-tint', { never: !node })}
      style={{ background: node && faded('var(--accent)', 0.04 + 0.3 * share) }}
    >
      <small>{node ? `${node.visits}× · ${rounded(node.seconds, 1)} s` : 'never ran'}</small>
    </span>
  );
}

/** What the debugger adds to a node's card. */
export function CardMarks({ id }: { id: string }): ReactElement {
  const breaks = useBreakpoints(({ breakpoints }) =>
    breakpoints.some((each) => 'node' in each && each.node === id),
  );
  const forced = useLive((live) => live.forced.get(id));
  const isAtCursor = useLive(({ cursor }) => cursor === id);
  return (
    <>
      <Tint id={id} />
      {isAtCursor && <span className="card-cursor" role="img" aria-label="The trace is here" />}
      {breaks && (
        <span className="card-breakpoint" role="img" aria-label="Breakpoint" title="Breakpoint" />
      )}
      {forced && <small className={`card-forced ${forced}`}>forced {forced}</small>}
    </>
  );
}
