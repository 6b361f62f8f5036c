import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Name } from '../../../schemas/names/mention.js';
import { placesUsing, showUses } from '../declarations/uses.js';
import { useDerived, useEditor } from '../editor/hooks.js';
import { goTo } from '../navigation/places.js';
import { Section } from './Layout.js';

const MOST_LISTED = 6;

export function UseList(declaration: Name): ReactElement {
  const editor = useEditor();
  const places = placesUsing(declaration, useDerived());
  return (
    <Section title="Uses" help={places.length === 0 ? 'Nothing uses it yet.' : undefined}>
      <ul>
        {places.slice(0, MOST_LISTED).map(({ title, detail, selection }, index) => (
          <li key={index}>
            <button className="option-link" onClick={() => goTo(editor, selection)}>
              <span>
                {title} <small>{detail}</small>
              </span>
              <ChevronRight size={13} />
            </button>
          </li>
        ))}
      </ul>
      {places.length > MOST_LISTED && (
        <button className="link-button" onClick={() => showUses(editor, declaration)}>
          Find all {places.length} uses
        </button>
      )}
    </Section>
  );
}
