/** A project with a number of every kind, and variants that change some. */
import { readProject } from '../../schemas/files/read.js';
import { projectOf } from './libraries.js';

export const opened = (json) => readProject(JSON.stringify(json)).project;

export const tunedProject = () =>
  opened(
    projectOf({
      blackboard: {
        health: { type: 'number', min: 0, max: 1, default: 1 },
        gold: { type: 'number', min: 0, max: 5000, default: 1250, integer: true },
        home: { type: 'vector', default: [1, 2] },
        hit: { type: 'event' },
      },
      actions: { swing: { params: { speed: { type: 'number', default: 2 } } } },
      curves: { hurt: { type: 'logistic', midpoint: 0.375 } },
      decisions: {
        fight: {
          params: { courage: { type: 'number', default: 0.5 } },
          options: [
            {
              id: 'attack',
              weight: 1.125,
              considerations: [
                { id: 'k3x9a1', input: 'health' },
                {
                  id: 'rich',
                  input: 'gold / 2',
                  range: [0, 2500],
                  curve: {
                    type: 'points',
                    keys: [
                      { x: 0, y: 1 / 3 },
                      { x: 1, y: 1 },
                    ],
                  },
                },
              ],
            },
            {
              id: 'flee',
              considerations: [{ id: 'weak', input: 'health', curve: { use: 'hurt' } }],
            },
          ],
        },
      },
      trees: {
        main: {
          root: {
            id: 'top',
            type: 'random',
            children: [
              { id: 'pause', type: 'wait', seconds: [0.5, 1.5] },
              { id: 'q7', type: 'action', action: 'swing', args: { speed: 3 } },
              { id: 'rest', type: 'wait', seconds: { expr: 'health' }, disabled: true },
              {
                id: 'moods',
                type: 'stateMachine',
                transitions: [{ from: 'calm', to: 'cross', after: 2 }],
                children: [
                  { id: 'pay', case: 'calm', type: 'set', values: { gold: 10, health: 'health' } },
                  {
                    id: 'again',
                    case: 'cross',
                    type: 'repeat',
                    children: [{ id: 'nap', type: 'wait', seconds: 1 }],
                  },
                ],
              },
            ],
          },
        },
      },
      bindings: {
        keys: { hit: { fact: 'wasHit' } },
        actions: { swing: { behaviour: 'strike', damage: 1500.5, effects: { gold: -1 } } },
      },
      variants: {
        elite: { extends: ['brute'], blackboard: { health: { default: 1 } } },
        brute: {
          nodes: { pause: { seconds: [0.25, 1.5] } },
          decisions: {
            fight: {
              options: {
                attack: { weight: 2 },
                flee: { considerations: { weak: { curve: { to: 0.5 } } } },
              },
            },
          },
        },
      },
    }),
  );
