import type { z } from 'zod';
import { fillIds } from '../runtime/brain/ids.js';
import { headerProblem } from '../runtime/brain/program.js';
import { explainIssue } from './explain-issue.js';
import { FILE_SCHEMAS, type Project } from './format/project.js';
import { locateProblems, type LocatedProblem } from './locate.js';
import { findSyntaxProblem } from './syntax.js';

export type ReadResult =
  { project: Project; problems?: never } | { project?: never; problems: LocatedProblem[] };

export function schemaProblems(text: string, json: unknown, schema: z.ZodType): LocatedProblem[] {
  const issues = schema.safeParse(json).error?.issues ?? [];
  return locateProblems(
    text,
    issues.flatMap((issue) => explainIssue(issue, json)),
  ).sort((a, b) => a.line - b.line || a.column - b.column);
}

/**
 * Reads the text of a project or a brain. It refuses only what an editor could not hold whole:
 * broken JSON and unknown or mistyped fields. `checkProject` finds the rest.
 */
export function readProject(text: string): ReadResult {
  const syntaxProblem = findSyntaxProblem(text);
  if (syntaxProblem) return { problems: [syntaxProblem] };

  const json: unknown = JSON.parse(text);
  const wrongHeader = headerProblem(json);
  if (wrongHeader) return { problems: locateProblems(text, [wrongHeader]) };

  const project = json as Project;
  const problems = schemaProblems(text, json, FILE_SCHEMAS[project.format]);
  if (problems.length > 0) return { problems };
  fillIds(project);
  return { project };
}
