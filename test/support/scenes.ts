import fc from 'fast-check';
import { World } from '../../runtime/design-time/sandbox/world.js';
import { act, HEADER } from './brains.js';

/** On a grid, so that things often line up exactly. */
export const halves = (min, max) =>
  fc.integer({ min: min * 2, max: max * 2 }).map((count) => count / 2);
export const point = fc.tuple(halves(-15, 15), halves(-15, 15));

export const walls = (most) =>
  fc.array(
    fc
      .tuple(
        fc.constantFrom('box', 'segment', 'ramp', 'circle'),
        point,
        halves(-4, 4),
        halves(-4, 4),
      )
      .map(([shape, [x, y], dx, dy]) =>
        shape === 'circle'
          ? { shape, center: [x, y], radius: Math.abs(dx) / 2 + 0.1 }
          : { shape, from: [x, y], to: [x + dx, y + dy] },
      ),
    { maxLength: most, size: 'max' },
  );

export const box = (left, bottom, right, top, more) => ({
  shape: 'box',
  from: [left, bottom],
  to: [right, top],
  ...more,
});

/** At 10 ticks a second, with one NPC whose only action plays as given. Each fact is bound to a key of its name. */
export function worldWith(
  binding,
  { npc, facts = {}, blackboard, root = act('a'), more, ...scene } = {},
) {
  return new World(
    {
      ...HEADER,
      actions: { a: {} },
      blackboard: {
        ...Object.fromEntries(Object.entries(facts).map(([name, type]) => [name, { type }])),
        ...blackboard,
      },
      trees: { main: { root } },
      bindings: {
        keys: Object.fromEntries(Object.keys(facts).map((fact) => [fact, { fact }])),
        actions: { a: binding },
      },
      scenes: { s: { tickRate: 10, npcs: [{ id: 'npc', position: [0, 0], ...npc }], ...scene } },
      ...more,
    },
    's',
  );
}

/** What `read` gives after each tick. */
export const watch = (world, ticks, read = () => undefined, input?) =>
  Array.from({ length: ticks }, () => (world.step(input), read(world.npcs[0])));
