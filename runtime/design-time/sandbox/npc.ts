import { BrainAgent } from '../../brain/agent.js';
import type { Program } from '../../brain/compile/program.js';
import { clamp } from '../../brain/curves/math.js';
import type { Formula, ValueType } from '../../brain/format/definition.js';
import { identityOf } from '../../brain/format/records.js';
import { defaultValue, mismatch, rangeOf } from '../../brain/format/values.js';
import type { Ticket } from '../../brain/state/claims.js';
import { nextRandom } from '../../brain/state/random.js';
import { RANDOM } from '../../brain/state/state.js';
import { takeNewStartingValues } from '../../link/starting-values.js';
import { Actor } from './bodies/actor.js';
import type { Stage } from './bodies/stage.js';
import type { BoundKeys, PreviewBrains } from './brains.js';
import type { EventSource } from './event-log.js';
import { FACTS, isMeter, readChange } from './facts/index.js';
import type { KeyBinding } from './format/bindings.js';
import type { NpcDefinition, PickupDefinition, PlayableProject } from './format/scene.js';
import { withinRange, type BoundCall } from './format/settings.js';
import type { Team } from './team.js';
import { TickLog } from './tick-log.js';

/** An actor with a brain. Bindings and values that do not fit are skipped; `checkScenes` names them. */
export class Npc extends Actor {
  readonly agent: BrainAgent;
  program: Program;
  private boundKeys: BoundKeys;
  readonly log: TickLog = new TickLog(this);
  /** The designer's answers to the game conditions that follow no fact. */
  readonly answers = new Map<string, boolean>();

  /** As they were in its latest tick. The designer may have changed them since. */
  playedWith:
    { project: PlayableProject; variant: string | undefined; heldKeys: string[] } | undefined =
    undefined;

  /** Takes the place of its next tick. */
  standIn: (() => void) | undefined = undefined;
  /** The places that a game's group holds, taken here in its stead. */
  standInTickets: Ticket[] = [];

  /** As its team's, for the keys that are not shared. */
  private readonly own = { heldKeys: new Set<string>(), writtenKeys: new Set<string>() };
  /** Readings that have all been written once, while none of its own keys is held. */
  private routineReadings: object | undefined = undefined;
  private readonly luck: { cells: number[] };

  constructor(
    definition: NpcDefinition,
    stage: Stage,
    private brains: PreviewBrains,
    seed: number,
    public ownTeam: Team,
  ) {
    super(definition, stage);
    this.program = brains.program(definition.variant);
    this.boundKeys = brains.boundKeys(definition.variant, this.tree);
    this.luck = { cells: Array.from({ length: RANDOM + 1 }, () => (seed ^ 0x5bd1e995) >>> 0) };
    this.agent = new BrainAgent(this.program, {
      tree: this.tree,
      seed,
      self: this,
      group: ownTeam.group,
    });
    this.agent.trace(this.log);
    // One who is added to a playing scene finds the team's keys as they are.
    for (const [name, value] of Object.entries(definition.values ?? {}))
      if (stage.tick === 0 || !this.isShared(name)) this.setKey(name, value);
  }

  get tree(): string | undefined {
    const { tree } = this.definition;
    return tree !== undefined && this.program.declared.trees.has(tree)
      ? tree
      : this.program.mainTree;
  }

  get project(): PlayableProject {
    return this.brains.project;
  }

  private get keyBindings(): ReadonlyMap<string, KeyBinding> {
    return this.brains.keyBindings(this.definition.variant);
  }

  get blackboard(): Record<string, unknown> {
    return Object.fromEntries(
      [...this.program.declared.keys].map(([name, key]) => [name, key.read(this.agent)]),
    );
  }

  /** Keys that the designer has set, and that their facts leave alone until released. */
  get heldKeys(): string[] {
    return [...new Set([...this.own.heldKeys, ...this.ownTeam.heldKeys])].filter((name) =>
      this.homeOf(name).heldKeys.has(name),
    );
  }

  get chosenIds(): unknown[] {
    return [...this.program.declared.keys.values()].flatMap(({ definition, held, read }) =>
      definition.type === 'ref' ? [identityOf((held ?? read)(this.agent))] : [],
    );
  }

  getKey(name: string): unknown {
    return this.program.declared.keys.get(name)?.read(this.agent);
  }

  /** From 0 to 1, of its first key that follows the suspicion. */
  get suspicion(): number | undefined {
    for (const [name, { fact }] of this.keyBindings) {
      const key = fact === 'suspicion' && this.program.declared.keys.get(name)?.definition;
      if (!key || key.type !== 'number') continue;
      const [low, high] = rangeOf(key);
      return clamp(((this.getKey(name) as number) - low) / (high - low), 0, 1);
    }
    return undefined;
  }

  workOut(formula: Formula, type: ValueType, call?: BoundCall): unknown {
    const formulas = this.brains.formulas(this.definition.variant);
    const value = formulas.workOut(formula, type, this.agent, call);
    if (typeof value !== 'number') return value;
    const usable = withinRange(value);
    if (call && !Number.isFinite(value))
      this.log.problems.push(
        `In a binding, ${formula.expr} is ${value}, so it counts as ${usable}.`,
      );
    return usable;
  }

  nextRandom(): number {
    return nextRandom(this.luck);
  }

  setKey(name: string, value: unknown): void {
    const key = this.program.declared.keys.get(name);
    if (!key || mismatch(key.definition, value)) return;
    key.write?.(this.agent, value);
    this.homeOf(name).writtenKeys.add(name);
  }

  /** A shared event reaches the whole team. */
  send(event: string, from: EventSource): void {
    const key = this.program.declared.keys.get(event)?.event;
    if (!key || (this.isDown && !this.isShared(event))) return;
    key.send(this.agent);
    const { events } = this.log;
    events.expect(event, from);
    if (this.isShared(event))
      events.expectInTeam(event, from.kind === 'sense' ? { kind: 'npc', who: this.id } : from);
  }

  holdKey(name: string, value: unknown): void {
    const fact = this.keyBindings.get(name)?.fact;
    if (fact && !isMeter(fact)) this.homeOf(name).heldKeys.add(name);
    this.routineReadings = undefined;
    this.setKey(name, value);
  }

  releaseKey(name: string): void {
    this.homeOf(name).heldKeys.delete(name);
  }

  setKeys(values: Record<string, unknown> = {}): void {
    for (const [name, value] of Object.entries(values)) this.setKey(name, value);
  }

  /** Each stays within its key's lowest and highest. A key that follows the health changes the health. */
  addToKeys(changes: Record<string, number> = {}, times = 1): void {
    for (const [name, change] of Object.entries(changes)) {
      const {
        type,
        min = -Infinity,
        max = Infinity,
      } = this.program.declared.keys.get(name)?.definition ?? {};
      if (type !== 'number') continue;
      const fact = this.keyBindings.get(name)?.fact;
      if (fact === 'health' || fact === 'healthFraction')
        this.setHealth(this.health + change * times * (fact === 'health' ? 1 : this.maxHealth));
      this.setKey(name, clamp((this.getKey(name) as number) + change * times, min, max));
    }
  }

  override take(pickup: PickupDefinition): void {
    super.take(pickup);
    this.addToKeys(pickup.effects);
  }

  sense(): void {
    this.awareness.update(this.perceiver);
    if (this.isDown) return;
    for (const { name, binding } of this.boundKeys.moments) {
      const sensed = FACTS[binding.fact].moment?.(this);
      if (sensed) this.send(name, { kind: 'sense', sensed });
    }
  }

  /** A shared meter moves as fast in a team of any size: as it does for the member who raises it most. */
  moveKeys(): void {
    if (this.isDown) return;
    for (const { name, binding, key: declared } of this.boundKeys.meters) {
      const key = declared.definition;
      if (key.shared && this.ownTeam.leader !== this) continue;
      if (!FACTS[binding.fact].isShare) {
        this.addToKeys({ [name]: readChange(binding, this) });
        continue;
      }
      const members = key.shared ? this.ownTeam.members.filter(({ isDown }) => !isDown) : [this];
      const change = Math.max(...members.map((member) => readChange(binding, member)));
      const [low, high] = rangeOf(key);
      this.setKey(name, clamp((this.getKey(name) as number) + change * (high - low), low, high));
    }
  }

  /** Copies the bound facts to the blackboard. A team's first member does that for the shared keys. */
  readFacts(): void {
    const { ownTeam } = this;
    const { readings } = this.boundKeys;
    // In a crowd, looking into each NPC's own sets at every tick would take longer than the facts.
    const isRoutine = this.routineReadings === readings;
    for (const { name, binding, key, read } of readings) {
      const { definition } = key;
      const home = definition.shared ? ownTeam : isRoutine ? undefined : this.own;
      if (home?.heldKeys.has(name) || (definition.shared && ownTeam.members[0] !== this)) continue;
      const fact = definition.shared ? ownTeam.readFact(binding) : read(this);
      const value = fact ?? defaultValue(definition);
      if (mismatch(definition, value)) continue;
      key.write?.(this.agent, value);
      home?.writtenKeys.add(name);
    }
    if (!isRoutine && this.own.heldKeys.size === 0) this.routineReadings = readings;
  }

  act(): void {
    this.locomotion.beginTick();
    if (this.stage.explains)
      this.playedWith = {
        project: this.project,
        variant: this.definition.variant,
        heldKeys: this.heldKeys,
      };
    if (this.standIn) return this.standIn();
    this.log.record(this.tickBrain);
  }

  /** Takes on an edited project without leaving its place in the scene. */
  revise(definition: NpcDefinition, brains: PreviewBrains, keepsValues: boolean): void {
    const { keys } = this.agent.tree;
    this.redefine(definition);
    this.brains = brains;
    this.program = brains.program(definition.variant);
    this.boundKeys = brains.boundKeys(definition.variant, this.tree);
    this.agent.switchTo(this.program, this.tree);
    if (keepsValues) return;
    // A shared key starts as the first member has it, whose variant may not be the others'.
    const isSet = (name: string): boolean =>
      this.homeOf(name).writtenKeys.has(name) ||
      (this.isShared(name) && this.ownTeam.members[0] !== this);
    takeNewStartingValues(this.agent, this.program, keys, isSet);
  }

  /** What it runs is halted only if its tree has a part in teamwork. */
  joinTeam(team: Team): void {
    if (team === this.ownTeam) return;
    this.ownTeam = team;
    const { agent } = this;
    if (agent.tree.layout.needsGroup || agent.tree.hasUpkeep) agent.regroup(team.group);
    else agent.group = team.group;
  }

  private readonly tickBrain = (): void => {
    if (this.isDown) this.lieDown();
    else this.agent.tick(this.stage.dt);
  };

  /** Its clock stands still, so nothing else would end its last tick's events. */
  private lieDown(): void {
    this.agent.halt();
    for (const { event } of this.program.declared.keys.values()) event?.raise(this.agent, false);
  }

  private isShared(name: string): boolean {
    return this.program.declared.sharedKeys.has(name);
  }

  private homeOf(name: string): Pick<Team, 'heldKeys' | 'writtenKeys'> {
    return this.isShared(name) ? this.ownTeam : this.own;
  }
}
