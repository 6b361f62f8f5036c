import type { z } from 'zod';
import { headerProblem } from '../../runtime/brain/compile/program.js';
import { BRAIN_FORMAT } from '../../runtime/brain/format/definition.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { migrate } from '../../runtime/brain/format/migrate.js';
import type { Conflict } from '../format/conflicts.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { mergeProjects, SIDE_NAMES } from '../merge/index.js';
import { keepCommentsAsNotes } from './comments.js';
import { explainIssue } from './explain-issue.js';
import { locateProblems, type LocatedProblem } from './locate.js';
import { markerProblem, splitAtMarkers, type MarkedVersions } from './markers.js';
import { parseJson } from './syntax.js';

export type ReadResult =
  | {
      project: Project;
      hasComments?: true;
      hasMarkers?: true;
      protoName?: string;
      problems?: never;
    }
  | {
      project?: never;
      hasComments?: never;
      hasMarkers?: never;
      protoName?: never;
      problems: LocatedProblem[];
    };

/** More would help nobody, and take long to word. */
const MOST_PROBLEMS = 200;

export function schemaProblems(text: string, json: unknown, schema: z.ZodType): LocatedProblem[] {
  const issues = schema.safeParse(json).error?.issues ?? [];
  const problems = issues.slice(0, MOST_PROBLEMS).flatMap((issue) => explainIssue(issue, json));
  return locateProblems(text, problems).sort((a, b) => a.line - b.line || a.column - b.column);
}

function readVersion(source: string): ReadResult {
  const parsed = parseJson(source);
  if (parsed.problem) return { problems: [parsed.problem] };

  const { text, hasComments, protoName } = parsed;
  const json = migrate(parsed.json);
  const wrongHeader = headerProblem(json);
  if (wrongHeader) return { problems: locateProblems(text, [wrongHeader]) };

  const project = json as Project;
  const problems = schemaProblems(text, json, FILE_SCHEMAS[project.format]);
  if (problems.length > 0) return { problems };
  fillIds(project);
  if (hasComments) keepCommentsAsNotes(text, project, FILE_SCHEMAS[project.format]);
  return { project, ...(hasComments && { hasComments }), ...(protoName && { protoName }) };
}

function mergeVersions(source: string, { base, labels, ...texts }: MarkedVersions): ReadResult {
  const [ours, theirs] = [readVersion(texts.ours), readVersion(texts.theirs)];
  if (!ours.project || !theirs.project) {
    const message = 'With one side of the merge conflict taken, this cannot be read.';
    const remedy =
      'If git has mixed up the lines, run "switchpoint merge --setup", and then "git checkout --merge" on this file.';
    return {
      problems: (ours.problems ?? theirs.problems)!.map((each, index) => ({
        ...each,
        message: index === 0 ? `${message} ${each.message} ${remedy}` : each.message,
      })),
    };
  }
  if (ours.project.format === BRAIN_FORMAT) {
    const message =
      'This is a merge conflict marker. Merge the project, and export the brain again.';
    return { problems: [markerProblem(source, message)] };
  }
  // HEAD only repeats the side's name.
  const sides = SIDE_NAMES.git.map((name, index) =>
    ['', 'HEAD', 'current', 'incoming'].includes(labels[index]!)
      ? name
      : `${name} (${labels[index]})`,
  ) as Conflict['sides'];
  const earlier = base === undefined ? undefined : readVersion(base).project;
  const project = mergeProjects(earlier, ours.project, theirs.project, sides);
  return { ...theirs, ...ours, project, hasMarkers: true };
}

/**
 * Reads the text of a project or a brain. It refuses only what an editor could not hold whole:
 * broken JSON and unknown or mistyped fields. `checkProject` finds the rest. Comments become
 * notes, and the sides between git's conflict markers are merged.
 */
export function readProject(source: string): ReadResult {
  const read = readVersion(source);
  const versions = read.project ? undefined : splitAtMarkers(source);
  return versions ? mergeVersions(source, versions) : read;
}
