import type { Project } from '../../schemas/format/project.js';
import { optionsOf } from '../document/edits/options.js';
import { humanize } from '../document/names.js';

const COLOR_COUNT = 12;

export const NO_CHOICE = { title: 'No choice', color: 'var(--muted)' };

export interface OptionLook {
  title: string;
  color: string;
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
        title: option.label ?? humanize(option.id),
        color: `var(--option-${(index % COLOR_COUNT) + 1})`,
      }
    : NO_CHOICE;
}
