import { ShieldPlus } from 'lucide-react';
import type { ReactElement, ReactNode } from 'react';
import { goTo } from '../problems/places.js';
import { IconButton } from '../ui/Buttons.js';
import type { Name, Phrase } from './phrase.js';

function Named({ title, node }: Name): ReactElement {
  if (node === undefined) return <b>{title}</b>;
  return (
    <button
      className="node-name"
      title="Show it in the tree"
      onClick={() => goTo({ kind: 'node', id: node })}
    >
      {title}
    </button>
  );
}

export function Sentence({
  phrase,
  children,
}: {
  phrase: Phrase;
  children?: ReactNode;
}): ReactElement {
  return (
    <p>
      {phrase.map((part, index) =>
        typeof part === 'string' ? part : <Named key={index} {...part} />,
      )}
      {children}
    </p>
  );
}

export function KeepButton({
  label,
  onClick,
}: {
  label: string;
  onClick: () => void;
}): ReactElement {
  return (
    <IconButton className="icon-button keep" icon={ShieldPlus} label={label} onClick={onClick} />
  );
}
