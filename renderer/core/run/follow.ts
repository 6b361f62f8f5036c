/** Keeps the run in step with the document and with what is shown. */
import { own } from '../../../runtime/brain/format/own.js';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import { withoutRevisions } from '../../../runtime/design-time/recording/script.js';
import type { Project } from '../../../schemas/format/project.js';
import { throttledProject, type ProjectDocument } from '../document/document.js';
import type { View } from '../document/view.js';
import type { Playback } from './playback.js';

/** The same input is played again under the new name. */
function followSceneRename(playback: Playback, before: Project): boolean {
  const { run, edition } = playback;
  const take = run?.recorder.inputs();
  const { scenes = {} } = edition.project;
  if (!take || own(scenes, take.setup.scene)) return false;
  const scene = Object.keys(scenes).find(
    (name) => !own(before.scenes, name) && scenes[name] === own(before.scenes, take.setup.scene),
  );
  if (scene === undefined) return false;
  playback.showRun(
    Recorder.playing(
      { ...take.setup, ...edition, scene },
      withoutRevisions(take.script),
      take.ticks,
    ),
    run!.recorder.tick,
    playback.watchedNpc?.id,
  );
  return true;
}

export function followDocument(playback: Playback, document: ProjectDocument, view: View): void {
  const showsOtherScene = (): boolean => view.shownName('scenes') !== playback.run?.world.sceneName;

  function followEdit(): void {
    if (playback.isInGame) return playback.publish();
    if (!playback.run || showsOtherScene()) return playback.restartAfresh();
    playback.run.follow(playback.edition);
    playback.publish();
  }

  document.store.subscribe((state, before) => {
    const hasChanged =
      throttledProject(state) !== throttledProject(before) ||
      state.history.present.scenes !== before.history.present.scenes;
    if (hasChanged && !followSceneRename(playback, before.history.present)) followEdit();
  });
  view.store.subscribe(({ shown, selection, watchedNpc }, before) => {
    const isSceneChosen =
      selection !== before.selection &&
      ('scene' in selection || (selection.kind === 'named' && selection.section === 'scenes'));
    if (playback.isInGame ? isSceneChosen : showsOtherScene()) return playback.backToSandbox();
    if (playback.run && watchedNpc !== before.watchedNpc) playback.run.step = undefined;
    if (shown.variants === before.shown.variants) playback.publish();
    else followEdit();
  });
}
