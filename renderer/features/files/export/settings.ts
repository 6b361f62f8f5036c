/** The settings that the dialog opens on, and what follows from a change of engine. */
import { pick } from 'remeda';
import { copyJson } from '../../../../runtime/design-time/json/values.js';
import { ENGINES } from '../../../../schemas/export/engines.js';
import { EXPORT_KINDS, type ExportField } from '../../../../schemas/export/files.js';
import type { Engine, ExportSettings } from '../../../../schemas/format/export.js';
import { FILE_KINDS } from '../../../../schemas/host/host.js';
import { isInFolder } from '../../../../schemas/host/site.js';
import type { Editor } from '../../../core/editor/editor.js';
import { canChoosePlaces } from '../../../core/files/folder.js';
import { baseName } from '../../../core/files/names.js';
import { saveQuietly } from '../documents/save.js';

export interface PartProps {
  settings: ExportSettings;
  change: (changes: ExportSettings) => void;
}

export function usualName(
  editor: Editor,
  field: ExportField,
  brain = `${baseName(editor)}.brain.json`,
): string {
  if (field === 'file') return brain;
  return field === 'gdscript'
    ? brain.replace(/(\.brain)?(\.json)?$/, '_brain.gd')
    : brain.replace(/(\.json)?$/, `.${FILE_KINDS[EXPORT_KINDS[field]].extension}`);
}

/** Without dialogs, a folder is reached only from a project that `switchpoint edit` serves. */
export function canReachGames(editor: Editor): boolean {
  return canChoosePlaces(editor.host) || isInFolder(editor.document.state.file);
}

/** An engine's `game` is empty until a folder is chosen. */
export function usualSettings(editor: Editor): ExportSettings {
  const known = editor.project.export ?? { variant: editor.view.variant };
  const game = (isInFolder(editor.document.state.file) && known.game) || '';
  return {
    file: usualName(editor, 'file'),
    ...known,
    game: known.engine && canReachGames(editor) ? game : undefined,
  };
}

/** Going back to the engine that the project remembers brings its paths back. */
export function changesForEngine(
  editor: Editor,
  { game = '' }: ExportSettings,
  engine: Engine | undefined,
): ExportSettings {
  const usual = usualSettings(editor);
  const fresh: ExportSettings = engine
    ? { ...ENGINES[engine].paths(baseName(editor)), game: canReachGames(editor) ? game : undefined }
    : { file: usualName(editor, 'file') };
  const next = engine === usual.engine ? usual : fresh;
  const { file, typescript, csharp, gdscript, runtime } = next;
  return { engine, game: next.game, runtime, file, typescript, csharp, gdscript };
}

/** Exporting is no edit, so a project that was saved stays so. False if that could not be done. */
export async function remember(editor: Editor, settings: ExportSettings): Promise<boolean> {
  const wasUnsaved = editor.document.isUnsaved;
  editor.document.write(['export'], copyJson(settings));
  return wasUnsaved || saveQuietly(editor);
}

/** The variant in use, where it is not what the project exports, goes to a file of its own. */
export function asideSettings(editor: Editor): ExportSettings | undefined {
  const [usual, { variant }] = [usualSettings(editor), editor.view];
  if (!editor.project.export || variant === undefined || variant === usual.variant)
    return undefined;
  const ending = `.${variant.replace(/[^\p{L}\p{N}_-]+/gu, '-')}`;
  const file = usual.file!.replace(/(\.brain)?(\.json)?$/, (extension) => ending + extension);
  const kept = pick(usual, ['engine', 'game', 'runtime', 'trees', 'decisions', 'allKeys']);
  return { ...kept, variant, file };
}
