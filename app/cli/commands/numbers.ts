import type { Command } from 'commander';
import { toCsv } from '../../../schemas/files/spreadsheet.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import { cellValue } from '../../../schemas/numbers/cells.js';
import {
  crossoversMoved,
  describeValues,
  librariesChanged,
} from '../../../schemas/numbers/describe-plan.js';
import { refuseWorkbook } from '../../../schemas/numbers/grid.js';
import { describeRefusal, type Plan } from '../../../schemas/numbers/plan.js';
import { listNumbers } from '../../../schemas/numbers/rows.js';
import { describeRow, planSheet, sheetOf } from '../../../schemas/numbers/sheet.js';
import { writeOutputs } from '../../files/outputs.js';
import { readTextFile } from '../../files/text-files.js';
import { forced, FORCE_HELP } from '../common/output.js';
import { loadWorkInProgress, type LoadedProject } from '../common/project-file.js';
import { CliError, EXIT, type Terminal } from '../common/terminal.js';
import { writeEdited } from '../common/write-edited.js';

interface NumbersOptions {
  apply?: string;
  out?: string;
  force?: boolean;
  json?: boolean;
}

function asJson(joined: Joined): object[] {
  const { project } = joined;
  return listNumbers(project).map((row) => ({
    number: row.name,
    description: describeRow(joined, row),
    base: cellValue(project, { row, variant: undefined }) ?? null,
    variants: Object.fromEntries(
      Object.keys(project.variants ?? {}).map((variant) => [
        variant,
        cellValue(project, { row, variant }),
      ]),
    ),
  }));
}

async function list(
  { joined }: LoadedProject,
  { out, force, json }: NumbersOptions,
  terminal: Terminal,
): Promise<void> {
  if (out !== undefined)
    await writeOutputs([
      { kind: 'csv', path: out, content: toCsv(sheetOf(joined)), ...forced(force) },
    ]);
  if (json) await terminal.out(JSON.stringify({ numbers: asJson(joined) }));
  // The byte-order mark and the line ends are for a spreadsheet, and would trip a script.
  else if (out === undefined)
    await terminal.out(toCsv(sheetOf(joined)).trim().replaceAll('\r\n', '\n'));
}

function changesOf(joined: Joined, plan: Plan): { text: string }[] {
  return [
    ...plan.newVariants.map((variant) => ({
      kind: 'variant',
      change: 'added',
      variant,
      text: `variant ${variant}: added`,
    })),
    ...plan.changes.map((change) => {
      const { row, variant, from = null, to = null } = change;
      const libraries = librariesChanged(joined, { changes: [change] });
      const where = libraries.length > 0 ? `, in the library ${libraries.join(' and ')}` : '';
      const text = `${row.name}${variant === undefined ? '' : ` (${variant})`}: ${describeValues(change)}${where}`;
      return {
        kind: 'number',
        number: row.name,
        variant,
        from,
        to,
        ...(where && { libraries }),
        text,
      };
    }),
    ...crossoversMoved(joined.project, plan.project),
  ];
}

async function apply(
  loaded: LoadedProject,
  sheet: string,
  { out, force, json }: NumbersOptions,
  terminal: Terminal,
): Promise<void> {
  refuseWorkbook(sheet);
  const plan = planSheet(loaded.joined.project, (await readTextFile(sheet)).text);
  if (plan.refusals) {
    const lines = plan.refusals.map((refusal) => `${sheet}: ${describeRefusal(refusal)}`);
    throw new CliError([...lines, 'Nothing was changed.'].join('\n'), EXIT.badFile);
  }
  const changes = changesOf(loaded.joined, plan);
  if (out !== undefined) await writeEdited(loaded, plan.project, { out, force }, terminal);
  await terminal.out(
    json
      ? JSON.stringify({ changes })
      : changes.map(({ text }) => text).join('\n') || 'No changes.',
  );
  if (out === undefined && changes.length > 0 && !json)
    terminal.err('Nothing was written. Add -o to say where.');
}

export function addNumbers(cli: Command, terminal: Terminal): void {
  cli
    .command('numbers')
    .description('list every tunable number as a sheet, or apply such a sheet')
    .argument('<file>', 'a project')
    .option('--apply <csv>', 'show what this sheet changes')
    .option('-o, --out <file>', 'write the sheet, or with --apply the changed project')
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON')
    .action(async (file: string, given: NumbersOptions) => {
      const loaded = await loadWorkInProgress(file);
      await (given.apply === undefined
        ? list(loaded, given, terminal)
        : apply(loaded, given.apply, given, terminal));
    });
}
