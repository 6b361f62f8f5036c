import { InvalidArgumentError, Option, type Command } from 'commander';
import { own } from '../../../runtime/brain/format/own.js';
import { listOf, unknownName } from '../../../runtime/brain/format/suggest.js';
import type {
  LevelSource,
  ObjectChoice,
  ObjectRole,
} from '../../../runtime/design-time/sandbox/format/level-source.js';
import { ROLE_TITLES } from '../../../schemas/format/level-source.js';
import { VIEW_TITLES } from '../../../schemas/format/scenes.js';
import { ImportError } from '../../../schemas/import/common/source.js';
import type { Level } from '../../../schemas/levels/model/level.js';
import { readLevel, UnknownLevel, type WantedLevel } from '../../../schemas/levels/read.js';
import { describeImport, importLevel, type Choices } from '../../../schemas/levels/scene/index.js';
import { nameOfPart, partsNamed } from '../../../schemas/levels/scene/layers.js';
import { kindsOf } from '../../../schemas/levels/scene/roles.js';
import { entryFor } from '../../files/libraries.js';
import { readMapFile } from '../../files/maps.js';
import { realPath } from '../../files/real-path.js';
import { readTextFile } from '../../files/text-files.js';
import { collect } from '../common/arguments.js';
import { FORCE_HELP } from '../common/output.js';
import { describeProblem, loadWorkInProgress } from '../common/project-file.js';
import { CliError, EXIT, table, type Terminal } from '../common/terminal.js';
import { writeEdited } from '../common/write-edited.js';

interface LevelOptions {
  scene: string;
  level?: string;
  layer?: string[];
  object?: ObjectChoice[];
  view?: Choices['view'];
  out: string;
  force?: boolean;
  json?: boolean;
}

const ROLES = Object.keys(ROLE_TITLES);

function objectChoice(text: string, earlier: ObjectChoice[] = []): ObjectChoice[] {
  const [, kind = '', role = ''] = /^(.+)=(\w+)$/.exec(text) ?? [];
  if (ROLES.includes(role)) return [...earlier, { kind, becomes: role as ObjectRole }];
  throw new InvalidArgumentError(`It must be KIND=ROLE, with one of: ${ROLES.join(', ')}.`);
}

function sceneName(text: string): string {
  if (text.trim() !== '' && text !== '__proto__') return text;
  throw new InvalidArgumentError('A scene cannot have that name.');
}

async function loadLevel(path: string, wanted?: WantedLevel): Promise<Level> {
  const { text } = await readTextFile(path);
  return readLevel({ path, text }, readMapFile, wanted).catch((error: unknown) => {
    if (error instanceof UnknownLevel) throw new CliError(error.message, EXIT.wrongUsage);
    if (!(error instanceof ImportError)) throw error;
    const lines = error.problems.map((each) => describeProblem({ ...each, path: '' }));
    throw new CliError(lines.join('\n'), EXIT.badFile);
  });
}

function refuseName(noun: string, name: string, known: string[]): never {
  const others = known.length > 0 ? `The map has ${listOf(known)}.` : 'The map has none.';
  throw new CliError(`${unknownName(noun, name, known)} ${others}`, EXIT.wrongUsage);
}

const layerNames = ({ layers }: Level): string[] =>
  layers.flatMap((layer) => [
    layer.name,
    ...(layer.parts.length > 1 ? layer.parts.map((part) => nameOfPart(layer, part)) : []),
  ]);

/** What is given wins over what the scene remembers. A layer of objects makes walls of them. */
function choose(level: Level, given: LevelOptions, source?: LevelSource): Omit<Choices, 'file'> {
  const kinds = [...new Set(level.objects.map(({ kind }) => kind))];
  for (const { kind } of given.object ?? [])
    if (!kinds.includes(kind)) refuseName('kind of object', kind, kinds);
  const walls: ObjectChoice[] = [];
  const layers = (given.layer ?? source?.layers)?.filter((name) => {
    const parts = partsNamed(level, name);
    if (parts && (!given.layer || parts.length > 0 || layerNames(level).includes(name)))
      return true;
    const objects = level.objects.filter(({ layer }) => `/${layer}/`.includes(`/${name}/`));
    if (objects.length === 0) refuseName('layer', name, layerNames(level));
    for (const { kind, figures } of objects)
      if (figures.length > 0) walls.push({ kind, becomes: 'wall' });
    return false;
  });
  const objects = [...(source?.objects ?? []), ...walls, ...(given.object ?? [])];
  return { layers, objects, view: given.view };
}

export function addLevel(cli: Command, terminal: Terminal): void {
  cli
    .command('level')
    .description('import a Tiled or LDtk level into a scene, or import it again')
    .argument('<file>', 'a project')
    .argument('<map>', 'a Tiled map or an LDtk project')
    .requiredOption('--scene <name>', 'the scene, which is made if it is missing', sceneName)
    .option('--level <name>', "one of an LDtk project's levels (default: the first)")
    .option('--layer <name>', 'a solid layer; may be repeated (default: as suggested)', collect)
    .option('--object <kind=role>', `what a kind becomes: ${ROLES.join(', ')}`, objectChoice)
    .addOption(new Option('--view <view>', 'how it is seen').choices(Object.keys(VIEW_TITLES)))
    .requiredOption('-o, --out <file>', 'where to write the project')
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON')
    .action(async (path: string, map: string, given: LevelOptions) => {
      const loaded = await loadWorkInProgress(path);
      const { project } = loaded.joined;
      const file = await entryFor(path, await realPath(map).catch(() => map));
      const { source: remembered } = own(project.scenes, given.scene) ?? {};
      const source = remembered?.file === file ? remembered : undefined;
      const level = await loadLevel(map, given.level === undefined ? source : given);
      const choices = { file, ...choose(level, given, source) };
      const { scene, notes } = importLevel(project, given.scene, level, choices);
      const scenes = { ...project.scenes, [given.scene]: scene };
      await writeEdited(loaded, { ...project, scenes }, given, terminal);

      const layers = scene.source!.layers!;
      const objects = kindsOf(level, choices.objects).map(
        ({ kind, role, objects: { length } }) => ({
          kind,
          count: length,
          becomes: role,
        }),
      );
      if (given.json) {
        const walls = scene.walls?.filter(({ fromMap }) => fromMap).length ?? 0;
        return terminal.out(JSON.stringify({ level: level.name, layers, walls, objects, notes }));
      }
      const others = layerNames(level).filter(
        (name) =>
          !layers.some(
            (each) => `${name}: `.startsWith(`${each}: `) || each.startsWith(`${name}: `),
          ),
      );
      const rows = [
        ...(level.levels.length > 1 ? [['Level', `${level.name} of ${listOf(level.levels)}`]] : []),
        ['Solid', layers.join(', ') || 'no layer'],
        ...(others.length > 0 ? [['Not solid', listOf(others)]] : []),
        ...objects.map(({ kind, count, becomes }) => [`${count} × ${kind}`, becomes]),
      ];
      await terminal.out(
        [`Imported ${describeImport(scene)} into ${given.scene}.`, table(rows), ...notes].join(
          '\n',
        ),
      );
    });
}
