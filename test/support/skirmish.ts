import { HEADER } from './brains.js';

/**
 * The player needs 3.7 s to fell an NPC that must walk up before it can strike. How far that is, is
 * left to the seed.
 */
export function skirmish() {
  return {
    ...HEADER,
    actions: { attack: {} },
    trees: { main: { root: { id: 'attack', type: 'action', action: 'attack' } } },
    variants: { brute: { bindings: { actions: { attack: { damage: 20 } } } } },
    bindings: {
      actions: {
        attack: { behaviour: 'strike', damage: 5, seconds: 0.3, reach: 2 },
      },
    },
    scenes: {
      yard: {
        tickRate: 10,
        scatter: 3,
        npcs: [{ id: 'brute', variant: 'brute', position: [8, 0], sight: { range: 30, fov: 360 } }],
        player: { position: [0, 0], damage: 10, reach: 30, strikeSeconds: 0.4, autoStrike: true },
      },
    },
  };
}
