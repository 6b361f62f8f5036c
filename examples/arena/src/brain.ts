/** All that the game knows of Switchpoint. */
import { linkBrain, type LinkOptions } from 'switchpoint/link';
import { loadBrain, type TypedBrain } from 'switchpoint/runtime';
import type { FighterBrain } from './fighter.brain.js';
import json from './fighter.brain.json';
import type { Fighter } from './fighter.js';

export type Brain = TypedBrain<Fighter, FighterBrain>;

const DRINKING_SECONDS = 1.5;

export function loadFighterBrain(link: LinkOptions<Fighter>): Brain {
  const brain = loadBrain<Fighter, FighterBrain>(json, {
    actions: {
      attack: ({ self }) => (self.attack(), 'running'),
      takeCover: ({ self }) => (self.runForCover() ? 'success' : 'running'),
      patrol: ({ self }) => (self.patrol(), 'running'),
      heal({ self, state, dt }) {
        const seconds = (state.seconds = Number(state.seconds ?? 0) + dt);
        return self.drink(seconds / DRINKING_SECONDS) ? 'success' : 'running';
      },
    },
  });
  return linkBrain(brain, { ...link, nameOf: ({ name }) => name });
}
