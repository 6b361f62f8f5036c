/** The run as panels read it: plain data, put together from the session's updates. */
import { isDeepEqual, mapValues } from 'remeda';
import type { Coverage } from '../../../runtime/design-time/recording/coverage.js';
import type { Frame, NpcFrame } from '../../../runtime/design-time/recording/frame.js';
import type { BodyView } from '../../../runtime/design-time/recording/world-view.js';
import {
  PLAYER_ID,
  type SceneDefinition,
} from '../../../runtime/design-time/sandbox/format/scene.js';
import type { Project } from '../../../schemas/format/project.js';
import { withDelta } from '../session/delta.js';
import type { Details, Ghost, RunSummary, Update } from '../session/messages.js';

export interface RunView extends RunSummary {
  /** As it is at the shown tick, which may be behind the edited one. */
  project: Project;
  scene: SceneDefinition;
  /** From the tick after `firstTick`. Dropping any makes a new list, which `historyOf` counts on. */
  frames: Frame[];
  /** Of the ticks up to `firstTick`. */
  droppedCoverage: Coverage | undefined;
  ghost: Ghost | undefined;
  /** How far the picture is from the tick before to the shown one, from 0 to 1. */
  blend: number;
}

/** For panels that read more than a few numbers. While the run plays, this changes a few times a second. */
export interface ThrottledRun extends Details {
  run: RunView | undefined;
  /** The project that the watched NPC's tick was played with. Nothing before its first. */
  playedWith: Project | undefined;
}

export const NO_RUN: ThrottledRun = {
  run: undefined,
  npc: undefined,
  playedWith: undefined,
  isOld: false,
  caveat: undefined,
  hasInput: false,
};

export function bodyNamed({ npcs, player }: RunView, id: string | undefined): BodyView | undefined {
  return id === PLAYER_ID ? player : npcs.find((npc) => npc.id === id);
}

export function frameAt({ frames, firstTick }: RunView, tick: number): Frame | undefined {
  return frames[tick - firstTick - 1];
}

/**
 * Makes a frame share its unchanged parts with the one before, which crossing threads undid. That
 * keeps a long run small.
 */
function sharing(frame: Frame, before: Frame | undefined): Frame {
  const npcs = frame.npcs.map((npc, index) => {
    const old = before?.npcs[index];
    return old
      ? (mapValues(npc, (part, name) =>
          isDeepEqual(part as unknown, old[name] as unknown) ? old[name] : part,
        ) as NpcFrame)
      : npc;
  });
  return { ...frame, npcs };
}

function framesAfter(old: Frame[], { run, frames: { keptUntil, added } }: Update): Frame[] {
  const isAllKept = old[0]?.tick === run.firstTick + 1 && old.at(-1)?.tick === keptUntil;
  const frames = isAllKept
    ? old
    : old.filter(({ tick }) => tick > run.firstTick && tick <= keptUntil);
  added.forEach((frame, index) => frames.push(index === 0 ? sharing(frame, frames.at(-1)) : frame));
  return frames;
}

/** Keeps the last view even while there is no run, since updates leave out what has not changed. */
export class UpdateReader {
  private last: RunView | undefined;
  private playedWith: Project | undefined;

  /** `edited` is the project that the session had when it wrote the update. */
  read(update: Update, edited: Project): { run: RunView; throttled: ThrottledRun | undefined } {
    const { last } = this;
    const {
      project: delta,
      droppedCoverage = last?.droppedCoverage,
      ghost = last?.ghost,
      details,
    } = update;
    const project = delta === undefined ? last!.project : withDelta(edited, delta);
    const run = (this.last = {
      ...update.run,
      project,
      scene: project.scenes![update.run.sceneName]!,
      frames: framesAfter(last?.frames ?? [], update),
      droppedCoverage: droppedCoverage ?? undefined,
      ghost: ghost ?? undefined,
      blend: 1,
    });
    if (details?.playedWith !== undefined)
      this.playedWith =
        details.playedWith === 'nothing' ? undefined : withDelta(edited, details.playedWith);
    return { run, throttled: details && { ...details, run, playedWith: this.playedWith } };
  }
}
