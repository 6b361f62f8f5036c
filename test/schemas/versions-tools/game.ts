/** A small game whose every move follows from the tick alone. The frozen behaviour depends on it. */
import { loadBrain } from '../../../runtime/brain/index.js';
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
  { type, min = 0, max = 1, integer, values = ['north', 'south'], fields = {} },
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
    ref: () => ({ id: `thing ${Math.floor(luck * 10)}` }),
    list: () => ['a', 'b', 'c'].slice(luck < 0.5 ? 0 : 1).map(record),
  }[type]();
}

export class Game {
  tick = 0;
  private events = [];

  constructor(text, { tree, variant }) {
    this.file = JSON.parse(text);
    const each = (section, make) =>
      Object.fromEntries(Object.keys(this.file[section] ?? {}).map((name) => [name, make(name)]));
    this.agent = loadBrain(text, {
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
      encodeRef: ({ id }) => id,
      decodeRef: (id) => ({ id }),
      onProblem: () => this.events.push('problem'),
    }).createAgent({ tree, seed: 7 });
  }

  /** Gives a line for each tick on which something began or ended. */
  play(ticks) {
    return Array.from({ length: ticks }, () => this.step()).filter(Boolean);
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
    for (const [name, key] of Object.entries(this.file.blackboard))
      if (chance(name, this.tick, 'changes') < 0.12)
        this.agent.set(name, valueFor(key, name, this.tick));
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
