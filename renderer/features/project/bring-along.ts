/** Choosing a tree brings its decision to the chart, and an NPC that runs it to the sandbox. */
import { reachOf } from '../../../runtime/design-time/analysis/tree-study.js';
import { own } from '../../../runtime/brain/format/own.js';
import { agentsOf } from '../../../runtime/design-time/sandbox/format/scene.js';
import { shownAmong } from '../../core/document/view.js';
import type { Editor } from '../../core/editor/editor.js';
import { humanize } from '../../core/edits/names.js';
import { notify } from '../../ui/notices.js';

function bringDecision({ project, view }: Editor, tree: string): void {
  const asked = reachOf(project, tree).nodes.flatMap((node) =>
    node.type === 'utility' && own(project.decisions, node.decision ?? '') ? node.decision! : [],
  );
  if (asked.length > 0 && !asked.includes(view.shownName('decisions')!))
    view.show({ decisions: asked[0] });
}

/** Another scene would end it. */
function hasRunToKeep({ playback, view }: Editor): boolean {
  const { run } = playback;
  // The run may still be that of a scene which has just been left.
  if (!run || run.sceneName !== view.shownName('scenes')) return false;
  return !playback.isAtStart || run.flags.hasCarryOver || playback.throttled.getState().hasInput;
}

function bringNpc(editor: Editor, tree: string): void {
  const { project, view, playback } = editor;
  if (playback.isInGame) return;
  const cast = Object.entries(project.scenes ?? {}).flatMap(([scene, definition]) =>
    agentsOf(definition).map((npc) => ({
      scene,
      id: npc.id,
      main: shownAmong(project, 'trees', npc.tree)!,
    })),
  );
  const leading = [...new Set(cast.map(({ main }) => main))].filter((main) =>
    reachOf(project, main).trees.includes(tree),
  );
  const shown = view.shownName('scenes');
  const present = cast.filter(({ scene }) => scene === shown);
  const watched = present.find(({ id }) => id === view.state.watchedNpc) ?? present[0];
  if (watched && leading.includes(watched.main)) return;
  const [npc] = [present, cast].flatMap((some) => [
    ...some.filter(({ main }) => main === tree),
    ...some.filter(({ main }) => leading.includes(main)),
  ]);
  if (!npc) return;
  if (npc.scene === shown || !hasRunToKeep(editor)) view.watch(npc.scene, npc.id, tree);
  else
    notify(
      `Your run of ${humanize(shown!)} is kept. To see ${humanize(tree)} play, choose the scene ${humanize(npc.scene)}.`,
    );
}

export function followChosenTree(editor: Editor): void {
  editor.view.onSelect(({ selection, shown }, before) => {
    const [tree, last] = [shown, before.shown].map(({ trees }) =>
      shownAmong(editor.project, 'trees', trees),
    );
    if (tree === undefined) return;
    const section = selection.kind === 'named' ? selection.section : undefined;
    const cameWithScene = (section === 'scenes' || 'scene' in selection) && tree !== last;
    if (section === 'trees' || cameWithScene) bringDecision(editor, tree);
    if (section === 'trees') bringNpc(editor, tree);
  });
}
