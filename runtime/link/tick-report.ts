import type { BrainAgent, LoadedBrain } from '../brain/agent.js';
import { own } from '../brain/format/own.js';
import { maySetKeys } from '../brain/nodes/node-fields.js';
import type { DecisionTrace, TracedNode, Tracer } from '../brain/state/trace.js';
import { breakDown } from './breakdown.js';
import { cutLists, encodeKeys, encodeNumber, encodeTerms } from './key-values.js';
import { noteOf } from './node-notes.js';
import { attemptOf, placesOf } from './places.js';
import {
  LIMITS,
  type GameTick,
  type KeyValues,
  type Place,
  type SentBreakdown,
  type SentDecision,
  type TraceEvent,
} from './protocol.js';
import {
  decisionAt,
  formulasTestedBy,
  readsMoreThanKeys,
  termsOfDecision,
  termsOfNode,
  timesOf,
} from './readings.js';
import { Senders } from './senders.js';

/** What the editor calls each linked agent, of any link. */
export const agentNames = new WeakMap<object, string>();

const nameOfHolder = (holder: object): string => agentNames.get(holder) ?? 'an unlinked agent';
const isEmpty = (values: object): boolean => Object.keys(values).length === 0;

export type Report = Omit<GameTick, 'type' | 'agent' | 'revision' | 'time' | 'dt'>;

interface OpenReport extends Report {
  params: Record<number, KeyValues>;
  terms: Record<number, KeyValues>;
}

/** Writes down a watched agent's ticks, with all that the editor cannot work out from its keys. */
export class TickReporter {
  readonly senders: Senders;
  /** Missing between two ticks. */
  private report: OpenReport | undefined;
  private halted: string[] = [];
  private open: TracedNode[] = [];
  private entered = 0;
  /** Each key, and the places, as they were last noted. */
  private readonly keyTexts = new Map<string, string>();
  private placesText = '';

  constructor(
    private readonly agent: BrainAgent,
    private readonly brainOf: () => LoadedBrain,
    isWatched: () => boolean,
  ) {
    this.senders = new Senders(agent, isWatched);
  }

  begin(): void {
    const { agent, halted } = this;
    [this.open, this.halted, this.entered, this.placesText] = [[], [], 0, '[]'];
    this.keyTexts.clear();
    const cut = cutLists(this.brainOf().definition.blackboard, (name) => agent.get(name));
    const [keys, places] = [this.changedKeys() ?? {}, this.changedPlaces()];
    this.report = { keys, events: [], cut, halted, params: {}, terms: {}, places };
  }

  /** Nothing if nothing happened, or too much. */
  end(): Report | undefined {
    const report = this.report!;
    const { events } = report;
    this.report = undefined;
    if (events.length === 0) return undefined;
    const places = this.changedPlaces();
    if (places) events.push(['places', places]);
    return events.length <= LIMITS.events ? report : undefined;
  }

  /** Calls the game's own tracer too. */
  tracer(game: Tracer = {}): Tracer {
    return {
      force: game.force?.bind(game),
      enter: (node) => {
        if (this.report) this.noteEntry(node, this.report);
        game.enter?.(node);
      },
      exit: (node, status) => {
        const note = noteOf(node, this.agent, this.brainOf().program.declared.keys);
        if (note) this.note(['note', note]);
        this.note(['exit', status], maySetKeys(node.definition));
        this.open.pop();
        game.exit?.(node, status);
      },
      halt: (node) => {
        if (!this.report) this.halted.push(node.instance);
        this.note(['halt', node.instance], maySetKeys(node.definition));
        game.halt?.(node);
      },
      transition: (node, index) => {
        this.note(['transition', index]);
        game.transition?.(node, index);
      },
      decide: (trace) => {
        if (this.report) this.note(['decide', this.sentDecision(trace)], true);
        game.decide?.(trace);
      },
      claim: (node, trace) => {
        this.note(['claim', attemptOf(trace, nameOfHolder)]);
        game.claim?.(node, trace);
      },
      problem: (problem) => {
        this.note(['problem', problem.message.slice(0, LIMITS.text)]);
        game.problem?.(problem);
      },
    };
  }

  private note(event: TraceEvent, mayHaveWritten = false): void {
    const { report } = this;
    if (!report) return;
    // The clock has moved and the events are raised only once the agent's tick has begun.
    if (report.events.length === 0) {
      report.times = encodeTerms(timesOf(this.agent, this.brainOf().program));
      report.arrivals = this.senders.takeArrivals();
      if (event[0] === 'enter') report.keys = { ...report.keys, ...this.changedKeys() };
    }
    const keys = mayHaveWritten && this.changedKeys();
    if (keys) report.events.push(['keys', keys]);
    report.events.push(event);
  }

  private noteEntry(node: TracedNode, report: OpenReport): void {
    const { agent } = this;
    const place = this.entered++;
    this.open.push(node);
    this.note(['enter', node.instance]);
    if (formulasTestedBy(node.definition).length === 0) return;
    let use = node.parent;
    while (use && use.definition.type !== 'subtree') use = use.parent;
    const tree = use?.definition.type === 'subtree' ? use.definition.tree : agent.tree.name;
    const params = own(this.brainOf().definition.trees, tree ?? '')?.params;
    if (params)
      report.params[place] = encodeKeys(params, (name) => node.keys.get(name)?.read(agent));
    const terms = termsOfNode(node, agent);
    if (!isEmpty(terms)) report.terms[place] = encodeTerms(terms);
  }

  private sentDecision(trace: DecisionTrace): SentDecision {
    const { agent } = this;
    const { program, definition: brain } = this.brainOf();
    const definition = own(brain.decisions, trace.decision);
    const decision = decisionAt(this.open.at(-1), trace.decision, agent, program);
    const terms = termsOfDecision(decision, definition, program.declared.keys, agent);
    if (!trace.params && !readsMoreThanKeys(definition)) return trace;
    const breakdowns = decision.options.map((option): [string, SentBreakdown] => {
      const { curves, ...rest } = breakDown(option, agent);
      const sent = curves.map(({ raw, x, value }) => ({
        raw: typeof raw === 'number' ? encodeNumber(raw) : raw,
        x: encodeNumber(x),
        value,
      }));
      return [option.id, { ...rest, curves: sent }];
    });
    return {
      ...trace,
      params: trace.params && encodeKeys(definition?.params, (name) => trace.params![name]),
      terms: encodeTerms(terms),
      breakdowns: Object.fromEntries(breakdowns),
    };
  }

  private changedKeys(): KeyValues | undefined {
    const keys = encodeKeys(this.brainOf().definition.blackboard, (name) => this.agent.get(name));
    const changed = Object.entries(keys).filter(([name, value]) => {
      const [before, text] = [this.keyTexts.get(name), JSON.stringify(value)];
      this.keyTexts.set(name, text);
      return text !== before;
    });
    return changed.length > 0 ? Object.fromEntries(changed) : undefined;
  }

  private changedPlaces(): Place[] | undefined {
    const places = placesOf(this.agent, nameOfHolder);
    const [before, text] = [this.placesText, JSON.stringify(places)];
    this.placesText = text;
    return text === before ? undefined : places;
  }
}
