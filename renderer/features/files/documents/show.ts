import { PROJECT_FORMAT } from '../../../../runtime/brain/format/definition.js';
import type { LocatedProblem } from '../../../../schemas/files/locate.js';
import { readProject } from '../../../../schemas/files/read.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { DocumentSource } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import type { Workbench } from '../../../core/editor/workbench.js';
import { describeInText } from '../../../core/files/names.js';
import { tell } from '../../../ui/dialogs.js';

export function showProject(workbench: Workbench, source: DocumentSource): Editor {
  const { project } = source;
  // A brain opens as a new project, so that saving never overwrites what a game loads.
  return workbench.open(
    project.format === PROJECT_FORMAT
      ? source
      : { project: { ...project, format: PROJECT_FORMAT } },
  );
}

/** Puts a text that cannot be read into the JSON view, to be mended there. */
export function showBrokenText(editor: Editor, text: string, base: Project, file: string): void {
  const { problems } = readProject(text);
  if (!problems) return;
  editor.document.brokenText.setState({ problems, text, base, file });
  editor.panels.show('json');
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
