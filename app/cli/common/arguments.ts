import { InvalidArgumentError } from 'commander';
import { own } from '../../../runtime/brain/format/own.js';
import { unknownName } from '../../../runtime/brain/format/suggest.js';
import type { Project } from '../../../schemas/format/project.js';
import { CliError, EXIT } from './terminal.js';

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
