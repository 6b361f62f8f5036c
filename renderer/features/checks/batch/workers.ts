/** Work that Many runs does in the background, one piece at a time. */
import { wrap } from 'comlink';
import { clamp } from '../../../../runtime/brain/curves/math.js';
import { messageOf } from '../../../../runtime/brain/format/problems.js';
import { Pool, type Runner } from '../../../../runtime/design-time/batch/pool.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';
// oxlint-disable-next-line import/default -- The bundler gives a ?worker import its default export.
import BatchWorker from './worker.js?worker';

const MOST_WORKERS = 8;

interface WorkState {
  progress?: { done: number; total: number; cancel: () => void };
  error?: string;
}

export const workStore = editorStore<WorkState>(() => ({}));

/** `total` is the runs that are expected, and grows by half if they prove too few. One core is left for the editor. */
export async function onWorkers(
  editor: Editor,
  total: number,
  work: (pool: Pool) => Promise<void>,
): Promise<void> {
  const store = workStore(editor);
  store.getState().progress?.cancel();
  const count = clamp(navigator.hardwareConcurrency - 1, 1, Math.min(MOST_WORKERS, total));
  const workers = Array.from({ length: count }, () => new BatchWorker());
  function cancel(): void {
    for (const worker of workers) worker.terminate();
    store.setState({ progress: undefined });
  }
  let done = 0;
  let expected = total;
  function report(): void {
    if (done > expected) expected = Math.ceil(1.5 * expected);
    store.setState({ progress: { done, total: expected, cancel }, error: undefined });
  }
  report();
  const pool = new Pool(
    workers.map((worker) => wrap<Runner>(worker)),
    () => (done++, report()),
  );
  try {
    await new Promise((resolve, reject) => {
      // comlink reports what a call throws, but not a worker that fails to start.
      for (const worker of workers) worker.onerror = ({ message }) => reject(new Error(message));
      work(pool).then(resolve, reject);
    });
  } catch (error) {
    store.setState({ error: messageOf(error) });
  }
  cancel();
}
