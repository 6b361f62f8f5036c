import { CLOSE_COMMAND, type Menu, type WindowState } from '../../schemas/host/host.js';
import { onAvailabilityChange } from '../core/commands/availability.js';
import { runCommand } from '../core/commands/execute.js';
import { findCommand } from '../core/commands/keyboard.js';
import { useBrokenText } from '../core/document/broken-text.js';
import { useDocument } from '../core/document/document.js';
import { documentName } from '../core/files/names.js';
import { closeWindow } from '../features/files/documents/close.js';
import { hasUnsavedWork } from '../features/files/documents/drafts.js';
import { openForSystem } from '../features/files/documents/system-requests.js';
import { useDialog } from '../ui/dialogs.js';
import { usePreferences } from '../ui/preferences.js';
import { bridge, host } from './host/index.js';
import { MENUS } from './menus.js';

function windowState(): WindowState {
  const state = useDocument.getState();
  const hasUnsavedChanges = hasUnsavedWork();
  const title =
    state.opening > 0
      ? `${hasUnsavedChanges ? '• ' : ''}${documentName(state)} – Switchpoint`
      : 'Switchpoint';
  return { title, hasUnsavedChanges, theme: usePreferences.getState().theme };
}

function menus(): Menu[] {
  return MENUS.map(({ title, groups }) => ({
    title,
    groups: groups.map((group) =>
      group.map((command) => ({
        id: command.id,
        title: command.title,
        shortcut: command.shortcuts?.[0],
        isEnabled: command.isAvailable() || Boolean(command.inDialog && useDialog.getState().open),
        isChecked: command.isChecked?.(),
      })),
    ),
  }));
}

/** Gives a function that sends a value, but only when it differs from the last one sent. */
function sender<T>(read: () => T, send: (value: T) => Promise<void>): () => void {
  let sent: string | undefined;
  return () => {
    const value = read();
    if (JSON.stringify(value) !== sent) void send(value);
    sent = JSON.stringify(value);
  };
}

/** Keeps the window's title and menus up to date, and does what the menus and the system ask. */
export function connectHost(): void {
  const sendState = sender(windowState, (state) => host.setWindowState(state));
  const sendMenus = sender(menus, (all) => host.setMenus(all));
  useDocument.subscribe(sendState);
  useBrokenText.subscribe(sendState);
  usePreferences.subscribe(sendState);
  onAvailabilityChange(sendMenus);
  sendState();
  sendMenus();
  bridge?.onOpenRequest(openForSystem);
  bridge?.onCommand((id) => {
    if (id !== CLOSE_COMMAND) {
      runCommand(findCommand(id));
      // The system flips a check mark by itself, even where the command changed nothing.
      return void host.setMenus(menus());
    }
    void closeWindow();
  });
}
