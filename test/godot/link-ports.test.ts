// ONLY=PATTERN plays just the scenarios and cases with such a name.
import { afterAll, beforeAll, expect, test } from 'vitest';
import { checkPort } from '../link-ports/check.js';
import { programPort } from '../link-ports/program.js';
import { createProject, GODOT } from './godot.mjs';
import { exported } from './suite/exported.js';

/** Godot words its refusals in its own way, and its callbacks fail where others throw. */
const OWN_WORDING = /^Scenario: .* cannot (take|be followed)|^An answer that is no status/;
const reword = (text) => text.replace(/^(The [a-z ]+ ".*?") failed:/, '$1 threw:');

let project;
beforeAll(async () => {
  project = await createProject({ copy: { suite: 'test/godot/suite', link: 'test/godot/link' } });
});
afterAll(() => project?.remove());

const withBrains = (step, convert) => ({
  ...step,
  ...(step.swap && { swap: convert(step.swap) }),
  ...(step.create?.brain && { create: { ...step.create, brain: convert(step.create.brain) } }),
});

/** Both links get a case's brains as they are exported. */
function prepare(testCase) {
  if (testCase.needs) return undefined;
  const { text, steps, ...setup } = exported(testCase);
  return { ...setup, text, steps: steps.map((step) => withBrains(step, JSON.parse)) };
}

const toText = (brain) => JSON.stringify({ format: 'switchpoint-brain', version: 2, ...brain });

/** Godot gives a game its vectors in 32 bits, so each is read as the shortest decimal that fits. */
function widened(_, json) {
  const shortest = (part) =>
    Array.from({ length: 9 }, (_, digits) => Number(part.toPrecision(digits + 1))).find(
      (each) => Math.fround(each) === part,
    );
  return json?.$32?.map((part) => (typeof part === 'number' ? shortest(part) : part)) ?? json;
}

test('the link does all that the TypeScript one does', async () => {
  const port = await programPort({
    command: GODOT,
    args: ['--headless', '--path', project.folder, '--script', 'link/driver.gd', '--'],
    env: { ...process.env, ...project.env },
  });
  async function ask({ start, play, ...request }) {
    if (start) request.start = { ...start, text: start.text ?? toText(start.brain) };
    if (play) request.play = withBrains(play, toText);
    return JSON.parse(JSON.stringify(await port.ask(request)), widened);
  }
  async function end() {
    const faults = (await port.end()).match(/SCRIPT ERROR.*\n.*|.*(leaked|still in use) at exit/g);
    if (faults) throw new Error([...new Set(faults)].join('\n'));
  }
  const only = new RegExp(process.env.ONLY ?? '');
  const summary = await checkPort({ ask, end }, { only, prepare, reword, ownWording: OWN_WORDING });
  expect(summary).toMatch(/^The links agree/);
  console.log(summary);
}, 1_800_000);
