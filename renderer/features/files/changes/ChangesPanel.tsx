import { Diamond, GitCompareArrows, Minus, Pencil, Plus } from 'lucide-react';
import { useMemo, type ReactElement } from 'react';
import type { Change } from '../../../../schemas/diff/change.js';
import { OWN } from '../../../../schemas/libraries/source-files.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useDocument, useEditor, useProject } from '../../../core/editor/hooks.js';
import { listFiles } from '../../../core/files/names.js';
import { goTo } from '../../../core/navigation/places.js';
import { EmptyState } from '../../../ui/EmptyState.js';
import './changes.css';

const MOST_LISTED = 200;
const ICONS = { added: Plus, removed: Minus, changed: Pencil, moved: Pencil };

function ChangeRow({
  change: { kind, change, text, node, decision },
}: {
  change: Change;
}): ReactElement {
  const editor = useEditor();
  const Icon = kind === 'crossover' ? Diamond : ICONS[change];
  let show: (() => void) | undefined;
  if (node !== undefined && change !== 'removed')
    show = () => goTo(editor, { kind: 'node', id: node });
  else if (decision !== undefined)
    show = () => goTo(editor, { kind: 'named', section: 'decisions', name: decision });
  const Tag = show ? 'button' : 'p';
  return (
    <li>
      <Tag className="problem" onClick={show}>
        <Icon size={13} className="muted" />
        {text}
      </Tag>
    </li>
  );
}

function ChangeList(): ReactElement {
  const project = useProject();
  const saved = useDocument((state) => state.saved.project);
  const args = useMemo(
    (): JobArguments<'diff'> | undefined => (project === saved ? undefined : [saved, project]),
    [saved, project],
  );
  const { latest } = useAnalysis('diff', 'changes', args);
  if (args && !latest) return <p className="empty-state">Comparing…</p>;
  if (!latest?.length)
    return (
      <EmptyState
        icon={GitCompareArrows}
        text="The brain is as it was last saved or opened. Crossovers that move and nodes that change show here."
      />
    );
  return (
    <ul className="problems" aria-label="Changes">
      {latest.slice(0, MOST_LISTED).map((change, index) => (
        <ChangeRow key={index} change={change} />
      ))}
      {latest.length > MOST_LISTED && (
        <li className="problem muted">And {latest.length - MOST_LISTED} more.</li>
      )}
    </ul>
  );
}

export function ChangesPanel(): ReactElement {
  const editor = useEditor();
  const files = useDocument(() => {
    const { changedFiles } = editor.document;
    return changedFiles.some(({ path }) => path !== OWN) && listFiles(editor, changedFiles);
  });
  return (
    <>
      {files && <p className="changed-files muted">Save writes {files}.</p>}
      <ChangeList />
    </>
  );
}
