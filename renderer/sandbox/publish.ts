import { candidateScores, fieldKey } from '../../runtime/analysis/candidates.js';
import { own } from '../../runtime/brain/json.js';
import type { Npc } from '../../runtime/sandbox/npc.js';
import type { World } from '../../runtime/sandbox/world.js';
import type { Project } from '../../schemas/format/project.js';
import { NOTHING_LIVE, type LiveState } from './live.js';
import { describeDoing, describePercepts, describeSight } from './npc-wording.js';

function bestCandidates(npc: Npc, { decisions = {} }: Project): Record<string, unknown> {
  // The best comes last, and so has the last word.
  const entries = Object.entries(decisions).flatMap(([name, { options = [] }]) =>
    candidateScores(npc.program.decision(name), npc.agent)
      .toReversed()
      .flatMap(({ option, record }) => {
        const list = options.find(({ id }) => id === option)!.each!;
        return Object.entries(record).map(
          ([field, value]) => [fieldKey(list, field), value] as const,
        );
      }),
  );
  return Object.fromEntries(entries);
}

export function liveStateOf(
  { stage, player }: World,
  npc: Npc | undefined,
  project: Project,
): LiveState {
  const decisions = Object.keys(project.decisions ?? {});
  return {
    ...NOTHING_LIVE,
    tick: stage.tick,
    time: stage.time,
    player: player && { health: player.health, maxHealth: player.maxHealth },
    ...(npc && {
      npc: {
        id: npc.id,
        health: npc.health,
        maxHealth: npc.maxHealth,
        doing: describeDoing(npc, project)?.title,
        sight: describeSight(npc, player),
        percepts: describePercepts(npc),
        answers: Object.fromEntries(npc.answers),
      },
      statuses: npc.log.statuses,
      blackboard: { ...npc.blackboard, ...bestCandidates(npc, project) },
      scores: Object.fromEntries(decisions.map((name) => [name, npc.agent.scores(name)])),
      problem: own(project.trees, npc.tree ?? '')?.root
        ? npc.log.problems[0]
        : 'Its tree is empty. Add a node to see it act.',
    }),
  };
}
