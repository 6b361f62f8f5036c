import { own } from '../../../../runtime/brain/format/own.js';
import { listOf } from '../../../../runtime/brain/format/suggest.js';
import { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import type { ListedProblem } from '../../../core/declarations/ProblemRow.js';
import type { Derived } from '../../../core/document/derived.js';
import type { Editor } from '../../../core/editor/editor.js';
import { humanize } from '../../../core/edits/names.js';
import { optionsOf } from '../../../core/edits/options.js';
import { goTo, librariesAt } from '../../../core/navigation/places.js';
import { optionLook } from '../../../core/wording/options.js';
import { showOnChart } from '../chart/chart-settings.js';
import { completed } from '../situation/situation.js';
import type { Found } from './follow.js';
import { describeLack, weightActions } from './weight.js';

function rowsOf(
  editor: Editor,
  derived: Derived,
  decision: string,
  { reply, variant }: Found,
): ListedProblem[] {
  const { project } = derived;
  const owner = humanize(decision) + (variant === undefined ? '' : ` (${humanize(variant)})`);
  const titleOf = (option: string): string => optionLook(project, decision, option).title;
  const findings = 'value' in reply ? reply.value : undefined;
  const row = (message: string, option?: string, at?: number): ListedProblem => ({
    kind: 'finding',
    owner,
    message,
    place: () => ({
      title: option === undefined ? owner : `${owner} › ${titleOf(option)}`,
      file: librariesAt(['decisions', decision], derived),
    }),
    go() {
      goTo(
        editor,
        option === undefined
          ? { kind: 'named', section: 'decisions', name: decision }
          : { kind: 'option', decision, option },
      );
      const { input, keys = {} } = findings ?? {};
      if (input === undefined) return;
      showOnChart(editor, input, completed(at === undefined ? {} : { [input]: at }, keys));
    },
  });
  if ('error' in reply) return [row(`could not be looked into. ${reply.error}`)];

  const { input = '', keys, losers, otherLosers, gaps, slivers } = reply.value;
  const axis = new InputAxis(own(keys, input) ?? {});
  // An answer may be a moment older than the project.
  const present = new Set<string | null>(optionsOf(project, decision).map(({ id }) => id));
  const others = otherLosers.filter((option) => present.has(option)).map(titleOf);
  return [
    ...losers
      .filter(({ option }) => present.has(option))
      .map((loser) => ({
        ...row(
          `never wins anywhere in the inputs' ranges (${loser.isProved ? 'proved' : 'searched, not proved'}). ` +
            describeLack(loser, loser.isAlongInput ? `along ${input}` : 'anywhere'),
          loser.option,
        ),
        actions: weightActions(editor, decision, loser),
      })),
    ...(others.length > 0
      ? [row(`may have ${others.length} more that never win: ${listOf(others)}.`)]
      : []),
    ...gaps.map(({ from, to }) =>
      row(
        `chooses nothing with ${input} from ${axis.formatStretch(from, to)}, so the utility node fails there.`,
        undefined,
        axis.isInteger ? Math.round((from + to) / 2) : (from + to) / 2,
      ),
    ),
    ...slivers
      .filter(({ winner }) => present.has(winner))
      .map(({ from, to, winner }) =>
        row(
          `wins a sliver of ${input} from ${axis.formatFinely(from, 2)} to ${axis.formatFinely(to, 2)}, likely too thin to matter.`,
          winner!,
          (from + to) / 2,
        ),
      ),
  ];
}

export function findingRows(
  editor: Editor,
  derived: Derived,
  found: Map<string, Found>,
): ListedProblem[] {
  return [...found].flatMap(([decision, each]) =>
    own(derived.project.decisions, decision) ? rowsOf(editor, derived, decision, each) : [],
  );
}
