/**
 * Runs an import in the small game that cases/worked.json and cases/random.json were recorded with, in
 * BehaviorTree.CPP 4.10.0 (3.8.8 for names that start with v3). `Act` answers the letter of its
 * `plan` for that tick, and notes +id as it starts, id on later ticks and !id when halted. `Say`
 * notes say(v). A tick ends with = and the tree's answer.
 */
import { loadBrain } from '../../../../runtime/brain/index.js';
import { differences, imported } from '../../../support/imports.js';

const ANSWERS = { S: 'success', F: 'failure', R: 'running' };

export async function runImport(xml, count) {
  const { project } = await imported(xml);
  let [tick, notes, starts] = [0, [], false];
  const actions = {
    Act: {
      start: () => (starts = true),
      tick({ args: { id, plan } }) {
        notes.push(starts ? `+${id}` : id);
        starts = false;
        return ANSWERS[plan[tick % plan.length]];
      },
      halt: ({ args }) => notes.push(`!${args.id}`),
    },
    Say({ args: { v } }) {
      notes.push(`say(${typeof v === 'string' ? v : Number(v ?? 0)})`);
      return 'success';
    },
  };
  const agent = loadBrain(project, { actions }).createAgent();
  const ticks = [];
  for (; tick < count; tick++) {
    notes = [];
    const answer = agent.tick(0.1);
    ticks.push([...notes, `=${answer[0].toUpperCase()}`].join(' '));
  }
  return { ticks, problems: differences(project) };
}
