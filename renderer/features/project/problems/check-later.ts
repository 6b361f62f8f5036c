import { clamp } from 'remeda';
import type { JoinedFinding } from '../../../../schemas/check/joined.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Reply } from '../../../../schemas/host/bridge.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import { awaitsProblems } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';

/** It waits for a pause as long as the last check took, so that little work is thrown away. */
const PAUSE_MS = { min: 200, max: 1500 };

function problemsIn(reply: Reply<JoinedFinding[]>): JoinedFinding[] {
  if ('value' in reply) return reply.value;
  return [{ severity: 'error', message: `It could not be checked. ${reply.error}`, path: [] }];
}

/** Has a worker find the problems of a project that is too large to check as it is edited. */
export function checkLargeProjects(editor: Editor): void {
  const { document } = editor;
  let timer: ReturnType<typeof setTimeout> | undefined;
  let pause = PAUSE_MS.min;
  let asked: Project | undefined;

  function check(): void {
    const { project, joined } = document;
    if (project === asked) return;
    asked = project;
    const start = performance.now();
    runJob(editor, 'problems', [[joined.own, ...joined.libraries]], (reply) => {
      pause = clamp(performance.now() - start, PAUSE_MS);
      if (asked === project) asked = undefined;
      if (!editor.signal.aborted) document.noteChecked({ project, problems: problemsIn(reply) });
    });
  }

  function schedule(): void {
    clearTimeout(timer);
    if (awaitsProblems(document.state)) timer = setTimeout(check, pause);
  }

  schedule();
  document.store.subscribe(
    ({ history, checked }, before) =>
      (history.present !== before.history.present || checked !== before.checked) && schedule(),
  );
  editor.onDispose(() => clearTimeout(timer));
}
