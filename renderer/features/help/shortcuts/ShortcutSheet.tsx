import type { ReactElement } from 'react';
import { describeShortcut } from '../../../core/commands/shortcuts.js';
import type { CommandMenu } from '../../../core/editor/command.js';
import { showSheet } from '../../../ui/dialogs.js';
import './shortcut-sheet.css';

type Line = [what: string, how: string];

/** What is no command, and so is in no menu. */
const GESTURES: Record<string, Line[]> = {
  'On the canvas': [
    ['Add a node', 'Type its name'],
    ['Add it beside, not under', 'Shift+Enter'],
    ['Move the selection', 'Arrows'],
    ['Select more', 'Shift+arrow or click'],
    ['Select with a box', 'Shift+drag'],
    ['Pan, zoom', 'Drag, wheel'],
    ['Open or rename', 'Double-click'],
    ['Cancel a drag', 'Esc'],
  ],
  'In a field': [
    ['Complete a name', 'Tab'],
    ['List the keys', 'Ctrl+Space'],
    ['Nudge a number', '↑ ↓'],
    ['Cancel, back to the tree', 'Esc'],
    ['Leave the JSON view', 'Esc, then Tab'],
  ],
  'In the sandbox': [
    ['Steer the player', 'W A S D'],
    ['Run, sneak', 'Hold Shift, C'],
    ['Jump, in side view', 'W'],
    ['Strike', 'Space'],
    ['Throw a noise at the pointer', 'T'],
    ['Select more pieces', 'Shift+click or drag'],
    ['Nudge, while paused', 'Arrows'],
    ['Drag off the grid', 'Alt'],
  ],
};

function ShortcutSheet({ menus }: { menus: CommandMenu[] }): ReactElement {
  const fromMenus = menus.map(({ title, groups }): [string, Line[]] => [
    title,
    groups
      .flat()
      .flatMap(({ title: what, shortcuts: [first] = [] }): Line[] =>
        first ? [[what, describeShortcut(first)]] : [],
      ),
  ]);
  return (
    <div className="shortcut-sheet" tabIndex={0}>
      <div>
        {[...Object.entries(GESTURES), ...fromMenus].map(([title, lines]) => (
          <section key={title}>
            <h3 className="caption">{title}</h3>
            {lines.map(([what, how]) => (
              <p key={what}>
                {what} <kbd>{how}</kbd>
              </p>
            ))}
          </section>
        ))}
      </div>
    </div>
  );
}

export function showShortcuts(menus: CommandMenu[]): void {
  showSheet({ title: 'Shortcuts and gestures', content: <ShortcutSheet menus={menus} /> });
}
