import { BrainAgent } from '../../brain/agent.js';
import type { Program } from '../../brain/compile/program.js';
import { clamp } from '../../brain/curves/math.js';
import { defaultValue, mismatch } from '../../brain/format/values.js';
import { Actor } from './bodies/actor.js';
import type { Stage } from './bodies/stage.js';
import type { PreviewBrains } from './brains.js';
import { FACTS, readFact } from './facts/index.js';
import type { NpcDefinition, PickupDefinition, PlayableProject } from './format/scene.js';
import { TickLog } from './tick-log.js';

/** An actor with a brain. Bindings and values that do not fit are skipped; `checkScenes` names them. */
export class Npc extends Actor {
  readonly agent: BrainAgent;
  readonly log: TickLog = new TickLog(this);
  /** Keys that the designer has set, and that their facts leave alone until released. */
  readonly heldKeys = new Set<string>();
  /** The designer's answers to the game conditions that follow no fact. */
  readonly answers = new Map<string, boolean>();

  /** As they were in its latest tick. The designer may have changed them since. */
  playedWith:
    { project: PlayableProject; variant: string | undefined; heldKeys: string[] } | undefined;

  /** Takes the place of its next tick. */
  standIn: (() => void) | undefined;

  constructor(
    definition: NpcDefinition,
    stage: Stage,
    private brains: PreviewBrains,
    seed: number,
  ) {
    super(definition, stage);
    this.agent = new BrainAgent(this.program, { tree: this.tree, seed, self: this });
    this.agent.trace(this.log);
    this.setKeys(definition.values);
  }

  get tree(): string | undefined {
    const { tree } = this.definition;
    return tree !== undefined && this.program.declared.trees.has(tree)
      ? tree
      : this.program.mainTree;
  }

  get program(): Program {
    return this.brains.program(this.definition.variant);
  }

  get blackboard(): Record<string, unknown> {
    return Object.fromEntries(
      [...this.program.declared.keys].map(([name, key]) => [name, key.read(this.agent)]),
    );
  }

  getKey(name: string): unknown {
    return this.program.declared.keys.get(name)?.read(this.agent);
  }

  setKey(name: string, value: unknown): void {
    const key = this.program.declared.keys.get(name);
    if (key && !mismatch(key.definition, value)) key.write?.(this.agent, value);
  }

  holdKey(name: string, value: unknown): void {
    const fact = this.brains.keyBindings.get(name)?.fact;
    if (fact && fact !== 'drift') this.heldKeys.add(name);
    this.setKey(name, value);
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
      const fact = this.brains.keyBindings.get(name)?.fact;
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
    for (const [name, binding] of this.brains.keyBindings)
      if (binding.fact === 'drift' && !this.isDown)
        this.addToKeys(
          { [name]: binding.perSecond ?? FACTS.drift.defaults.perSecond },
          this.stage.dt,
        );
    this.readFacts();
  }

  /** Copies the bound facts to the blackboard. */
  readFacts(): void {
    for (const [name, binding] of this.brains.keyBindings) {
      const definition = this.program.declared.keys.get(name)?.definition;
      if (
        definition?.type !== FACTS[binding.fact].type ||
        binding.fact === 'drift' ||
        this.heldKeys.has(name)
      )
        continue;
      this.setKey(name, readFact(binding, this) ?? defaultValue(definition));
    }
  }

  act(): void {
    this.locomotion.beginTick();
    if (this.stage.explains)
      this.playedWith = {
        project: this.brains.project,
        variant: this.definition.variant,
        heldKeys: [...this.heldKeys],
      };
    if (this.standIn) return this.standIn();
    this.log.record(() => (this.isDown ? this.agent.halt() : this.agent.tick(this.stage.dt)));
  }

  /** Takes on an edited project without leaving its place in the scene. */
  revise(definition: NpcDefinition, brains: PreviewBrains): void {
    this.redefine(definition);
    this.brains = brains;
    this.agent.switchTo(this.program, this.tree);
  }
}
