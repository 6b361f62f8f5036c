// The importers' reader, on what real Godot saves.
import { expect, test } from 'vitest';
import { readGodot } from '../../schemas/import/godot/file.js';
import { godotForFile } from './support.js';

const run = godotForFile();

const CASES: [string, object][] = [
  ['-3', { value: -3, isWhole: true }],
  ['2.0', { value: 2, isWhole: false }],
  ['1.5e-20', { value: 1.5e-20 }],
  ['-INF', { value: -Infinity }],
  ['NAN', { value: NaN }],
  [String.raw`"a\"b\\\n[x]\t;é😀"`, { value: 'a"b\\\n[x]\t;é😀' }],
  [String.raw`&"a\nb'"`, { value: "a\nb'", type: 'StringName' }],
  ['^"a/b:c"', { value: 'a/b:c', type: 'NodePath' }],
  ['Vector2(-INF, 0.5)', { type: 'Vector2', numbers: [-Infinity, 0.5] }],
  ['Color.RED', { type: 'Color', numbers: [1, 0, 0, 1] }],
  ['Array([1], TYPE_INT, "", null)', { items: [{ value: 1 }] }],
  ['Array([], TYPE_OBJECT, "SceneTree", get_script())', { items: [] }],
  ['{Vector2i.ONE: [null]}', { entries: [[{ numbers: [1, 1] }, { items: [{ kind: 'null' }] }]] }],
  [
    'Dictionary({"a": 1}, TYPE_STRING, "", null, TYPE_INT, "", null)',
    { entries: [[{ value: 'a' }, { value: 1 }]] },
  ],
  ['PackedStringArray(["a"])', { items: [{ value: 'a' }] }],
  ['PackedVector4Array([Vector4.ONE])', { numbers: [1, 1, 1, 1] }],
  ['"x".repeat(99).to_utf8_buffer()', { type: 'PackedByteArray' }],
  ['Callable()', { kind: 'call', args: [] }],
  ['RefCounted.new()', { kind: 'object', type: 'RefCounted' }],
  ['Curve.new()', { type: 'SubResource' }],
];

test('every kind of value that Godot saves is read back', async () => {
  const { said } = await run({
    main: `
      var resource := Resource.new()
      resource.set_meta("all", [${CASES.map(([code]) => code).join(', ')}])
      ResourceSaver.save(resource, "res://saved.tres")
      say(FileAccess.get_file_as_string("res://saved.tres"))`,
  });
  const file = readGodot({ path: 'saved.tres', text: said[0] });
  const { items } = file.sections.at(-1).properties.get('metadata/all');
  expect(items).toMatchObject(CASES.map(([, value]) => value));
  expect(file.resolve(items.at(-1)).attributes.get('type').value).toBe('Curve');
});
