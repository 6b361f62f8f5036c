/** Editors as the window has them, on real files in a scratch folder. For the tests in test/editor. */
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { onTestFinished, vi } from 'vitest';
import { Projects } from '../../app/files/projects.js';
import { runCommand } from '../../renderer/core/commands/execute.js';
import { Workbench } from '../../renderer/core/editor/workbench.js';
import { FEATURES } from '../../renderer/shell/features.js';
import { useDialog } from '../../renderer/ui/dialogs.js';
import { useNotice } from '../../renderer/ui/notices.js';
import { readProject } from '../../schemas/files/read.js';
import { exampleText } from './examples.js';
import { scratchFolder } from './folder.js';

function scratchHost(folder) {
  const projects = new Projects(join(folder, 'data'));
  const calls = projects.calls();
  let clipboard = '';
  return {
    ...calls,
    folder,
    isDesktop: true,
    draftId: 'draft',
    openFile: ({ path }) => (projects.allow(path), calls.rereadProject(path)),
    /** A test may set `chosen` to the name that the next dialog gives. */
    async saveFile(request) {
      const path = join(folder, this.chosen ?? request.suggestedName);
      projects.allow(path);
      return projects.writeAs(path, request);
    },
    askAboutUnsaved: async () => 'cancel',
    readClipboard: async () => clipboard,
    writeClipboard: async (text) => void (clipboard = text),
  };
}

export function newWorkbench() {
  const nothing = () => undefined;
  const workbench = new Workbench({
    host: scratchHost(scratchFolder()),
    panels: { show: nothing, reveal: nothing, element: nothing },
    features: FEATURES,
  });
  onTestFinished(() => {
    useDialog.getState().open?.answer(undefined);
    workbench.dispose();
  });
  return workbench;
}

/** Takes a project, or the name of an example. */
export function editorWith(project) {
  return newWorkbench().open({
    project: typeof project === 'string' ? readProject(exampleText(project)).project : project,
  });
}

/** Writes a file into the workbench's folder, and gives its path. */
export function fileIn({ host }, name, text) {
  writeFileSync(join(host.folder, name), text);
  return join(host.folder, name);
}

export const textOnDisk = (editor) => readFileSync(editor.document.state.file.path, 'utf8');

/** As a menu runs it. */
export const run = (editor, id) => runCommand(editor, editor.workbench.command(id));

/** Runs each command once the run has answered the one before. */
export async function runAll(editor, ...ids) {
  for (const id of ids) {
    await editor.playback.session.settled();
    run(editor, id);
  }
  await editor.playback.session.settled();
}

export const steps = (count) => Array.from({ length: count }, () => 'play.step');

export const isAvailable = (editor, id) => editor.workbench.command(id).isAvailable(editor);

export const notice = () => useNotice.getState().text;

/** Waits for a dialog, answers it, and gives what it asked. */
export async function answer(reply) {
  const open = await vi.waitUntil(() => useDialog.getState().open, { timeout: 20_000 });
  open.answer(reply);
  return open.request;
}
