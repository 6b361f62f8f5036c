/** What each kind of file does, as plain JSON. Freezing stores it, and the tests compare with that. */
import { runChecks } from '../../../runtime/design-time/checks/index.js';
import { playScript } from '../../../runtime/design-time/recording/script.js';
import { World } from '../../../runtime/design-time/sandbox/world.js';
import { playedBack, recordingText } from '../../support/runs.js';
import { brief, Game } from './game.js';

export const GAME_TICKS = 120;
export const SCENE_TICKS = 300;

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
  const game = new Game(brainText, { tree: snapshot.tree });
  const losses = game.agent.restore(snapshot);
  game.tick = Math.round(snapshot.time * 10);
  return Object.assign(game, { losses });
}

export function snapshotBehaviour(brainText, snapshot) {
  const game = restoredGame(brainText, snapshot);
  return { keys: game.keys(), run: game.play(30) };
}

export const recordingBehaviour = sceneRun;

export function replay({ project, scene, seed, variant, script, ticks }) {
  const recorder = playedBack({ project, scene, seed, variant }, script, ticks);
  return { recorder, text: recordingText(recorder) };
}
