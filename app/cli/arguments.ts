import { InvalidArgumentError, type Command } from 'commander';
import type { Situation } from '../../runtime/analysis/sweep.js';
import type { KeyDefinition } from '../../runtime/brain/definition.js';
import { own } from '../../runtime/brain/json.js';
import { findKey } from '../../runtime/brain/keys.js';
import { Program } from '../../runtime/brain/program.js';
import { unknownName } from '../../runtime/brain/suggest.js';
import type { Project } from '../../schemas/format/project.js';
import { loadProject } from './project-file.js';
import { blamingArguments, CliError, EXIT } from './terminal.js';

export function collect(value: string, earlier: string[] = []): string[] {
  return [...earlier, value];
}

export function wholeNumber(text: string): number {
  if (!/^\d+$/.test(text) || !Number.isSafeInteger(Number(text))) {
    throw new InvalidArgumentError('It must be a whole number, 0 or more.');
  }
  return Number(text);
}

export function checkVariant({ variants = {} }: Project, variant: string | undefined): void {
  if (variant === undefined || own(variants, variant)) return;
  throw new CliError(unknownName('variant', variant, Object.keys(variants)), EXIT.wrongUsage);
}

/** What is not understood stays text, which the key then refuses with its own message. */
function parseValue({ type }: KeyDefinition, text: string): unknown {
  if (type === 'string') return text;
  if (type === 'boolean')
    return own({ true: true, yes: true, false: false, no: false }, text) ?? text;
  if (type === 'number')
    return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
  try {
    return JSON.parse(type === 'vector' && !text.startsWith('[') ? `[${text}]` : text);
  } catch {
    return text;
  }
}

function parseSituation(program: Program, settings: string[]): Situation {
  const entries = settings.map((setting): [string, unknown] => {
    const [, name, text] = /^([^=]+)=(.*)$/s.exec(setting) ?? [];
    if (name === undefined || text === undefined)
      throw new Error(`--set needs KEY=VALUE, but got "${setting}".`);
    return [name, parseValue(findKey(program.declared.keys, name).definition, text)];
  });
  return Object.fromEntries(entries);
}

export interface DecisionOptions {
  decision: string;
  set?: string[];
  variant?: string;
  json?: boolean;
}

/** Adds the arguments that every command about one decision takes. */
export function aboutDecision(command: Command): Command {
  return command
    .argument('<file>', 'a project or brain')
    .requiredOption('--decision <name>', 'the decision')
    .option('--set <key=value>', "a key's value instead of its default; may be repeated", collect)
    .option('--variant <name>', "use a variant's numbers")
    .option('--json', 'print JSON');
}

export async function loadSituation(
  file: string,
  { variant, set = [] }: DecisionOptions,
): Promise<{ project: Project; program: Program; situation: Situation }> {
  const project = await loadProject(file);
  checkVariant(project, variant);
  const program = new Program(project, { variant });
  return { project, program, situation: blamingArguments(() => parseSituation(program, set)) };
}
