// CASES=FOLDER plays the cases in that folder in place of the stored ones.
import { omit, pick } from 'remeda';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { exported } from './suite/exported.js';
import {
  compared,
  createSuiteProject,
  playInGodot,
  playInTypeScript,
  snapped,
  storedSuites,
  suitesIn,
} from './suite/play.js';

const suites = process.env.CASES ? suitesIn(process.env.CASES) : storedSuites();

let project;
beforeAll(async () => {
  project = await createSuiteProject();
});
afterAll(() => {
  project?.remove();
  const all = suites.flatMap(({ cases }) => cases);
  const tags = all.flatMap(({ needs }) => needs ?? []);
  const counts = [...new Set(tags)].map(
    (tag) => `${tags.filter((each) => each === tag).length} need ${tag}`,
  );
  console.log(`${all.length - tags.length} of ${all.length} cases apply: ${counts.join(', ')}.`);
});

/** `saved` is not among them, since filling in a brain's ids changes its snapshots' fingerprints. */
const WRITTEN = 'gives calls args reported trace claimed decided keys lost'.split(' ');
const TRACED = ['trace', 'claimed', 'decided'];

/** An agent without a tracer runs another copy of the tree, which takes shortcuts. */
function withAndWithoutTracer(each) {
  if (!each.steps.some((step) => TRACED.some((name) => name in step))) return [each];
  if (each.steps.some(({ force }) => force)) return [each];
  const steps = each.steps.map((step) => omit(step, TRACED));
  return [each, { ...each, name: `${each.name}, without a tracer`, steps }];
}

function placeIn(refusal) {
  return refusal && (/loaded: (\S+): /.exec(refusal)?.[1] ?? '');
}

describe.each(suites)('$file', ({ cases }) => {
  const played = cases
    .filter(({ needs }) => !needs)
    .map(exported)
    .flatMap(withAndWithoutTracer);
  let outcomes;
  beforeAll(async () => {
    outcomes = await playInGodot(project, played);
  });

  test.each(played.map((each, index) => [each.name, each, index]))('%s', (_, each, index) => {
    const [godot, typescript] = [outcomes[index], playInTypeScript(each)];
    expect(Boolean(typescript.problems)).toBe(Boolean(each.problems));
    // Godot stops at the first problem, which it may come to in another order.
    const places = typescript.problems?.map(({ path }) => path) ?? [undefined];
    expect(places, godot.refusal).toContain(placeIn(godot.refusal));
    for (const [at, step] of each.steps.entries()) {
      const [actual, expected] = compared(step, godot.steps[at], typescript.steps[at]);
      expect(actual, `step ${at}`).toEqual(expected);
      const written = pick(step, WRITTEN);
      expect(snapped(pick(actual, Object.keys(written)), written), `step ${at}`).toEqual(written);
    }
  });
});
