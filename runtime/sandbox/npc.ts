import { BrainAgent } from '../brain/agent.js';
import type { Program } from '../brain/program.js';
import { defaultValue, mismatch } from '../brain/values.js';
import { Actor } from './actor.js';
import type { Body } from './body.js';
import type { PreviewBrains } from './brains.js';
import { FACTS, readFact } from './facts.js';
import type { NpcDefinition } from './scene.js';
import type { Stage } from './stage.js';
import { TickLog } from './tick-log.js';

/** An actor with a brain. Bindings and values that do not fit are skipped; `checkScenes` names them. */
export class Npc extends Actor {
  readonly agent: BrainAgent;
  readonly log = new TickLog();

  constructor(
    definition: NpcDefinition,
    stage: Stage,
    private brains: PreviewBrains,
    seed: number,
  ) {
    super(definition, stage);
    this.agent = new BrainAgent(this.program, { tree: this.tree, seed, self: this });
    this.agent.trace(this.log);
    for (const [name, value] of Object.entries(definition.values ?? {})) this.setKey(name, value);
    this.readFacts();
  }

  get id(): string {
    return this.definition.id;
  }

  get tree(): string | undefined {
    const { tree } = this.definition;
    return tree !== undefined && this.program.declared.trees.has(tree)
      ? tree
      : this.program.mainTree;
  }

  private get program(): Program {
    return this.brains.program(this.definition.variant);
  }

  get blackboard(): Record<string, unknown> {
    return Object.fromEntries(
      [...this.program.declared.keys].map(([name, key]) => [name, key.read(this.agent)]),
    );
  }

  setKey(name: string, value: unknown): void {
    const key = this.program.declared.keys.get(name);
    if (key && !mismatch(key.definition, value)) key.write?.(this.agent, value);
  }

  sense(player: Body | undefined): void {
    this.perception.update(this, this.sight, this.isDown ? undefined : player, this.stage);
    this.readFacts();
  }

  /** Copies the bound facts to the blackboard. */
  readFacts(): void {
    for (const [name, binding] of Object.entries(this.brains.project.bindings?.keys ?? {})) {
      const definition = this.program.declared.keys.get(name)?.definition;
      if (definition?.type !== FACTS[binding.fact].type) continue;
      this.setKey(name, readFact(binding, this) ?? defaultValue(definition));
    }
  }

  act(): void {
    this.log.clear();
    this.path = [];
    if (this.isDown) this.agent.halt();
    else this.agent.tick(this.stage.dt);
  }

  /** Takes on an edited project without leaving its place in the scene. */
  revise(definition: NpcDefinition, brains: PreviewBrains): void {
    this.definition = definition;
    this.brains = brains;
    this.agent.switchTo(this.program, this.tree);
    this.readFacts();
  }
}
