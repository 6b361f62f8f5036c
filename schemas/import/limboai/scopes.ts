/**
 * A scope reads its own variables and then those of the scope above, and writes only its own.
 * Here a subtree's own variables are its parameters, and a top tree's are the blackboard.
 */
import { isDeepEqual } from 'remeda';
import { MAX_NODES } from '../../../runtime/brain/compile/tree-compiler.js';
import type { Argument, NodeOf } from '../../../runtime/brain/format/definition.js';
import { KEY_TYPES } from '../../../runtime/brain/format/key-types.js';
import type { ProjectBuilder } from '../common/builder.js';
import { KeyScope, type ImportedKey } from '../common/keys.js';
import { refuse, type SourcePosition } from '../common/source.js';
import { leftToGame, type Plan, type Variable } from './plans.js';

const MOST_BINDINGS = 10 * MAX_NODES;

/** A key of such a name would hide a word that the imported formulas use. */
const keyName = (name: string): string => (name === 'time' || name === 'none' ? `${name}_` : name);

interface Call {
  node: NodeOf<'subtree'>;
  caller: Scope;
  bound: Map<string, Argument>;
}

const bindingCounts = new WeakMap<ProjectBuilder, number>();

export class Scope {
  readonly params: KeyScope;
  /** For the tree's root. */
  readonly problems: string[] = [];
  /** The parameters that only stand for the caller's variables of the same names. */
  private readonly borrowed = new Set<string>();
  /** Those that no plan has, and that a write made. */
  private readonly made = new Set<string>();
  private readonly calls: Call[] = [];

  constructor(
    private readonly builder: ProjectBuilder,
    readonly plan: Plan,
    readonly isInner: boolean,
  ) {
    this.params = new KeyScope(builder.report);
    for (const [name, variable] of plan.variables) {
      const isShared = !isInner && this.fitsBlackboard(name, variable);
      const key = this.use(isShared ? builder.blackboard : this.params, name, variable.place);
      if (variable.type) key.accept(variable.type);
      key.details = { ...variable.details, ...key.details };
      if (isInner) continue;
      if (!isShared)
        this.problems.push(
          `Another imported tree starts "${name}" differently, so this tree has its own, as a parameter. If the game sets it from outside the tree, import this tree alone.`,
        );
      const problem = leftToGame(plan, name);
      if (problem) this.problems.push(problem);
    }
  }

  read(name: string, place: SourcePosition): ImportedKey {
    if (this.params.keys.has(name)) return this.params.keys.get(name)!;
    if (!this.isInner) return this.use(this.builder.blackboard, name, place);
    this.borrowed.add(name);
    return this.use(this.params, name, place);
  }

  write(name: string, place: SourcePosition, problems: string[]): ImportedKey {
    if (this.borrowed.has(name))
      problems.push(
        `In LimboAI this changed a copy of "${name}" that only this subtree saw. Here it changes the caller's key. To keep a copy, give the subtree a parameter for it.`,
      );
    if (!this.isInner || this.params.keys.has(name)) return this.read(name, place);
    this.made.add(name);
    return this.use(this.params, name, place);
  }

  /** `plan` is this scope's, as the node changes it. */
  bindCall(node: NodeOf<'subtree'>, caller: Scope, plan: Plan, place: SourcePosition): void {
    const count = (bindingCounts.get(this.builder) ?? 0) + this.params.keys.size;
    if (count > MOST_BINDINGS)
      refuse(place, `An import's subtrees may have ${MOST_BINDINGS} variables, over all uses.`);
    bindingCounts.set(this.builder, count);
    const bound = new Map<string, Argument>();
    for (const [name, key] of this.params.keys) {
      const variable = plan.variables.get(name);
      const mapped = variable && plan.mappings.get(name);
      const problem = mapped ? undefined : leftToGame(plan, name);
      if (problem) this.builder.differs(node, place, problem);
      if (mapped || problem || this.borrowed.has(name)) {
        const outer = caller.read(mapped ?? name, place);
        if (key.join(outer)) bound.set(name, { expr: outer.name });
        else
          this.builder.differs(
            node,
            place,
            `"${name}" in the subtree was the caller's "${outer.name}", but their types differ, so here they are apart. Give them one type, and bind the parameter.`,
          );
      } else if (variable && !isDeepEqual(variable.details.default, key.details.default)) {
        bound.set(name, variable.details.default ?? (KEY_TYPES[key.type!].empty as Argument));
        node.memory = true;
      }
    }
    this.calls.push({ node, caller, bound });
  }

  /**
   * Writes the calls' bindings, after those of every scope that calls this one. A variable that
   * each caller has from the blackboard needs no parameter.
   */
  settle(place: SourcePosition): void {
    for (const name of this.borrowed) {
      const expr = this.params.keys.get(name)!.name;
      const isGlobal = ({ caller, bound }: Call): boolean =>
        !caller.params.keys.has(name) && isDeepEqual(bound.get(name), { expr });
      if (this.calls.length > 0 && this.calls.every(isGlobal)) this.params.keys.delete(name);
    }
    for (const { node, caller, bound } of this.calls) {
      const entries = [...bound].flatMap(([name, argument]) => {
        const key = this.params.keys.get(name);
        return key ? [[key.name, argument] as const] : [];
      });
      if (entries.length > 0) node.bind = Object.fromEntries(entries);
      for (const name of this.made)
        if (caller.params.keys.has(name) || this.builder.blackboard.keys.has(name))
          this.builder.differs(
            node,
            place,
            `In LimboAI the subtree read the caller's "${name}" until it first set its own. Here it has its own from the start. To share one, bind the parameter.`,
          );
    }
  }

  private use(keys: KeyScope, name: string, place: SourcePosition): ImportedKey {
    if (keyName(name) !== name && !keys.keys.has(name))
      this.builder.report.add(place, `The key "${name}" is now named "${keyName(name)}".`);
    return keys.use(name, place, keyName(name));
  }

  private fitsBlackboard(name: string, { type, details }: Variable): boolean {
    const key = this.builder.blackboard.keys.get(name);
    if (!key) return true;
    const fits = !type || !key.type || key.type === type;
    const isPlanned = Object.keys(key.details).length > 0;
    return fits && (!isPlanned || isDeepEqual(key.details.default, details.default));
  }
}
