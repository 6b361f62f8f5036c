import { ShieldCheck } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { CheckType } from '../../../runtime/design-time/checks/definition.js';
import { addCheck } from '../../core/declarations/add-check.js';
import { useEditor } from '../../core/editor/hooks.js';
import { useRunFlags } from '../../core/editor/run-hooks.js';
import { humanize } from '../../core/edits/names.js';
import { selectedNode } from '../../core/navigation/selected-node.js';
import { IconMenu } from '../../ui/Menus.js';
import { checkFromScreen } from './from-screen.js';

/** Offers each check that the run on screen can give. */
function Items(): ReactNode {
  const editor = useEditor();
  const { log } = editor.playback.watchedNpc!;
  const place = selectedNode(editor);
  const isIdle = place !== undefined && (log.statuses.get(place.id) ?? 'failure') === 'failure';
  const offers: [CheckType, string, boolean][] = [
    [
      'reaches',
      `It reaches ${humanize(log.actionName ?? 'this')} by tick ${editor.playback.run!.recorder.tick}`,
      log.action !== undefined,
    ],
    ['never', checkFromScreen(editor, 'never').name, isIdle && log.action !== undefined],
    ['steady', 'It switches no more often than in this run', true],
  ];
  return offers.map(([type, title, isPossible]) => (
    <DropdownMenu.Item
      key={type}
      className="menu-item"
      disabled={!isPossible}
      onSelect={() => addCheck(editor, checkFromScreen(editor, type))}
    >
      {title}
    </DropdownMenu.Item>
  ));
}

export function KeepMenu(): ReactNode {
  return (
    useRunFlags(({ isWhole }) => isWhole) && (
      <IconMenu icon={ShieldCheck} label="Make a check from this run">
        <Items />
      </IconMenu>
    )
  );
}
