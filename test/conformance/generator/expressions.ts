import fc from 'fast-check';

const oneOf = (words) => fc.constantFrom(...words.split(' '));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((words) => words.join(' '));

const { number, test } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 4 },
    oneOf('x y x y 0 1 2.5 .5 3. 1e-3 2E2 time dt distance(p,q)'),
    { arbitrary: joined(tie('number'), oneOf('+ - * / %'), tie('number')), weight: 3 },
    joined(oneOf('( -( abs('), tie('number'), ')'),
    joined(oneOf('min( max('), tie('number'), ',', tie('number'), ')'),
    joined(oneOf('min( clamp( lerp('), tie('number'), ', y ,', tie('number'), ')'),
  ),
  test: fc.oneof(
    { maxDepth: 3 },
    oneOf('true false b has(p) has(s) s=="go" s!=\'\''),
    joined(tie('number'), oneOf('< <= > >= == !='), tie('number')),
    joined(tie('test'), oneOf('and or && ||'), tie('test')),
    joined(oneOf('not !'), tie('test')),
    joined('(', tie('test'), ')', oneOf('== !='), 'b'),
  ),
}));

/** Mostly wrong, to compare what is said of it. */
const jumble = fc
  .array(oneOf('x b s p it.f 1 "t" \' ( ) , . + - < == = and not min has tme é # 1e'), {
    maxLength: 5,
  })
  .map((words) => words.join(' '));

const quarters = fc.integer({ min: -12, max: 12 }).map((count) => count / 4);
const vector = fc.option(fc.array(quarters, { minLength: 2, maxLength: 3 }));
const inputs = fc.record({
  x: quarters,
  y: quarters,
  b: fc.boolean(),
  s: fc.constantFrom('', 'go'),
  p: vector,
  q: vector,
});
const TYPES = { x: 'number', y: 'number', b: 'boolean', s: 'string', p: 'vector', q: 'vector' };

export const expressionCase = fc
  .tuple(fc.oneof(number, test, jumble), inputs, inputs)
  .map(([expr, ...sets]) => ({
    brain: {
      blackboard: Object.fromEntries(Object.entries(TYPES).map(([key, type]) => [key, { type }])),
      trees: { main: { root: { type: 'action', action: 'a', args: { value: { expr } } } } },
    },
    steps: sets.map((set) => ({ set, tick: 0.25, args: {} })),
  }));
