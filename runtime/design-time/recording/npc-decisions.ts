/** A decision as one NPC makes it. */
import { own } from '../../brain/format/own.js';
import type { CompiledTree } from '../../brain/compile/tree-compiler.js';
import type { Decision } from '../../brain/scoring/decision.js';
import { decisionAt, termsOfDecision, type Values } from '../../link/readings.js';
import type { Npc } from '../sandbox/npc.js';

const firstUses = new WeakMap<CompiledTree, Map<string, Decision>>();

function firstUsesIn(tree: CompiledTree): Map<string, Decision> {
  if (!firstUses.has(tree)) {
    const decisions = [...tree.nodes.values()].flatMap(({ compiled }) => compiled.decision ?? []);
    firstUses.set(tree, new Map(decisions.reverse().map((each) => [each.name, each])));
  }
  return firstUses.get(tree)!;
}

export function isInTree({ agent }: Npc, decision: string): boolean {
  return firstUsesIn(agent.tree).has(decision);
}

/** As the utility node that last made it binds it, or else the first one that could. */
export function boundDecision({ agent, log, program }: Npc, name: string): Decision {
  const node = log.decided.get(name)?.node;
  if (node) return decisionAt(node, name, agent, program);
  return firstUsesIn(agent.tree).get(name) ?? program.decision(name);
}

/** Its parameters and terms as they are now. Only a game knows its own, as of when it last decided. */
export function readingsOf(npc: Npc, name: string): Values {
  const { agent, log, program, project, standIn } = npc;
  if (standIn) return log.decided.get(name)?.readings ?? {};
  const decision = boundDecision(npc, name);
  const params = [...decision.paramKeys].map(([param, key]) => [param, key.read(agent)] as const);
  return {
    ...Object.fromEntries(params),
    ...termsOfDecision(decision, own(project.decisions, name), program.declared.keys, agent),
  };
}
