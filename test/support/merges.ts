import { expect } from 'vitest';
import { checkConflicts } from '../../schemas/check/conflicts.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { indexNodes } from '../../schemas/format/node-places.js';
import { mergeProjects } from '../../schemas/merge/index.js';
import { edited } from './edits.js';

/** As it is after saving and opening. */
export function reopened(project) {
  const { problems, project: read } = readProject(writeProject(project));
  expect(problems).toBeUndefined();
  return read;
}

export const mergeOf = (base, ours, theirs) =>
  reopened(mergeProjects(base, edited(base, ours), edited(base, theirs)));

export const nodeIn = (project, id) => indexNodes(project).get(id)?.node;

export const messagesOf = (project) =>
  checkConflicts(project).map(({ message }) => message.replace(/^.*?editor\. /, ''));

const unit = { type: 'number', min: 0, max: 1, default: 1 };

/** Has one of most things, and no error. */
export const camp = () =>
  reopened({
    format: 'switchpoint-project',
    version: 2,
    name: 'Camp',
    main: 'main',
    blackboard: {
      health: unit,
      ammo: { type: 'number', min: 0, max: 30, default: 30 },
      mood: { type: 'string', values: ['calm', 'angry', 'afraid'], default: 'calm' },
      foes: {
        type: 'list',
        fields: { distance: { type: 'number', max: 20 }, armed: { type: 'boolean' } },
      },
      spare: { type: 'number' },
    },
    actions: { attack: { params: { power: { type: 'number' } } }, flee: {}, idle: {}, shout: {} },
    decisions: {
      fight: {
        options: [
          {
            id: 'attack',
            considerations: [
              { id: 'strong', input: 'health', curve: { type: 'logistic', midpoint: 0.5 } },
            ],
          },
          { id: 'flee', considerations: [{ id: 'weak', input: 'health', curve: { use: 'hurt' } }] },
        ],
      },
    },
    trees: {
      main: {
        root: {
          id: 'top',
          type: 'selector',
          children: [
            {
              id: 'armed',
              type: 'guard',
              when: "ammo > 0 && mood != 'afraid' && count(foes, it.distance < 9) > 0",
              children: [
                {
                  id: 'choose',
                  type: 'utility',
                  decision: 'fight',
                  children: [
                    {
                      id: 'hit',
                      type: 'action',
                      action: 'attack',
                      case: 'attack',
                      args: { power: 2 },
                    },
                    { id: 'run', type: 'action', action: 'flee', case: 'flee' },
                  ],
                },
              ],
            },
            {
              id: 'chores',
              type: 'sequence',
              children: [
                { id: 'pause', type: 'wait', seconds: 1 },
                { id: 'call', type: 'action', action: 'shout' },
                { id: 'sleeps', type: 'subtree', tree: 'rest' },
              ],
            },
            {
              id: 'whim',
              type: 'random',
              children: [
                { id: 'yawn', type: 'wait', seconds: 2, weight: 3 },
                { id: 'stare', type: 'wait', seconds: 4 },
              ],
            },
          ],
        },
      },
      rest: {
        root: {
          id: 'bed',
          type: 'stateMachine',
          transitions: [
            { from: 'dozing', to: 'asleep', after: 3 },
            { from: 'asleep', to: 'dozing', after: 9 },
          ],
          children: [
            {
              id: 'doze',
              type: 'sequence',
              case: 'dozing',
              children: [{ id: 'nod', type: 'action', action: 'idle' }],
            },
            { id: 'sleep', type: 'wait', seconds: 5, case: 'asleep' },
          ],
        },
      },
    },
    variants: {
      hard: { blackboard: { ammo: { default: 20 } } },
      easy: { nodes: { pause: { seconds: 3 } } },
    },
    curves: {
      hurt: {
        type: 'points',
        keys: [
          { x: 0, y: 1 },
          { x: 0.5, y: 0.5 },
          { x: 1, y: 0 },
        ],
      },
    },
    bindings: { keys: { health: { fact: 'health' } } },
    scenes: {
      yard: {
        walls: [
          { shape: 'box', from: [0, 0], to: [1, 4] },
          { shape: 'box', from: [5, 5], to: [8, 6] },
        ],
        places: [{ tag: 'bed', position: [2, 2] }],
        npcs: [
          {
            id: 'grunt',
            variant: 'hard',
            position: [3, 3],
            route: [
              [3, 3],
              [4, 9],
            ],
          },
        ],
      },
    },
    checks: { calm: { type: 'steady', scene: 'yard' } },
  });
