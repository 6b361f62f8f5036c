// What every contender runs. A scenario has a brain, its inputs, and the same logic in JavaScript:
// `tests` holds a function for each formula, for the peers, and `byHand` is the whole tree.

import { example, seededRandom } from '../measure.mjs';

export const ROWS = 4096;
let columns = 0;

/** Inputs are drawn beforehand, and each NPC reads them from its own starting row. */
function column(draw, ticksHeld = 1) {
  const random = seededRandom(++columns);
  const values = new Float64Array(ROWS);
  for (let row = 0; row < ROWS; row += ticksHeld) values.fill(draw(random()), row, row + ticksHeld);
  return values;
}

export const rowOf = (npc, tick) => (npc * 61 + tick) % ROWS;

/** Notes the choice, and says whether the action is over. */
export function perform(npc, action) {
  npc.busy = npc.choice === action ? npc.busy + 1 : 1;
  npc.choice = action;
  return npc.busy % npc.actionTicks === 0;
}

function guard({ actionTicks, ticksHeld }) {
  const health = column((chance) => chance * 100, ticksHeld);
  const ticksSeen = column((chance) => Math.max(0, Math.floor(chance * 10) - 4), ticksHeld);
  const distance = column((chance) => chance * 5);
  const actions = ['flee', 'attack', 'chase', 'search', 'patrol'];
  const [FLEE, ATTACK, CHASE, SEARCH, PATROL] = actions.keys();
  return {
    file: example('guard'),
    tree: 'priorities',
    agents: 10_000,
    actions,
    createNpc: () => ({
      choice: -1,
      busy: 0,
      actionTicks,
      health: 0.5,
      seesPlayer: false,
      ticksSeen: 0,
      distance: 0.5,
      suspicious: false,
    }),
    sense(npc, row) {
      npc.health = health[row];
      npc.ticksSeen = ticksSeen[row];
      npc.seesPlayer = ticksSeen[row] > 0;
      npc.distance = distance[row];
    },
    keySetter: (keys) => (agent, npc) => {
      agent.set(keys.health, npc.health);
      agent.set(keys.ticksSeen, npc.ticksSeen);
      agent.set(keys.seesPlayer, npc.seesPlayer);
      agent.set(keys.distance, npc.distance);
    },
    tests: {
      'health <= 25': (npc) => npc.health <= 25,
      'ticksSeen >= 3': (npc) => npc.ticksSeen >= 3,
      'distance <= 1.5': (npc) => npc.distance <= 1.5,
      suspicious: (npc) => npc.suspicious,
    },
    byHand(npc) {
      if (npc.health <= 25) perform(npc, FLEE);
      else if (npc.ticksSeen >= 3) {
        npc.suspicious = true;
        perform(npc, npc.distance <= 1.5 ? ATTACK : CHASE);
      } else if (npc.suspicious) npc.suspicious = !perform(npc, SEARCH);
      else perform(npc, PATROL);
    },
  };
}

/** Ten guarded groups of sixteen tested actions, and a fallback: 502 nodes. */
function bigTree() {
  const groups = Array.from({ length: 10 }, (_, index) => (index + 1) / 10);
  const steps = Array.from({ length: 16 }, (_, index) => (index + 1) / 16);
  const actions = ['rest', ...groups.flatMap((_, g) => steps.map((_, s) => `do${g}_${s}`))];
  const mood = column((chance) => chance * 1.05, 16);
  const need = column((chance) => chance, 4);
  const branch = (limit, group) => ({
    type: 'guard',
    when: `mood < ${limit}`,
    children: [
      {
        type: 'selector',
        children: steps.map((step, index) => ({
          type: 'sequence',
          children: [
            { type: 'condition', when: `need < ${step}` },
            { type: 'action', action: `do${group}_${index}` },
          ],
        })),
      },
    ],
  });
  const children = [...groups.map(branch), { type: 'action', action: 'rest' }];
  return {
    file: {
      format: 'switchpoint-brain',
      version: 1,
      blackboard: { mood: { type: 'number' }, need: { type: 'number' } },
      trees: { main: { root: { type: 'selector', children } } },
    },
    tree: 'main',
    agents: 1000,
    actions,
    createNpc: () => ({ choice: -1, busy: 0, actionTicks: 1, mood: 0.5, need: 0.5 }),
    sense(npc, row) {
      npc.mood = mood[row];
      npc.need = need[row];
    },
    keySetter: (keys) => (agent, npc) => {
      agent.set(keys.mood, npc.mood);
      agent.set(keys.need, npc.need);
    },
    tests: Object.fromEntries([
      ...groups.map((limit) => [`mood < ${limit}`, (npc) => npc.mood < limit]),
      ...steps.map((limit) => [`need < ${limit}`, (npc) => npc.need < limit]),
    ]),
    byHand(npc) {
      for (let group = 0; group < groups.length; group++) {
        if (npc.mood >= groups[group]) continue;
        for (let step = 0; step < steps.length; step++)
          if (npc.need < steps[step]) return perform(npc, 1 + group * steps.length + step);
      }
      return perform(npc, 0);
    },
  };
}

/** The Fighter's decision. No peer has one, so they test what `choose` gives. */
function utility() {
  const health = column((chance) => chance);
  const flags = column((chance) => Math.floor(chance * 16));
  const actions = ['attack', 'takeCover', 'heal', 'patrol'];
  const ACTION_OF = { attack: 0, cover: 1, heal: 2, none: 3 };
  const { format, version, blackboard, decisions } = example('fighter');
  // The peers keep no times.
  decisions.combat.options.find(({ id }) => id === 'cover').when = 'enemyVisible and not inCover';
  const leaf = (action, option) => ({ type: 'action', action, case: option });
  const options = [leaf('attack', 'attack'), leaf('takeCover', 'cover'), leaf('heal', 'heal')];
  const children = [{ type: 'utility', decision: 'combat', children: options }, leaf('patrol')];
  function choose(npc) {
    if (!npc.enemyVisible) return 'none';
    const attack = 0.4 + 0.6 * npc.health;
    const cover = npc.inCover ? 0 : 0.9 - 0.6 * npc.health;
    const heal = npc.potions > 0 ? 1 - npc.health : 0;
    if (attack >= cover && attack >= heal) return 'attack';
    return cover >= heal ? 'cover' : 'heal';
  }
  return {
    file: {
      format,
      version,
      blackboard,
      decisions,
      trees: { main: { root: { type: 'selector', children } } },
    },
    tree: 'main',
    agents: 10_000,
    actions,
    createNpc: () => ({
      choice: -1,
      busy: 0,
      actionTicks: 1,
      health: 0.5,
      enemyVisible: true,
      inCover: false,
      potions: 1,
    }),
    sense(npc, row) {
      npc.health = health[row];
      npc.enemyVisible = flags[row] > 1;
      npc.inCover = (flags[row] & 1) === 1;
      npc.potions = flags[row] & 2;
    },
    keySetter: (keys) => (agent, npc) => {
      agent.set(keys.health, npc.health);
      agent.set(keys.enemyVisible, npc.enemyVisible);
      agent.set(keys.inCover, npc.inCover);
      agent.set(keys.potions, npc.potions);
    },
    choose,
    byHand: (npc) => perform(npc, ACTION_OF[choose(npc)]),
  };
}

/** Every member writes a shared key, tests it, listens for an event and wants one of two places. */
function groupsOf(groupSize) {
  const threat = column((chance) => chance, 8);
  const actions = ['stagger', 'attack', 'circle'];
  const [stagger, attack, circle] = actions.map((action) => ({ type: 'action', action }));
  const claim = { type: 'claim', name: 'attack', max: 2, children: [attack] };
  const children = [
    { type: 'on', event: 'hit', children: [stagger] },
    { type: 'guard', when: 'threat > 0.5 and since(threat) < 5', children: [claim] },
    circle,
  ];
  return {
    file: {
      format: 'switchpoint-brain',
      version: 2,
      blackboard: { threat: { type: 'number', shared: true }, hit: { type: 'event' } },
      trees: { main: { root: { type: 'selector', children } } },
    },
    tree: 'main',
    agents: 10_000,
    groupSize,
    actions,
    createNpc: () => ({ choice: -1, busy: 0, actionTicks: 30, threat: 0.5 }),
    sense(npc, row) {
      npc.threat = threat[row];
    },
    keySetter: (keys) => (agent, npc) => agent.set(keys.threat, npc.threat),
  };
}

export const SCENARIOS = {
  guard: () => guard({ actionTicks: 1, ticksHeld: 1 }),
  crowd: () => guard({ actionTicks: 30, ticksHeld: 64 }),
  bigTree,
  utility,
  groupsOf10: () => groupsOf(10),
  groupsOf100: () => groupsOf(100),
  groupsOf10000: () => groupsOf(10_000),
};
