/** Names that could break generated code, or break out of it. */
export const ODD_NAMES = [
  '__proto__',
  '<b>',
  'class',
  'int',
  'context',
  'my key',
  'my_key',
  'myKey',
  'MyKey_2',
  'здоровье',
  '体力',
  '𠮷',
  '😀',
  '',
  '9lives',
  '\u0301accent',
  'zero\u200dwidth',
  'zerowidth',
  '"); } /* \\',
  'line\nbreak\u2028\u0085\r#error',
  'half \ud800',
  'x'.repeat(2000),
  ...'keys trees variants equals toString blackboardKey status vector brain sharedKeys eventKey group record'.split(
    ' ',
  ),
];

const named = (make) => Object.fromEntries(ODD_NAMES.map((name) => [name, make()]));
const number = () => ({ type: 'number' });
const HEADER = { format: 'switchpoint-brain', version: 1 };

/** Has every odd name in every place. It is only compiled. */
export const everywhereBrain = {
  ...HEADER,
  name: '*/ "every\nwhere"',
  blackboard: named(() => ({
    type: 'list',
    values: ODD_NAMES,
    fields: named(number),
    shared: true,
  })),
  actions: named(() => ({ params: named(number) })),
  conditions: named(() => ({ params: named(number) })),
  decisions: named(() => ({ options: ODD_NAMES.map((id) => ({ id })) })),
  trees: {
    ...named(() => ({ params: named(number) })),
    events: { params: named(() => ({ type: 'event' })) },
    targets: { params: named(() => ({ type: 'ref', of: 'keys' })) },
    custom: {
      root: { type: 'sequence', children: ODD_NAMES.map((name) => ({ type: 'custom', name })) },
    },
  },
  variants: named(() => ({})),
};

export const emptyBrain = HEADER;

export const oddBrain = {
  ...HEADER,
  name: 'odd',
  blackboard: named(number),
  actions: {
    go: {
      params: {
        double: number(),
        context: { type: 'vector' },
        object: { type: 'ref' },
        params: { type: 'list' },
      },
    },
  },
  conditions: { 'can go?': { params: { if: { type: 'boolean' }, '<b>': { type: 'string' } } } },
  trees: {
    main: {
      root: {
        type: 'sequence',
        children: [
          { type: 'condition', call: 'can go?', args: { if: true, '<b>': 'go' } },
          { type: 'action', action: 'go', args: { double: 3, context: [1, 2] } },
        ],
      },
    },
  },
};
