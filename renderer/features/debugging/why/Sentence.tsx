import type { ReactElement } from 'react';
import { useEditor } from '../../../core/editor/hooks.js';
import { goTo } from '../../../core/navigation/places.js';
import type { NodeName } from '../../../core/wording/nodes.js';
import type { Phrase } from './phrase.js';

function Named({ title, node }: NodeName): ReactElement {
  const editor = useEditor();
  if (node === undefined) return <b>{title}</b>;
  return (
    <button
      className="node-name"
      title="Show it in the tree"
      onClick={() => goTo(editor, { kind: 'node', id: node })}
    >
      {title}
    </button>
  );
}

export function Sentence({ phrase }: { phrase: Phrase }): ReactElement {
  return (
    <p>
      {phrase.map((part, index) =>
        typeof part === 'string' ? part : <Named key={index} {...part} />,
      )}
    </p>
  );
}
