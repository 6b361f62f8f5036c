import { describe, expect, it } from 'vitest';
import { ProjectBuilder } from '../../../schemas/import/common/builder.js';
import { Sources } from '../../../schemas/import/common/sources.js';
import { readCSharp, readGdScript } from '../../../schemas/import/godot/declarations.js';
import { gameScripts } from '../../../schemas/import/godot/scripts.js';

const defaults = ({ properties }) =>
  Object.fromEntries([...properties].map(([name, property]) => [name, property.default]));

const PURSUE = `@tool
@icon("res://a(.svg")
class_name Pursue extends ActionLeaf # class_name Other
"""
@export var quoted = 1
"""
enum Gait { WALK, RUN = 4, DASH }
@export_group("Speed")
var hidden := 1
@export var speed: float = 1_000.5 # fast
@export_range(0, 10, 0.1, "suffix:m")
var reach := -2
@export var target: StringName = &"a#b:\\"c\\n":
	set(value):
		var inner = 3
@export var gait: Gait = Gait.DASH
@export var first: Gait
@export var limit = -LIMIT; @export var loud: bool
@export var count: int: set = set_count
@export var offset := Vector2(
	1, 2)
@export var sum := 1 + 2
@export var node: Node3D
const LIMIT = 0x10
class Inner:
	@export var other = 1
func tick(actor, blackboard): return 0
`;

describe('a GDScript', () => {
  it('tells its class, its base, its methods and its exported properties', () => {
    const script = readGdScript(PURSUE);
    expect(script).toMatchObject({ className: 'Pursue', extends: 'ActionLeaf' });
    expect([...script.methods]).toEqual(['tick']);
    expect(defaults(script)).toStrictEqual({
      speed: 1000.5,
      reach: -2,
      target: 'a#b:"c\n',
      gait: 5,
      first: 0,
      limit: -16,
      loud: false,
      count: 0,
      offset: undefined,
      sum: undefined,
      node: undefined,
    });
    expect(script.properties.get('sum')).toEqual({ source: '1 + 2' });
    expect(script.properties.get('node')).toEqual({ type: 'Node3D' });
  });

  it('reads the same with a BOM and CRLF', () => {
    expect(readGdScript(`\uFEFF${PURSUE.replaceAll('\n', '\r\n')}`)).toEqual(readGdScript(PURSUE));
  });

  it('may be of Godot 3', () => {
    const script = readGdScript(
      'extends "../leaf.gd"\nclass_name Old, "icon.svg"\nexport(float, 0, 5) var wait\nexport var n = 2 setget set_n',
    );
    expect(script).toMatchObject({ className: 'Old', extends: '../leaf.gd' });
    expect(defaults(script)).toEqual({ wait: 0, n: 2 });
  });
});

it('reads a C# script', () => {
  const script = readCSharp(`public partial class Flee : Game.BTAction {
    public enum Way { Left, Right }
    // [Export] public int Gone = 1;
    [ExportGroup("A")] [Export(PropertyHint.Range, "0,9]")] public float Speed { get; set; } = 2.5f;
    [Export] private string _url = "a://b;";
    [Export] public Way Side = Way.Right;
    [Export] public int Count { get; set; }
    [Export] public int Hidden { get => _hidden; set => _hidden = value; }
  }`);
  expect(script).toMatchObject({ className: 'Flee', extends: 'BTAction' });
  expect(defaults(script)).toStrictEqual({
    Speed: 2.5,
    _url: 'a://b;',
    Side: 1,
    Count: 0,
    Hidden: undefined,
  });
});

describe("a game's scripts", () => {
  function scriptsWith(texts) {
    const file = { path: 'game/tree.tscn', text: '' };
    const files = [file, ...Object.entries(texts).map(([path, text]) => ({ path, text }))];
    const sources = new Sources(files, () => Promise.reject(new Error('Cannot read it.')));
    const scripts = gameScripts(sources, new ProjectBuilder([file]));
    return (source) => scripts.of(source, { file, offset: 0 });
  }

  it('are named by their class or their file, and stay apart', async () => {
    const of = scriptsWith({ 'game/ai/hunt.gd': 'class_name Chase' });
    const names = [];
    for (const source of [
      { path: 'res://ai/hunt.gd' },
      { path: 'res://ai/face_target.gd' },
      { path: 'res://crab/face_target.gd' },
      { path: 'res://boss/crab/FaceTarget.cs' },
      { path: 'res://ai/face_target.gd' },
      { code: 'extends ActionLeaf', id: '1', name: 'open door' },
      { code: 'extends ActionLeaf', id: '2', name: 'open door' },
    ])
      names.push((await of(source)).name);
    expect(names.join(' ')).toBe(
      'Chase FaceTarget CrabFaceTarget CrabFaceTarget2 FaceTarget OpenDoor OpenDoor2',
    );
  });

  it('inherit properties, by class and by path, and may extend in a loop', async () => {
    const of = scriptsWith({
      'game/ai/bite.gd': 'extends Attack\n@export var venom := true',
      'game/ai/a.gd': 'class_name Attack\nextends "../base.gd"\n@export var damage := 3',
      'game/base.gd': 'extends ActionLeaf\n@export var log := "x"',
      'game/loop.gd': 'extends "loop.gd"',
    });
    const bite = await of({ path: 'res://ai/bite.gd' });
    expect(bite.bases).toEqual(['Attack', 'res://base.gd', 'ActionLeaf']);
    expect(defaults(bite)).toEqual({ log: 'x', damage: 3, venom: true });
    expect((await of({ path: 'res://loop.gd' })).bases).toEqual(['res://loop.gd']);
    expect(await of({ path: 'res://gone.gd' })).toMatchObject({ isAtHand: false, bases: [] });
  });
});
