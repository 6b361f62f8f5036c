/** How one run differs from another, in a designer's words. */
import { own } from '../../../../runtime/brain/format/own.js';
import { significant } from '../../../../runtime/design-time/analysis/rounding.js';
import { canonical, type Aspect } from '../../../../runtime/design-time/recording/observation.js';
import type { Difference, Side } from '../../../../runtime/design-time/recording/replay.js';
import type { Project } from '../../../../schemas/format/project.js';
import { humanize } from '../../../core/edits/names.js';
import { lookOfAction } from '../../../core/wording/npcs.js';
import { optionLook } from '../../../core/wording/options.js';
import { formatValue } from '../../../ui/numbers.js';

export const ASPECT_DIFFERS: Record<Aspect, string> = {
  actions: 'Actions differ',
  health: 'Health differs',
  pickups: 'Pickups differ',
  movement: 'Movement differs',
  signals: 'Strikes, shouts or noises differ',
  senses: 'What is sensed differs',
  keys: 'Keys differ',
  nodes: 'The nodes that run differ',
  scores: 'Scores differ',
};

/** With more digits where two decimals would make them look the same. */
function describeValues(subject: string, before: unknown, after: unknown): string {
  const exactly = (value: unknown): string =>
    typeof value === 'number' ? String(significant(value, 8)) : formatValue(value);
  const isClose = Math.abs(Number(before) - Number(after)) < 0.01;
  const format = isClose ? exactly : formatValue;
  return format(before) === format(after)
    ? `${subject} differs`
    : `${subject} is ${format(after)}, and was ${format(before)} before`;
}

function describeActions({ id, before, after }: Difference, project: Project): string {
  const doing = ({ npc }: Side): string => (npc && lookOfAction(npc, project)?.title) ?? 'nothing';
  const state = ({ npc }: Side): string => humanize(npc?.state ?? 'no state');
  const who = humanize(id);
  if (doing(before) !== doing(after))
    return `${who} does ${doing(after)}, and did ${doing(before)} before`;
  return state(before) === state(after)
    ? `${who} runs other actions than before`
    : `${who} is in ${state(after)}, and was in ${state(before)} before`;
}

function describeScores({ id, name, before, after }: Difference, project: Project): string {
  const [old, now] = [before.value, after.value] as Record<string, number>[];
  const option = Object.keys({ ...old, ...now }).find(
    (each) => canonical(own(old, each)) !== canonical(own(now, each)),
  )!;
  const subject = `${humanize(id)}'s score for ${optionLook(project, name!, option).title}`;
  return describeValues(subject, own(old, option), own(now, option));
}

function describeOne(difference: Difference, project: Project): string {
  const { aspect, id, name, before, after } = difference;
  const who = aspect === 'pickups' ? `pickup ${Number(id) + 1}` : humanize(id);
  if (name === undefined && (before.value === undefined || after.value === undefined))
    return `${who} is ${after.value === undefined ? 'no longer' : 'new'} in the scene`;
  switch (aspect) {
    case 'actions':
      return describeActions(difference, project);
    case 'health':
      return describeValues(`${who}'s health`, before.value, after.value);
    case 'pickups':
      return `${who} is ${after.value ? 'there, and was gone' : 'gone, and was there'} before`;
    case 'movement':
      return `${who} moves differently`;
    case 'signals':
      return `${who} strikes, shouts or makes noise differently`;
    case 'senses':
      return `${who} senses something else`;
    case 'keys':
      return describeValues(`${who}'s key ${name}`, before.value, after.value);
    case 'nodes':
      return `other nodes of ${who}'s tree run`;
    case 'scores':
      return describeScores(difference, project);
  }
}

/** The most telling difference, and before it in time the most telling of the rest. */
export function describeDifferences(differences: Difference[], project: Project): string {
  const [chief] = differences;
  if (!chief) return 'Your edits change nothing in this run.';
  const earlier = differences.find(({ tick }) => tick < chief.tick);
  const lead =
    chief.aspect === 'actions'
      ? earlier
        ? 'The actions first differ at'
        : 'First difference at'
      : 'The actions are the same. At';
  const rest = earlier ? ` ${ASPECT_DIFFERS[earlier.aspect]} from tick ${earlier.tick}.` : '';
  return `${lead} tick ${chief.tick}: ${describeOne(chief, project)}.${rest}`;
}
