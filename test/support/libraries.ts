/** A studio's folder: a combat library, and a grunt and an archer who both include it. */
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { readLibrary } from '../../app/files/libraries.js';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { Joined } from '../../schemas/libraries/joined.js';
import { loadLibraries } from '../../schemas/libraries/load.js';

export const COMBAT = 'lib/combat.switchpoint.json';
export const GRUNT = 'grunt.switchpoint.json';
export const ARCHER = 'archer.switchpoint.json';

const unit = { type: 'number', min: 0, max: 1, default: 1 };

export const projectOf = (fields) => ({ format: 'switchpoint-project', version: 2, ...fields });

/** Attack and Flee cross at a health of 0.5. */
export const combatLibrary = () =>
  projectOf({
    name: 'Combat',
    blackboard: { health: unit },
    actions: { attack: {}, flee: {} },
    decisions: {
      fight: {
        options: [
          { id: 'attack', considerations: [{ id: 'strong', input: 'health' }] },
          { id: 'flee', considerations: [{ id: 'weak', input: 'health', curve: { use: 'hurt' } }] },
        ],
      },
    },
    trees: {
      combat: {
        root: {
          id: 'choose',
          type: 'utility',
          decision: 'fight',
          children: [
            {
              id: 'strike',
              type: 'sequence',
              case: 'attack',
              children: [
                { id: 'windUp', type: 'wait', seconds: 0.5 },
                { id: 'hit', type: 'action', action: 'attack' },
              ],
            },
            { id: 'run', type: 'action', action: 'flee', case: 'flee' },
          ],
        },
      },
    },
    curves: { hurt: { type: 'linear', from: 1, to: 0 } },
    bindings: { keys: { health: { fact: 'healthFraction' } } },
  });

export const npcUsing = (name, fields = {}) =>
  projectOf({
    name,
    include: [COMBAT],
    actions: { idle: {} },
    trees: {
      main: {
        root: {
          id: 'top',
          type: 'selector',
          children: [
            { id: 'fights', type: 'subtree', tree: 'combat' },
            { id: 'idles', type: 'action', action: 'idle' },
          ],
        },
      },
    },
    ...fields,
  });

export const studio = () => ({
  [COMBAT]: combatLibrary(),
  [GRUNT]: npcUsing('Grunt'),
  [ARCHER]: npcUsing('Archer'),
});

/** Writes projects as the editor would, and texts as they are. Gives a function from name to path. */
export function writeFiles(folder, files) {
  for (const [name, content] of Object.entries(files)) {
    const read = typeof content === 'string' ? {} : readProject(JSON.stringify(content));
    if (read.problems) throw new Error(`${name}: ${read.problems[0].message}`);
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), read.project ? writeProject(read.project) : content);
  }
  return (name) => join(folder, name);
}

/** A project with its libraries, as their files have them. */
export async function joinedOnDisk(project) {
  const start = Joined.alone(readProject(readFileSync(project, 'utf8')).project);
  return (await loadLibraries(start, (entry, from) => readLibrary({ project, from, entry })))
    .joined;
}
