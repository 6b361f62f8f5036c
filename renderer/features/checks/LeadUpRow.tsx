import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { MOMENT_DEFAULTS, type CheckOf } from '../../../runtime/design-time/checks/definition.js';
import { setAt } from '../../../schemas/format/paths.js';
import { useEditor } from '../../core/editor/hooks.js';
import { Row } from '../../core/forms/Layout.js';
import { IconButton } from '../../ui/Buttons.js';

/** How much of a game's run a moment's check plays. */
export function LeadUpRow({ check, path }: { check: CheckOf<'moment'>; path: Path }): ReactNode {
  const editor = useEditor();
  const { steps = [], dt = MOMENT_DEFAULTS.dt } = check;
  const count = steps.reduce((sum, { ticks = 1 }) => sum + ticks, 0);
  const remove = (): void =>
    editor.document.edit((draft) => {
      for (const name of ['steps', 'dt']) setAt(draft, [...path.slice(0, -1), name], undefined);
    });
  return (
    count > 0 && (
      <Row
        label="From the game"
        help="What led to the moment: keys, how actions ended, and the places that others held."
      >
        <div className="with-button">
          <span>{count === 1 ? 'that tick' : `${count} ticks, ${(count * dt).toFixed(1)} s`}</span>
          <IconButton icon={X} label="Remove what led to the moment" onClick={remove} />
        </div>
      </Row>
    )
  );
}
