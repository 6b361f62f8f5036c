/** What lets an imported project play in the sandbox at once. */
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';
import type { Bindings } from '../../../runtime/design-time/sandbox/format/bindings.js';
import type { Project } from '../../format/project.js';

/**
 * A sequence that redoes every step would never get past a stand-in that takes time, so the
 * actions before its last step finish at once.
 */
function instantActions(project: Project): Bindings | undefined {
  const redone = new Set<NodeDefinition>();
  for (const node of nodesUnder(rootsOf(project)) as unknown as NodeDefinition[]) {
    const { children = [] } = node;
    const restarts = node.type === 'sequence' && node.mode === 'restart';
    const steps = redone.has(node) ? children : restarts ? children.slice(0, -1) : [];
    for (const step of steps) redone.add(step);
  }
  const entries = [...redone].flatMap((node) =>
    node.type === 'action' ? [[node.action!, { behaviour: 'standIn', seconds: 0 }] as const] : [],
  );
  return entries.length > 0 ? { actions: Object.fromEntries(entries) } : undefined;
}

export function sandboxFor(project: Project): Pick<Project, 'bindings' | 'scenes'> {
  return {
    bindings: instantActions(project),
    scenes: {
      yard: {
        bounds: { from: [-8, -6], to: [8, 6] },
        npcs: [{ id: 'NPC', position: [-4, 0] }],
        player: { position: [4, 0], facing: [-1, 0] },
      },
    },
  };
}
