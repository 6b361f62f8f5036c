import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { CASES, compared } from '../conformance/senses/cases.js';
import { playWorld } from '../conformance/senses/player.js';
import { createProject } from './godot.mjs';

/** Godot's vectors have 32 bits. */
const WITHIN = 1e-4;
const DECIDED = CASES.filter(({ grazes }) => !grazes);

let project;
beforeAll(async () => {
  project = await createProject({ copy: { tests: 'test/godot/senses' } });
});
afterAll(() => project?.remove());

function withRays(each) {
  const rays = new Map();
  const onRay = ({ from, to, blocks, isOpen }) => {
    const ray = { from, to, mask: blocks === 'blocksSight' ? 1 : 2, isOpen: isOpen(from, to) };
    rays.set(JSON.stringify(ray), ray);
  };
  playWorld(each, { onRay });
  return { ...each, rays: [...rays.values()] };
}

const flat = DECIDED.filter(({ dimensions = 2 }) => dimensions === 2);
const deep = DECIDED.filter(({ dimensions, probe }) => dimensions === 3 || probe);
const RUNS = [
  { title: 'the core', dimensions: 0, cases: CASES.filter(({ things }) => things).map(withRays) },
  { title: 'the 2D nodes', dimensions: 2, cases: flat },
  { title: 'the 3D nodes on Godot Physics', dimensions: 3, cases: deep },
  { title: 'the 3D nodes on Jolt', dimensions: 3, cases: deep, engine: 'Jolt Physics' },
];

describe.each(RUNS)('$title', ({ dimensions, cases, engine = 'GodotPhysics3D' }) => {
  let output, errors;
  beforeAll(async () => {
    project.write('cases.json', JSON.stringify(cases));
    project.write('override.cfg', `[physics]\n3d/physics_engine="${engine}"\n`);
    const script = ['--script', 'tests/cases.gd', '--', 'cases.json', String(dimensions)];
    const done = await project.godot(['--fixed-fps', '30', ...script], { seconds: 500 }).done;
    [output, errors] = [JSON.parse(done.stdout), done.errors];
  });

  test('runs on its engine, and pushes no error', () => {
    expect(output.engine).toContain(engine.slice(0, 4));
    expect(errors).toEqual([]);
  });

  test.each(cases.map((each, index) => ({ ...each, index })))('$name', (each) => {
    const [actual, expected] = compared(output.found[each.index], each, { within: WITHIN });
    expect(actual).toEqual(expected);
  });
});
