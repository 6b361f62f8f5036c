/** Keeps the run in step with the document and with what is shown. */
import { own } from '../../../runtime/brain/format/own.js';
import { Recorder } from '../../../runtime/design-time/recording/recorder.js';
import { withoutRevisions } from '../../../runtime/design-time/recording/script.js';
import type { Project } from '../../../schemas/format/project.js';
import { calmProject, currentProject, useDocument } from '../document/document.js';
import { shownName, useView } from '../document/view.js';
import {
  backToSandbox,
  currentRun,
  dropRun,
  edition,
  isInGame,
  publish,
  restartAfresh,
  showRun,
  watchedNpc,
} from './playback.js';

/** The same input is played again under the new name. */
function followSceneRename(before: Project): boolean {
  const run = currentRun();
  const take = run?.recorder.take();
  const { scenes = {} } = currentProject();
  if (!take || own(scenes, take.setup.scene)) return false;
  const scene = Object.keys(scenes).find(
    (name) => !own(before.scenes, name) && scenes[name] === own(before.scenes, take.setup.scene),
  );
  if (scene === undefined) return false;
  showRun(
    Recorder.playing(
      { ...take.setup, ...edition(), scene },
      withoutRevisions(take.script),
      take.ticks,
    ),
    run!.recorder.tick,
    watchedNpc()?.id,
  );
  return true;
}

function followEdit(): void {
  if (isInGame()) return publish();
  const run = currentRun();
  if (!run || shownName('scenes') !== run.world.sceneName) return restartAfresh();
  run.follow(edition());
  publish();
}

/** Called once, as the editor starts. */
export function followDocument(): void {
  useDocument.subscribe((state, before) => {
    if (state.opening !== before.opening) dropRun();
    else if (
      calmProject(state) !== calmProject(before) ||
      state.history.present.scenes !== before.history.present.scenes
    ) {
      if (!followSceneRename(before.history.present)) followEdit();
    }
  });
  useView.subscribe(({ shown, selection, watchedNpc: npc }, before) => {
    const run = currentRun();
    const isSceneChosen =
      selection !== before.selection &&
      ('scene' in selection || (selection.kind === 'named' && selection.section === 'scenes'));
    if (isInGame() ? isSceneChosen : shownName('scenes') !== run?.world.sceneName) {
      return backToSandbox();
    }
    if (run && npc !== before.watchedNpc) run.step = undefined;
    if (shown.variants === before.shown.variants) publish();
    else followEdit();
  });
}
