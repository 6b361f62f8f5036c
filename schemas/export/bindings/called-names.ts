import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { nodesUnder, rootsOf } from '../../../runtime/brain/format/walk.js';

const NAMING_FIELDS = { actions: 'action', conditions: 'call', nodes: 'name' };

/** The actions, game conditions or custom nodes that the trees call, each once. */
export function calledNames(brain: BrainDefinition, section: keyof typeof NAMING_FIELDS): string[] {
  const names = nodesUnder(rootsOf(brain)).map((node) => node[NAMING_FIELDS[section]]);
  return [...new Set(names.filter((name) => typeof name === 'string'))];
}
