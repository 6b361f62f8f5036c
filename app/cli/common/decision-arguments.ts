/** What the commands about one decision share. */
import type { Command } from 'commander';
import { Program } from '../../../runtime/brain/compile/program.js';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { storageOf } from '../../../runtime/brain/format/key-types.js';
import { own } from '../../../runtime/brain/format/own.js';
import { findKey } from '../../../runtime/brain/state/keys.js';
import { subjectNaming } from '../../../runtime/design-time/analysis/candidates.js';
import {
  programOf,
  studiedDecision,
  sweepOf,
  type Study,
} from '../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../runtime/design-time/analysis/sweep.js';
import type { Project } from '../../../schemas/format/project.js';
import { checkVariant, collect } from './arguments.js';
import { loadProject, loadRevision } from './project-file.js';
import { blamingArguments } from './terminal.js';

/** What is not understood stays text, which the key then refuses with its own message. */
function parseValue(key: KeyDefinition, text: string): unknown {
  const storage = storageOf(key);
  if (storage === 'text') return text;
  if (storage === 'flag')
    return own({ true: true, yes: true, false: false, no: false }, text) ?? text;
  if (storage === 'number')
    return text.trim() !== '' && Number.isFinite(Number(text)) ? Number(text) : text;
  try {
    return JSON.parse(storage === 'vector' && !text.startsWith('[') ? `[${text}]` : text);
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
): Promise<{ program: Program; situation: Situation }> {
  const project = await loadProject(file);
  checkVariant(project, variant);
  const program = new Program(project, { variant });
  return { program, situation: blamingArguments(() => parseSituation(program, set)) };
}

/** The input and the settings may name a candidate's field, such as `hostiles.distance`. */
export async function loadStudy(
  file: string,
  { decision, variant, input, set = [] }: DecisionOptions & { input: string },
): Promise<{ project: Project; revision?: string; study: Study }> {
  const { project, revision } = await loadRevision(file);
  checkVariant(project, variant);
  return blamingArguments(() => {
    const names = [input, ...set.map((setting) => setting.split('=')[0]!)];
    const subject = subjectNaming(studiedDecision(project, decision, variant), names);
    const study = { ...subject, input, situation: parseSituation(programOf(subject), set) };
    // Refuses a key that cannot be swept, and a value that its key cannot hold.
    sweepOf(study);
    return { project, revision, study };
  });
}
