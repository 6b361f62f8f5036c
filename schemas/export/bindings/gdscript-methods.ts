import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { calledNames } from './called-names.js';
import { methodStem } from './gdscript-syntax.js';

const CALLBACKS = [
  ['actions', 'action', 'tick'],
  ['nodes', 'custom node', 'tick'],
  ['conditions', 'condition', 'check'],
] as const;

/** The addon would refuse such a brain too, but only once it is in the game. */
export function refuseSharedMethods(brain: BrainDefinition): void {
  const callers = new Map<string, string>();
  for (const [section, kind, stage] of CALLBACKS)
    for (const name of calledNames(brain, section)) {
      const method = `${stage}_${methodStem(name)}`;
      const caller = `${kind} ${JSON.stringify(name)}`;
      const first = callers.get(method);
      if (first !== undefined)
        throw new Error(
          `In Godot, the ${first} and the ${caller} would both call ${method}(). Rename one.`,
        );
      callers.set(method, caller);
    }
}
