import { Trash2 } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Conflict, Target } from '../../../../runtime/design-time/fit/terms.js';
import { describeConflict } from '../../../../runtime/design-time/fit/wording.js';
import { applyOffer } from '../../../../schemas/fit/index.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { IconButton } from '../../../ui/Buttons.js';
import type { Tuning } from '../situation/WithTuning.js';
import { describeParameter } from '../situation/wording.js';
import { CheckLink } from './Examples.js';

interface Props {
  target: Target;
  tuning: Tuning;
  conflict: Conflict;
}

/** Why no numbers will do, and the ways out. */
export function ConflictView({ target, tuning, conflict }: Props): ReactElement {
  const { document } = useEditor();
  const { checks, offer } = conflict;
  const sentences = describeConflict(conflict, {
    check: (name) => `“${name}”`,
    option: (id) => tuning.lookOf(id).title,
    parameter: (parameter) => describeParameter(tuning, parameter),
  });
  return (
    <div className="fit-effects" role="group" aria-label="Why it cannot be done">
      {sentences.map((sentence) => (
        <p key={sentence}>{sentence}</p>
      ))}
      {offer && (
        <button
          className="button primary"
          onClick={() => document.edit((draft) => applyOffer(draft, target, offer))}
        >
          Add that curve
        </button>
      )}
      <ul className="fit-list" aria-label="Examples that fight">
        {checks.map((name) => (
          <li key={name}>
            <CheckLink name={name} />
            <IconButton
              icon={Trash2}
              label={`Delete ${name}`}
              onClick={() => document.write(['checks', name], undefined)}
            />
          </li>
        ))}
      </ul>
    </div>
  );
}
