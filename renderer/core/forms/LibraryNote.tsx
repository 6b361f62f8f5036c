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

function useHomes(edited: Edited | undefined): string[] {
  const [derived, variant] = [useDerived(), useActiveVariant()];
  return edited ? describeHomes(edited, derived, variant) : [];
}

/** Heads a form while what it edits is in a library. */
export function LibraryNote({ edited }: { edited: Edited | undefined }): ReactElement {
  return <Note sentences={useHomes(edited)} />;
}

/** The same in a word, for a toolbar, since the Inspector beside it has the sentences. */
export function LibraryTag({ edited }: { edited: Edited }): ReactElement | null {
  const sentences = useHomes(edited);
  if (sentences.length === 0) return null;
  return (
    <span className="library-tag" role="note" aria-label="Library" title={sentences.join(' ')}>
      <Library size={12} />
      <span>Library</span>
    </span>
  );
}

export function BindingsNote(): ReactElement {
  return <Note sentences={describeBindingHomes(useDerived())} />;
}
