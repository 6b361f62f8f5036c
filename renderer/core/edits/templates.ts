/** What new things start as. */
import {
  FORMAT_VERSION,
  PROJECT_FORMAT,
  type NodeDefinition,
  type NodeType,
} from '../../../runtime/brain/format/definition.js';
import type { SceneDefinition } from '../../../runtime/design-time/sandbox/format/scene.js';
import { NODES } from '../../../schemas/format/nodes.js';
import type { Project } from '../../../schemas/format/project.js';
import { newId } from './names.js';

export function newNode(type: NodeType): NodeDefinition {
  return { id: newId(), type, ...structuredClone(NODES[type].startsWith) } as NodeDefinition;
}

function newSideScene(): SceneDefinition {
  return {
    view: 'side',
    bounds: { from: [-10, -1], to: [10, 10] },
    walls: [
      { shape: 'box', from: [-10, -1], to: [10, 0] },
      { shape: 'ramp', from: [-5, 0], to: [-1, 2] },
      { shape: 'box', from: [-1, 0], to: [3, 2] },
    ],
    npcs: [{ id: 'NPC', position: [-7, 0.8] }],
    player: { position: [7, 0.8], facing: [-1, 0], speed: 5 },
  };
}

export function newScene(view?: string): SceneDefinition {
  if (view === 'side') return newSideScene();
  return {
    bounds: { from: [-8, -6], to: [8, 6] },
    walls: [{ shape: 'box', from: [-0.5, -1.5], to: [0.5, 1.5] }],
    coverSpots: [[-1.2, 0]],
    npcs: [
      {
        id: 'NPC',
        position: [-5, -3],
        turnRate: 360,
        route: [
          [-5, -3],
          [-2, -3],
          [-2, 3],
          [-5, 3],
        ],
      },
    ],
    player: { position: [5, 2], facing: [-1, 0], speed: 5 },
  };
}

export function newProject(): Project {
  return {
    format: PROJECT_FORMAT,
    version: FORMAT_VERSION,
    name: 'Untitled',
    trees: { main: {} },
    scenes: { yard: newScene() },
  };
}
