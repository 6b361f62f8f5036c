import type { Project } from '../../schemas/format/project.js';
import { optionsOf } from '../document/edits/options.js';
import { humanize } from '../document/names.js';

/** After Okabe and Ito's palette for colour-blind eyes, lightened for a dark page. */
const COLORS = [
  '#ff8a5b',
  '#56b4e9',
  '#3ecf9a',
  '#e79bd0',
  '#f0e442',
  '#b3a6ff',
  '#d9b38c',
  '#c9d3e6',
];

export const NO_CHOICE = { title: 'No choice', color: '#8b93a7' };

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
    ? { title: option.label ?? humanize(option.id), color: COLORS[index % COLORS.length]! }
    : NO_CHOICE;
}
