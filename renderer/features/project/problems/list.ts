/** All that needs attention, as rows. */
import { useMemo } from 'react';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { JoinedFinding } from '../../../../schemas/check/joined.js';
import type { LocatedProblem } from '../../../../schemas/files/locate.js';
import type { NamedSection } from '../../../../schemas/format/names.js';
import {
  PROBLEM_KINDS,
  type ListedProblem,
  type ProblemKind,
} from '../../../core/declarations/ProblemRow.js';
import type { Derived } from '../../../core/document/derived.js';
import { awaitsProblems } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import {
  useBrokenText,
  useDerived,
  useDocument,
  useEditor,
  useEditorStore,
} from '../../../core/editor/hooks.js';
import { humanize } from '../../../core/edits/names.js';
import { describePlace, goTo, librariesAt } from '../../../core/navigation/places.js';
import { SECTIONS } from '../../../core/wording/sections.js';
import { checkResultsStore, failedCheckRows } from '../../checks/index.js';
import { findingRows, findingsStore } from '../../tuning/index.js';

function ownerAt([section, name]: Path): string {
  if (['trees', 'decisions', 'scenes'].includes(String(section)) && name !== undefined)
    return `${humanize(SECTIONS[section as NamedSection].noun)} ${humanize(String(name))}`;
  if (section === 'bindings' || section === 'conflicts') return humanize(section);
  return own(SECTIONS, section as NamedSection)?.title ?? 'Project';
}

function rowInText(editor: Editor, problem: LocatedProblem): ListedProblem {
  return {
    kind: problem.severity,
    owner: 'JSON',
    message: problem.message,
    place: () => ({ title: `JSON › line ${problem.line}, column ${problem.column}` }),
    go() {
      editor.panels.show('json');
      editor.document.brokenText.setState({ revealed: { ...problem } });
    },
  };
}

function rowInProject(editor: Editor, derived: Derived, problem: JoinedFinding): ListedProblem {
  const { severity, path, message } = problem;
  return {
    kind: severity,
    owner: ownerAt(path),
    message,
    problem,
    place() {
      const { joined } = derived;
      const holder = problem.file === undefined ? undefined : joined.files.get(problem.file);
      const library = holder === joined.own ? undefined : holder?.name;
      const file = holder ? library : librariesAt(path, derived);
      return { title: describePlace(path, derived).title, file };
    },
    go: () =>
      path[0] === 'conflicts'
        ? editor.panels.reveal('conflicts')
        : goTo(editor, describePlace(path, derived).selection),
  };
}

export interface Problems {
  /** The kinds that there are, the most serious first. */
  kinds: { kind: ProblemKind; rows: ListedProblem[] }[];
  count: number;
  passed: number;
}

export function listProblems(
  editor: Editor,
  derived = editor.document.derived,
  inText = editor.document.brokenText.getState().problems,
  results = checkResultsStore(editor).getState().results,
  found = findingsStore(editor).getState().found,
): Problems {
  const all = [
    ...inText.map((problem) => rowInText(editor, problem)),
    ...derived.problems.map((problem) => rowInProject(editor, derived, problem)),
    ...failedCheckRows(editor, derived, results),
    ...findingRows(editor, derived, found),
  ];
  return {
    kinds: (Object.keys(PROBLEM_KINDS) as ProblemKind[])
      .map((kind) => ({ kind, rows: all.filter((row) => row.kind === kind) }))
      .filter(({ rows }) => rows.length > 0),
    count: all.length,
    passed: results.filter(({ ok }) => ok).length,
  };
}

export function useProblems(): Problems {
  const [editor, derived] = [useEditor(), useDerived()];
  const inText = useBrokenText((state) => state.problems);
  const results = useEditorStore(checkResultsStore, (state) => state.results);
  const found = useEditorStore(findingsStore, (state) => state.found);
  return useMemo(
    () => listProblems(editor, derived, inText, results, found),
    [editor, derived, inText, results, found],
  );
}

/** Whether answers that may change the list are still to come. */
export function useIsLooking(): boolean {
  const isAwaited = useDocument(awaitsProblems);
  const isChecking = useEditorStore(checkResultsStore, ({ isStale }) => isStale);
  return useEditorStore(findingsStore, ({ isStale }) => isStale) || isChecking || isAwaited;
}

/** What is said while the list is empty. */
export function useAllClear(passed: number): string {
  const total = Object.keys(useDerived().project.checks ?? {}).length;
  if (useDocument(awaitsProblems)) return 'No problems so far. Still looking.';
  if (passed < total) return 'No problems so far. Not every check has run.';
  if (total === 0) return 'No problems.';
  return `No problems. ${total} ${total === 1 ? 'check passes' : 'checks pass'}.`;
}
