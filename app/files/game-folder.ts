/** What makes a folder a game, and where in it an export may go. */
import { readdir } from 'node:fs/promises';
import { isAbsolute, join, parse } from 'node:path';
import { ENGINES, type Game } from '../../schemas/export/engines.js';
import type { Engine } from '../../schemas/format/export.js';
import { fileTrouble } from '../system/errors.js';
import { textAt } from './file-kinds.js';
import { isTaken, linkOnWay, pathFrom, wayTo } from './real-path.js';

/** Nothing was written, because a folder or a path is not one that an export can go to. */
export class WrongPlace extends Error {}

const MARKS: Record<Engine, { title: string; lack: string; names: RegExp[] }> = {
  godot: { title: 'Godot', lack: 'project.godot', names: [/^project\.godot$/] },
  unity: {
    title: 'Unity',
    lack: 'Assets and ProjectSettings folders',
    names: [/^Assets$/, /^ProjectSettings$/],
  },
  javascript: {
    title: 'JavaScript',
    lack: 'package.json or index.html',
    names: [/^(package\.json|index\.html)$/],
  },
  csharp: { title: 'C#', lack: '.csproj file', names: [/\.csproj$/] },
};

const isOf = (engine: Engine, found: string[]): boolean =>
  MARKS[engine].names.every((mark) => found.some((name) => mark.test(name)));

/** The whole path of the game's folder. `home` is the project's. */
export async function checkedGameFolder(home: string, game: Game): Promise<string> {
  const folder = pathFrom(home, game.folder);
  // Windows signs in to a share at the first look, and the project may be a stranger's.
  if (folder.startsWith('\\\\') && parse(folder).root !== parse(pathFrom(home, '.')).root)
    throw new WrongPlace(`${folder} is on the network. Give that share a drive letter.`);
  const names = await readdir(folder).catch((error: unknown) => {
    const trouble = fileTrouble(error, 'There is no such folder.');
    throw new WrongPlace(`Cannot export to ${folder}. ${trouble}`);
  });
  const { title, lack } = MARKS[game.engine];
  if (!isOf(game.engine, names))
    throw new WrongPlace(`${folder} is not a ${title} project: it has no ${lack}.`);
  // Unity makes .csproj files too, but compiles nothing that lies beside them.
  if (game.engine === 'csharp' && isOf('unity', names))
    throw new WrongPlace(`${folder} is a Unity project. Choose Unity as the engine.`);
  return folder;
}

export async function refuseOutsideGame(
  folder: string,
  engine: Engine,
  path: string,
): Promise<void> {
  const way = wayTo(folder, path);
  const { runtime, runtimeFolder } = ENGINES[engine];
  if (isAbsolute(way) || way.split('/')[0] === '..')
    throw new WrongPlace(`${path} is outside the game's folder, ${folder}.`);
  if (/(^|\/)\./.test(way))
    throw new WrongPlace(`${way} would be hidden. No name in it may start with a dot.`);
  if (way.toLowerCase().startsWith(`${runtimeFolder.toLowerCase()}/`))
    throw new WrongPlace(`${way} is in the ${runtime}'s own folder. Choose another.`);
  const link = await linkOnWay(folder, way);
  if (link !== undefined)
    throw new WrongPlace(
      `${join(folder, link)} is a link, and nothing in a game is written through one.`,
    );
}

/** The file by which the game already gets the runtime, so that a copy would be a second one. */
export async function supplierOf(folder: string, engine: Engine): Promise<string | undefined> {
  const namesIn = (path: string): Promise<string[]> =>
    readdir(join(folder, path)).catch((): string[] => []);
  async function holding(paths: string[], mark: RegExp): Promise<string | undefined> {
    for (const path of paths)
      if (mark.test((await textAt(join(folder, path)).catch(() => '')) ?? '')) return path;
    return undefined;
  }
  // A copy that is there is in use, and is kept up to date.
  if (await isTaken(join(folder, ENGINES[engine].runtimeFolder))) return undefined;
  switch (engine) {
    case 'godot':
      return undefined;
    case 'unity': {
      const embedded = (await namesIn('Packages')).map((name) => `Packages/${name}/package.json`);
      return (
        (await holding(['Packages/manifest.json'], /"com\.switchpoint\.runtime"\s*:/)) ??
        holding(embedded, /"name"\s*:\s*"com\.switchpoint\.runtime"/)
      );
    }
    case 'javascript':
      return holding(
        ['package.json'],
        /ependencies"\s*:\s*\{[^{}]*"switchpoint"\s*:\s*"(?!file:(\.\/)?vendor\/)/,
      );
    case 'csharp': {
      const projects = (await namesIn('.')).filter((name) => name.endsWith('.csproj'));
      return holding(projects, /["\\/]Switchpoint\.(csproj|dll)\b/);
    }
  }
}
