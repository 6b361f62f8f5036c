import { describe, expect, test } from 'vitest';
import { decodeText } from '../../../schemas/files/decode.js';
import { Report } from '../../../schemas/import/common/report.js';
import { positionOf } from '../../../schemas/import/common/source.js';
import { constantOf, lossOf } from '../../../schemas/import/godot/constants.js';
import { attributeOf, readGodot } from '../../../schemas/import/godot/file.js';

const HEAD = `[gd_resource type="Resource" format=3]
[ext_resource type="Script" path="res://s.gd" id="1_a"]
[sub_resource type="Curve" id="1_a"]
[resource]
`;
const read = (text) => readGodot({ path: 'in.tres', text });
const valueOf = (written) => read(`${HEAD}v = ${written}\n`).sections.at(-1).properties.get('v');

function refusal(text) {
  try {
    read(text);
  } catch ({ problems: [{ line, column, message }] }) {
    return `${line}:${column}: ${message}`;
  }
}

describe("Godot's text files", () => {
  test.each([
    ['nil', { kind: 'null' }],
    ['false', { kind: 'boolean', value: false }],
    ['-3', { value: -3, isWhole: true }],
    ['1.5e-20', { value: 1.5e-20, isWhole: false }],
    ['-inf', { value: -Infinity }],
    ['inf_neg', { value: -Infinity }],
    ['nan', { value: NaN }],
    [String.raw`"a\"b\\;[\n\u00e9\ud83d\ude00\U01F600\q"`, { value: 'a"b\\;[\né😀😀q' }],
    ['"one\r\n[two]"', { value: 'one\n[two]' }],
    ['&"x"', { value: 'x', type: 'StringName' }],
    ['NodePath( "a/b:c" )', { value: 'a/b:c', type: 'NodePath' }],
    ['Vector2(inf, -1)', { type: 'Vector2', numbers: [Infinity, -1] }],
    ['PackedVector2Array()', { numbers: [] }],
    ['PoolStringArray( "a" )', { items: [{ value: 'a' }] }],
    ['[1, ; two\n [true],]', { items: [{ value: 1 }, { items: [{ value: true }] }] }],
    ['Array[ExtResource("1_a")]([null])', { items: [{ kind: 'null' }] }],
    ['Dictionary[String, int]({\n"a": 1\n})', { entries: [[{ value: 'a' }, { value: 1 }]] }],
    ['Object(RefCounted,"script":null)', { kind: 'object', type: 'RefCounted' }],
    ['PackedByteArray("AA==")', { kind: 'call', args: [{ value: 'AA==' }] }],
    ['ExtResource( 1 )', { kind: 'reference', id: '1' }],
  ])('has the value %s', (written, value) => {
    expect(valueOf(written)).toMatchObject(value);
  });

  test('keeps sections, properties and places, whatever the line ends', () => {
    const { sections } = read(
      '\ufeff; hello\r\n[gd_scene format=2]\r\n[ext_resource path="res://a.gd" id=1]\r\n' +
        '[node name="A" groups=[\r\n"g",\r\n]]\r\n"a b" = 1\r\n0/x:y = [\r\n  2]',
    );
    expect(attributeOf(sections[0], 'id')).toBe('1');
    expect([...sections[1].properties.keys()]).toEqual(['a b', '0/x:y']);
    expect(positionOf(sections[1].properties.get('0/x:y').items[0])).toEqual({
      line: 9,
      column: 3,
    });
  });

  test.each([
    [`${HEAD}v = [1 2]`, '5:8: Expected "," or "]" here.'],
    [`${HEAD}v = idle\nw = 1`, '5:5: Expected a value here. Text needs quotes.'],
    [`${HEAD}v = "a\n\n`, '5:5: This text has no closing quote. Was the file cut off?'],
    [`${HEAD}v = "\\u12"`, '5:6: This is no code of a character.'],
    [`${HEAD}v = Vector2(1,`, '5:15: The file ends too soon. Was it cut off?'],
    [`${HEAD}v 1`, '5:3: Expected "=" here.'],
    [`${HEAD}v = ${'['.repeat(1e5)}`, '5:106: Values may be nested 100 deep.'],
    ['[gd_scene format=5]', "1:1: This has Godot's format 5. Switchpoint reads up to format 4."],
    ['[application]', '1:1: This is not a Godot scene or resource.'],
  ])('refuses wrong text at its place: %#', (text, message) => {
    expect(refusal(text)).toBe(message);
  });

  test.each(['RSRC\0\0\0\0\0\0', 'RSCC\x02\0\0\0\xff'])('says to save %j as text', (start) => {
    expect(() => decodeText(Buffer.from(start, 'latin1'))).toThrow('save it as a .tres');
  });

  test.each([
    ['Vector3i(1, 2, 3)', [1, 2, 3], undefined],
    ['&"a"', 'a', undefined],
    ['-inf', -1e308, undefined],
    ['ExtResource("1_a")', 'res://s.gd', undefined],
    ['Color(1, 0, 0, 1)', 'Color(1, 0, 0, 1)', undefined],
    ['nan', 0, expect.stringContaining('NAN')],
    ['SubResource("1_a")', 'SubResource("1_a")', expect.stringContaining('(Curve)')],
    ['[ExtResource("1_a")]', '[ExtResource("1_a")]', expect.stringContaining('stays in the')],
  ])('makes a constant of %s', (written, constant, loss) => {
    expect(constantOf(valueOf(written), new Report(undefined))).toEqual(constant);
    expect(lossOf('v', valueOf(written))).toEqual(loss);
  });
});
