/** Choosing a map, and reading it through the host. */
import { FileInput, Map as MapIcon } from 'lucide-react';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import { baseName, ImportError, type ReadInclude } from '../../../schemas/import/common/source.js';
import type { Level } from '../../../schemas/levels/model/level.js';
import { readLevel, type WantedLevel } from '../../../schemas/levels/read.js';
import type { Editor } from '../../core/editor/editor.js';
import { attempt } from '../../core/files/attempt.js';
import { folderOwner } from '../../core/files/folder.js';
import { pick } from '../../ui/dialogs.js';
import { bestMatches } from '../../ui/matching.js';

/** `file` is the map's path from the project. */
export async function loadLevel(
  editor: Editor,
  file: string,
  wanted?: WantedLevel,
): Promise<Level> {
  const project = folderOwner(editor)!;
  const read: ReadInclude = (entry, from) => editor.host.readMap({ project, from, entry });
  return readLevel(await editor.host.readMap({ project, entry: file }), read, wanted);
}

export function describeFailure(error: unknown): string {
  if (!(error instanceof ImportError)) return messageOf(error);
  const { message, file, line, column } = error.problems[0]!;
  return `${message} (${baseName(file)}, line ${line}, column ${column})`;
}

/** A browser has no dialog that gives a path, so it lists the maps round the project. */
export async function chooseMap(
  editor: Editor,
  onChosen: (file: string) => Promise<void>,
): Promise<void> {
  const { host, signal } = editor;
  const project = folderOwner(editor)!;
  if (host.isDesktop) {
    const file = await attempt('No map was chosen', () => host.chooseMap(project));
    return file === null || signal.aborted ? undefined : onChosen(file);
  }
  const found = await attempt('No map was found', () => host.findMaps(project));
  if (!found || signal.aborted) return;
  const maps = found.maps
    .toSorted()
    .map((file) => ({ title: file, icon: MapIcon, run: () => void onChosen(file) }));
  const isPartial = found.isCutShort || maps.length === 0;
  pick({
    title: 'Import a level',
    placeholder: `${isPartial ? 'Type' : 'Pick a Tiled or LDtk map, or type'} its path from the project`,
    items(query) {
      const path = query.trim();
      const typed = { title: path, detail: 'From the project', icon: FileInput };
      const isPath = /\.\w+$/.test(path) && !found.maps.includes(path);
      return [
        ...bestMatches(maps, query),
        ...(isPath ? [{ ...typed, run: () => void onChosen(path) }] : []),
      ];
    },
  });
}
