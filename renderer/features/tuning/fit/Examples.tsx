import { CircleAlert, CircleCheck, CircleX } from 'lucide-react';
import type { ReactElement } from 'react';
import type { Fit } from '../../../../runtime/design-time/fit/terms.js';
import { useEditor } from '../../../core/editor/hooks.js';
import { More } from '../../../core/forms/Layout.js';
import { listed } from '../curves/sharing.js';

export function CheckLink({ name }: { name: string }): ReactElement {
  const { view } = useEditor();
  return (
    <button
      className="link-button"
      onClick={() => view.select({ kind: 'named', section: 'checks', name })}
    >
      {name}
    </button>
  );
}

/** The checks that a fit goes by. */
export function Examples({ fit }: { fit: Fit }): ReactElement {
  const { examples, failing, broken, elsewhere } = fit;
  return (
    <More title="Examples" isOpen={broken.length + elsewhere.length > 0}>
      <ul className="fit-list" aria-label="Examples">
        {examples.map((name) => {
          const mistake = broken.find(({ check }) => check === name)?.message;
          const [Icon, state] = mistake
            ? [CircleAlert, 'fails']
            : failing.includes(name)
              ? [CircleX, 'fails']
              : [CircleCheck, 'passes'];
          return (
            <li key={name}>
              <Icon size={13} className={state} role="img" aria-label={state} />
              <span>
                <CheckLink name={name} />
                {mistake && <small>Left out. {mistake}</small>}
              </span>
            </li>
          );
        })}
      </ul>
      {elsewhere.length > 0 && (
        <p className="muted">
          Left out, as of another variant or the base:{' '}
          {listed(elsewhere.map((name) => `“${name}”`))}.
        </p>
      )}
    </More>
  );
}
