/** The trees that a player can run without any being made. They are no part of the project. */
import {
  FORMAT_VERSION,
  PROJECT_FORMAT,
  type NodeDefinition,
} from '../../brain/format/definition.js';
import { GAITS } from './bodies/controls.js';
import type { ActionBinding } from './format/bindings.js';
import {
  PLAYER_DEFAULTS,
  type PlayableProject,
  type PlayerDefinition,
  type ReadyPlayer,
} from './format/scene.js';

/** It closes to this share of its reach, so that a step back does not take its foe out of it. */
const FIGHTING_DISTANCE = 0.75;

/** A tree's branches, the most urgent first. */
type Branches = Record<string, { when?: string; does: ActionBinding }>;

function branchesOf({ reach = PLAYER_DEFAULTS.reach }: PlayerDefinition): {
  [R in ReadyPlayer]: Branches;
} {
  const seek = { behaviour: 'seek', reach: reach * FIGHTING_DISTANCE } as const;
  const run = { behaviour: 'goToGoal', pace: GAITS.run.pace, avoids: 'hostiles' } as const;
  return {
    fights: {
      fight: { does: { ...seek, onlySeen: true } },
      goOn: { does: { behaviour: 'goToGoal' } },
      hunt: { does: seek },
    },
    flees: {
      runForIt: { does: run },
      flee: { when: 'alarmed', does: { behaviour: 'flee', pace: GAITS.run.pace } },
    },
    sneaks: {
      runForIt: { when: 'spotted or since(spotted) < 3', does: run },
      sneak: { does: { behaviour: 'goToGoal', pace: GAITS.sneak.pace, avoids: 'sight' } },
    },
  };
}

export function readyProject(player: PlayerDefinition, plays: ReadyPlayer): PlayableProject {
  const branches = Object.entries<Branches[string]>({
    ...branchesOf(player)[plays],
    wait: { does: { behaviour: 'idle' } },
  });
  const children = branches.map(([action, { when = 'true' }]): NodeDefinition => ({
    type: 'guard',
    when,
    children: [{ type: 'action', action }],
  }));
  return {
    format: PROJECT_FORMAT,
    version: FORMAT_VERSION,
    blackboard: { alarmed: { type: 'boolean' }, spotted: { type: 'boolean' } },
    actions: Object.fromEntries(branches.map(([action]) => [action, {}])),
    trees: { [plays]: { root: { type: 'selector', children } } },
    bindings: {
      keys: { alarmed: { fact: 'knowsHostile' }, spotted: { fact: 'isSeen' } },
      actions: Object.fromEntries(branches.map(([action, { does }]) => [action, does])),
    },
  };
}
