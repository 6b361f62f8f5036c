import type { Bridge } from '../../schemas/host/bridge.js';
import { CLOSE_COMMAND, type Menu, type WindowState } from '../../schemas/host/host.js';
import { availabilityStore } from '../core/commands/availability.js';
import { runCommand } from '../core/commands/execute.js';
import type { Editor } from '../core/editor/editor.js';
import type { Workbench } from '../core/editor/workbench.js';
import { documentName } from '../core/files/names.js';
import { closeWindow, hasUnsavedWork, openForSystem } from '../features/files/index.js';
import { useDialog } from '../ui/dialogs.js';
import { usePreferences } from '../ui/preferences.js';

function windowState(editor: Editor): WindowState {
  const hasUnsavedChanges = hasUnsavedWork(editor);
  const title = editor.hasProject
    ? `${hasUnsavedChanges ? '• ' : ''}${documentName(editor.document.state)} – Switchpoint`
    : 'Switchpoint';
  return { title, hasUnsavedChanges, theme: usePreferences.getState().theme };
}

function menusOf(editor: Editor): Menu[] {
  return editor.workbench.menus.map(({ title, groups }) => ({
    title,
    groups: groups.map((group) =>
      group.map((command) => ({
        id: command.id,
        title: command.title,
        shortcut: command.shortcuts?.[0],
        isEnabled:
          command.isAvailable(editor) || Boolean(command.inDialog && useDialog.getState().open),
        isChecked: command.isChecked?.(editor),
      })),
    ),
  }));
}

/** Returns a function that sends a value, but only when it differs from the last one sent. */
function sender<T>(read: () => T, send: (value: T) => Promise<void>): () => void {
  let sent: string | undefined;
  return () => {
    const value = read();
    if (JSON.stringify(value) !== sent) void send(value);
    sent = JSON.stringify(value);
  };
}

/** Keeps the window's title and menus up to date. */
export function reportToHost(editor: Editor): void {
  const { host, document } = editor;
  const sendState = sender(
    () => windowState(editor),
    (state) => host.setWindowState(state),
  );
  const sendMenus = sender(
    () => menusOf(editor),
    (all) => host.setMenus(all),
  );
  for (const store of [document.store, document.brokenText, usePreferences])
    editor.onDispose(store.subscribe(sendState));
  editor.onDispose(availabilityStore(editor).subscribe(sendMenus));
  sendState();
  sendMenus();
}

/** Does what the native menus and the system ask. */
export function listenToDesktop(workbench: Workbench, bridge: Bridge): void {
  bridge.onOpenRequest((path) => openForSystem(workbench, path));
  bridge.onCommand((id) => {
    if (id === CLOSE_COMMAND) return void closeWindow(workbench);
    runCommand(workbench.editor, workbench.command(id));
    // The system flips a check mark by itself, even where the command changed nothing.
    void workbench.host.setMenus(menusOf(workbench.editor));
  });
}
