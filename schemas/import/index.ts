/** Reads other tools' trees. docs/import.md says what becomes of each kind of node. */
import { createScanner } from 'jsonc-parser';
import { isPlainObject } from 'remeda';
import { BRAIN_FORMAT, PROJECT_FORMAT } from '../../runtime/brain/format/definition.js';
import type { Project } from '../format/project.js';
import { importBehavior3, isBehavior3 } from './behavior3/index.js';
import { importBehaviorTreeCpp } from './btcpp/index.js';
import { ProjectBuilder } from './common/builder.js';
import { jsonComments, readJson } from './common/document.js';
import {
  checkText,
  ImportError,
  refuse,
  type ImportProblem,
  type ReadInclude,
  type SourceFile,
} from './common/source.js';
import { importMistreevous, isMistreevous } from './mistreevous/index.js';
import { readMdsl } from './mistreevous/mdsl.js';

export type { ReadInclude };

const UNKNOWN_KIND =
  'This is not BehaviorTree.CPP XML, behavior3 JSON, or mistreevous MDSL or JSON.';

function importJson(file: SourceFile, builder: ProjectBuilder): void {
  const document = readJson(file);
  const { value } = document;
  if (isPlainObject(value) && (value.format === PROJECT_FORMAT || value.format === BRAIN_FORMAT))
    refuse({ file, offset: 0 }, 'This is a Switchpoint file already. Open it instead.');
  if (isBehavior3(value)) importBehavior3(document, builder);
  else if (isMistreevous(value)) importMistreevous(document, builder);
  else refuse({ file, offset: 0 }, UNKNOWN_KIND);
  for (const place of jsonComments(file))
    builder.report.add(place, 'Comments in JSON are left out.');
}

/** The text from its first thing that is no space or comment. */
function opening({ text }: SourceFile): string {
  const scanner = createScanner(text, true);
  scanner.scan();
  return text.slice(scanner.getTokenOffset());
}

/** Tells the kind of file from its content. The report lists all that changed meaning. */
export async function importTrees(
  file: SourceFile,
  readInclude: ReadInclude,
): Promise<
  | { project: Project; report: string[]; problems?: never }
  | { project?: never; report?: never; problems: ImportProblem[] }
> {
  const builder = new ProjectBuilder(file);
  try {
    checkText(file);
    const start = opening(file).trimStart();
    if (start.startsWith('<')) await importBehaviorTreeCpp(file, readInclude, builder);
    else if (/^[[{]/.test(start)) importJson(file, builder);
    else if (/\broot\b/i.test(file.text) || /\.mdsl$/i.test(file.path))
      importMistreevous(readMdsl(file), builder);
    else refuse({ file, offset: 0 }, UNKNOWN_KIND);
    return { project: builder.finish(), report: builder.report.entries() };
  } catch (error) {
    if (error instanceof ImportError) return { problems: error.problems };
    throw error;
  }
}
