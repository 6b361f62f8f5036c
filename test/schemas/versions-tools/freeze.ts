/**
 * Freezes the present version of the format. Put its projects in ../versions/N, run
 *
 *   node -e "import('vite').then((v) => v.runnerImport('./test/schemas/versions-tools/freeze.ts'))"
 *
 * and add the seal that it prints to ../versions.test.ts.
 */
import { existsSync, writeFileSync } from 'node:fs';
import { FORMAT_VERSION } from '../../../runtime/brain/format/definition.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { readProject } from '../../../schemas/files/read.js';
import { readRecording } from '../../../schemas/files/recording.js';
import { writeProject } from '../../../schemas/files/write.js';
import {
  brainBehaviour,
  GAME_TICKS,
  projectBehaviour,
  recordingBehaviour,
  replay,
  SCENE_TICKS,
  snapshotBehaviour,
} from './behaviour.js';
import { stateKinds } from './coverage.js';
import { brainOf, CHECKSUMS, expectedOf, frozenFolder, sha256 } from './folder.js';
import { Game } from './game.js';

const folder = frozenFolder(FORMAT_VERSION);
const pretty = (json) => `${JSON.stringify(json, null, 2)}\n`;

function store(name, text, behaviour) {
  writeFileSync(folder.pathOf(name), text);
  writeFileSync(folder.pathOf(expectedOf(name)), pretty(behaviour));
}

/** Of the main tree's run, as few as hold every kind of state that it has. */
function richestSnapshots(brainText) {
  const game = new Game(brainText, {});
  game.play(10);
  const all = Array.from({ length: GAME_TICKS }, () => (game.play(1), game.agent.save()));
  const missing = new Set(all.flatMap(stateKinds));
  const worth = (snapshot) => stateKinds(snapshot).filter((kind) => missing.has(kind)).length;
  const chosen = [];
  while (missing.size > 0) {
    chosen.push(all.reduce((best, each) => (worth(each) > worth(best) ? each : best)));
    for (const kind of stateKinds(chosen.at(-1))) missing.delete(kind);
  }
  return chosen;
}

/** A designer steers, drags, overrules and edits. */
function designersRun(project, scene) {
  const [
    {
      id: who,
      position: [x, y],
    },
  ] = project.scenes[scene].npcs;
  const [key] = Object.entries(project.blackboard).find(([, { type }]) => type === 'boolean');
  const node = Object.values(project.trees)[0].root.children[0].id;
  const [variant, otherVariant] = Object.keys(project.variants ?? {});
  const answers = Object.keys(project.conditions ?? {}).map((condition) => ({
    change: 'answer',
    who,
    condition,
    value: true,
  }));
  const edited = structuredClone(project);
  edited.scenes[scene].npcs[0].speed = 4.5;
  const script = [
    { tick: 5, input: { goal: [x, y], gait: 'run' } },
    {
      tick: 30,
      changes: [{ change: 'place', who: 'player', position: [x + 1, y] }],
      input: { strike: true },
    },
    { tick: 60, input: { move: [1, 0], gait: 'sneak' } },
    {
      tick: 80,
      changes: [{ change: 'setKey', who, key, value: true }, ...answers],
      input: { throwAt: [x, y + 2] },
    },
    { tick: 81, input: {} },
    {
      tick: 110,
      changes: [
        { change: 'release', who, key },
        { change: 'setHealth', who, health: 22 },
      ],
    },
    { tick: 140, changes: [{ change: 'force', who, node, result: 'failure' }] },
    { tick: 160, changes: [{ change: 'force', who, node, result: 'success' }] },
    { tick: 170, changes: [{ change: 'force', who, node }] },
    {
      tick: 200,
      changes: [{ change: 'revise', project: edited, variant: otherVariant }],
      input: { move: [-1, 1] },
    },
  ];
  return { project, scene, seed: 11, variant, script, ticks: SCENE_TICKS };
}

function freezeProject(name) {
  const stem = name.split('.')[0];
  const { project } = readProject(folder.text(name));
  store(name, writeProject(project), projectBehaviour(project));

  const brain = writeProject(exportBrain(project));
  store(brainOf(name), brain, brainBehaviour(brain));
  for (const [index, snapshot] of richestSnapshots(brain).entries())
    store(
      `${stem}.${index + 1}.snapshot.json`,
      pretty(snapshot),
      snapshotBehaviour(brain, snapshot),
    );

  const [variant] = Object.keys(project.variants ?? {});
  if (variant) {
    const written = writeProject(exportBrain(project, { variant }));
    store(`${stem}.${variant}.brain.json`, written, brainBehaviour(written));
  }

  const { text } = replay(designersRun(project, Object.keys(project.scenes)[0]));
  store(`${stem}.recording.json`, text, recordingBehaviour(readRecording(text).recording));
}

if (existsSync(folder.pathOf(CHECKSUMS)))
  throw new Error(`Version ${FORMAT_VERSION} is frozen already.`);
for (const name of folder.ofKind('switchpoint')) freezeProject(name);
writeFileSync(folder.pathOf(CHECKSUMS), folder.checksums());
console.log(`The seal of version ${FORMAT_VERSION} is ${sha256(folder.checksums())}`);
