import { Library } from 'lucide-react';
import type { ReactElement } from 'react';
import { useActiveVariant, useDerived } from '../editor/hooks.js';
import { describeBindingHomes, describeHomes, type Edited } from '../wording/homes.js';
import './library-note.css';

function Note({ sentences }: { sentences: string[] }): ReactElement | null {
  if (sentences.length === 0) return null;
  return (
    <p className="library-note" role="note" aria-label="Library">
      <Library size={12} />
      <span>{sentences.join(' ')}</span>
    </p>
  );
}

/** Heads a panel while what it edits is in a library. */
export function LibraryNote({ edited }: { edited: Edited | undefined }): ReactElement {
  const [derived, variant] = [useDerived(), useActiveVariant()];
  return <Note sentences={edited ? describeHomes(edited, derived, variant) : []} />;
}

export function BindingsNote(): ReactElement {
  return <Note sentences={describeBindingHomes(useDerived())} />;
}
