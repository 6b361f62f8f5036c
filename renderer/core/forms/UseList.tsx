import { ChevronRight } from 'lucide-react';
import type { ReactElement } from 'react';
import { partAt } from '../../../schemas/libraries/parts.js';
import type { Name } from '../../../schemas/names/mention.js';
import { placesUsing, showUses } from '../declarations/uses.js';
import { useDerived, useEditor, useEditorStore } from '../editor/hooks.js';
import { repositoryStore, usersOf } from '../losses/users.js';
import { goTo } from '../navigation/places.js';
import { Section } from './Layout.js';

const MOST_LISTED = 6;

export function UseList(declaration: Name): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const places = placesUsing(declaration, derived);
  useEditorStore(repositoryStore);
  const path = [...declaration.scope, declaration.name];
  const homes = partAt(path) ? derived.joined.homesOf(path).map((file) => file.path) : [];
  const others = usersOf(editor, derived.joined, homes).length;
  const help = [
    places.length === 0 && `Nothing uses it ${others > 0 ? 'here' : 'yet'}.`,
    others > 0 &&
      `${others === 1 ? 'Another project includes' : `${others} other projects include`} its file, and may use it.`,
  ].filter(Boolean);
  return (
    <Section title="Uses" help={help.join(' ')}>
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
