import type { OptionDefinition } from '../../../runtime/brain/format/definition.js';
import type { Project } from '../../../schemas/format/project.js';
import { comparable, humanize } from '../edits/names.js';
import { optionsOf } from '../edits/options.js';

const COLOR_COUNT = 12;

export const NO_CHOICE = { title: 'No choice', color: 'var(--muted)' };

export interface OptionLook {
  title: string;
  color: string;
}

const titleOf = ({ id, label }: OptionDefinition): string => label ?? humanize(id);

const titles = new WeakMap<OptionDefinition[], string[]>();

/** A file may give two options one title. Each then has its name after it. */
export function titlesOf(options: OptionDefinition[]): string[] {
  if (!titles.has(options)) {
    const alike = new Map<string, number>();
    for (const title of options.map((option) => comparable(titleOf(option))))
      alike.set(title, (alike.get(title) ?? 0) + 1);
    const distinct = (option: OptionDefinition, title = titleOf(option)): string =>
      alike.get(comparable(title))! > 1 ? `${title} (${option.id})` : title;
    titles.set(
      options,
      options.map((option) => distinct(option)),
    );
  }
  return titles.get(options)!;
}

/** Why an option cannot have this title, if it cannot. `id` is its name, unless it is new. */
export function titleRefusal(
  project: Project,
  decision: string,
  title: string,
  id?: string,
): string | undefined {
  const others = optionsOf(project, decision).filter((option) => option.id !== id);
  const twin = others.find((option) => comparable(titleOf(option)) === comparable(title));
  return twin && `Another option is already called ${titleOf(twin)} on the chart.`;
}

/** An option has one name and one colour on the chart, the tree and the sandbox. */
export function optionLook(
  project: Project,
  decision: string | undefined,
  id: string | null | undefined,
): OptionLook {
  const options = optionsOf(project, decision);
  const index = options.findIndex((option) => option.id === id);
  const option = options[index];
  return option
    ? {
        title: titlesOf(options)[index]!,
        color: `var(--option-${(index % COLOR_COUNT) + 1})`,
      }
    : NO_CHOICE;
}
