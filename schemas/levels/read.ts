/** Reads a Tiled or LDtk file. docs/levels.md says what is read of each. */
import { isPlainObject } from 'remeda';
import type { ReadInclude, SourceFile } from '../import/common/source.js';
import { readLdtk, readLdtkLevel, UnknownLevel, type WantedLevel } from './ldtk/index.js';
import type { Level } from './model/level.js';
import { openFile, readTiled } from './tiled/index.js';

export { UnknownLevel, type WantedLevel };

/** Tells the kind of file from its content. A bad file throws an `ImportError`. */
export async function readLevel(
  source: SourceFile,
  read: ReadInclude,
  wanted: WantedLevel = {},
): Promise<Level> {
  const file = openFile(source);
  const fields = isPlainObject(file.value) ? file.value : {};
  if ('levels' in fields || 'worlds' in fields) return readLdtk(file, read, wanted);
  const isMap = 'layers' in fields || 'orientation' in fields;
  if (!isMap && !('layerInstances' in fields))
    file.refuse(
      [],
      fields.type === 'tileset'
        ? 'This is a tileset. Choose a map that uses it.'
        : 'This is neither a Tiled map nor an LDtk project.',
    );
  if (wanted.level !== undefined)
    throw new UnknownLevel(`This file is one level, so it has none named "${wanted.level}".`);
  return isMap ? readTiled(file, read) : readLdtkLevel(file);
}
