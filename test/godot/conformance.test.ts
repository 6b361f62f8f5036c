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

const { CASES } = process.env;
const suites = CASES ? suitesIn(CASES) : storedSuites();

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

/**
 * What a stored case is also held to. Filling in a brain's ids changes the fingerprints in `saved`,
 * and in a wider search, what a patch loses.
 */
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
    expect(Boolean(godot.refusal), `refusal: ${godot.refusal}`).toBe(Boolean(each.problems));
    // Godot stops at the first problem, which it may come to in another order. A wider search also
    // finds files where that is damage which TypeScript leaves unsaid beside another problem.
    const places = typescript.problems?.map(({ path }) => path);
    const isMisplaced = places && !CASES && !places.includes(placeIn(godot.refusal));
    expect(isMisplaced, `refusal: ${godot.refusal}`).toBeFalsy();
    for (const [at, step] of each.steps.entries()) {
      const [actual, expected] = compared(step, godot.steps[at], typescript.steps[at]);
      expect(actual, `step ${at}`).toEqual(expected);
      const written = pick(step, CASES ? [] : WRITTEN);
      expect(snapped(pick(actual, Object.keys(written)), written), `step ${at}`).toEqual(written);
    }
  });
});
