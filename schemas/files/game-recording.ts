/** A game's run as a file. Only the game could play it again, so it holds what the game reported. */
import { z } from 'zod';
import type { BrainDefinition } from '../../runtime/brain/format/definition.js';
import type { Problem } from '../../runtime/brain/format/problems.js';
import { wholeFrom } from '../../runtime/brain/format/reader.js';
import type { GameTick } from '../../runtime/link/protocol.js';
import { custom, number, objectOf, required, text, type Fields } from '../format/field.js';
import { gameTickSchema } from '../format/game-tick.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { MAX_FILE_BYTES } from './decode.js';
import { RECORDING_HEADER, RECORDING_HEADER_FIELDS } from './recording-header.js';

/** One NPC's ticks. */
export interface GameTicks {
  npc: string;
  tree?: string;
  variant?: string;
  /** Counted from 1. */
  shownTick: number;
  brains: BrainDefinition[];
  /** Each has its brain's place in `brains` as its `revision`. */
  gameTicks: GameTick[];
}

export type GameRecording = typeof RECORDING_HEADER & GameTicks & { project: Project };

export const GAME_RECORDING_FIELDS: Fields<GameRecording> = {
  ...RECORDING_HEADER_FIELDS,
  npc: text('NPC', 'Its name in the game.', required),
  tree: text('Tree', 'The one that it ran.', { whenEmpty: 'the main one' }),
  variant: text('Variant', 'The one that the game loaded.', { whenEmpty: 'none' }),
  shownTick: number('Shown tick', 'Where it opens.', { ...required, rule: wholeFrom(1) }),
  project: custom(
    'Project',
    'The whole project, as it was when the recording was saved.',
    FILE_SCHEMAS['switchpoint-project'],
    required,
  ),
  brains: custom(
    'Brains',
    'Each that the game ran.',
    z.array(FILE_SCHEMAS['switchpoint-brain']),
    required,
  ),
  gameTicks: custom(
    'Ticks',
    "The live link's `tick` messages. A `revision` is a place in `brains`, from 0.",
    z.array(gameTickSchema).min(1),
    required,
  ),
};
export const gameRecordingSchema = objectOf(GAME_RECORDING_FIELDS);

export function problemInGameRecording({
  brains,
  gameTicks,
}: GameRecording): Omit<Problem, 'severity'> | undefined {
  const index = gameTicks.findIndex(({ revision }) => revision >= brains.length);
  if (index < 0) return undefined;
  const message = `There is no brain ${gameTicks[index]!.revision} in this recording.`;
  return { message, path: ['gameTicks', index, 'revision'] };
}

/** With its comma and either line ending. */
const bytesOf = (json: object): number => new TextEncoder().encode(JSON.stringify(json)).length + 3;

/** Of more ticks than a file holds, those nearest to the shown one. */
function fitting(run: GameTicks, room: number): GameTicks {
  const { gameTicks: all, shownTick } = run;
  const revisions = new Map<number, number>();
  const take = ({ revision, ...tick }: GameTick): boolean => {
    room -= bytesOf({ revision, ...tick });
    if (!revisions.has(revision)) room -= bytesOf(run.brains[revision]!);
    if (room >= 0 && !revisions.has(revision)) revisions.set(revision, revisions.size);
    return room >= 0;
  };
  let [from, to] = [shownTick, shownTick];
  while (room >= 0 && to - from < all.length) {
    if (from > 0 && take(all[from - 1]!)) from--;
    if (to < all.length && take(all[to]!)) to++;
  }
  return {
    ...run,
    shownTick: shownTick - from,
    brains: [...revisions.keys()].map((revision) => run.brains[revision]!),
    gameTicks: all
      .slice(from, to)
      .map((tick) => ({ ...tick, revision: revisions.get(tick.revision)! })),
  };
}

/** One line to a tick. `left` is how many ticks there was no room for. */
export function writeGameRecording(
  run: GameTicks,
  project: Project,
  maxBytes = MAX_FILE_BYTES,
): { text: string; left: number } {
  const room = maxBytes - bytesOf({ ...run, brains: [], gameTicks: [], project }) - 200;
  const { brains, gameTicks, ...about } = fitting(run, room);
  const lines = (list: object[]): string => list.map((each) => JSON.stringify(each)).join(',\n');
  const head = JSON.stringify({ ...RECORDING_HEADER, ...about }).slice(0, -1);
  return {
    text: `${head},\n"project":${JSON.stringify(project)},\n"brains":[\n${lines(brains)}\n],\n"gameTicks":[\n${lines(gameTicks)}\n]}\n`,
    left: run.gameTicks.length - gameTicks.length,
  };
}
