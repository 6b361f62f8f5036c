/** Exporting the numbers as a sheet, and applying one. */
import { useEffect, useState, type ReactElement } from 'react';
import type { Change } from '../../../../schemas/diff/change.js';
import { toCsv } from '../../../../schemas/files/spreadsheet.js';
import type { Reply } from '../../../../schemas/host/bridge.js';
import type { OpenedFile } from '../../../../schemas/host/host.js';
import type { Joined } from '../../../../schemas/libraries/joined.js';
import { describeValues, librariesChanged } from '../../../../schemas/numbers/describe-plan.js';
import { describeRefusal, type Plan, type Refusal } from '../../../../schemas/numbers/plan.js';
import { planSheet, sheetOf } from '../../../../schemas/numbers/sheet.js';
import { runJob, stopJob } from '../../../core/analysis/use-analysis.js';
import { hasProject, type Command } from '../../../core/editor/command.js';
import type { Editor } from '../../../core/editor/editor.js';
import { attempt } from '../../../core/files/attempt.js';
import { exportFile } from '../../../core/files/export-file.js';
import { counted } from '../../../core/losses/wording.js';
import { shortened } from '../../../core/losses/consent.js';
import { showForm, tell, useDialog } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { showNumber } from '../../../ui/units.js';
import { cellTitle, columnTitle, shownAs } from './columns.js';

const MOST_LINES = 200;

const firstOf = (lines: string[]): string[] => shortened(lines, MOST_LINES);

export function tellRefusals(title: string, refusals: Refusal[]): void {
  const [only, other] = refusals;
  if (!other && !only!.cell) void tell(title, only!.message);
  else void tell(title, 'Mend these cells, and try again.', firstOf(refusals.map(describeRefusal)));
}

/** While a library is missing or clashes, some rows are too. */
function isWhole({ document }: Editor, title: string): boolean {
  const [problem] = document.joined.problems;
  if (problem) void tell(title, problem.message);
  return !problem;
}

async function exportSheet(editor: Editor): Promise<void> {
  if (isWhole(editor, 'Nothing was exported'))
    await exportFile(editor, 'csv', 'numbers', async () => toCsv(sheetOf(editor.document.joined)));
}

function Lines({ title, lines }: { title: string; lines: string[] }): ReactElement {
  return (
    <section aria-label={title}>
      <h3 className="caption">{title}</h3>
      <ul className="dialog-details" tabIndex={0}>
        {firstOf(lines).map((line, index) => (
          <li key={index}>{line}</li>
        ))}
      </ul>
    </section>
  );
}

interface PreviewProps {
  editor: Editor;
  before: Joined;
  plan: Plan;
  onApply: () => void;
}

const close = (): void => useDialog.getState().open?.answer(undefined);

function Preview({ editor, before, plan, onApply }: PreviewProps): ReactElement {
  const [reply, setReply] = useState<Reply<Change[]>>();
  useEffect(() => {
    runJob(editor, 'crossoversMoved', [before.project, plan.project], setReply);
    return () => stopJob(editor, 'crossoversMoved');
  }, [editor, before, plan]);
  const moved = !reply
    ? ['Working them out…']
    : 'value' in reply
      ? reply.value.map(({ text }) => text)
      : [reply.error];
  const libraries = librariesChanged(before, plan);
  const lines = [
    ...plan.newVariants.map((variant) => `New variant ${columnTitle(variant)}`),
    ...plan.changes.map(
      (change) =>
        `${cellTitle(change)}: ${describeValues(change, (value) => showNumber(value, shownAs(change.row)))}`,
    ),
  ];
  return (
    <div className="sheet-preview">
      {libraries.length > 0 && (
        <p>
          This changes the library {libraries.join(' and ')}, for every project that includes it.
        </p>
      )}
      <Lines title={counted(lines.length, 'change')} lines={lines} />
      <Lines title="Crossovers" lines={moved.length > 0 ? moved : ['None moves.']} />
      <footer>
        <button className="button primary" autoFocus onClick={onApply}>
          Apply
        </button>
        <button className="button" onClick={close}>
          Cancel
        </button>
      </footer>
    </div>
  );
}

/** Shows what a sheet would change, and then applies it as one undo step. */
export function previewSheet(editor: Editor, name: string, text: string): void {
  if (!isWhole(editor, `Nothing of ${name} was applied`)) return;
  const before = editor.document.joined;
  const plan = planSheet(before.project, text);
  if (plan.refusals) return tellRefusals(`Nothing of ${name} was applied`, plan.refusals);
  const { project } = plan;
  if (project === before.project) return notify(`The project already has the numbers of ${name}.`);
  function onApply(): void {
    close();
    // A file may have been reloaded behind the dialog.
    if (editor.project !== before.project) return previewSheet(editor, name, text);
    editor.document.replace(project);
    notify(`Applied ${name}.`);
  }
  showForm({
    title: `Apply ${name}?`,
    content: <Preview {...{ editor, before, plan, onApply }} />,
  });
}

export async function applySheet(
  editor: Editor,
  load: () => Promise<OpenedFile | null>,
): Promise<void> {
  const file = await attempt('The sheet was not applied', load);
  if (file && !editor.signal.aborted) previewSheet(editor, file.name, file.text);
}

export const SHEET_COMMANDS: Command[] = [
  {
    id: 'sheet.export',
    title: 'Export numbers as a sheet…',
    isAvailable: hasProject,
    run: exportSheet,
  },
  {
    id: 'sheet.apply',
    title: 'Apply a sheet…',
    isAvailable: hasProject,
    run: (editor) => applySheet(editor, () => editor.host.pickSheet()),
  },
];
