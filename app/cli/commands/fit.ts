import type { Command } from 'commander';
import { studiedDecision } from '../../../runtime/design-time/analysis/study.js';
import type { Fit } from '../../../runtime/design-time/fit/terms.js';
import { describeConflict, type FitWording } from '../../../runtime/design-time/fit/wording.js';
import {
  checksBrokenBy,
  fitDecision,
  previewFit,
  withChanges,
} from '../../../schemas/fit/index.js';
import type { Project } from '../../../schemas/format/project.js';
import { checkVariant, collect } from '../common/arguments.js';
import { FORCE_HELP } from '../common/output.js';
import { describeSharing, nameOfParameter, readLock } from '../common/parameter-names.js';
import { loadFiles } from '../common/project-file.js';
import { blamingArguments, CliError, EXIT, type Terminal } from '../common/terminal.js';
import { writeEdited } from '../common/write-edited.js';

interface FitOptions {
  decision: string;
  variant?: string;
  lock?: string[];
  out?: string;
  force?: boolean;
  json?: boolean;
}

function whyNot(fit: Fit, wording: FitWording): string[] {
  const broken = fit.broken.map(({ check, message }) => `"${check}" cannot run. ${message}`);
  if (fit.ok) return broken;
  return [...broken, ...(fit.conflict ? describeConflict(fit.conflict, wording) : [fit.refusal!])];
}

function describeElsewhere({ checks }: Project, name: string): string {
  const { variant } = checks![name]!;
  return variant === undefined
    ? `"${name}" fails in the base, and was left. Fit it without --variant.`
    : `"${name}" fails in the variant ${variant}, and was left. Fit it with --variant ${variant}.`;
}

export function addFit(cli: Command, terminal: Terminal): void {
  cli
    .command('fit')
    .description("find a small change that makes a decision's chooses and crossover checks pass")
    .argument('<file>', 'a project')
    .requiredOption('--decision <name>', 'the decision')
    .option('--variant <name>', "fit that variant's checks, and change its numbers only")
    .option(
      '--lock <parameter>',
      'a number to leave, as solve or numbers names it, or an option or a curve; may be repeated',
      collect,
    )
    .option('-o, --out <file>', 'write the file with the new values')
    .option('--force', FORCE_HELP)
    .option('--json', 'print JSON')
    .action(
      async (file: string, { decision, variant, lock = [], out, force, json }: FitOptions) => {
        const loaded = await loadFiles(file);
        const { project } = loaded.joined;
        checkVariant(project, variant);
        const target = { decision, variant };
        const { options = [] } = blamingArguments(
          () => studiedDecision(project, decision, variant).decision,
        );
        const locked = blamingArguments(() =>
          lock.flatMap((name) => readLock(project, decision, options, name)),
        );
        const wording: FitWording = {
          check: (name) => `"${name}"`,
          option: (id) => id,
          parameter: (parameter) => nameOfParameter(options, parameter),
        };
        const fit = fitDecision(project, { ...target, locked });
        for (const name of fit.elsewhere) terminal.err(describeElsewhere(project, name));

        if (!fit.ok || fit.broken.length > 0) {
          const unmet = [
            ...(fit.ok ? fit.failing : fit.unmet),
            ...fit.broken.map(({ check }) => check),
          ];
          const { checks, isProved, offer } = (!fit.ok && fit.conflict) || {};
          const conflict = checks && {
            checks,
            proved: isProved,
            offer: offer && { option: offer.option, consideration: offer.consideration },
          };
          if (json) await terminal.out(JSON.stringify({ ok: false, changes: [], unmet, conflict }));
          throw new CliError(whyNot(fit, wording).join('\n'), EXIT.badFile);
        }

        const changes = fit.changes.map(({ parameter, value, shared }) => ({
          change: wording.parameter(parameter),
          from: parameter.value,
          to: value,
          ...shared,
        }));
        if (out !== undefined)
          await writeEdited(
            loaded,
            withChanges(project, target, fit.changes),
            { out, force },
            terminal,
          );
        for (const name of fit.narrow) terminal.err(`"${name}" passes, but only narrowly.`);
        const broken = checksBrokenBy(project, target, fit.changes);
        for (const { check, message } of broken)
          terminal.err(`With these numbers "${check}" fails. ${message}`);
        if (json) {
          const breaks = broken.length > 0 ? broken.map(({ check }) => check) : undefined;
          return terminal.out(JSON.stringify({ ok: true, changes, unmet: [], breaks }));
        }
        if (changes.length === 0)
          return terminal.out(
            fit.examples.length === 0
              ? `There is no chooses or crossover check of ${decision} to fit.`
              : 'Its checks pass already, so nothing changes.',
          );
        const { changedShare } = previewFit(project, target, fit.changes, []);
        const lines = changes.map(
          ({ change, from, to }, index) =>
            `${change}: ${from} → ${to}${describeSharing(fit.changes[index]!.shared)}`,
        );
        const share = `The winner changes in ${(100 * changedShare).toFixed(1)}% of situations.`;
        await terminal.out([...lines, share].join('\n'));
      },
    );
}
