// The GDScript runtime against the same logic written by hand, in one run of Godot. As in
// ../runtime, a tick includes giving each NPC its inputs, and Switchpoint also pays to set its keys.
import { createProject } from '../../godot/godot.mjs';
import { importBuilt, median } from '../measure.mjs';
import { atMost, judged, printTable, times } from '../report.mjs';
import { ROWS, SCENARIOS } from '../runtime/scenarios.mjs';

const TITLES = { guard: 'Guard', crowd: 'Crowd' };

async function describeScenario(name) {
  const { exportBrain } = await importBuilt('schemas/export/resolve.js');
  const scenario = SCENARIOS[name]();
  const rows = Array.from({ length: ROWS }, (_, row) => {
    const npc = scenario.createNpc();
    scenario.sense(npc, row);
    return npc;
  });
  const columns = ['health', 'ticksSeen', 'distance'].map((key) => [
    key,
    rows.map((npc) => npc[key]),
  ]);
  return {
    ...Object.fromEntries(columns),
    brain: JSON.stringify(exportBrain(scenario.file)),
    tree: scenario.tree,
    agents: scenario.agents,
    actionTicks: rows[0].actionTicks,
  };
}

function rowOf(name, { rounds, bytes }) {
  const over = (figure) => median(rounds.map((round) => figure(...round)));
  const ratio = over((_, byHand, byBrain) => byBrain / byHand);
  const isJudged = name === 'guard';
  return [
    TITLES[name],
    over((_, __, byBrain) => byBrain).toFixed(2),
    over((_, byHand) => byHand).toFixed(2),
    isJudged ? atMost(ratio, 16) : times(ratio),
    times(over((inputs, byHand, byBrain) => (byBrain - inputs) / (byHand - inputs))),
    isJudged ? judged(bytes.toFixed(0), bytes <= 4000, 4000) : bytes.toFixed(0),
  ];
}

export async function benchGodot() {
  const project = await createProject({ copy: { bench: 'test/bench/godot' } });
  try {
    const rows = [];
    let version;
    for (const name of Object.keys(TITLES)) {
      project.write('scenario.json', JSON.stringify(await describeScenario(name)));
      const result = JSON.parse((await project.run('bench/main.gd', { seconds: 600 })).stdout);
      if (!result.agree) throw new Error(`In "${name}", the brain chose otherwise than the code.`);
      rows.push(rowOf(name, result));
      version = result.version;
    }
    printTable(
      `One agent's tick in Godot ${version}`,
      ['Tree', 'Switchpoint, µs', 'By hand, µs', 'Ratio', 'Less the inputs', 'Bytes an agent'],
      rows,
    );
  } finally {
    project.remove();
  }
}
