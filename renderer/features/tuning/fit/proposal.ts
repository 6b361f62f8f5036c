/** The fit that the inspector offers, for the chart to draw. */
import type { Target } from '../../../../runtime/design-time/fit/terms.js';
import type { Project } from '../../../../schemas/format/project.js';
import { editorStore } from '../../../core/editor/state.js';

/** `fitted` is the project as it would be. */
export const proposalStore = editorStore<{ proposal?: Target & { fitted: Project } }>(() => ({}));
