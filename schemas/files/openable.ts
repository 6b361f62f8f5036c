/** Switchpoint never writes a file that it cannot open. */
import { MAX_FILE_BYTES } from './decode.js';
import { readProject } from './read.js';
import { readRecording } from './recording.js';

const READERS = { project: readProject, brain: readProject, recording: readRecording };

export function isOpenedKind(kind: string): kind is keyof typeof READERS {
  return Object.hasOwn(READERS, kind);
}

/** `bytes` is the file's length, if it will not be plain UTF-8. Other kinds of file pass. */
export function refuseUnopenable(kind: string, text: string, bytes?: number): void {
  if (!isOpenedKind(kind)) return;
  const size = bytes ?? new TextEncoder().encode(text).length;
  if (size > MAX_FILE_BYTES) {
    const [megabytes, most] = [size, MAX_FILE_BYTES].map((each) => Math.ceil(each / 2 ** 20));
    throw new Error(`It would be ${megabytes} MB, and Switchpoint opens at most ${most} MB.`);
  }
  const [problem] = READERS[kind](text).problems ?? [];
  if (problem) throw new Error(`Switchpoint could not open it again. ${problem.message}`);
}
