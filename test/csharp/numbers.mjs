import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { seededRandom } from '../bench/measure.mjs';

const view = new DataView(new ArrayBuffer(8));
const bitsOf = (number) => (view.setFloat64(0, number), view.getBigInt64(0));
const fromBits = (bits) => (view.setBigInt64(0, bits), view.getFloat64(0));

/** For NumberChecks.cs. Each line has a text, the bits that JavaScript reads and what it writes. */
export function writeNumbers(folder) {
  const random = seededRandom(1);
  const below = (limit) => Math.floor(random() * limit);
  const digits = (count) => Array.from({ length: count }, () => below(10)).join('');
  const many = (make) => Array.from({ length: 5000 }, make);
  const powers = Array.from({ length: 2098 }, (_, at) => bitsOf(2 ** (at - 1074)));
  const texts = [
    ...powers.flatMap((bits) => [bits, bits + 1n, bits - 1n].map(fromBits)),
    ...many(() => random() * 10 ** below(4)),
    ...many((_, frame) => -frame / 60),
    ...many(() => `${1 + below(9)}.${digits(1 + below(25))}e${below(630) - 325}`),
    // Each of these lies at or just beside the middle between two numbers.
    ...many(() => `${2n ** 53n + BigInt(2 * below(1e9) + 1)}${['', '.000000000001'][below(2)]}`),
    ...many(() => `${2 ** 49 + below(1e9)}.${['25', '75'][below(2)]}`),
    // All that the digits of a number near a power of two can round to.
    ...powers.flatMap((bits) =>
      [bits, bits - 1n].flatMap((near) =>
        [15, 16, 17].map((count) => fromBits(near).toExponential(count)),
      ),
    ),
    Number.MAX_VALUE,
    '2.4703282292062327e-324',
    '2.4703282292062328e-324',
    '1e-99999999999',
    '1e23',
    `0.${'0'.repeat(2000)}3${digits(2000)}E+2000`,
  ].map(String);
  const lines = texts.map((text) => `${text} ${bitsOf(Number(text) || 0)} ${Number(text)}`);
  writeFileSync(join(folder, 'numbers.txt'), lines.join('\n'));
}
