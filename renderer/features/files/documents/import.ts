import { nodesUnder, rootsOf } from '../../../../runtime/brain/format/walk.js';
import type { ImportFile } from '../../../../schemas/host/host.js';
import { baseName } from '../../../../schemas/import/common/source.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { describeInText } from '../../../core/files/names.js';
import { ask, tell } from '../../../ui/dialogs.js';
import { notify } from '../../../ui/notices.js';
import { showProject } from './show.js';

function titleOf(files: ImportFile[]): string {
  if (files.every(({ isFound }) => isFound)) return 'the folder';
  return files.length === 1 ? files[0]!.name : `${files.length} files`;
}

function messageFor(differing: number): string {
  const start = 'It is a new project, and the original is untouched.';
  if (differing === 0) return `${start} These things changed on the way:`;
  const nodes = differing === 1 ? 'One node differs' : `${differing} nodes differ`;
  return `${start} ${nodes} from the original, and will stay under Problems until you settle ${differing === 1 ? 'it' : 'them'}.`;
}

/** Opens other tools' files as one new project. */
export async function showImport(workbench: Workbench, files: ImportFile[]): Promise<void> {
  const { importTrees } = await import('../../../../schemas/import/index.js');
  const { project, report, problems } = await importTrees(files, (path, from) =>
    workbench.host.readInclude({ path, from }),
  );
  const title = titleOf(files);
  if (!project) {
    const onlyPath = files.length === 1 && !files[0]!.isFound ? files[0]!.path : undefined;
    return tell(
      `Cannot import ${title}`,
      'Nothing was changed.',
      problems.map(
        (problem) =>
          (problem.file === onlyPath ? '' : `In ${baseName(problem.file)}: `) +
          describeInText(problem),
      ),
    );
  }
  showProject(workbench, { project, isUnsaved: true });
  if (report.length === 0) return notify(`Imported ${title}. Nothing changed meaning.`);
  const differing = nodesUnder(rootsOf(project)).filter(({ differs }) => differs).length;
  if (differing > 0) workbench.panels.show('problems');
  const answer = await ask({
    title: `Imported ${title}`,
    message: messageFor(differing),
    details: report,
    buttons: { ok: 'OK', copy: 'Copy this list' },
  });
  if (answer === 'copy') await workbench.host.writeClipboard(report.join('\n'));
}
