/** A small game whose every move follows from the tick alone. The frozen behaviour depends on it. */
import { createGroup, loadBrain } from '../../../runtime/brain/index.js';
import { sha256 } from './folder.js';

const DT = 0.1;

/** From 0 up to 1, and the same for the same words. */
const chance = (...words) => parseInt(sha256(words.join()).slice(0, 8), 16) / 2 ** 32;

/** Rounded, since engines may differ in the last digit of a sine. */
export function brief(value) {
  const round = (_, part) => {
    if (typeof part !== 'number') return part ?? null;
    return Number.isFinite(part) ? Number(part.toFixed(4)) : String(part);
  };
  return JSON.stringify(value, round).replaceAll('"', '');
}

function valueFor(
  { type, min = 0, max = 1, integer, values = ['north', 'south'], fields = {}, of },
  ...words
) {
  const luck = chance(...words);
  const record = (id) => ({
    id,
    ...Object.fromEntries(
      Object.entries(fields).map(([name, field]) => [name, valueFor(field, ...words, id, name)]),
    ),
  });
  return {
    number: () => Number((min + luck * (max - min)).toFixed(integer ? 0 : 2)),
    boolean: () => luck < 0.6,
    string: () => values[Math.floor(luck * values.length)],
    vector: () => [Math.round(luck * 20) - 10, 2.5, -1],
    ref: () => ({ id: of ? 'abc'[Math.floor(luck * 3)] : `thing ${Math.floor(luck * 10)}` }),
    list: () => ['a', 'b', 'c'].slice(luck < 0.5 ? 0 : 1).map(record),
  }[type]();
}

/** Such a list keeps the records that it starts with, which may have no ids. */
const isFixed = (key) => key.type === 'list' && key.default !== undefined;

export class Game {
  tick = 0;
  private events = [];

  /** `link` may wrap the loaded brain. */
  constructor(text, { tree, variant, group, seed = 7, hasHooks = true, link = (brain) => brain }) {
    this.file = JSON.parse(text);
    const each = (section, make) =>
      Object.fromEntries(Object.keys(this.file[section] ?? {}).map((name) => [name, make(name)]));
    const brain = loadBrain(text, {
      variant,
      actions: each('actions', (name) => this.action(name)),
      conditions: each(
        'conditions',
        (name) =>
          ({ args }) =>
            chance(name, brief(args), this.tick >> 2) < 0.7,
      ),
      nodes: {
        TakeTurns: {
          tick: ({ args, tickChild, childCount }) =>
            tickChild(Math.floor(this.tick / args.ticks) % childCount),
        },
      },
      ...(hasHooks && { encodeRef: ({ id }) => id, decodeRef: (id) => ({ id }) }),
      onProblem: () => this.events.push('problem'),
    });
    this.agent = link(brain).createAgent({ tree, seed, group, self: `npc ${seed}` });
  }

  /** Gives a line for each tick on which something began or ended. */
  play(ticks) {
    return Array.from({ length: ticks }, () => this.step()).filter(Boolean);
  }

  /** For a game that has not been played. Gives what was lost. */
  restore(snapshot) {
    this.tick += Math.round(snapshot.time * 10);
    return this.agent.restore(snapshot);
  }

  scores() {
    return Object.keys(this.file.decisions ?? {}).map(
      (name) => `${name} ${brief(this.agent.scores(name))}`,
    );
  }

  keys() {
    return Object.keys(this.file.blackboard).map(
      (name) => `${name} ${brief(this.agent.get(name))}`,
    );
  }

  private step() {
    this.tick++;
    for (const [name, key] of Object.entries(this.file.blackboard)) {
      if (isFixed(key) || chance(name, this.tick, 'changes') >= 0.12) continue;
      if (key.type === 'event') this.agent.send(name);
      else this.agent.set(name, valueFor(key, name, this.tick));
    }
    const status = this.agent.tick(DT);
    const events = [...this.events.splice(0), ...(status === 'running' ? [] : [status])];
    return events.length > 0 && `${this.tick}: ${events.join(', ')}`;
  }

  private action(name) {
    const note =
      (event) =>
      ({ args }) =>
        void this.events.push(`${event} ${name}${Object.keys(args).length > 0 ? brief(args) : ''}`);
    return {
      start: note('start'),
      resume: note('resume'),
      halt: note('halt'),
      tick: () => {
        const luck = chance(name, this.tick);
        return luck < 0.15 ? 'success' : luck < 0.2 ? 'failure' : 'running';
      },
    };
  }
}

const TEAM_SIZE = 3;
/** Between two members' counts of ticks, so that each has luck of its own. */
const TICKS_APART = 1000;

/** Some agents of one group, each in a game of its own. */
export class Team {
  group = createGroup();

  constructor(text, setup) {
    this.games = Array.from({ length: TEAM_SIZE }, (_, index) => {
      const game = new Game(text, { ...setup, group: this.group, seed: index + 1 });
      return Object.assign(game, { tick: index * TICKS_APART });
    });
  }

  play(ticks) {
    return Array.from({ length: ticks }, () => this.games.flatMap((game) => game.play(1))).flat();
  }

  save() {
    return { group: this.group.save(), members: this.games.map(({ agent }) => agent.save()) };
  }

  /** Gives what was lost. */
  restore({ group, members }) {
    const losses = this.group.restore(group);
    for (const [index, game] of this.games.entries()) losses.push(...game.restore(members[index]));
    return losses;
  }
}
