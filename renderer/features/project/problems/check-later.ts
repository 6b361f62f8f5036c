import type { JoinedFinding } from '../../../../schemas/check/joined.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Reply } from '../../../../schemas/host/bridge.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import { awaitsProblems } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';

const PAUSE_MS = 200;

function problemsIn(reply: Reply<JoinedFinding[]>): JoinedFinding[] {
  if ('value' in reply) return reply.value;
  return [{ severity: 'error', message: `It could not be checked. ${reply.error}`, path: [] }];
}

/** Has a worker find the problems of a project that is too large to check as it is edited. */
export function checkLargeProjects(editor: Editor): void {
  const { document } = editor;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let asked: Project | undefined;

  function check(): void {
    const { project, joined } = document;
    if (project === asked) return;
    asked = project;
    runJob(editor, 'problems', [[joined.own, ...joined.libraries]], (reply) => {
      if (asked === project) asked = undefined;
      if (!editor.signal.aborted) document.noteChecked({ project, problems: problemsIn(reply) });
    });
  }

  function schedule(): void {
    clearTimeout(timer);
    if (awaitsProblems(document.state)) timer = setTimeout(check, PAUSE_MS);
  }

  schedule();
  document.store.subscribe(
    ({ history, checked }, before) =>
      (history.present !== before.history.present || checked !== before.checked) && schedule(),
  );
  editor.onDispose(() => clearTimeout(timer));
}
