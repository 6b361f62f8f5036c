import fc from 'fast-check';

const oneOf = (words) => fc.constantFrom(...words.split(' '));
const joined = (...parts) =>
  fc
    .tuple(...parts.map((part) => (typeof part === 'string' ? fc.constant(part) : part)))
    .map((words) => words.join(' '));

const { number, test, place } = fc.letrec((tie) => ({
  number: fc.oneof(
    { maxDepth: 4 },
    oneOf('x y x y 0 1 2.5 .5 3. 1e-3 2E2 time dt distance(p,q) since(x) since(p) since(s)'),
    { arbitrary: joined(tie('number'), oneOf('+ - * / %'), tie('number')), weight: 3 },
    joined(oneOf('( -( abs( floor( round( sqrt('), tie('number'), ')'),
    joined(oneOf('min( max( pow('), tie('number'), ',', tie('number'), ')'),
    joined(oneOf('min( clamp( lerp('), tie('number'), ', y ,', tie('number'), ')'),
    joined('if(', tie('test'), ',', tie('number'), ', x)'),
    joined('(', tie('place'), oneOf(').x ).y ).z')),
    joined(oneOf('length( dot(q,'), tie('place'), ')'),
  ),
  place: fc.oneof(
    { maxDepth: 2 },
    oneOf('p q -p x*q if(b,p,q)'),
    joined(tie('place'), oneOf('+ -'), tie('place')),
    joined(tie('place'), oneOf('* /'), oneOf('x y 2')),
    joined('normalize(', tie('place'), ')'),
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

const WORDS = `x b s p it it.f p.w 1 "t" ' ( ) , . + - * < == = and not min has tme é # 1e`;

/** Mostly wrong, to compare what is said of it. */
const jumble = fc
  .array(oneOf(WORDS), {
    maxLength: 5,
  })
  .map((words) => words.join(' '));

const wrongCall = fc
  .tuple(
    oneOf('if count since sinceAction claims random pow dot length normalize'),
    fc.array(oneOf('x b s p "a" "z" x+1 p*p x/p p+x x-p'), { maxLength: 3 }),
  )
  .map(([name, operands]) => `${name}(${operands.join(', ')})`);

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
  .tuple(fc.oneof(number, test, place, jumble, wrongCall), inputs, inputs)
  .map(([expr, ...sets]) => ({
    brain: {
      blackboard: Object.fromEntries(Object.entries(TYPES).map(([key, type]) => [key, { type }])),
      trees: { main: { root: { type: 'action', action: 'a', args: { value: { expr } } } } },
    },
    steps: sets.map((set) => ({ set, tick: 0.25, args: {} })),
  }));
