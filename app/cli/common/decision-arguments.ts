/** What the commands about one decision share. */
import type { Command } from 'commander';
import type { KeyDefinition } from '../../../runtime/brain/format/definition.js';
import { storageOf } from '../../../runtime/brain/format/key-types.js';
import { own } from '../../../runtime/brain/format/own.js';
import { checkAxisNames, subjectNaming } from '../../../runtime/design-time/analysis/axes.js';
import { spelled } from '../../../runtime/design-time/analysis/stand-ins.js';
import {
  studiedDecision,
  sweepOf,
  type StudiedDecision,
  type Study,
} from '../../../runtime/design-time/analysis/study.js';
import type { Situation } from '../../../runtime/design-time/analysis/sweep.js';
import { checkVariant, collect } from './arguments.js';
import { loadFiles, type LoadedProject } from './project-file.js';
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

/** At the first `=` that is no part of a name such as `count(foes, it.health <= 0)`. */
function splitSetting(setting: string): [name: string, text: string] {
  const [, name, text] =
    /^((?:"[^"]*"|'[^']*'|[<>!=]=|[^="'])+?)=(?!=)(.*)$/s.exec(setting) ??
    /^([^=]+)=(.*)$/s.exec(setting) ??
    [];
  if (name === undefined || text === undefined)
    throw new Error(`--set needs KEY=VALUE, but got "${setting}".`);
  return [spelled(name), text];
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

/** The settings, and an input, may name what a chart has as an axis, such as `since(hit)`. */
export async function loadSituation(
  file: string,
  { decision, variant, input, set = [] }: DecisionOptions & { input?: string },
): Promise<{
  loaded: LoadedProject;
  subject: StudiedDecision;
  situation: Situation;
}> {
  const loaded = await loadFiles(file);
  const { project } = loaded.joined;
  checkVariant(project, variant);
  return blamingArguments(() => {
    const settings = set.map(splitSetting);
    const names = [
      ...(input === undefined ? [] : [spelled(input)]),
      ...settings.map(([name]) => name),
    ];
    const whole = studiedDecision(project, decision, variant);
    checkAxisNames(whole, names);
    const subject = subjectNaming(whole, names);
    const values = settings.map(
      ([name, text]) => [name, parseValue(subject.blackboard[name]!, text)] as const,
    );
    return { loaded, subject, situation: Object.fromEntries(values) };
  });
}

export async function loadStudy(
  file: string,
  options: DecisionOptions & { input: string },
): Promise<{ loaded: LoadedProject; study: Study }> {
  const { loaded, subject, situation } = await loadSituation(file, options);
  const study = { ...subject, input: spelled(options.input), situation };
  // Refuses a key that cannot be swept, and a value that its key cannot hold.
  blamingArguments(() => sweepOf(study));
  return { loaded, study };
}
