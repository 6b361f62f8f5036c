/** What each kind of file does, as plain JSON. Freezing stores it, and the tests compare with that. */
import { mapValues } from 'remeda';
import { playGameTicks } from '../../../renderer/core/session/game-run.js';
import { runChecks } from '../../../runtime/design-time/checks/index.js';
import { playScript } from '../../../runtime/design-time/recording/script.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { writeProject } from '../../../schemas/files/write.js';
import { SIDES } from '../../../schemas/format/conflicts.js';
import { takeSide } from '../../../schemas/merge/settle.js';
import { finished, playedBack, recordingText } from '../../support/runs.js';
import { brief, Game, Team } from './game.js';

export const GAME_TICKS = 120;
export const SCENE_TICKS = 300;
const TICKS_AFTER_RESTORE = 30;

/** Each change of an NPC's action or state, with its place, and all that it knows at the end. */
function sceneRun({ project, scene, seed, variant, script = [], ticks = SCENE_TICKS }) {
  const world = new World(project, scene, { seed, variant });
  const [lines, doing] = [[], {}];
  for (const tick of playScript(world, script, ticks)) {
    for (const [id, { position, state, action, blackboard }] of Object.entries(
      world.report().agents,
    )) {
      const now = brief([action, state]);
      if (now !== doing[id]) lines.push(`${tick}: ${id} ${now} at ${brief(position)}`);
      if (tick === ticks) lines.push(`${id} ends at ${brief(position)} with ${brief(blackboard)}`);
      doing[id] = now;
    }
  }
  return lines;
}

export function projectBehaviour(project) {
  return {
    checks: Object.fromEntries(runChecks(project).map(({ name, ok }) => [name, ok])),
    scenes: Object.fromEntries(
      Object.keys(project.scenes).map((scene) => [scene, sceneRun({ project, scene })]),
    ),
  };
}

/** Of every tree, and of the main one in every variant. */
export function brainBehaviour(text) {
  const { trees, variants = {} } = JSON.parse(text);
  const setups = [
    ...Object.keys(trees).map((tree) => ({ tree })),
    ...Object.keys(variants).map((variant) => ({ variant })),
  ];
  return setups.map((setup) => {
    const game = new Game(text, setup);
    const rounds = [1, 2, 3].flatMap(() => [...game.play(GAME_TICKS / 3), ...game.scores()]);
    return { ...setup, run: [...rounds, ...game.keys()] };
  });
}

export function restoredGame(brainText, snapshot) {
  const game = new Game(brainText, { tree: snapshot.tree, hasHooks: snapshot.encodedRefs });
  return Object.assign(game, { losses: game.restore(snapshot) });
}

/** As after a patch that removed them, when only the snapshot says what they write. */
const withoutCleanups = (brainText) =>
  JSON.stringify(
    JSON.parse(brainText, (_, part) => (part?.type === 'cleanup' ? part.children[0] : part)),
  );

export function snapshotBehaviour(brainText, snapshot) {
  const game = restoredGame(brainText, snapshot);
  return {
    ...(game.losses.length > 0 && { lost: game.losses.map(({ kind, name }) => `${kind} ${name}`) }),
    keys: game.keys(),
    run: game.play(TICKS_AFTER_RESTORE),
    ...(snapshot.cleanups && {
      patched: restoredGame(withoutCleanups(brainText), snapshot).keys(),
    }),
  };
}

export function restoredTeam(brainText, saved) {
  const team = new Team(brainText, { tree: saved.members[0].tree });
  return Object.assign(team, { losses: team.restore(saved) });
}

export function teamBehaviour(brainText, saved) {
  const team = restoredTeam(brainText, saved);
  return { keys: team.games.flatMap((game) => game.keys()), run: team.play(TICKS_AFTER_RESTORE) };
}

/** The project that each side of its conflicts gives. */
export const conflictBehaviour = (project) =>
  Object.fromEntries(
    SIDES.map((side) => [side, JSON.parse(writeProject(takeSide(project, side)))]),
  );

/** The editor's run of a game's recording. It throws if a tick does not fit its brain. */
export const gameRun = (recording) => finished(playGameTicks(recording, 'recording'));

/** What the editor shows on each tick. */
export function gameRecordingBehaviour(recording) {
  const run = gameRun(recording);
  return recording.gameTicks.map((_, index) => {
    run.seek(index + 1);
    const { action, blackboard } = run.world.report().agents[recording.npc];
    const counted = mapValues(blackboard, (value) => (value?.length > 10 ? value.length : value));
    return `${index + 1}: ${brief(action)} with ${brief(counted)}`;
  });
}

export const recordingBehaviour = sceneRun;

export function replay({ project, scene, seed, variant, script, ticks }) {
  const recorder = playedBack({ project, scene, seed, variant }, script, ticks);
  return { recorder, text: recordingText(recorder) };
}
