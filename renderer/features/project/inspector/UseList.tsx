import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { placesUsing, showUses, type Declaration } from '../../../core/declarations/uses.js';
import { useDerived } from '../../../core/document/derived.js';
import { Section } from '../../../core/forms/Layout.js';
import { goTo } from '../../../core/navigation/places.js';

const MOST_LISTED = 6;

export function UseList(declaration: Declaration): ReactElement {
  const places = placesUsing(declaration, useDerived());
  return (
    <Section title="Uses" help={places.length === 0 ? 'Nothing uses it yet.' : undefined}>
      <ul>
        {places.slice(0, MOST_LISTED).map(({ title, detail, selection }, index) => (
          <li key={index}>
            <button className="option-link" onClick={() => goTo(selection)}>
              <span>
                {title} <small>{detail}</small>
              </span>
              <ChevronRight size={13} />
            </button>
          </li>
        ))}
      </ul>
      {places.length > MOST_LISTED && (
        <button className="link-button" onClick={() => showUses(declaration)}>
          Find all {places.length} uses
        </button>
      )}
    </Section>
  );
}
