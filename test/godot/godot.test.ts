import { afterAll, beforeAll, expect, test } from 'vitest';
import { createProject } from './godot.mjs';

let project;
beforeAll(async () => {
  project = await createProject();
});
afterAll(() => project?.remove());

function run(body, options) {
  project.write('main.gd', `extends SceneTree\nfunc _initialize():\n\t${body.join('\n\t')}\n`);
  return project.run('main.gd', options);
}

test('a run gives what the script printed and pushed', async () => {
  const body = ['print(OS.get_cmdline_user_args()[0])', 'push_error("no")', 'quit()'];
  const { stdout, errors } = await run(body, { args: ['yes'] });
  expect([stdout, errors]).toEqual(['yes\n', ['no']]);
});

test.each([
  ['a script error', ['var none = null', 'none.call("x")', 'quit()'], /SCRIPT ERROR/],
  ['a parse error', ['var = 1'], /Parse Error/],
  ['a leak', ['var loop = RefCounted.new()', 'loop.set_meta("x", loop)', 'quit()'], /leaked/],
  ['an exit code', ['quit(3)'], /ended with 3/],
])('a run fails on %s', async (_, body, message) => {
  await expect(run(body)).rejects.toThrow(message);
});

test('a run fails at its time limit', async () => {
  await expect(run(['pass'], { seconds: 1 })).rejects.toThrow('did not end within 1 s');
});
