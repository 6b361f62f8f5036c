/** Checks on a tree alone, with the check's own steps standing in for the game. */
import { mapValues } from 'remeda';
import { BrainAgent, type LoadedBrain } from '../../brain/agent.js';
import { Program } from '../../brain/compile/program.js';
import type { BrainDefinition, NodeDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { unknownName } from '../../brain/format/suggest.js';
import { GameGroup } from '../../brain/group.js';
import type { Ticket } from '../../brain/state/claims.js';
import type { ActionTick } from '../../brain/state/host.js';
import { findKey } from '../../brain/state/keys.js';
import type { AgentState } from '../../brain/state/state.js';
import { decodeKey } from '../../link/key-values.js';
import type { GameTick } from '../../link/protocol.js';
import { TickReporter } from '../../link/tick-report.js';
import { resolveProject } from '../resolve/index.js';
import { customStandIns } from '../sandbox/custom-stand-in.js';
import { describeActivity } from './activity.js';
import {
  MOMENT_DEFAULTS,
  MOST_MOMENT_TICKS,
  needed,
  type CheckedProject,
  type CheckOf,
  type CheckOutcome,
  type MomentStep,
} from './definition.js';
import type { Titles } from './titles.js';

export type Moment = Omit<CheckOf<'moment'>, 'type'>;

/** A new agent, and the game round it. */
class MomentPlayer {
  readonly program: Program;
  readonly agent: BrainAgent;
  private readonly group = new GameGroup();
  private readonly answers = new Map<string, boolean>();
  private othersPlaces: Ticket[] = [];
  private step: MomentStep = {};

  constructor(
    brain: BrainDefinition,
    private readonly moment: Moment,
  ) {
    const { trees = {}, actions = {}, conditions = {} } = brain;
    const tree = moment.tree ?? brain.main ?? Object.keys(trees)[0];
    if (!own(trees, needed(tree, 'a tree')))
      throw new Error(unknownName('tree', tree!, Object.keys(trees)));
    this.program = new Program(brain, {
      variant: moment.variant,
      actions: mapValues(actions, (_, name) => this.action(name)),
      conditions: mapValues(conditions, (_, name) => () => this.answers.get(name) === true),
      nodes: customStandIns(brain),
    });
    this.agent = new BrainAgent(this.program, { tree, group: this.group });
  }

  /** Sets each tick up, and leaves ticking it to the caller. Gives whether it is the last. */
  *ticks(): Generator<boolean> {
    const steps = this.moment.steps?.length ? this.moment.steps : [{}];
    let left = steps.reduce((sum, { ticks = 1 }) => sum + ticks, 0);
    if (left > MOST_MOMENT_TICKS)
      throw new Error(`Its steps have ${left} ticks, and at most ${MOST_MOMENT_TICKS} are played.`);
    for (const step of steps) {
      this.begin(step);
      for (let count = step.ticks ?? 1; count > 0; count--) {
        const isLast = --left === 0;
        this.setKeys({ ...step.values, ...(isLast && this.moment.values) });
        yield isLast;
      }
    }
  }

  private begin(step: MomentStep): void {
    const { claims } = this.group;
    this.step = step;
    for (const [name, answer] of Object.entries(step.answers ?? {})) this.answers.set(name, answer);
    if (!step.places) return;
    for (const ticket of this.othersPlaces) claims.giveBack(ticket);
    this.othersPlaces = step.places.flatMap(({ name, record, count = 1 }) =>
      Array.from({ length: count }, () => claims.take({} as AgentState, name, record, Infinity)),
    );
  }

  private action(name: string): ActionTick {
    return () => {
      const { result = 'running', values } = own(this.step.actions, name) ?? {};
      this.setKeys(values);
      return result as ReturnType<ActionTick>;
    };
  }

  private setKeys(values: Record<string, unknown> = {}): void {
    const { agent } = this;
    for (const [name, value] of Object.entries(values)) {
      const { definition, event } = findKey(agent.tree.keys, name);
      if (!event) agent.set(name, decodeKey(definition, value));
      else if (value === true) agent.send(name);
    }
  }
}

/** The nodes that run or succeed on the moment's last tick, as they answer. */
export function nodesAt(brain: BrainDefinition, moment: Moment): NodeDefinition[] {
  const player = new MomentPlayer(brain, moment);
  const nodes: NodeDefinition[] = [];
  for (const isLast of player.ticks()) {
    if (isLast)
      player.agent.trace({
        exit({ definition }, status) {
          if (status !== 'failure') nodes.push(definition);
        },
      });
    player.agent.tick(moment.dt ?? MOMENT_DEFAULTS.dt);
  }
  return nodes;
}

/** As a linked game would send them, so that the editor can explain each. */
export function momentAsTicks(brain: BrainDefinition, moment: Moment): GameTick[] {
  const player = new MomentPlayer(brain, moment);
  const { agent, program } = player;
  const { dt = MOMENT_DEFAULTS.dt } = moment;
  const loaded = { program, definition: brain } as LoadedBrain;
  const reporter = new TickReporter(
    agent,
    () => loaded,
    () => true,
  );
  agent.trace(reporter.tracer());
  const ticks: GameTick[] = [];
  let time = 0;
  for (const turns = player.ticks(); !turns.next().done;) {
    reporter.begin();
    agent.tick(dt);
    time += dt;
    const report = reporter.end();
    if (report) ticks.push({ type: 'tick', agent: 1, revision: 0, time, dt, ...report });
  }
  return ticks;
}

export function checkMoment(
  project: CheckedProject,
  check: CheckOf<'moment'>,
  titles: Titles,
): CheckOutcome {
  const does = needed(check.does, 'what it should do');
  const title = describeActivity(project, does, titles);
  const nodes = nodesAt(resolveProject(project), check);
  const ok = nodes.some((node) =>
    'action' in does
      ? node.type === 'action' && node.action === does.action
      : node.id === does.node,
  );
  const instead = nodes.filter(({ type }) => type === 'action').at(-1);
  return {
    ok,
    message: ok
      ? `It does ${title}.`
      : `It does ${instead ? `"${titles.node(instead)}"` : 'nothing'}, not ${title}.`,
  };
}
