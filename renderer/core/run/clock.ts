/** Turns the screen's frames into a run's ticks. */
import type { RunView } from './run-view.js';

/** After a stall, the scene loses time rather than leaping ahead. */
const LONGEST_FRAME_SECONDS = 0.25;

interface Clocked {
  run: () => RunView | undefined;
  speed: () => number;
  /** A game keeps its own time. */
  hasGameTicks: () => boolean;
  /** It is not called again until it has answered. */
  play: (count: number) => Promise<void>;
}

/** Returns a stop function. */
export function startClock(clocked: Clocked): () => void {
  let last: number | undefined;
  /** Seconds of the scene since the shown tick. */
  let owed = 0;
  let [hasTicked, isWaiting] = [false, false];

  async function play(count: number, dt: number): Promise<void> {
    isWaiting = true;
    await clocked.play(count);
    [owed, hasTicked, isWaiting] = [Math.max(owed - count * dt, 0), true, false];
  }

  function onFrame(now: number): void {
    frame = requestAnimationFrame(onFrame);
    const [run, speed] = [clocked.run(), clocked.speed()];
    if (!run) return;
    const { dt, game } = run;
    owed = Math.min(
      owed + ((now - (last ?? now)) / 1000) * speed,
      LONGEST_FRAME_SECONDS * speed + dt,
    );
    last = now;
    run.blend = hasTicked ? Math.min(owed / dt, 1) : 1;
    if (isWaiting) return;
    const due = game ? Number(clocked.hasGameTicks() || game.backlog > 0) : Math.floor(owed / dt);
    if (due > 0) void play(due, dt);
  }

  let frame = requestAnimationFrame(onFrame);
  return () => cancelAnimationFrame(frame);
}
