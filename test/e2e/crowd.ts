import { openChanged } from './project-file.js';

const numberKey = { type: 'number', min: 0, max: 1, default: 0.5 };
const act = (action, more = {}) => ({ type: 'action', action, ...more });

/** The Fighter, with a villager that has its own tree, subtree, decision and scene. */
export function openCrowd(fixtures, change = (_) => {}) {
  return openChanged(fixtures, 'fighter', (project) => {
    delete project.checks;
    Object.assign(project.blackboard, {
      hunger: numberKey,
      energy: numberKey,
      awake: { type: 'boolean' },
    });
    for (let serial = 0; serial < 20; serial++) project.blackboard[`spare${serial}`] = numberKey;
    Object.assign(project.actions, { eat: {}, nap: {} });
    project.decisions.needs = {
      options: [
        { id: 'eat', considerations: [{ input: 'hunger' }] },
        { id: 'nap', considerations: [{ input: 'energy' }] },
      ],
    };
    project.trees.villager = {
      root: {
        type: 'selector',
        children: [
          { type: 'guard', when: 'awake', children: [{ type: 'subtree', tree: 'chores' }] },
          act('nap', { label: 'Sleep on' }),
        ],
      },
    };
    project.trees.chores = {
      root: {
        type: 'utility',
        decision: 'needs',
        children: [act('eat', { case: 'eat' }), act('nap', { case: 'nap' })],
      },
    };
    const [scene] = Object.values(project.scenes);
    const [npc] = scene.npcs;
    project.scenes.village = {
      ...scene,
      npcs: [npc, { ...npc, id: 'miller', tree: 'villager' }],
    };
    change(project);
  });
}
