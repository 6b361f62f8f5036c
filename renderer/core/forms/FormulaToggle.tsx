import { FunctionSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { setNumber } from '../../../schemas/variants/overrides.js';
import { IconButton } from '../../ui/Buttons.js';
import type { Edit } from '../document/document.js';
import { useDerived, useEditor, useValue } from '../editor/hooks.js';
import { makeFormula, makeNumber } from '../edits/number-or-formula.js';
import { editAsking } from '../losses/ask.js';
import { keysAt } from './formula-scope.js';
import { purposeAt } from './MakeKeyButton.js';

interface FormulaToggleProps {
  label: string;
  /** For a question: "the seconds". */
  what: string;
  path: Path;
  /** What it comes to while it is left out. */
  implied: unknown;
  accepts: (value: unknown) => boolean;
  /** In place of a formula that is no number. */
  fallback?: unknown;
  /** The formula that it comes to while it is left out, if no value says the same. */
  impliedFormula?: string;
  /** Makes the object that holds it, where that may be missing. */
  prepare?: Edit;
}

/** Switches a number or an argument between a value and a formula. */
export function FormulaToggle({
  label,
  what,
  path,
  implied,
  accepts,
  fallback,
  impliedFormula,
  prepare,
}: FormulaToggleProps): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const stored = useValue<unknown>(path);
  const value = stored ?? implied;
  const toggle = (): void =>
    editAsking(editor, { verb: 'Change', what, removes: [path] }, (draft) => {
      prepare?.(draft);
      if (isFormula(value)) makeNumber(draft, path, keysAt(path, derived), accepts, fallback);
      else if (stored === undefined && impliedFormula)
        setNumber(draft, undefined, path, { expr: impliedFormula });
      else makeFormula(draft, path, value, purposeAt(path, derived));
    });
  return (
    <IconButton
      icon={FunctionSquare}
      label={label}
      aria-pressed={isFormula(value)}
      onClick={toggle}
    />
  );
}
