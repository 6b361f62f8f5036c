/** Why a decision chose as it did. */
import type {
  DecisionDefinition,
  OptionDefinition,
} from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { rangeOf } from '../../../../runtime/brain/format/values.js';
import { TIE } from '../../../../runtime/brain/scoring/ranking.js';
import { NEVER } from '../../../../runtime/brain/state/state.js';
import { InputAxis } from '../../../../runtime/design-time/analysis/axis.js';
import { estimateCrossovers } from '../../../../runtime/design-time/analysis/crossovers.js';
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import {
  axesAmong,
  keysOfSubject,
  sweepOf,
  type StudiedDecision,
} from '../../../../runtime/design-time/analysis/study.js';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import type { Values } from '../../../../runtime/design-time/sandbox/tested-values.js';
import type { Verdict } from '../../../../runtime/design-time/sandbox/trace-step.js';
import { formulasOfDecision } from '../../../../runtime/link/readings.js';
import { partsIn, termsIn } from '../../../../runtime/link/terms.js';
import type { Project } from '../../../../schemas/format/project.js';
import { humanize } from '../../../core/edits/names.js';
import type { NodeName } from '../../../core/wording/nodes.js';
import { optionLook } from '../../../core/wording/options.js';
import { formatValue } from '../../../ui/numbers.js';
import { curveFormula } from '../../tuning/index.js';
import { describeAge, joined, listed, plainText, say, type Phrase } from './phrase.js';
import { whyItFailed } from './reasons.js';
import { describeTest, describeValue } from './values.js';
import { visitsOf } from './visits.js';

type Scored = Verdict['options'][number];

const points = (score: number, decimals = 2): string =>
  score !== 0 && Math.abs(score) < 0.5 * 10 ** -decimals
    ? String(significant(score, 1))
    : score.toFixed(decimals);

const MOST_DECIMALS = 5;

/** Two, or as many as it takes to tell the two best scores apart. */
export function decimalsOf({ options }: Pick<Verdict, 'options'>): number {
  const [best = 0, next = 0] = options.map(({ score }) => score).sort((a, b) => b - a);
  for (let decimals = 2; decimals <= MOST_DECIMALS; decimals++)
    if (best.toFixed(decimals) !== next.toFixed(decimals)) return decimals;
  return 2;
}

/** The options that sit out, and would otherwise have beaten the choice. */
export function failedRivals({ options, choice, minScore, keptBy }: Verdict): Scored[] {
  const winner = options.find(({ id }) => id === choice);
  const wouldWin = ({ rank, total }: Scored): boolean =>
    !winner || rank > winner.rank || (rank === winner.rank && !keptBy && total >= winner.score);
  return options.filter(
    (each) => each.failedAgo !== undefined && each.total > minScore && wouldWin(each),
  );
}

/** Why each of those failed, on the tick that it did. */
export function describeFailures(
  verdict: Verdict,
  failures: NpcTrace['failures'],
  project: Project,
): Phrase[] {
  const { decision } = verdict;
  return failedRivals(verdict).flatMap(({ id }) => {
    const failure = failures.find((each) => each.decision === decision && each.option === id);
    const { title } = optionLook(project, decision, id);
    if (!failure) return [];
    const reason = whyItFailed(visitsOf(failure.steps)[0]!);
    // Under a decorator, the option's own action is blamed by the option's name.
    const isEcho = plainText(reason.slice(0, 2)) === `${title} failed, as `;
    return [say`Why ${{ title }} failed: ${reason.slice(isEcho ? 2 : 0)}.`];
  });
}

export function readsClaimsOfRecords(decision: DecisionDefinition): boolean {
  return formulasOfDecision(decision)
    .flatMap((formula) => termsIn(formula))
    .some((term) => /^claims\(.*, it\)$/.test(term));
}

/** Its parameters and terms, which no list of keys shows. */
export function describeReadings({ readings }: Verdict): Phrase | undefined {
  const parts = Object.entries(readings).map(([name, value]) => say`${describeValue(name, value)}`);
  const isNews = Object.values(readings).some((value) => value !== NEVER);
  return isNews ? say`Here ${listed(parts)}.` : undefined;
}

export function describeVerdict(verdict: Verdict, project: Project): Phrase {
  const { decision, choice, previous, keptBy, inertia, minScore, isWeighted, options } = verdict;
  const name = ({ id }: Scored): NodeName => ({ title: optionLook(project, decision, id).title });
  const winner = options.find(({ id }) => id === choice);
  const failed = failedRivals(verdict).map(
    (each) => say`${name(each)} failed ${describeAge(each.failedAgo!)}`,
  );
  if (failed.length > 0)
    return winner
      ? say`${listed(failed)}, so ${name(winner)} runs.`
      : say`${listed(failed)}, and no other option scores above ${minScore}.`;
  if (!winner)
    return say`${{ title: humanize(decision) }} has no choice: no option scores above ${minScore}.`;
  const [rival] = options
    .filter((each) => each !== winner && each.score > minScore)
    .sort((a, b) => b.score - a.score);
  const decimals = decimalsOf({ options });
  const [won, score] = [name(winner), points(winner.score, decimals)];
  const lead = winner.score - (rival?.score ?? minScore);
  const though =
    rival && lead < 0
      ? `, though ${name(rival).title} scores ${points(rival.score, decimals)}`
      : '';
  const isOutranked = options.some((each) => each.score > minScore && each.rank > winner.rank);
  if (keptBy && (lead <= 0 || isOutranked || isWeighted))
    return say`${won} is kept ${keptBy === 'commit' ? 'until it finishes' : 'for its least duration'}, with ${score}${though}.`;
  if (!rival) return say`${won} won with ${score}. No other option counts.`;
  if (rival.rank < winner.rank && lead <= TIE)
    return say`${won} won by its higher rank, with ${score}${though}.`;
  if (isWeighted) return say`${won} was drawn by chance, with ${score}${though}.`;
  if (lead <= TIE && choice === previous && inertia > 0)
    return say`${won} stays with ${score} plus inertia ${inertia}, ahead of ${name(rival).title} by ${points(lead + inertia)}.`;
  if (lead <= TIE)
    return say`${won} won with ${score}, level with ${name(rival).title}, because it comes first.`;
  // The margin is computed from the rounded scores, so that the sum on screen adds up.
  const written = Number(winner.score.toFixed(decimals)) - Number(rival.score.toFixed(decimals));
  return say`${won} won with ${score}, ahead of ${name(rival).title} by ${points(written || lead, decimals)}.`;
}

/** Why an option had no chance, if it had none. */
export function whyItIsOut(
  { isOpen, score, total, curves, failedAgo }: Scored,
  { when = '', each, considerations = [] }: OptionDefinition,
  values: Values,
): Phrase | undefined {
  // A game's score stands, whatever the editor makes of the keys that it was sent.
  if (score > 0) return undefined;
  if (failedAgo !== undefined) return say`it failed ${describeAge(failedAgo)}`;
  if (!isOpen)
    return describeTest(when, false, values, each === undefined ? '' : ` for all of ${each}`);
  if (total > 0) return say`it is cooling down`;
  return each !== undefined && curves.length < considerations.length
    ? say`${each} is empty`
    : undefined;
}

/** The sum behind a score, such as "0.9 − 0.6 × 0.30" or "thirst is 0.75". */
export function describeSum(
  { curves, total, score }: Scored,
  { weight = 1, combine = 'product', compensate, considerations = [] }: OptionDefinition,
  { blackboard }: StudiedDecision,
): string {
  // A game sends only part of a long list, which may lack the record that won.
  if (Math.abs(total - score) > 1e-6) return '';
  const [{ input = '', range, curve = { type: 'linear' as const } } = {}] = considerations;
  const [first] = curves;
  const isPlainLine =
    curves.length === 1 &&
    weight === 1 &&
    curve.type === 'linear' &&
    typeof first!.raw === 'number' &&
    [first!.x, first!.value].every((share) => share > 0 && share < 1);
  const span = range ?? (own(blackboard, input) && rangeOf(own(blackboard, input)!));
  const line = isPlainLine && span ? curveFormula(curve, 'input', span) : 'input';
  // A bare factor, such as one over the range, says less than the key's name.
  if (line !== 'input' && !/^[\d.]+ × input$/.test(line))
    return line.replace('input', formatValue(first!.raw));
  // One curve's value is the score itself, so what it read says more.
  if (curves.length === 1 && weight === 1)
    return describeValue(partsIn(input)[0] === input ? input : 'input', first!.raw, formatValue);
  const values = curves.map(({ value }) => points(value));
  const whole =
    combine === 'product' || values.length < 2
      ? values.join(' × ')
      : `${combine}(${values.join(', ')})`;
  return (
    [weight === 1 ? '' : `weight ${weight}`, whole].filter(Boolean).join(' × ') +
    (compensate && values.length > 1 ? ', compensated' : '')
  );
}

/** The nearest switches along the decision's chief input, with the other keys as they are. */
export function describeNeighbours(
  subject: StudiedDecision,
  values: Values,
  titleOf: (option: string | null) => string,
): Phrase | undefined {
  const inputs = keysOfSubject(subject);
  const [input] = axesAmong(inputs, subject.blackboard);
  if (input === undefined) return undefined;
  const situation = Object.fromEntries(
    inputs.filter((name) => name !== input).map((name) => [name, own(values, name)]),
  );
  const { crossovers } = estimateCrossovers(sweepOf({ ...subject, input, situation }));
  const [now, axis] = [own(values, input) as number, new InputAxis(subject.blackboard[input]!)];
  const [lower, upper] = [
    crossovers.findLast(({ at }) => at <= now),
    crossovers.find(({ at }) => at > now),
  ];
  const parts = [
    ...(lower
      ? [
          say`${{ title: titleOf(lower.below) }} below ${axis.format(axis.isInteger ? Math.ceil(lower.at) : lower.at)} ${input}`,
        ]
      : []),
    ...(upper
      ? [
          say`${{ title: titleOf(upper.above) }} above ${axis.format(axis.isInteger ? Math.floor(upper.at) : upper.at)}${lower ? '' : ` ${input}`}`,
        ]
      : []),
  ];
  return parts.length > 0
    ? say`${subject.decision.inertia ? 'Inertia aside, it' : 'It'} would choose ${joined(parts, ' and ')}.`
    : undefined;
}
