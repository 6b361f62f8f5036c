/** Turns a moment of a game's run into a check, with as little of what led to it as it needs. */
import { isDeepEqual, omitBy, pickBy } from 'remeda';
import { Program } from '../../brain/compile/program.js';
import type { CompiledTree } from '../../brain/compile/tree-compiler.js';
import type { BrainDefinition, NodeDefinition } from '../../brain/format/definition.js';
import { own } from '../../brain/format/own.js';
import { defaultValue } from '../../brain/format/values.js';
import { encodeKeys } from '../../link/key-values.js';
import type { GameTick, KeyValues } from '../../link/protocol.js';
import { significant } from '../analysis/rounding.js';
import { MOST_MOMENT_TICKS, type MomentStep } from './definition.js';
import { nodesAt, type Moment } from './moment.js';

/** A check is part of the project's file, which must stay small. */
const MOST_BYTES = 200_000;

const isEmpty = (part: unknown): boolean => Object.keys(part ?? {}).length === 0;

function changesFrom<T>(before: Record<string, T>, now: Record<string, T>): Record<string, T> {
  return omitBy(now, (value, name) => isDeepEqual(own<unknown>(before, name), value));
}

/** Reads ticks in order, and keeps of each what the game did and the tree did not. */
class StepReader {
  readonly steps: MomentStep[] = [];
  /** The keys that the game has set, as they were when the last tick began. */
  readonly gameValues: KeyValues = {};
  private keys: KeyValues;
  private answers: Record<string, boolean> = {};
  private places: MomentStep['places'] = [];

  constructor(
    private readonly brain: BrainDefinition,
    private readonly nodes: CompiledTree['nodes'],
  ) {
    const { blackboard = {} } = brain;
    this.keys = encodeKeys(blackboard, (name) => defaultValue(blackboard[name]!));
  }

  read(tick: GameTick): void {
    const values = this.takeKeys(tick.keys);
    for (const name of Object.keys(this.gameValues)) this.gameValues[name] = this.keys[name];
    if (this.steps.length > 0) Object.assign(this.gameValues, values);
    const places = (tick.places ?? []).flatMap(({ name, record, others }) =>
      others.length > 0 && record !== null
        ? { name, ...(record !== undefined && { record }), count: others.length }
        : [],
    );
    const step: MomentStep = {
      ...omitBy({ values, ...this.takeCallbacks(tick) }, isEmpty),
      ...(!isDeepEqual(this.places, places) && { places }),
    };
    this.places = places;
    const last = this.steps.at(-1);
    const { ticks = 1, ...lastDid } = last ?? {};
    if (last && isDeepEqual(lastDid as MomentStep, step)) last.ticks = ticks + 1;
    else this.steps.push(step);
  }

  /** An event is over by the next tick. */
  private takeKeys(sent: KeyValues): KeyValues {
    const { blackboard } = this.brain;
    const known = pickBy(sent, (_, name) => own(blackboard, name) !== undefined);
    const changes = changesFrom(this.keys, known);
    for (const [name, value] of Object.entries(changes))
      if (blackboard![name]!.type !== 'event') this.keys[name] = value;
    return changes;
  }

  private takeCallbacks({ events }: GameTick): Pick<MomentStep, 'actions' | 'answers'> {
    const open: (NodeDefinition | undefined)[] = [];
    const actions = new Map<string, NonNullable<MomentStep['actions']>[string]>();
    const answers = { ...this.answers };
    let values: KeyValues = {};
    for (const [kind, value] of events) {
      if (kind === 'enter') open.push(this.nodes.get(value)?.traced.definition);
      const node = kind === 'exit' ? open.pop() : undefined;
      if (kind === 'exit' && node?.type === 'action' && (value !== 'running' || !isEmpty(values)))
        actions.set(node.action!, {
          ...(value !== 'running' && { result: value }),
          ...(!isEmpty(values) && { values }),
        });
      if (node?.type === 'condition' && node.call !== undefined)
        answers[node.call] = value === 'success';
      values = kind === 'keys' ? this.takeKeys(value) : {};
    }
    const changed = changesFrom(this.answers, answers);
    this.answers = answers;
    return { actions: Object.fromEntries(actions), answers: changed };
  }
}

/**
 * `ticks` end with the moment, in which the game's agent did `action`. Gives nothing if no stretch of
 * them brings a new agent to that.
 */
export function momentOfGame(
  brain: BrainDefinition,
  { tree, variant }: Pick<Moment, 'tree' | 'variant'>,
  all: GameTick[],
  action: string,
): Moment | undefined {
  const program = new Program(brain, { variant });
  const { nodes } = program.tree(tree ?? program.mainTree, false);
  const ticks = all
    .filter(({ events }) => events.some(([kind]) => kind === 'enter'))
    .slice(-MOST_MOMENT_TICKS);
  const isQuietEvent = (value: unknown, name: string): boolean =>
    value === false && brain.blackboard![name]!.type === 'event';
  for (let count = 1; count < 2 * ticks.length; count *= 2) {
    const [reader, stretch] = [new StepReader(brain, nodes), ticks.slice(-count)];
    for (const tick of stretch) reader.read(tick);
    const { steps, gameValues } = reader;
    const isAlone = stretch.length === 1;
    const values = isAlone ? steps[0]!.values : omitBy(gameValues, isQuietEvent);
    if (isAlone) delete steps[0]!.values;
    const dt = significant(stretch.reduce((sum, tick) => sum + tick.dt, 0) / stretch.length, 9);
    const moment: Moment = {
      tree,
      variant,
      does: { action },
      ...(!isEmpty(values) && { values }),
      ...(!(isAlone && isEmpty(steps[0])) && { dt, steps }),
    };
    if (JSON.stringify(moment).length > MOST_BYTES) return undefined;
    const done = nodesAt(brain, moment)
      .filter(({ type }) => type === 'action')
      .at(-1);
    if (done?.type === 'action' && done.action === action) return moment;
  }
  return undefined;
}
