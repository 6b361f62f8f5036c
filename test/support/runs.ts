/** A run's long work, done at once. */
import { coverageOf } from '../../runtime/design-time/recording/coverage.js';
import { digestOf, divergenceOf } from '../../runtime/design-time/recording/digest.js';
import { playBack } from '../../runtime/design-time/recording/recorder.js';
import { replay } from '../../runtime/design-time/recording/replay.js';
import { writeRecording } from '../../schemas/files/recording.js';

export function finished(work) {
  let step = work.next();
  while (!step.done) step = work.next();
  return step.value;
}

export const playedBack = (setup, script, ticks) => finished(playBack({ setup, script, ticks }));

export const replayed = (...args) => finished(replay(...args));

const inputsOf = ({ setup, script, lastTick }) => ({ setup, script, ticks: lastTick });

export const recordingText = (recorder) =>
  writeRecording(inputsOf(recorder), finished(digestOf(inputsOf(recorder))));

export const divergenceFrom = (recording, recorder) =>
  divergenceOf(recording, finished(digestOf(inputsOf(recorder))), recorder.lastTick);

export const wholeCoverage = ({ frames, droppedCoverage }) => coverageOf(frames, droppedCoverage);
