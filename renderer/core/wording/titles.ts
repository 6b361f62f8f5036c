/** The editor's titles, for the messages that it shares with the command line. */
import type { Titles } from '../../../runtime/design-time/checks/titles.js';
import { humanize } from '../edits/names.js';
import { nameOf } from './nodes.js';
import { NO_CHOICE, titlesOf } from './options.js';

export const TITLES: Titles = {
  name: humanize,
  option: (option, among) => titlesOf(among)[among.indexOf(option)]!,
  pair: (ids, among) =>
    ids
      .map((id) => titlesOf(among)[among.findIndex((each) => each.id === id)] ?? NO_CHOICE.title)
      .join(' / '),
  node: (node, parent) => nameOf(node, parent).title,
};
