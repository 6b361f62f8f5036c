/// <reference types="wicg-file-system-access" />
/** The browser's own dialogs. A cancelled one gives null. */
import { FILE_KINDS, type SaveRequest } from '../../../../schemas/host/host.js';
import { ask } from '../../../ui/dialogs.js';

/** A browser shows its dialog only just after a click or a key, so slow work needs another. */
async function afterClick<Answer>(
  title: string,
  show: () => Promise<Answer>,
): Promise<Answer | null> {
  const buttons = { on: 'Continue', cancel: 'Cancel' };
  if (!navigator.userActivation.isActive && (await ask({ title, buttons })) !== 'on') return null;
  return show().catch((error: Error) =>
    error.name === 'AbortError' ? null : Promise.reject(error),
  );
}

function typesOf(kind: SaveRequest['kind']): FilePickerAcceptType[] {
  const { title, type, extension } = FILE_KINDS[kind];
  return [{ description: title, accept: { [type as MIMEType]: `.${extension}` as const } }];
}

export const pickProject = (): Promise<FileSystemFileHandle | null> =>
  afterClick('Choose a file to open', async () => {
    const [file] = await showOpenFilePicker({ types: typesOf('project') });
    return file;
  });

export const pickFolder = (startIn?: FileSystemHandle): Promise<FileSystemDirectoryHandle | null> =>
  afterClick('Choose a folder', () => showDirectoryPicker({ mode: 'readwrite', startIn }));

export const pickWhereToSave = (
  { kind, suggestedName }: SaveRequest,
  before: () => Promise<void>,
): Promise<FileSystemFileHandle | null> =>
  afterClick(`Choose where to save ${suggestedName}`, async () => {
    await before();
    return showSaveFilePicker({ suggestedName, types: typesOf(kind) });
  });

/** Asks the designer, unless the browser still has their word. */
export async function isPermitted(handle: FileSystemHandle): Promise<boolean> {
  const access = { mode: 'readwrite' } as const;
  if ((await handle.queryPermission(access)) === 'granted') return true;
  const title = `The browser will ask whether Switchpoint may use ${handle.name}`;
  return (await afterClick(title, () => handle.requestPermission(access))) === 'granted';
}
