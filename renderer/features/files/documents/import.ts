import type { OpenedFile } from '../../../../schemas/host/host.js';
import { baseName } from '../../../../schemas/import/common/source.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { describeInText } from '../../../core/files/names.js';
import { ask, tell } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { showProject } from './show.js';

/** Of files that were chosen together, the one that none of the others names. */
export function mainFileOf(files: OpenedFile[]): OpenedFile | undefined {
  const tops = files.filter(
    (file) => !files.some((other) => other !== file && other.text.includes(file.name)),
  );
  return tops.find(({ text }) => text.includes('<BehaviorTree')) ?? tops[0] ?? files[0];
}

/** Opens another tool's file as a new project. A browser has no folders, so it finds includes among `others` by name. */
export async function showImport(
  workbench: Workbench,
  file: OpenedFile,
  others: OpenedFile[],
): Promise<void> {
  const { importTrees } = await import('../../../../schemas/import/index.js');
  const read = new Set([file.path]);
  const { project, report, problems } = await importTrees([file], async (path, from) => {
    const given = workbench.host.isDesktop
      ? undefined
      : others.find(({ name }) => name === baseName(path));
    const found = given ?? (await workbench.host.readInclude({ path, from }));
    read.add(found.path);
    return found;
  });
  if (!project)
    return tell(
      `${file.name} cannot be imported`,
      'Nothing was changed.',
      problems.map(
        (problem) =>
          (problem.file === file.path ? '' : `In ${problem.file}: `) + describeInText(problem),
      ),
    );
  showProject(workbench, { project, isUnsaved: true });
  const lines = [
    ...others
      .filter(({ path }) => !read.has(path))
      .map(({ name }) => `${name} was left out, since nothing includes it.`),
    ...report,
  ];
  if (lines.length === 0) return notify(`Imported ${file.name}. Nothing changed meaning.`);
  const answer = await ask({
    title: `Imported ${file.name}`,
    message: 'It is a new project, and the original is untouched. These things changed on the way:',
    details: lines,
    buttons: { ok: 'OK', copy: 'Copy this list' },
  });
  if (answer === 'copy') await workbench.host.writeClipboard(lines.join('\n'));
}
