import type { ReactElement } from 'react';
import { isFormula } from '../../../../runtime/brain/expressions/read.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { callsIn } from '../../../../schemas/format/calls.js';
import { valueAt } from '../../../../schemas/format/paths.js';
import { useDerived, useEditor } from '../../../core/editor/hooks.js';
import { deleteAt } from '../../../core/losses/ask.js';
import { useNumber } from '../../../core/variants/active.js';
import { readable } from '../../../core/wording/formulas.js';
import { formatValue } from '../../../ui/numbers.js';
import { bindingPath, type BindingTarget } from './bind.js';

const MOST_LISTED = 4;

/** Under a setting that an argument can fill: what the nodes give, or that it is ignored. */
export function ArgumentNote({
  subject,
  path,
}: {
  subject: BindingTarget;
  path: Path;
}): ReactElement | null {
  const [editor, derived] = [useEditor(), useDerived()];
  const name = String(path.at(-1));
  const { value } = useNumber<unknown>(path);
  if (isFormula(value)) return null;
  if (value !== undefined)
    return (
      <p className="muted argument-note">
        Its argument is ignored.{' '}
        {valueAt(derived.project, path) !== undefined && (
          <button className="link-button" onClick={() => deleteAt(editor, path, `the ${name}`)}>
            Use it
          </button>
        )}
      </p>
    );
  const given = new Set(
    callsIn(derived.project)(bindingPath(subject)).flatMap((args) => {
      const argument = own(args, name);
      if (argument === undefined) return [];
      if (typeof argument === 'number') return String(argument);
      return isFormula(argument) ? readable(argument.expr) : formatValue(argument);
    }),
  );
  const listed =
    [...given].slice(0, MOST_LISTED).join(', ') + (given.size > MOST_LISTED ? ', …' : '');
  return (
    <p className="muted argument-note">
      {listed ? `Its nodes give ${listed}` : 'No node gives it yet'}
    </p>
  );
}
