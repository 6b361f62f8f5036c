import { clamp } from '../../../runtime/brain/curves/math.js';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../common/builder.js';
import type { GameScripts } from '../godot/scripts.js';
import { flagOf, numberIn, textOf, type GodotValue } from '../godot/values.js';
import type { Resource, Resources } from './resources.js';
import type { Scope } from './scopes.js';

/** What all the tasks of an import share. */
export interface Context {
  builder: ProjectBuilder;
  resources: Resources;
  scripts: GameScripts;
  /** The names of built-in tasks' actions and conditions, which stay apart from scripts' names. */
  callbackNames: Map<string, string>;
  /** The variables that some plan has. */
  planned: Set<string>;
  /** What must wait until every tree is read. */
  afterwards: (() => void)[];
}

export type Convert = (task: Task, children: NodeDefinition[]) => NodeDefinition;

/** The largest time, count or weight that a node may have. */
const MOST = 1e9;

/** Every task has these. */
const COMMON = /^(children|custom_name|_enabled|script|resource_\w+|metadata\/.*)$/;

/** One use of a task. Godot leaves a default out of the file, so each reader takes it. */
export class Task {
  /** How its node will differ from it. */
  readonly problems: string[] = [];
  private readonly read = new Set<string>();

  constructor(
    readonly resource: Resource,
    readonly scope: Scope,
    readonly context: Context,
    /** Whether a task above it can abort it. */
    readonly isInterruptible: boolean,
  ) {}

  /** As LimboAI's editor calls its class. */
  get kind(): string {
    return this.resource.type.replace(/^BT(?=[A-Z])/, '') || 'Task';
  }

  value(name: string): GodotValue | undefined {
    this.read.add(name);
    const value = this.resource.properties.get(name);
    return value?.kind === 'null' ? undefined : value;
  }

  number(name: string, fallback: number, least = 0, most = MOST): number {
    const pick = (value: GodotValue): number | undefined =>
      Number.isNaN(numberIn(value)) ? undefined : numberIn(value);
    return clamp(this.typed(name, pick, fallback), least, most);
  }

  count(name: string, fallback: number, least: number): number {
    return Math.floor(this.number(name, fallback, least));
  }

  /** An enum's value, of which the first is the default. */
  choice<T>(name: string, choices: readonly T[]): T {
    return this.typed(name, (value) => choices[numberIn(value) ?? -1], choices[0]!);
  }

  flag(name: string, fallback = false): boolean {
    return this.typed(name, flagOf, fallback);
  }

  text(name: string): string {
    return this.typed(name, textOf, '');
  }

  list(name: string): GodotValue[] {
    return this.typed(name, (value) => (value.kind === 'array' ? value.items : undefined), []);
  }

  /** The properties of its own that nothing has asked for. */
  unread(): [string, GodotValue][] {
    return [...this.resource.properties].filter(
      ([name]) => !this.read.has(name) && !COMMON.test(name),
    );
  }

  private typed<T>(name: string, pick: (value: GodotValue) => T | undefined, fallback: T): T {
    const value = this.value(name);
    const picked = value && pick(value);
    if (value && picked === undefined)
      this.problems.push(
        `"${name}" had a value that it cannot have, so LimboAI's default is used. Check this node.`,
      );
    return picked ?? fallback;
  }
}
