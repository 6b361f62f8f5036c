import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { createProject } from './godot.mjs';

/** The addon's warnings become errors, so that it stays typed. */
const STRICT = [
  '[debug]',
  'gdscript/warnings/directory_rules={ "res://tests": 0 }',
  ...['untyped_declaration', 'unused_variable', 'shadowed_variable_base_class'].map(
    (warning) => `gdscript/warnings/${warning}=2`,
  ),
].join('\n');

let project, results, errors;

beforeAll(async () => {
  project = await createProject({ copy: { tests: 'test/godot/senses' }, settings: STRICT });
  const output = await project.godot(['--fixed-fps', '60', '--script', 'tests/nodes.gd']).done;
  [results, errors] = [JSON.parse(output.stdout), output.errors];
});
afterAll(() => project?.remove());

const TOO_LOW = 'The floor may hide it. Move it up to the middle of the body.';
const SEEN_AND_LOST = ['noticed sight Player', 'lost sight Player'];

/** By the name of a `try_` method in senses/nodes.gd: what it shows, and what it must give. */
const TRIES = {
  defaults: [
    "see as far as the sandbox's NPCs with nothing set, and give distances in its units",
    [true, true, 1, 10, [6, 8], false, true, true, SEEN_AND_LOST],
  ],
  nothing_known: [
    'answer before they know anything',
    [false, false, false, false, null, null, null, 99],
  ],
  facing: ["look along Godot's forward, and turn or flip with the NPC", [true, false]],
  threat: ['take the nearest hostile in sight as the threat', [true, 2, 'Player', 2]],
  bodies: [
    "see past their own bodies and other characters', but not an obstacle",
    [true, false, true],
  ],
  masks: ['have a mask for sight and one for sound', [false, true, 5, 'BLOCKED', true]],
  parent_that_is_no_body: ["do not take a level's walls for their own body", [false, true]],
  several_nodes_of_one_character: [
    'know a character as one, however many nodes it has',
    [['noticed sight Player'], 1, 3],
  ],
  worlds: ['keep worlds apart', [false, true, false]],
  freed_in_sight: [
    'forget at once whom they saw being freed',
    [['noticed sight Player', 'lost sight nobody', 'forgotten sight nobody'], false],
  ],
  freed_after_a_noise: [
    'hear and remember the noise of a node that is gone',
    [-3, ['noticed hearing nobody', 'forgotten hearing nobody']],
  ],
  out_of_the_tree_and_back: [
    'remember who leaves the tree, and keep their memory when they are moved',
    [true, [...SEEN_AND_LOST, 'noticed sight Player']],
  ],
  listeners_that_free_and_forget: [
    'let a listener free a node or forget',
    [...SEEN_AND_LOST, 'forgotten sight Player'],
  ],
  paused_tree: ['forget nothing in a pause', [true, false]],
  paused_npc: [
    'neither sense nor forget while only they are paused',
    [true, false, ['noticed hearing Player', 'noticed sight Player']],
  ],
  hits_and_telling: ['feel hits and tell friends', [true, true, true, true, false, true, 2.5]],
  order: ["sense before the game's scripts run", [true]],
  bad_settings: ['play on with impossible settings', true],
};

describe.each([2, 3])('in %dD, the nodes', (dimensions) => {
  test.each(Object.entries(TRIES).map(([name, [title, gives]]) => ({ name, title, gives })))(
    '$title',
    ({ name, gives }) => expect(results[dimensions][name]).toEqual(gives),
  );

  test('warn in the scene dock', () => {
    expect(results[dimensions].warnings).toEqual([
      [
        'Lose Range is shorter than Sight Range, and so has no effect.',
        'Second stands for the same character, in another team.',
        ...(dimensions === 3 ? [TOO_LOW] : []),
      ],
      ['The ray is too shallow for a slope of 0.5. Shorten look_ahead to under 0.40.'],
      [],
    ]);
  });

  test.each([
    ['down_the_steepest_slope', 7],
    ['that_takes_no_slope_or_drop', 3],
  ])('let a walker %s go on to the ledge', (name, brink) => {
    expect(results[dimensions][`walker_${name}`][0]).toEqual([
      'LEDGE',
      expect.closeTo(brink + 0.025, 1),
    ]);
  });

  test('turn a real walker round at a low beam and at a ledge, but not at a character', () => {
    expect(results[dimensions].walker).toEqual([
      ['WALL', expect.closeTo(3.5, 1)],
      ['LEDGE', expect.closeTo(-3.025, 1)],
    ]);
  });
});

test('each mistake is named once, with its node, and nothing else is an error', () => {
  const mistakes = [
    'hearing_range must be 0 or more, but is -1.0.',
    'field_of_view must be above 0 and at most 360, but is 400.0.',
    'check casts a ray, so call it from _physics_process.',
  ].map((mistake) => `Guard/Eyes: ${mistake}`);
  expect(errors.map((error) => error.replace(/^.*\/Level\//, ''))).toEqual([
    ...mistakes,
    ...mistakes,
  ]);
});
