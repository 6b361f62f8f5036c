import fc from 'fast-check';
import { expect, test } from 'vitest';
import { imported } from '../../../support/imports.js';

const oneOf = (words) => fc.constantFrom(...words.split(' '));
const TAGS =
  'Sequence Fallback ReactiveFallback SequenceStar TryCatch IfThenElse WhileDoElse Switch2 Parallel ParallelAll Inverter ForceFailure Repeat RetryUntilSuccessful Timeout Delay Sleep RunOnce Precondition BlackboardCheckInt SkipUnlessUpdated WaitValueUpdate WasEntryUpdated LoopInt LoopBool Script ScriptCondition SetBlackboard UnsetBlackboard AlwaysSuccess Action Condition Decorator constructor Go';
const PORTS =
  'ID variable case_1 case_2 success_count max_failures num_cycles num_attempts msec delay_msec then_skip else value_A value_B entry queue value output_key key a b _autoremap';

const value = fc.oneof(
  oneOf(
    '{a} {b} {@a} {=} {@} {RED} {__proto__} a b RED 0 1 2 -1 0.5 1e99 1;2 true RUNNING SKIPPED &quot;&apos;',
  ),
  fc.constant(''),
);
const atom = oneOf("a b @a RED time none not 0 1 0.5 0x7 true 'x' '1' 'RED' !a -b ~a (a)");
const operator = oneOf('+ - / .. & | ^ == != < && || ?a:');
const formula = fc
  .tuple(atom, fc.array(fc.tuple(operator, atom), { maxLength: 3 }))
  .map((parts) => parts.flat(2).join(' '));
const script = fc.oneof(
  fc.tuple(atom, oneOf(':= = +='), formula).map((parts) => parts.join(' ')),
  fc
    .array(fc.oneof(atom, operator, oneOf("( ) ; := ' @")), { maxLength: 5 })
    .map((parts) => parts.join('')),
);

const attributes = fc
  .tuple(
    fc.dictionary(oneOf(PORTS), value, { minKeys: 4, maxKeys: 18, size: 'max' }),
    fc.dictionary(oneOf('code if _skipIf _while _failureIf'), formula, { maxKeys: 2 }),
    fc.dictionary(oneOf('code _post _onFailure _onHalted'), script, { maxKeys: 1 }),
  )
  .map((all) => Object.entries(Object.assign({}, ...all)));

function node(levels, tags) {
  const children =
    levels > 0 ? fc.array(node(levels - 1, tags), { maxLength: 3 }) : fc.constant([]);
  return fc.tuple(oneOf(tags), attributes, children).map(([tag, ports, below]) => {
    const written = ports
      .filter(([name]) => tag !== 'SubTree' || name !== 'ID')
      .map(([name, text]) => ` ${name}="${text}"`);
    return `<${tag}${tag === 'SubTree' ? ' ID="P"' : ''}${written.join('')}>${below.join('')}</${tag}>`;
  });
}

test(
  'no mix of nodes, ports, scripts and children refuses the file or makes it invalid',
  { tags: 'broad', timeout: 60_000 },
  async () => {
    const files = fc.tuple(oneOf('3 4'), node(2, `${TAGS} SubTree SubTree SubTree`), node(1, TAGS));
    for (const [format, main, part] of fc.sample(fc.noBias(files), { seed: 1, numRuns: 150 })) {
      const xml = `<root BTCPP_format="${format}"><BehaviorTree ID="M">${String(main)}</BehaviorTree><BehaviorTree ID="P">${String(part)}</BehaviorTree></root>`;
      await expect(imported(xml)).resolves.toHaveProperty('root');
    }
  },
);

test('scripts that double or nest at each step are kept as text', async () => {
  const wrapped = (times, wrap) => Array.from({ length: times }).reduce(wrap, 'a');
  for (const code of [
    wrapped(40, (inner) => `(${inner} | 15)`),
    wrapped(40, (inner) => `(0 < ${inner} < 2)`),
    wrapped(50_000, (inner) => `a ? 1 : ${inner}`),
    wrapped(50_000, (inner) => `${inner} + 1`),
    `${'!'.repeat(50_000)}a`,
  ]) {
    const xml = `<root><BehaviorTree ID="M"><ScriptCondition code="${String(code)}"/></BehaviorTree></root>`;
    expect((await imported(xml)).root.script).toBe(code);
  }
});
