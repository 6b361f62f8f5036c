import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import type { LocatedProblem } from '../../../../schemas/files/locate.js';
import { readProject } from '../../../../schemas/files/read.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { FileName } from '../../../../schemas/host/host.js';
import { clearBrokenText, useBrokenText } from '../../../core/document/broken-text.js';
import { openDocument } from '../../../core/document/document.js';
import { resetView } from '../../../core/document/view.js';
import { describeInText } from '../../../core/files/names.js';
import { showPanel } from '../../../shell/dock.js';
import { tell } from '../../../ui/dialogs.js';

export function showProject(
  project: Project,
  file: FileName | undefined,
  how?: Parameters<typeof openDocument>[2],
): void {
  clearBrokenText();
  resetView();
  showPanel('tree');
  // A brain opens as a new project, so that saving never overwrites what a game loads.
  if (project.format === PROJECT_FORMAT) openDocument(project, file, how);
  else openDocument({ ...project, format: PROJECT_FORMAT }, undefined, how);
}

/** Puts a text that cannot be read into the JSON view, to be mended there. */
export function showBrokenText(text: string, base: Project): void {
  const { problems } = readProject(text);
  if (!problems) return;
  useBrokenText.setState({ problems, text, base });
  showPanel('json');
}

export function isFromNewerVersion([first]: LocatedProblem[]): boolean {
  return first?.message.includes('newer Switchpoint') ?? false;
}

export function refuseFile(name: string, problems: LocatedProblem[]): Promise<void> {
  const isNewer = isFromNewerVersion(problems);
  return tell(
    `${name} cannot be opened`,
    `${isNewer ? 'Update Switchpoint to open it.' : 'Mend these in a text editor.'} Nothing was changed.`,
    problems.map(describeInText),
  );
}
