import { own } from '../../../../runtime/brain/format/own.js';
import type { RunResult } from '../../../../runtime/design-time/batch/measure.js';
import { requestsOf, type Batch } from '../../../../runtime/design-time/batch/pool.js';
import { RECORDER_LIMITS } from '../../../../runtime/design-time/recording/recorder.js';
import { SCENE_DEFAULTS } from '../../../../runtime/design-time/sandbox/format/scene.js';
import { tickAfter } from '../../../../runtime/design-time/sandbox/format/timing.js';
import type { Project } from '../../../../schemas/format/project.js';
import { nameAfter, type Rename } from '../../../../schemas/names/rename.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { humanize } from '../../../core/edits/names.js';
import { notify } from '../../../ui/notices.js';
import { renamedResults, type Finished } from './finished.js';
import { onWorkers } from './workers.js';

export const MOST_SECONDS = 600;

interface BatchState {
  mode: 'compare' | 'sweep';
  firstSeed: number;
  seedCount: number;
  seconds: number;
  /** Null stands for the NPCs as the scene has them. */
  leftOut: (string | null)[];
  /** Since the latest runs began. */
  renamesMeanwhile: Rename[];
  finished?: Finished;
}

const START: BatchState = {
  mode: 'compare',
  firstSeed: 1,
  seedCount: 20,
  seconds: 60,
  leftOut: [],
  renamesMeanwhile: [],
};

export const batchStore = editorStore<BatchState>(() => START);

export function followBatchRenames(editor: Editor): void {
  editor.document.onRename((rename) =>
    batchStore(editor).setState(({ leftOut, finished, renamesMeanwhile }) => ({
      leftOut: leftOut.map((name) => name && nameAfter([rename], ['variants'], name)),
      finished: finished && renamedResults(finished, rename),
      renamesMeanwhile: [...renamesMeanwhile, rename],
    })),
  );
}

function tickRateOf({ scenes }: Project, scene: string): number {
  return own(scenes, scene)?.tickRate ?? SCENE_DEFAULTS.tickRate;
}

/** The runs that the panel's settings ask for. */
export function batchOf(
  { firstSeed, seedCount, seconds }: BatchState,
  project: Project,
  scene: string,
  variants: Batch['variants'],
): Batch {
  const ticks = Math.min(tickAfter(seconds, tickRateOf(project, scene)), RECORDER_LIMITS.ticks);
  return { scene, ticks, variants, seeds: [firstSeed, firstSeed + seedCount - 1] };
}

/** The seconds that each run may last. */
export function limitOf({ project, batch }: Pick<Finished, 'project' | 'batch'>): number {
  return batch.ticks / tickRateOf(project, batch.scene);
}

export function runBatch(editor: Editor, project: Project, batch: Batch): Promise<void> {
  batchStore(editor).setState({ renamesMeanwhile: [] });
  return onWorkers(editor, requestsOf(batch).length, async (pool) => {
    const results = await pool.measure(project, batch);
    batchStore(editor).setState(({ renamesMeanwhile }) => ({
      finished: renamesMeanwhile.reduce(renamedResults, { project, batch, results }),
    }));
  });
}

export function openRun(
  editor: Editor,
  { project, batch: { scene, ticks } }: Finished,
  { seed, variant }: RunResult,
  npc: string | undefined,
): void {
  if (!own(editor.project.scenes, scene))
    return notify(`The scene ${scene} is no longer in the project.`);
  const setup = { project, scene, seed, variant: variant ?? undefined };
  void editor.playback.showRun({ setup, script: [], ticks }, { tick: 1, npc });
  editor.panels.show('sandbox');
}

export function variantTitle(variant: string | null): string {
  return variant === null ? 'As in the scene' : humanize(variant);
}
