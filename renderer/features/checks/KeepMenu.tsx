import { ShieldCheck } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { CheckType } from '../../../runtime/design-time/checks/definition.js';
import { useEditor } from '../../core/editor/hooks.js';
import { useRunFlags, useThrottledRun } from '../../core/editor/run-hooks.js';
import { humanize } from '../../core/edits/names.js';
import { selectedNode } from '../../core/navigation/selected-node.js';
import { nodeTitle } from '../../core/wording/nodes.js';
import { IconButton } from '../../ui/Buttons.js';
import { IconMenu } from '../../ui/Menus.js';
import { checkFromScreen, keepAsCheck } from './from-screen.js';

/** Offers each check that the run on screen can give. */
function Items(): ReactNode {
  const editor = useEditor();
  const { run, npc } = editor.playback.throttled.getState();
  const place = selectedNode(editor);
  const isIdle =
    place !== undefined && (run?.watched?.statuses.get(place.id) ?? 'failure') === 'failure';
  const offers: [CheckType, string, boolean][] = [
    [
      'reaches',
      `It reaches ${npc?.wait ? nodeTitle(npc.wait.definition) : humanize(npc?.actionName ?? 'this')} by tick ${run?.tick}`,
      (npc?.action ?? npc?.wait) !== undefined,
    ],
    ['never', checkFromScreen(editor, 'never').name, isIdle && npc?.action !== undefined],
    ['steady', 'It switches no more often than in this run', true],
  ];
  return offers.map(([type, title, isPossible]) => (
    <DropdownMenu.Item
      key={type}
      className="menu-item"
      disabled={!isPossible}
      onSelect={() => void keepAsCheck(editor, type)}
    >
      {title}
    </DropdownMenu.Item>
  ));
}

export function KeepMenu(): ReactNode {
  const editor = useEditor();
  const isWhole = useRunFlags((flags) => flags.isWhole);
  const isGamesAction = useThrottledRun(
    ({ run, npc }) => run?.game !== undefined && run.game.source !== 'check' && !!npc?.action,
  );
  if (isGamesAction)
    return (
      <IconButton
        icon={ShieldCheck}
        label="Keep this moment as a check"
        onClick={() => void keepAsCheck(editor, 'moment')}
      />
    );
  return (
    isWhole && (
      <IconMenu icon={ShieldCheck} label="Make a check from this run">
        <Items />
      </IconMenu>
    )
  );
}
