import { FunctionSquare } from 'lucide-react';
import type { ReactElement } from 'react';
import { isFormula } from '../../../runtime/brain/expressions/read.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { IconButton } from '../../ui/Buttons.js';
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
}

/** Switches a node's number or argument between a value and a formula. */
export function FormulaToggle({
  label,
  what,
  path,
  implied,
  accepts,
  fallback,
}: FormulaToggleProps): ReactElement {
  const editor = useEditor();
  const derived = useDerived();
  const value = useValue<unknown>(path) ?? implied;
  const toggle = (): void =>
    editAsking(editor, { verb: 'Change', what, removes: [path] }, (draft) =>
      isFormula(value)
        ? makeNumber(draft, path, keysAt(path, derived), accepts, fallback)
        : makeFormula(draft, path, value, purposeAt(path, derived)),
    );
  return (
    <IconButton
      icon={FunctionSquare}
      label={label}
      aria-pressed={isFormula(value)}
      onClick={toggle}
    />
  );
}
