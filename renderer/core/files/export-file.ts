import { FILE_KINDS, type SaveRequest } from '../../../schemas/host/host.js';
import { notify } from '../../ui/notices.js';
import type { Editor } from '../editor/editor.js';
import { attempt } from './attempt.js';
import { baseName } from './names.js';

/** The file is named after the project, and then after what it shows. `make` gives nothing if it is cancelled. */
export async function exportFile(
  editor: Editor,
  kind: SaveRequest['kind'],
  subject: string,
  make: () => Promise<string | undefined>,
): Promise<void> {
  const suggestedName = `${baseName(editor)}.${subject.replace(/[^\p{L}\p{N}]+/gu, '-')}.${FILE_KINDS[kind].extension}`;
  const file = await attempt('Nothing was exported', async () => {
    const text = await make();
    return text === undefined ? null : editor.host.saveFile({ kind, text, suggestedName });
  });
  if (file) notify(`${kind === 'recording' ? 'Saved' : 'Exported'} ${file.name}`);
}

export function exportPictureOf(
  editor: Editor,
  svg: Element,
  kind: 'svg' | 'png',
  subject: string,
): Promise<void> {
  return exportFile(editor, kind, subject, async () =>
    (await import('./svg-file.js')).pictureText(svg, kind),
  );
}
