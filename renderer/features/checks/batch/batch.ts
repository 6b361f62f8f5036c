import { wrap } from 'comlink';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import type { RunResult } from '../../../../runtime/design-time/batch/measure.js';
import {
  requestsOf,
  runAll,
  type Batch,
  type Runner,
} from '../../../../runtime/design-time/batch/pool.js';
import type { Project } from '../../../../schemas/format/project.js';
import { nameAfter, type Rename } from '../../../../schemas/names/rename.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
import { humanize } from '../../../core/edits/names.js';
import { notify } from '../../../ui/notices.js';
import { renamedResults, type Finished } from './finished.js';
import type { api } from './worker.js';
// oxlint-disable-next-line import/default -- The bundler gives a ?worker import its default export.
import BatchWorker from './worker.js?worker';

export const MOST_SEEDS = 1000;
const MOST_WORKERS = 8;

interface BatchState {
  firstSeed: number;
  seedCount: number;
  seconds: number;
  /** Null stands for the NPCs as the scene has them. */
  leftOut: (string | null)[];
  progress?: { done: number; total: number; cancel: () => void };
  /** Since the latest runs began. */
  renamesMeanwhile: Rename[];
  finished?: Finished;
  error?: string;
}

const START: BatchState = {
  firstSeed: 1,
  seedCount: 20,
  seconds: 30,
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

function runnerOn(worker: Worker, project: Project): Runner {
  const remote = wrap<typeof api>(worker);
  return (request) =>
    new Promise((resolve, reject) => {
      // comlink reports what a call throws, but not a worker that fails to start.
      worker.onerror = ({ message }) => reject(new Error(message));
      remote.measureRun(project, request).then(resolve, reject);
    });
}

/** One core is left for the editor. */
export async function runBatch(editor: Editor, project: Project, batch: Batch): Promise<void> {
  const requests = requestsOf(batch);
  const count = clamp(
    navigator.hardwareConcurrency - 1,
    1,
    Math.min(MOST_WORKERS, requests.length),
  );
  const workers = Array.from({ length: count }, () => new BatchWorker());
  function cancel(): void {
    for (const worker of workers) worker.terminate();
    batchStore(editor).setState({ progress: undefined });
  }
  const report = (done: number): void =>
    batchStore(editor).setState({
      progress: { done, total: requests.length, cancel },
      error: undefined,
    });
  report(0);
  batchStore(editor).setState({ renamesMeanwhile: [] });
  try {
    const results = await runAll(
      requests,
      workers.map((worker) => runnerOn(worker, project)),
      report,
    );
    batchStore(editor).setState(({ renamesMeanwhile }) => ({
      finished: renamesMeanwhile.reduce(renamedResults, { project, batch, results }),
    }));
  } catch (error) {
    batchStore(editor).setState({ error: messageOf(error) });
  }
  cancel();
}

export function openRun(
  editor: Editor,
  { project, batch: { scene, ticks } }: Finished,
  { seed, variant }: RunResult,
  npc: string,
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
