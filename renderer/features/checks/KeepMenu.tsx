import { ShieldCheck } from 'lucide-react';
import { DropdownMenu } from 'radix-ui';
import type { ReactNode } from 'react';
import type { CheckType } from '../../../runtime/design-time/checks/definition.js';
import { addCheck } from '../../core/declarations/add-check.js';
import { humanize } from '../../core/edits/names.js';
import { selectedNode } from '../../core/navigation/selected-node.js';
import { useRunFlags } from '../../core/run/live.js';
import { currentRun, watchedNpc } from '../../core/run/playback.js';
import { IconMenu } from '../../ui/Menus.js';
import { checkFromScreen } from './from-screen.js';

/** Offers each check that the run on screen can give. */
function Items(): ReactNode {
  const { log } = watchedNpc()!;
  const place = selectedNode();
  const isIdle = place !== undefined && (log.statuses.get(place.id) ?? 'failure') === 'failure';
  const offers: [CheckType, string, boolean][] = [
    [
      'reaches',
      `It reaches ${humanize(log.actionName ?? 'this')} by tick ${currentRun()!.recorder.tick}`,
      log.action !== undefined,
    ],
    ['never', checkFromScreen('never').name, isIdle && log.action !== undefined],
    ['steady', 'It switches no more often than in this run', true],
  ];
  return offers.map(([type, title, isPossible]) => (
    <DropdownMenu.Item
      key={type}
      className="menu-item"
      disabled={!isPossible}
      onSelect={() => addCheck(checkFromScreen(type))}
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
