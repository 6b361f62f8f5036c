import { printTable } from '../report.mjs';
import { againstFrame } from './frames.js';
import { LARGE, sizedProject, SMALL, writeProject } from './projects.js';

/**
 * `measure` gives milliseconds by name, for a tree that is open in a window of its own. `prepare`
 * adds to each size's project.
 */
export async function compareSizes(
  title,
  { launch, folder },
  measure,
  prepare = (project) => project,
) {
  const results = [];
  for (const [index, size] of [SMALL, ...LARGE].entries()) {
    const file = writeProject(folder, prepare(sizedProject(size)));
    const editor = await launch({ file, profile: `profile-${index}` });
    await editor.node('Priorities').waitFor({ timeout: 120_000 });
    results.push(await measure(editor, size));
    await editor.exit();
  }
  const [small, ...large] = results;
  printTable(
    title,
    ['', `${SMALL.name}, ms`, ...LARGE.map(({ name }) => name)],
    Object.entries(small).map(([name, ms]) => [
      name,
      ms.toFixed(1),
      ...large.map((each) => againstFrame(each[name], ms)),
    ]),
  );
}
