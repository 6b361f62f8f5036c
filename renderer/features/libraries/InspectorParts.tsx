import { Library } from 'lucide-react';
import type { ReactElement } from 'react';
import { OWN } from '../../../schemas/libraries/source-files.js';
import { includersOf } from '../../../schemas/libraries/users.js';
import { useIsAvailable } from '../../core/commands/availability.js';
import { CommandButton } from '../../core/commands/CommandControls.js';
import { useDerived, useEditorStore } from '../../core/editor/hooks.js';
import { ProblemsAt, Section } from '../../core/forms/Layout.js';
import { repositoryStore } from '../../core/losses/users.js';
import { ADD_COMMAND, MOVE_COMMAND } from './commands.js';
import './libraries.css';

const MOST_LISTED = 8;

function listed(files: { name: string }[]): string {
  const names = files.slice(0, MOST_LISTED).map(({ name }) => name);
  const rest = files.length - names.length;
  return names.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

/** For the project's own form. */
export function LibrariesForm(): ReactElement {
  const { libraries } = useDerived().joined;
  const users = includersOf(useEditorStore(repositoryStore).projects, [OWN]);
  return (
    <Section title="Libraries">
      <p className="muted library-names">
        {libraries.length > 0
          ? `It includes ${listed(libraries)}.`
          : 'A library is another project, whose trees, decisions and keys this one can use.'}
        {users.length > 0 && ` This project is a library of ${listed(users)}.`}
      </p>
      <ProblemsAt path={['include']} />
      <CommandButton
        id={ADD_COMMAND.id}
        icon={Library}
        text={ADD_COMMAND.title}
        className="link-button"
      />
    </Section>
  );
}

export function MoveButton(): ReactElement | null {
  if (!useIsAvailable(MOVE_COMMAND)) return null;
  return (
    <CommandButton
      id={MOVE_COMMAND.id}
      icon={Library}
      text={MOVE_COMMAND.title}
      className="link-button move-button"
    />
  );
}
