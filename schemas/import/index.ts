/** Reads other tools' trees. docs/import.md says what becomes of each kind of node. */
import { partition, takeWhile, uniqueBy } from 'remeda';
import { isSwitchpointText } from '../files/sniff.js';
import type { Project } from '../format/project.js';
import { beehave } from './beehave/index.js';
import { behavior3 } from './behavior3/index.js';
import { behaviorTreeCpp } from './btcpp/index.js';
import { ProjectBuilder } from './common/builder.js';
import { jsonComments } from './common/document.js';
import { languageOf, type Importer } from './common/importer.js';
import {
  baseName,
  checkText,
  ImportError,
  refuse,
  type ImportProblem,
  type ReadInclude,
  type SourceFile,
} from './common/source.js';
import { Sources } from './common/sources.js';
import { limboAi } from './limboai/index.js';
import { mistreevous } from './mistreevous/index.js';

export type { ReadInclude, SourceFile };

const IMPORTERS: Importer[] = [behaviorTreeCpp, limboAi, beehave, behavior3, mistreevous];

const UNKNOWN_KIND =
  'This is not BehaviorTree.CPP XML, a LimboAI or Beehave tree, behavior3 JSON, or mistreevous MDSL or JSON.';

const NO_TREE = 'Neither this file nor any other in the folder holds a tree.';

/** A Godot tree takes its tasks' names and properties from these. */
const isScript = ({ path }: SourceFile): boolean => /\.(gd|cs)$/i.test(path);

interface Imported {
  project: Project;
  report: string[];
}

function importersOf(file: SourceFile): Importer[] {
  if (isScript(file) || (file.isFound && file.text.trim() === '')) return [];
  const start = { file, offset: 0 };
  const language = languageOf(file);
  if (language === 'json' && isSwitchpointText(file.text))
    return file.isFound
      ? []
      : refuse(start, 'This is a Switchpoint file already. Open it instead.');
  if (!file.isFound) checkText(file);
  const importers = IMPORTERS.filter((each) => each.recognises(file, language));
  if (importers.length === 0) return file.isFound ? [] : refuse(start, UNKNOWN_KIND);
  checkText(file);
  // One scene may hold the trees of both of Godot's tools.
  return language === 'godot' ? importers : importers.slice(0, 1);
}

/** The name of the deepest folder that holds them all. */
function folderOf(files: SourceFile[]): string | undefined {
  const [first, ...others] = files.map(({ path, realPath }) => (realPath ?? path).split(/[\\/]/));
  return (
    takeWhile(first!.slice(0, -1), (step, index) =>
      others.every((steps) => steps[index] === step),
    ).at(-1) || undefined
  );
}

/** Nothing if none of the files is a tool's. */
async function join(files: SourceFile[], sources: Sources): Promise<Imported | undefined> {
  const importers = new Map(files.map((file) => [file, importersOf(file)]));
  const trees = files.filter((file) => importers.get(file)!.length > 0);
  if (trees.length === 0) return undefined;
  const builder = new ProjectBuilder(trees);
  if (files.every(({ isFound }) => isFound)) builder.name = folderOf(files) ?? builder.name;
  for (const importer of IMPORTERS) {
    const own = trees.filter((file) => importers.get(file)!.includes(importer));
    if (own.length > 0) await importer.read(own, sources, builder);
  }
  for (const file of trees.filter((each) => languageOf(each) === 'json'))
    for (const place of jsonComments(file))
      builder.report.add(place, 'Comments in JSON are left out.');
  return { project: builder.finish(), report: builder.report.entries() };
}

async function refusalOf<T>(work: Promise<T>): Promise<T | ImportError> {
  try {
    return await work;
  } catch (error) {
    if (error instanceof ImportError) return error;
    throw error;
  }
}

/** A file that was only found in a folder does not keep the others out. */
async function joinReadable(given: SourceFile[], readInclude: ReadInclude): Promise<Imported> {
  const [unreadable, files] = partition(given, ({ trouble }) => trouble !== undefined);
  const leftOut = new Map(unreadable.map((file) => [file, file.trouble!]));
  let result = await refusalOf(join(files, new Sources(files, readInclude)));
  if (result instanceof ImportError && files.some(({ isFound }) => isFound)) {
    const sources = new Sources(files, readInclude);
    for (const file of files.filter(({ isFound }) => isFound)) {
      const alone = await refusalOf(join([file], sources));
      if (!(alone instanceof ImportError)) continue;
      const { file: path, line, message } = alone.problems[0]!;
      leftOut.set(
        file,
        `Line ${line}${path === file.path ? '' : ` of ${baseName(path)}`}: ${message}`,
      );
    }
    const rest = files.filter((file) => !leftOut.has(file));
    result = (await refusalOf(join(rest, new Sources(rest, readInclude)))) ?? result;
  }
  if (result instanceof ImportError) throw result;
  const isFolder = given.every(({ isFound }) => isFound);
  if (!result || (isFolder && Object.keys(result.project.trees ?? {}).length === 0))
    refuse({ file: given[0]!, offset: 0 }, isFolder ? NO_TREE : UNKNOWN_KIND);
  const lines = [...leftOut].map(([{ path }, why]) => `${baseName(path)} is left out. ${why}`);
  return { ...result, report: [...lines, ...result.report] };
}

/** Joins the files' trees in one project. Each file's tool is told from its content. */
export async function importTrees(
  files: SourceFile[],
  readInclude: ReadInclude,
): Promise<
  (Imported & { problems?: never }) | { project?: never; report?: never; problems: ImportProblem[] }
> {
  const distinct = uniqueBy(files, ({ path, realPath }) => realPath ?? path);
  const result = await refusalOf(joinReadable(distinct, readInclude));
  return result instanceof ImportError ? { problems: result.problems } : result;
}
