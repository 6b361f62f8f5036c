import { KeyRound } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactElement } from 'react';
import type { Scope } from '../../../runtime/brain/expressions/expression.js';
import { isKeyName } from '../../../runtime/brain/expressions/tokens.js';
import type { Path } from '../../../runtime/brain/format/problems.js';
import { IconButton } from '../../ui/Buttons.js';
import { IconMenu } from '../../ui/Menus.js';
import { notify } from '../../ui/notices.js';
import type { Derived } from '../document/derived.js';
import { useDerived, useEditor } from '../editor/hooks.js';
import { asOneWord, humanize } from '../edits/names.js';
import { numbersToKeys, type NumberToKey } from '../edits/number-to-key.js';
import { nodeTitle } from '../wording/nodes.js';

/** A name for a number, from the node and the field that it stands in: `waitSeconds`. */
export function purposeAt(path: Path, { nodeAt }: Derived): string {
  const node = nodeAt(path)?.node;
  const field = String(path.at(path.at(-1) === 'expr' ? -2 : -1));
  const isPlain = field === 'when' || field === 'input';
  const bound = path[0] === 'bindings' ? humanize(String(path[2])) : '';
  const words = `${node ? nodeTitle(node) : bound} ${isPlain ? 'amount' : humanize(field)}`;
  const name = asOneWord(words.trim().toLowerCase());
  return isKeyName(name) ? name : 'amount';
}

/** Turns a number of the formula at a path into a key. With several, it asks which. */
export function MakeKeyButton({
  path,
  formula,
  scope,
}: {
  path: Path;
  formula: string;
  scope: Scope;
}): ReactElement | null {
  const editor = useEditor();
  const derived = useDerived();
  if (!/\d/.test(formula)) return null;
  const numbers = numbersToKeys(derived.project, path, formula, scope, purposeAt(path, derived));
  function apply({ text, name, edit }: NumberToKey): void {
    editor.document.edit(edit);
    notify(`${text} is now the key ${name}. A variant can change what it starts at.`);
  }
  const [first] = numbers;
  if (!first) return null;
  if (numbers.length === 1)
    return (
      <IconButton icon={KeyRound} label={`Make ${first.text} a key`} onClick={() => apply(first)} />
    );
  return (
    <IconMenu icon={KeyRound} label="Make a number a key">
      {numbers.map((each, index) => (
        <DropdownMenu.Item key={index} className="menu-item" onSelect={() => apply(each)}>
          Make {each.text} the key {each.name}
        </DropdownMenu.Item>
      ))}
    </IconMenu>
  );
}
