import type { LoadedBrain } from '../brain/agent.js';
import type { BrainDefinition, KeyDefinition } from '../brain/format/definition.js';
import { own } from '../brain/format/own.js';
import { messageOf } from '../brain/format/problems.js';
import { GameGroup } from '../brain/group.js';

/** What the game's code may name, and would throw on if it were gone or changed. */
export function lossIn(next: BrainDefinition, first: BrainDefinition): string | undefined {
  for (const section of ['trees', 'decisions'] as const)
    for (const name of Object.keys(first[section] ?? {}))
      if (!own<object>(next[section], name)) return `the ${section.slice(0, -1)} "${name}"`;
  const shapeOf = (key: KeyDefinition | undefined): string =>
    JSON.stringify([
      key?.type,
      key?.of,
      Object.entries(key?.fields ?? {}).map(([name, field]) => [name, shapeOf(field)]),
    ]);
  for (const [name, key] of Object.entries(first.blackboard ?? {})) {
    const kept = own(next.blackboard, name);
    const losesValues = kept?.values && !key.values?.every((value) => kept.values!.includes(value));
    const isUnshared = key.shared && !kept?.shared;
    if (shapeOf(kept) !== shapeOf(key) || losesValues || isUnshared)
      return `the key "${name}" as it was`;
  }
  return undefined;
}

/** Why a member of a group cannot have a brain, if it cannot. */
export function clashIn(
  group: unknown,
  next: LoadedBrain,
  former?: LoadedBrain,
): string | undefined {
  try {
    if (group instanceof GameGroup) group.check(next.program.declared, former?.program.declared);
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}
