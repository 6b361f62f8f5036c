import { alongTheWay } from '../../renderer/features/debugging/why/along-the-way.js';
import { describeChange, describeDoing } from '../../renderer/features/debugging/why/change.js';
import { plainText } from '../../renderer/features/debugging/why/phrase.js';
import { passedOver } from '../../renderer/features/debugging/why/reasons.js';
import { describeSenses } from '../../renderer/features/debugging/why/senses.js';
import {
  describeFailures,
  describeReadings,
  describeVerdict,
} from '../../renderer/features/debugging/why/verdict.js';
import { visitsOf } from '../../renderer/features/debugging/why/visits.js';
import { whyNot } from '../../renderer/features/debugging/why/why-not.js';
import { npcTrace } from '../../runtime/design-time/recording/npc-trace.js';
import { indexNodes } from '../../schemas/format/node-places.js';

/** All that Why says of one NPC's latest tick. */
export function explain({ project, npcs, stage: { time } }, index = 0) {
  const [npc, nodes] = [structuredClone(npcTrace(npcs[index])), indexNodes(project)];
  const visits = visitsOf(npc.steps);
  const texts = (phrases) => phrases.map(plainText);
  return {
    change: texts(describeChange(visits, npc, project)),
    doing: plainText(describeDoing(visits, npc)),
    verdicts: texts(
      visits.flatMap(({ verdict }) => (verdict ? [describeVerdict(verdict, project)] : [])),
    ),
    failures: texts(
      visits.flatMap(({ verdict }) =>
        verdict ? describeFailures(verdict, npc.failures, project) : [],
      ),
    ),
    passedOver: texts(passedOver(visits, time)),
    alongTheWay: texts(alongTheWay(visits, npc, project)),
    readings: texts(
      visits.flatMap(({ verdict }) => [verdict && describeReadings(verdict)].filter(Boolean)),
    ),
    senses: texts(describeSenses(npc, project)),
    whyNot: (id) => plainText(whyNot(nodes.get(id), { visits, nodes, project, time })),
  };
}
