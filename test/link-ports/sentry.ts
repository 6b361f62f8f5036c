/** The brain that the scenarios play. It runs `a` while it is well, and else `b`. */
export function sentry(change = () => undefined) {
  const brain = {
    name: 'Sentry',
    blackboard: {
      health: { type: 'number', default: 1 },
      nerve: { type: 'number', default: 0.5 },
      rounds: { type: 'number', default: 3 },
      mood: { type: 'string', values: ['calm', 'angry'] },
      post: { type: 'vector' },
      leader: { type: 'ref' },
      foes: { type: 'list', fields: { threat: { type: 'number' } } },
      foe: { type: 'ref', of: 'foes' },
      alarm: { type: 'number', shared: true },
      hit: { type: 'event' },
    },
    decisions: {
      stance: {
        options: [
          { id: 'stand', considerations: [{ input: 'health' }] },
          { id: 'run', weight: 0.5 },
        ],
      },
    },
    trees: {
      main: {
        root: {
          id: 'root',
          type: 'selector',
          children: [
            { id: 'hurt', type: 'on', event: 'hit', children: [action('c')] },
            { id: 'well', type: 'guard', when: 'health > nerve', children: [action('a')] },
            action('b'),
            { id: 'reload', type: 'set', values: { rounds: 6 } },
          ],
        },
      },
      other: { root: action('d') },
    },
  };
  change(brain);
  return brain;
}

export const action = (name) => ({ id: name, type: 'action', action: name });
export const entry = (id, name, more) => ({ id, name, tree: 'main', ...more });
export const TICK = { tick: 0.25 };
export const WATCH = { type: 'watch', agent: 1 };

/** A step that only reads keys. */
export const reading = (...names) => ({ keys: Object.fromEntries(names.map((name) => [name, 0])) });
