/** The project as a whole: what it declares, its problems, and searching it. */

import type { Feature } from '../../core/editor/feature.js';
import { followChosenTree } from './bring-along.js';
import { DECLARE_COMMANDS, FIND_COMMANDS } from './commands.js';
import { inspectDeclaration } from './inspector/inspect.js';
import { followListView } from './panel/list-view.js';
import { ProjectPanel } from './panel/ProjectPanel.js';
import { checkLargeProjects } from './problems/check-later.js';
import { ProblemsPanel } from './problems/ProblemsPanel.js';

export { ProblemsMark } from './problems/ProblemsMark.js';

export const PROJECT: Feature = {
  menus: { Edit: [FIND_COMMANDS, DECLARE_COMMANDS] },
  panels: {
    project: { title: 'Project', Content: ProjectPanel },
    problems: { title: 'Problems', Content: ProblemsPanel },
  },
  inspector: inspectDeclaration,
  attach(editor) {
    followListView(editor);
    followChosenTree(editor);
    checkLargeProjects(editor);
  },
};
