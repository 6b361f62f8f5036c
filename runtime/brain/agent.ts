import type { Agent, AgentOptions, Brain } from './api.js';
import { outlineOf, type Outline } from './carry/outline.js';
import type { AgentArrays } from './carry/remember.js';
import { swapState } from './carry/swap.js';
import type { Program } from './compile/program.js';
import type { CompiledTree } from './compile/tree-compiler.js';
import type { Status } from './format/definition.js';
import { holdsGameObjects } from './format/key-types.js';
import { describeValue } from './format/suggest.js';
import { GameGroup } from './group.js';
import { callbackKeysOf } from './nodes/callback-keys.js';
import { readSnapshot } from './snapshots/restore.js';
import { takeSnapshot } from './snapshots/save.js';
import type { Loss, Snapshot } from './snapshots/snapshot.js';
import { AgentGroup } from './state/group.js';
import type { KeyHandle } from './state/host.js';
import { FoundKey, nameOf } from './state/key-access.js';
import { catchUp } from './state/layout.js';
import { newMemory } from './state/new-memory.js';
import { isRunOutdated } from './state/shared-keys.js';
import { DT, RANDOM, TIME, type AgentState } from './state/state.js';
import type { Tracer } from './state/trace.js';

export interface LoadedBrain extends Brain {
  readonly program: Program;
  /** Takes the seed that its next unseeded agent would get. */
  nextSeed(): number;
}

/** An agent's phases. They are numbers, which cost least to store. */
const [RESTING, BUSY, HALT_WANTED] = [0, 1, 2];

export class BrainAgent implements Agent, AgentState {
  cells: number[];
  objects: unknown[];
  self: unknown;
  tracer: AgentState['tracer'] = undefined;
  record: AgentState['record'] = undefined;
  preempt: AgentState['preempt'] = undefined;
  fault: AgentState['fault'] = undefined;
  tree: CompiledTree;
  group: AgentGroup | undefined;
  private phase = RESTING;
  /** For the cleanups that a restore lost, while their writes wait for the group. */
  private writeLater: (() => void) | undefined = undefined;

  constructor(
    private program: Program,
    { tree = program.mainTree, seed = 1, self, group }: AgentOptions = {},
  ) {
    if (!Number.isInteger(seed))
      throw new TypeError(`The seed must be a whole number, but is ${describeValue(seed)}.`);
    if (group !== undefined && !(group instanceof GameGroup))
      throw new TypeError(`A group comes from createGroup(), but this is ${describeValue(group)}.`);
    this.tree = program.tree(tree, false);
    group?.check(program.declared);
    ({ cells: this.cells, objects: this.objects } = newMemory(this.tree.layout));
    this.cells[RANDOM] = seed >>> 0;
    this.self = self;
    this.group = group;
    this.join();
  }

  get(key: string | KeyHandle): unknown {
    if (this.phase !== RESTING) this.noteUse(nameOf(key));
    return this.tree.access.get(this, key);
  }

  set(key: string | KeyHandle, value: unknown): void {
    const isQuick = key instanceof FoundKey && key.keys === this.tree.keys;
    if (!isQuick || !key.stored?.take(this, value)) this.tree.access.set(this, key, value);
  }

  send(event: string | KeyHandle): void {
    this.tree.access.send(this, event);
  }

  tick(dt: number): Status {
    if (this.phase !== RESTING || !Number.isFinite(dt) || dt < 0) this.refuseTick(dt);
    const { root, runningCell, hasUpkeep } = this.tree;
    const before = this.cells[TIME]!;
    this.cells[TIME] = before + dt;
    this.cells[DT] = dt;
    if (hasUpkeep) this.beginTick(before);
    if (!root) return 'success';
    let status: Status;
    try {
      this.phase = BUSY;
      status = root.tick(this);
      this.cells[runningCell] = status === 'running' ? 1 : 0;
      if (this.isHaltWanted()) this.haltRoot();
    } finally {
      this.phase = RESTING;
      this.preempt = undefined;
    }
    if (this.fault) this.throwFault();
    return status;
  }

  decide(name: string): string | null {
    const decision = this.program.decision(name);
    return decision.optionId(decision.decide(this));
  }

  scores(name: string): Record<string, number> {
    return this.program.decision(name).scoresOf(this);
  }

  halt(): void {
    if (this.phase !== RESTING) {
      this.phase = HALT_WANTED;
      return;
    }
    this.endLostCleanups();
    try {
      this.phase = BUSY;
      this.haltRoot();
    } finally {
      this.phase = RESTING;
    }
    this.throwFault();
  }

  save(): Snapshot {
    this.refuseInCallback('save');
    this.endLostCleanups();
    catchUp(this);
    return takeSnapshot(this, this.program, this.outline());
  }

  restore(snapshot: Snapshot): Loss[] {
    this.refuseInCallback('restore');
    const restorable = readSnapshot(snapshot, this.program, this.outline());
    const { group } = this;
    // A run from before the group was restored must not clean up in the restored keys.
    if (group instanceof GameGroup && isRunOutdated(this)) group.keepingValues(() => this.halt());
    else this.halt();
    this.moveInto(restorable.memory, this.program, this.tree);
    const { losses, writeLater } = restorable.settle(this, group instanceof GameGroup);
    this.writeLater = writeLater;
    return losses;
  }

  trace(tracer: Tracer | undefined): void {
    this.tracer = tracer;
    this.tree = this.program.tree(this.tree.name, tracer !== undefined);
  }

  swap(brain: Pick<Brain, 'definition'>): void {
    this.switchTo((brain as LoadedBrain).program, this.tree.name);
  }

  switchTo(program: Program, treeName = program.mainTree): void {
    this.refuseInCallback('swap');
    const next = program.tree(treeName, this.tracer !== undefined);
    if (this.group instanceof GameGroup) this.group.check(program.declared, this.program.declared);
    this.endLostCleanups();
    try {
      this.phase = BUSY;
      const memory = swapState(this, this.outline(), outlineOf(next, program));
      callbackKeysOf(program.declared).learnFrom(callbackKeysOf(this.program.declared));
      this.moveInto(memory, program, next);
      if (this.isHaltWanted()) this.haltRoot();
    } finally {
      this.phase = RESTING;
    }
    this.throwFault();
  }

  /** Leaves the game's group for another, or for one of its own. What runs is halted. */
  regroup(group: GameGroup | undefined): void {
    group?.check(this.program.declared);
    this.halt();
    catchUp(this);
    this.group = group;
    this.join();
  }

  /** It takes its claims again before it gives the old ones back, so that nobody gets in between. */
  private moveInto(memory: AgentArrays, program: Program, tree: CompiledTree): void {
    const [{ upkeep }, { objects }] = [this.tree.layout, this];
    Object.assign(this, memory, { program, tree });
    this.join();
    for (const each of upkeep) each.leave?.(objects);
  }

  /** A group of its own is made anew, and takes its keys from the agent's slots. */
  private join(): void {
    const { layout } = this.tree;
    if (this.group instanceof GameGroup) this.group.admit(this.program.declared);
    else this.group = layout.needsGroup ? new AgentGroup() : undefined;
    for (const each of layout.upkeep) each.join?.(this);
  }

  private endLostCleanups(): void {
    this.writeLater?.();
    this.writeLater = undefined;
  }

  private beginTick(before: number): void {
    if (this.writeLater) this.endLostCleanups();
    const { upkeep } = this.tree.layout;
    for (let index = 0; index < upkeep.length; index++) upkeep[index]!.beginTick?.(this, before);
  }

  /**
   * Notes a key that a callback used through the agent instead of its context. A tracer reads every
   * key, so it is ignored.
   */
  private noteUse(key: string): void {
    const definition = this.tree.keys.get(key)?.definition;
    if (!this.tracer && definition && holdsGameObjects(definition))
      callbackKeysOf(this.program.declared).ofAny.add(key);
  }

  private outline(): Outline {
    return outlineOf(this.tree, this.program);
  }

  private isHaltWanted(): boolean {
    return this.phase === HALT_WANTED;
  }

  private haltRoot(): void {
    const { root, runningCell } = this.tree;
    if (this.cells[runningCell] === 1) root?.halt(this);
    this.cells[runningCell] = 0;
  }

  /** Apart from `tick`, which stays small enough for an engine to inline. */
  private refuseTick(dt: number): never {
    this.refuseInCallback('tick');
    throw new TypeError(`dt must be a number of seconds, 0 or more, but is ${describeValue(dt)}.`);
  }

  private refuseInCallback(method: string): void {
    if (this.phase !== RESTING)
      throw new Error(`An agent's own callback cannot call its ${method}().`);
  }

  private throwFault(): void {
    const { fault } = this;
    this.fault = undefined;
    if (fault) throw fault;
  }
}
