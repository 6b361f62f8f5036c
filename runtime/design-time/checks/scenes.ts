/** Checks that play a scene. */
import { unknownName } from '../../brain/format/suggest.js';
import { playScript } from '../recording/script.js';
import { SwitchCounter } from '../recording/switches.js';
import type { Npc } from '../sandbox/npc.js';
import { watchFormula } from '../sandbox/watch-formula.js';
import { World } from '../sandbox/world.js';
import { describeActivity } from './activity.js';
import {
  CHECK_DEFAULTS,
  needed,
  type Activity,
  type CheckedProject,
  type CheckOf,
  type CheckOutcome,
} from './definition.js';
import type { Titles } from './titles.js';

type SceneCheck = CheckOf<'reaches' | 'never' | 'steady'>;

/** Each of the check's NPCs after each tick. */
function* play(
  project: CheckedProject,
  { scene, npc, seed, variant, ticks, script = [] }: SceneCheck,
): Generator<[Npc, number]> {
  const world = new World(project, needed(scene, 'a scene'), { seed, variant, explains: true });
  // The player is watched only if it is named.
  const cast = npc === undefined ? world.npcs : world.agents;
  const ids = cast.map(({ id }) => id);
  if (npc !== undefined && !ids.includes(npc)) throw new Error(unknownName('NPC', npc, ids));
  if (ids.length === 0) throw new Error('The scene has no NPC.');
  for (const tick of playScript(world, script, ticks ?? CHECK_DEFAULTS.ticks))
    for (const each of cast) if (npc === undefined || each.id === npc) yield [each, tick];
}

interface Watcher {
  title: string;
  holds: (npc: Npc) => boolean;
}

function watchActivity(project: CheckedProject, activity: Activity, titles: Titles): Watcher {
  return {
    title: describeActivity(project, activity, titles),
    holds: ({ log }) =>
      'action' in activity
        ? log.actions.includes(activity.action)
        : (log.statuses.get(activity.node) ?? 'failure') !== 'failure',
  };
}

export function checkReaches(
  project: CheckedProject,
  check: CheckOf<'reaches'>,
  titles: Titles,
): CheckOutcome {
  const { title, holds } = watchActivity(
    project,
    needed(check.does, 'what it should reach'),
    titles,
  );
  for (const [npc, tick] of play(project, check))
    if (holds(npc))
      return {
        ok: true,
        tick,
        npc: npc.id,
        message: `${titles.name(npc.id)} reaches ${title} on tick ${tick}.`,
      };
  const { ticks: tick = CHECK_DEFAULTS.ticks, npc } = check;
  return {
    ok: false,
    tick,
    npc,
    message: `${npc === undefined ? 'Nobody has' : `${titles.name(npc)} has not`} reached ${title} by tick ${tick}.`,
  };
}

/** It fails too if the run never gets into the situation, since it would then check nothing. */
export function checkNever(
  project: CheckedProject,
  check: CheckOf<'never'>,
  titles: Titles,
): CheckOutcome {
  const forbidden = watchActivity(project, needed(check.does, 'what it should never do'), titles);
  const conditions: Watcher[] = [];
  if (check.during) {
    const { title, holds } = watchActivity(project, check.during, titles);
    conditions.push({ title: `${title} runs`, holds });
  }
  if (check.when) conditions.push({ title: check.when, holds: watchFormula(check.when) });
  const situation = conditions.map(({ title }) => title).join(' and ');
  const during = situation && ` while ${situation}`;
  let checked = 0;
  for (const [npc, tick] of play(project, check)) {
    if (!conditions.every(({ holds }) => holds(npc))) continue;
    checked++;
    if (forbidden.holds(npc))
      return {
        ok: false,
        tick,
        npc: npc.id,
        message: `${titles.name(npc.id)} does ${forbidden.title}${during} on tick ${tick}.`,
      };
  }
  return checked > 0
    ? {
        ok: true,
        message: `It never does ${forbidden.title}${during && `${during}, which holds on ${checked} of the run's ticks`}.`,
      }
    : {
        ok: false,
        tick: check.ticks ?? CHECK_DEFAULTS.ticks,
        message: `There is no tick on which ${situation}, so nothing is checked.`,
      };
}

export function checkSteady(
  project: CheckedProject,
  check: CheckOf<'steady'>,
  titles: Titles,
): CheckOutcome {
  const { most = CHECK_DEFAULTS.most } = check;
  const counters = new Map<Npc, SwitchCounter>();
  let peak = 0;
  for (const [npc, tick] of play(project, check)) {
    if (!counters.has(npc)) counters.set(npc, new SwitchCounter());
    peak = Math.max(peak, counters.get(npc)!.note(npc.log.actionName, npc.stage.time));
    if (peak > most)
      return {
        ok: false,
        tick,
        npc: npc.id,
        message: `${titles.name(npc.id)} makes switch ${peak} within a second on tick ${tick}; at most ${most} may be.`,
      };
  }
  return {
    ok: true,
    message: `Its busiest second has ${peak} ${peak === 1 ? 'switch' : 'switches'}.`,
  };
}
