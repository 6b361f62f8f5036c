import { fillIds } from '../../runtime/brain/format/ids.js';
import { act, HEADER, node } from './brains.js';

export const grunts = (count, more = () => ({})) =>
  Array.from({ length: count }, (_, index) => ({
    id: `grunt${index + 1}`,
    position: [0, 2 * index],
    ...more(index),
  }));

/** Attacks if it gets a place, and else circles. */
export const takingTurns = (claim = {}) =>
  node(
    'selector',
    { id: 'top' },
    node('claim', { id: 'turn', name: 'attack', ...claim }, act('attack', { id: 'attacking' })),
    act('circle', { id: 'circling' }),
  );

/** At 10 ticks a second. An attack takes three ticks and a stagger two, and circling never ends. */
export function squad(root, { npcs = grunts(3), scene, keys, actions, ...more } = {}) {
  const project = structuredClone({
    ...HEADER,
    actions: { attack: {}, circle: {}, stagger: {}, hide: {} },
    bindings: {
      keys,
      actions: {
        attack: { behaviour: 'standIn', seconds: 0.3 },
        stagger: { behaviour: 'standIn', seconds: 0.2 },
        circle: { behaviour: 'idle' },
        hide: { behaviour: 'standIn', seconds: 0, result: 'failure' },
        ...actions,
      },
    },
    scenes: { s: { tickRate: 10, npcs, ...scene } },
    ...more,
    trees: { main: { root }, ...more.trees },
  });
  fillIds(project);
  return project;
}
