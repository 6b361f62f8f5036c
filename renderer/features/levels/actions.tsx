import { own } from '../../../runtime/brain/format/own.js';
import { baseName } from '../../../schemas/import/common/source.js';
import type { Level } from '../../../schemas/levels/model/level.js';
import { UnknownLevel } from '../../../schemas/levels/read.js';
import { describeImport, importLevel } from '../../../schemas/levels/scene/index.js';
import { partsNamed } from '../../../schemas/levels/scene/layers.js';
import type { Editor } from '../../core/editor/editor.js';
import { attempt } from '../../core/files/attempt.js';
import { hasFolder } from '../../core/files/folder.js';
import { ask, showForm, tell } from '../../ui/dialogs.js';
import { notify } from '../../ui/notices.js';
import { applyScene } from './apply.js';
import { LevelDialog, type Start } from './LevelDialog.js';
import { chooseMap, describeFailure, loadLevel } from './maps.js';

const WHY_A_FOLDER = "A scene finds its map from the project's folder";

const failureTitle = (file: string): string => `${baseName(file)} cannot be imported`;

function showDialog(start: Start): void {
  showForm({ title: `Import ${baseName(start.file)}`, content: <LevelDialog {...start} /> });
}

export async function importNew(editor: Editor): Promise<void> {
  if (!(await hasFolder(editor, WHY_A_FOLDER))) return;
  await chooseMap(editor, async (file) => {
    let level: Level;
    try {
      level = await loadLevel(editor, file);
    } catch (error) {
      return tell(failureTitle(file), describeFailure(error));
    }
    if (!editor.signal.aborted) showDialog({ file, level });
  });
}

/** Reads a scene's map, and says what of its choices no longer fits. It may offer another file. */
async function reread(editor: Editor, scene: string, moved?: string): Promise<Start | undefined> {
  if (!(await hasFolder(editor, WHY_A_FOLDER))) return undefined;
  const source = own(editor.project.scenes, scene)?.source;
  if (!source) return undefined;
  const file = moved ?? source.file;
  const gone: string[] = [];
  try {
    const level = await loadLevel(editor, file, source).catch((error: unknown) => {
      if (!(error instanceof UnknownLevel)) throw error;
      gone.push(`The map no longer has the level "${source.level}".`);
      return loadLevel(editor, file);
    });
    for (const name of source.layers ?? [])
      if (!partsNamed(level, name)) gone.push(`The map no longer has the layer "${name}".`);
    const isStillThere = !editor.signal.aborted && own(editor.project.scenes, scene);
    return isStillThere ? { file, level, scene, gone } : undefined;
  } catch (error) {
    const answer = await ask({
      title: failureTitle(file),
      message: describeFailure(error),
      buttons: { ok: 'OK', find: 'Choose the map…' },
    });
    if (answer === 'find') await chooseMap(editor, (found) => changeChoices(editor, scene, found));
    return undefined;
  }
}

export async function changeChoices(editor: Editor, scene: string, moved?: string): Promise<void> {
  const start = await reread(editor, scene, moved);
  if (start) showDialog(start);
}

export async function importAgain(editor: Editor, name: string): Promise<void> {
  const start = await reread(editor, name);
  if (!start) return;
  if (start.gone?.length) return showDialog(start);
  const { file, level } = start;
  const { layers, objects } = own(editor.project.scenes, name)!.source ?? {};
  const imported = await attempt(failureTitle(file), async () =>
    importLevel(editor.project, name, level, { file, layers, objects }),
  );
  if (!imported) return;
  const { scene, notes } = imported;
  if (!applyScene(editor, name, scene))
    return notify(`The scene already matches ${baseName(file)}.`);
  if (notes.length === 0) return notify(`Imported ${describeImport(scene)}.`);
  await tell(`Imported ${baseName(file)} again`, `It gave ${describeImport(scene)}.`, notes);
}
