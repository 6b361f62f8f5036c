/** A run at its shown tick, as plain data. */
import { omitBy } from 'remeda';
import type { Status } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { TIE } from '../../../runtime/brain/scoring/ranking.js';
import { axisReadings } from '../../../runtime/design-time/analysis/axis-readings.js';
import { candidateScores, fieldKey } from '../../../runtime/design-time/analysis/candidates.js';
import { boundDecision, readingsOf } from '../../../runtime/design-time/recording/npc-decisions.js';
import { npcTrace, perceptsOf } from '../../../runtime/design-time/recording/npc-trace.js';
import { withoutRevisions } from '../../../runtime/design-time/recording/script.js';
import { sightingOf, worldView } from '../../../runtime/design-time/recording/world-view.js';
import type { Npc } from '../../../runtime/design-time/sandbox/npc.js';
import { holderName, type TickLog } from '../../../runtime/design-time/sandbox/tick-log.js';
import { placesOf } from '../../../runtime/link/places.js';
import { isTerm } from '../../../runtime/link/terms.js';
import type { Project } from '../../../schemas/format/project.js';
import type { Details, RunFlags, RunSummary, WatchedNpc } from './messages.js';
import type { Run } from './run.js';

/** Of a list that a game cut short, only a record that has the game's own score is the best. */
function bestCandidates({ world, cutLists }: Run, npc: Npc): Record<string, unknown> {
  // Reversed, so that the best candidate's fields overwrite the others'.
  const entries = Object.entries(world.project.decisions ?? {}).flatMap(
    ([name, { options = [] }]) =>
      candidateScores(boundDecision(npc, name), npc.agent)
        .toReversed()
        .flatMap(({ option, record, score }) => {
          const list = options.find(({ id }) => id === option)!.each!;
          const gameScore = own(own(npc.log.scores, name), option) ?? Infinity;
          if (cutLists.includes(list) && score < gameScore - TIE) return [];
          return Object.entries(record).map(
            ([field, value]) => [fieldKey(list, field), value] as const,
          );
        }),
  );
  return Object.fromEntries(entries);
}

/** A game's own come first: only it knows its cooldowns and the whole of its lists. */
function scoresOf({ world, isInGame }: Run, npc: Npc): WatchedNpc['scores'] {
  const scores = Object.keys(world.project.decisions ?? {}).map(
    (name) =>
      [
        name,
        (isInGame && own(npc.log.scores, name)) || boundDecision(npc, name).scoresOf(npc.agent),
      ] as const,
  );
  return Object.fromEntries(scores);
}

/** The tick as far as one of its steps. A node that has been entered and has not answered yet is running. */
function partOfTick(
  { steps, keysAtStart }: TickLog,
  last: number,
): Pick<WatchedNpc, 'statuses' | 'blackboard' | 'cursor'> {
  const statuses = new Map<string, Status>();
  let blackboard = keysAtStart;
  for (const step of steps.slice(0, last + 1)) {
    if (step.kind === 'halt') statuses.delete(step.node.id);
    else statuses.set(step.node.id, step.kind === 'exit' ? step.status : 'running');
    blackboard = step.keys ?? blackboard;
  }
  return { statuses, blackboard, cursor: steps[last]?.node.id };
}

function problemOf({ tree, project, log }: Npc): string | undefined {
  if (tree === undefined) return 'There is no tree for it to run.';
  return own(project.trees, tree)?.root
    ? log.problems[0]
    : 'Its tree is empty. Add a node to see it act.';
}

function watchedNpc(run: Run, npc: Npc): WatchedNpc {
  const { stage, player, project } = run.world;
  const { threat } = npc.awareness;
  const isRivalSeen = threat?.isSeen && threat.body !== player;
  const readings = Object.fromEntries(
    Object.entries(project.decisions ?? {}).map(([name, definition]) => {
      const axes = axisReadings(definition, boundDecision(npc, name), npc.agent);
      // Only a game knows its own times.
      const known = run.isInGame ? omitBy(axes, (_, axis) => axis.includes('since')) : axes;
      return [name, { ...known, ...readingsOf(npc, name) }];
    }),
  );
  const terms = Object.values(readings)
    .flatMap((values) => Object.entries(values))
    .filter(([name]) => isTerm(name));
  return {
    id: npc.id,
    tree: npc.tree,
    seenRival: isRivalSeen ? { id: threat.body.id, team: threat.body.team } : undefined,
    playerSighting:
      player && player !== npc && !npc.isDown && stage.tick > 0
        ? sightingOf(npc, player)
        : undefined,
    percepts: perceptsOf(npc),
    answers: Object.fromEntries(npc.answers),
    held: npc.heldKeys,
    awaited: npc.log.events.awaited,
    places: placesOf(npc.agent, holderName),
    statuses: npc.log.statuses,
    forced: npc.log.forced,
    cursor: undefined,
    blackboard: { ...npc.blackboard, ...Object.fromEntries(terms), ...bestCandidates(run, npc) },
    readings,
    scores: scoresOf(run, npc),
    problem: problemOf(npc),
    ...(run.step !== undefined && partOfTick(npc.log, run.step)),
  };
}

function isHeld({ heldKeys, log, answers }: Npc): boolean {
  return heldKeys.length > 0 || log.forced.size > 0 || [...answers.values()].includes(true);
}

function flagsOf(run: Run, project: Project): RunFlags {
  const { tick, firstTick, lastTick, isWhole } = run.recorder;
  return {
    hasTicks: lastTick > 0,
    hasEarlier: tick > firstTick,
    isInPast: tick < lastTick,
    isWhole,
    isOutdated: run.isOutdated,
    isInGame: run.isInGame,
    hasEarlierRun: run.earlier.latest(project) !== undefined,
    hasCarryOver: run.pickedSeed !== undefined || run.world.agents.some(isHeld),
  };
}

/** `project` is the one being edited. */
export function summaryOf(
  run: Run,
  npc: Npc | undefined,
  project: Project,
): Omit<RunSummary, 'id'> {
  const { firstTick, lastTick, setup } = run.recorder;
  return {
    ...worldView(run.world, npc),
    firstTick,
    lastTick,
    askedSeed: setup.seed,
    flags: flagsOf(run, project),
    watched: npc && watchedNpc(run, npc),
    step: run.step,
    hit: run.hit,
    game: run.game,
  };
}

export function detailsOf(run: Run, npc: Npc | undefined): Details {
  const played = npc?.playedWith;
  return {
    npc: npc && npcTrace(npc),
    isOld:
      played !== undefined &&
      (run.isBehind(played.project) || played.variant !== npc!.definition.variant),
    caveat: run.caveat,
    hasInput: run.recorder.isWhole && withoutRevisions(run.recorder.script).length > 0,
  };
}
