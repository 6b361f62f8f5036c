/** Keeps the findings of every decision up to date, in the variant in use. */
import {
  decisionsAlone,
  type StandingFindings,
} from '../../../../runtime/design-time/analysis/standing-findings.js';
import type { StudiedDecision } from '../../../../runtime/design-time/analysis/study.js';
import type { Reply } from '../../../../schemas/host/bridge.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';

const PAUSE_MS = 200;

export interface Found {
  reply: Reply<StandingFindings>;
  variant: string | undefined;
}

interface ProjectFindings {
  /** By decision. One that is being looked into again keeps what it had. */
  found: Map<string, Found>;
  /** From an edit until all its answers are in. */
  isStale: boolean;
}

export const findingsStore = editorStore<ProjectFindings>(() => ({
  found: new Map(),
  isStale: false,
}));

interface Subject {
  name: string;
  studied: StudiedDecision;
  /** The same for as long as the answer is. */
  text: string;
}

/** What is said of a decision with an error would only be a result of that error. */
function subjectsOf({ project, document, view }: Editor): Subject[] {
  const broken = new Set(
    document.derived.problems.flatMap(({ severity, path: [section, name] }) =>
      severity === 'error' && section === 'decisions' ? name : [],
    ),
  );
  return [...decisionsAlone(project, view.variant)]
    .filter(([name, { decision }]) => !broken.has(name) && decision.options?.length)
    .map(([name, studied]) => ({ name, studied, text: JSON.stringify(studied) }));
}

export function followFindings(editor: Editor): void {
  const store = findingsStore(editor);
  const answers = new Map<string, Reply<StandingFindings>>();
  let subjects: Subject[] = [];
  let variant: string | undefined;
  let asked: string | undefined;
  let timer: ReturnType<typeof setTimeout> | undefined;

  /** One decision at a time, so that an edit never throws away the work on another. */
  function proceed(): void {
    const open = subjects.filter(({ text }) => !answers.has(text));
    store.setState(({ found }) => ({
      isStale: open.length > 0 || timer !== undefined,
      found: new Map(
        subjects.flatMap(({ name, text }) => {
          const reply = answers.get(text);
          const known = reply ? { reply, variant } : found.get(name);
          return known ? [[name, known]] : [];
        }),
      ),
    }));
    if (open.length === 0 || open.some(({ text }) => text === asked)) return;
    const { studied, text } = open[0]!;
    asked = text;
    runJob(editor, 'standingFindings', [studied], (reply) => {
      if (editor.signal.aborted) return;
      if (asked === text) asked = undefined;
      answers.set(text, reply);
      proceed();
    });
  }

  function refresh(): void {
    [timer, subjects, variant] = [undefined, subjectsOf(editor), editor.view.variant];
    const wanted = new Set(subjects.map(({ text }) => text));
    for (const text of answers.keys()) if (!wanted.has(text)) answers.delete(text);
    proceed();
  }

  function schedule(): void {
    if (subjects.length === 0 && !editor.project.decisions) return;
    clearTimeout(timer);
    timer = setTimeout(refresh, PAUSE_MS);
    if (!store.getState().isStale) store.setState({ isStale: true });
  }

  schedule();
  editor.document.store.subscribe(
    ({ history, checked }, before) =>
      (history.present !== before.history.present || checked !== before.checked) && schedule(),
  );
  editor.view.store.subscribe(
    ({ shown }, before) => shown.variants !== before.shown.variants && schedule(),
  );
  editor.onDispose(() => clearTimeout(timer));
}
