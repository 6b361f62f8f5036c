/**
 * Freezes the present version of the format. Put its projects in ../versions/N, run
 *
 *   node -e "import('vite').then((v) => v.runnerImport('./test/schemas/versions-tools/freeze.ts'))"
 *
 * and add the seal that it prints to ../versions.test.ts.
 */
import { existsSync, rmSync, writeFileSync } from 'node:fs';
import { FORMAT_VERSION } from '../../../runtime/brain/format/definition.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import { readProject } from '../../../schemas/files/read.js';
import { readRecording } from '../../../schemas/files/recording.js';
import { toCsv } from '../../../schemas/files/spreadsheet.js';
import { writeProject } from '../../../schemas/files/write.js';
import { sheetOf } from '../../../schemas/numbers/sheet.js';
import {
  brainBehaviour,
  conflictBehaviour,
  GAME_TICKS,
  gameRecordingBehaviour,
  projectBehaviour,
  recordingBehaviour,
  replay,
  SCENE_TICKS,
  snapshotBehaviour,
  teamBehaviour,
} from './behaviour.js';
import { ownedKindsIn } from './coverage.js';
import { brainOf, CHECKSUMS, expectedOf, frozenFolder, sha256 } from './folder.js';
import { Game, Team } from './game.js';
import { recordLinkedGame } from './linked-game.js';

/** The project that uses all that the format has. */
const FULLEST = 'everything';
/** The kinds of file that are made from the others. */
const MADE = ['expected', 'brain', 'snapshot', 'team', 'recording', 'game'];

const folder = frozenFolder(FORMAT_VERSION);
const pretty = (json) => `${JSON.stringify(json, null, 2)}\n`;

function store(name, text, behaviour) {
  writeFileSync(folder.pathOf(name), text);
  writeFileSync(folder.pathOf(expectedOf(name)), pretty(behaviour));
}

/** As few as have every kind that any has. */
function richest(all, kindsOf) {
  const missing = new Set(all.flatMap(kindsOf));
  const worth = (each) => new Set(kindsOf(each).filter((kind) => missing.has(kind))).size;
  const chosen = [];
  while (missing.size > 0) {
    chosen.push(all.reduce((best, each) => (worth(each) > worth(best) ? each : best)));
    for (const kind of kindsOf(chosen.at(-1))) missing.delete(kind);
  }
  return chosen;
}

function savesOf(game, save) {
  game.play(10);
  return Array.from({ length: GAME_TICKS }, () => (game.play(1), save(game)));
}

function freezeSnapshots(stem, brain) {
  const kindOf = ownedKindsIn(JSON.parse(brain));
  const kindsOf = ({ state }) => Object.keys(state).map(kindOf);
  const saves = (setup) => savesOf(new Game(brain, setup), ({ agent }) => agent.save());
  const snapshots = richest(saves({}), kindsOf);
  if (stem === FULLEST) {
    const hasPlacedRef = ({ keys }) => Object.values(keys).some((value) => value?.list);
    snapshots.push(
      saves({ hasHooks: false }).find((each) => hasPlacedRef(each) && each.lostRefs[0]),
    );
  }
  for (const [index, saved] of snapshots.entries())
    store(`${stem}.${index + 1}.snapshot.json`, pretty(saved), snapshotBehaviour(brain, saved));

  // Some state comes only of having others to compete with.
  const alone = new Set(snapshots.flatMap(kindsOf));
  const teams = richest(
    savesOf(new Team(brain, {}), (team) => team.save()),
    ({ members }) =>
      members.flatMap(kindsOf).filter((kind) => kind.startsWith('claim') || !alone.has(kind)),
  );
  for (const [index, saved] of brain.includes('"claim"') ? teams.entries() : [])
    store(
      `${stem}.${index + 1}.team.json`,
      `${JSON.stringify(saved)}\n`,
      teamBehaviour(brain, saved),
    );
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
  const sends = Object.entries(project.blackboard)
    .filter(([, { type }]) => type === 'event')
    .map(([event]) => ({ change: 'send', who, key: event }));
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
      changes: [{ change: 'setKey', who, key, value: true }, ...answers, ...sends],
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
      changes: [
        {
          change: 'revise',
          project: edited,
          variant: otherVariant,
          ...(!variant && { keepsValues: true }),
        },
      ],
      input: { move: [-1, 1] },
    },
  ];
  return { project, scene, seed: 11, variant, script, ticks: SCENE_TICKS };
}

async function freezeProject(name) {
  const stem = name.split('.')[0];
  const joined = await folder.joined(name);
  const { project } = joined;
  store(name, writeProject(joined.own.project), projectBehaviour(project));

  const brain = writeProject(exportBrain(project));
  store(brainOf(name), brain, brainBehaviour(brain));
  freezeSnapshots(stem, brain);

  const [variant] = Object.keys(project.variants ?? {});
  if (variant) {
    const written = writeProject(exportBrain(project, { variant }));
    store(`${stem}.${variant}.brain.json`, written, brainBehaviour(written));
  }

  const { text } = replay(designersRun(project, Object.keys(project.scenes)[0]));
  store(`${stem}.recording.json`, text, recordingBehaviour(readRecording(text).recording));

  if (stem !== FULLEST) return;
  const ofGame = recordLinkedGame(project);
  store(`${stem}.game.json`, ofGame, gameRecordingBehaviour(readRecording(ofGame).ofGame));
  writeFileSync(folder.pathOf(`${stem}.numbers.csv`), toCsv(sheetOf(joined)));
}

if (existsSync(folder.pathOf(CHECKSUMS)))
  throw new Error(`Version ${FORMAT_VERSION} is frozen already.`);
for (const name of MADE.flatMap(folder.ofKind)) rmSync(folder.pathOf(name));
for (const name of folder.ofKind('switchpoint')) await freezeProject(name);
for (const name of folder.ofKind('unsettled')) {
  const { project } = readProject(folder.text(name));
  store(name, writeProject(project), conflictBehaviour(project));
}
writeFileSync(folder.pathOf(CHECKSUMS), folder.checksums());
console.log(`The seal of version ${FORMAT_VERSION} is ${sha256(folder.checksums())}`);
