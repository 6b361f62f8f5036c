/** Keeps a project's breakpoints on this machine. */
import { own } from '../../../../runtime/brain/format/own.js';
import { indexNodes } from '../../../../schemas/format/node-places.js';
import { renamed, renamedProject, reversed } from '../../../../schemas/names/rename.js';
import type { Editor } from '../../../core/editor/editor.js';
import { BREAKPOINT_NAMES } from '../../../core/run/breakpoints.js';
import type { BreakpointState } from '../../../core/session/messages.js';
import { usePreferences } from '../../../ui/preferences.js';

/** Takes back the renames since the last save. */
function withSavedNames({ document, playback }: Editor): BreakpointState {
  let [state, project] = [playback.breakpoints.store.getState(), document.project];
  if (state.breakpoints.length > 0)
    for (const rename of reversed(document.state.renamesSinceSaved)) {
      state = renamed(state, BREAKPOINT_NAMES, project, rename);
      project = renamedProject(project, rename);
    }
  return state;
}

function remember(editor: Editor): void {
  const path = editor.document.state.file?.path;
  if (path === undefined) return;
  const edited = editor.playback.breakpoints.store.getState();
  const { [path]: old, ...others } = usePreferences.getState().breakpoints;
  if (edited.breakpoints.length > 0)
    usePreferences.setState({
      breakpoints: { ...others, [path]: { saved: withSavedNames(editor), edited } },
    });
  else if (old) usePreferences.setState({ breakpoints: others });
}

/** Those on nodes that are gone are left behind. */
function recall({ document, playback }: Editor): void {
  const both = own(usePreferences.getState().breakpoints, document.state.file?.path ?? '');
  if (!both) return;
  // Unsaved work that comes back after a crash has the newer names.
  const state = document.isUnsaved ? both.edited : both.saved;
  const nodes = indexNodes(document.project);
  const breakpoints = state.breakpoints.filter((each) => !('node' in each) || nodes.has(each.node));
  playback.breakpoints.store.setState({ ...state, breakpoints });
}

export function rememberBreakpoints(editor: Editor): void {
  const { document, playback } = editor;
  recall(editor);
  // They follow a rename just before the project does.
  playback.breakpoints.store.subscribe(() => queueMicrotask(() => remember(editor)));
  document.store.subscribe(({ file, saved }, before) => {
    if (file?.path !== before.file?.path || saved !== before.saved) remember(editor);
  });
}
