/** Every name that some JSON declares or uses, found by the marks on its schema. */
import { isArray, isPlainObject } from 'remeda';
import type { z } from 'zod';
import { isFormula } from '../../runtime/brain/expressions/read.js';
import type { KeyDefinition } from '../../runtime/brain/format/definition.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Path } from '../../runtime/brain/format/problems.js';
import { ARGS } from '../../runtime/design-time/sandbox/format/formulas.js';
import { OWNERS, type Mark, type NameKind, type NameMark } from '../format/names.js';
import { indexNodes, type NodePlace } from '../format/node-places.js';
import { valueAt } from '../format/paths.js';
import { FILE_SCHEMAS, type Project } from '../format/project.js';
import { namesInFormula, type Operand } from './formula-names.js';
import type { Mention, Name } from './mention.js';
import { patternOf, type NamePattern } from './patterns.js';
import {
  naming,
  nearest,
  nearestKey,
  pathOf,
  scopeOf,
  type Steps,
  type WalkContext,
} from './walk-context.js';

export interface NameTable {
  declarations: Mention[];
  /** Names that nothing declares are listed too. */
  uses: Mention[];
  /** Pairs of text keys that are compared or copied into each other, and so share their values. */
  textFlows: [Path, Path][];
}

/** Formulas read these as the clock, unless a key has the name. */
export const CLOCK_NAMES = ['time', 'dt'];

/** The same, with the word for an unset ref. */
export const BUILT_IN_NAMES = [...CLOCK_NAMES, 'none'];

const KEYS: Path = ['blackboard'];

/** By node type, where what it calls is declared, and its field that names that. */
const CALLEES = {
  action: ['actions', 'action'],
  condition: ['conditions', 'call'],
  subtree: ['trees', 'tree'],
  utility: ['decisions', 'decision'],
};

/** Its path is worked out when asked for, since all the paths of a deep tree would dwarf it. */
class FoundMention implements Mention {
  constructor(
    readonly scope: Path,
    readonly name: string,
    readonly form: Mention['form'],
    readonly start: number,
    readonly isSetting: boolean,
    readonly steps: Steps,
  ) {}

  get path(): Path {
    return pathOf(this.steps);
  }
}

interface Spot {
  at: Steps;
  form: Mention['form'];
}

const into = (before: Steps, step: string | number): Steps => ({ step, before });

const namesSomething = ({ holds }: Mark): boolean =>
  holds === 'declaration' || holds === 'reference' || holds === 'byParent';

class NameFinder {
  readonly table: NameTable = { declarations: [], uses: [], textFlows: [] };

  private nodes?: Map<string, NodePlace>;
  private parameters?: Map<string, string[]>;

  constructor(private readonly project: Project) {}

  visit(pattern: NamePattern | undefined, json: unknown, at: Steps, outside: WalkContext): void {
    if (!pattern || json === undefined) return;
    const around = pattern.isSetting ? { ...outside, isSetting: true } : outside;
    switch (pattern.is) {
      case 'marked':
        return void this.inMarked(pattern.mark, json, { at, form: 'text' }, around);
      case 'object':
        return this.inObject(pattern.fields, json, at, around);
      case 'map':
        return this.inMap(pattern, json, at, around);
      case 'list':
        if (isArray(json))
          json.forEach((item, index) => this.visit(pattern.item, item, into(at, index), around));
        return;
      case 'tagged':
        return this.visit(pattern.byTag.get(valueAt(json, [pattern.tag])), json, at, around);
      case 'any of':
        return pattern.patterns.forEach((each) => this.visit(each, json, at, around));
      case 'lazy':
        return this.visit(pattern.get(), json, at, around);
    }
  }

  /** The fields that name something go first, as the others may belong to what they name. */
  private inObject(
    fields: [string, NamePattern][],
    json: unknown,
    at: Steps,
    outside: WalkContext,
  ): void {
    if (!isPlainObject(json)) return;
    let around: WalkContext = { ...outside, type: json.type };
    const rest: [string, NamePattern][] = [];
    for (const field of fields) {
      const [name, pattern] = field;
      const spot: Spot = { at: into(at, name), form: 'text' };
      if (pattern.is !== 'marked' || !namesSomething(pattern.mark)) rest.push(field);
      else if (pattern.mark.holds === 'byParent')
        this.inMarked(pattern.mark, json[name], spot, outside);
      else around = this.inName(pattern, json[name], spot, around);
    }
    for (const [name, pattern] of rest) this.visit(pattern, json[name], into(at, name), around);
  }

  private inMap(
    pattern: NamePattern & { is: 'map' },
    json: unknown,
    at: Steps,
    outside: WalkContext,
  ): void {
    const { name: names, item } = pattern;
    for (const [name, value] of isPlainObject(json) ? Object.entries(json) : []) {
      const spot: Spot = { at: into(at, name), form: 'field' };
      const around = names?.is === 'marked' ? this.inName(names, name, spot, outside) : outside;
      const { kind, address: owner } = (around !== outside && around.named) || {};
      const hasParameters = kind === 'trees' || kind === 'decisions';
      this.visit(item, value, spot.at, hasParameters ? { ...around, owner } : around);
    }
  }

  /** Returns the context for what stands beside or under the name. */
  private inName(
    { mark, isSetting }: NamePattern & { is: 'marked' },
    json: unknown,
    spot: Spot,
    around: WalkContext,
  ): WalkContext {
    const address = this.inMarked(mark, json, spot, isSetting ? { ...around, isSetting } : around);
    const { kind = 'blackboard', isList, isAside } = mark as Partial<NameMark>;
    if (isAside) return around;
    return naming(isList ? { ...around, list: address } : around, kind, address);
  }

  /** Returns the address of what it names, if it is one name. */
  private inMarked(mark: Mark, json: unknown, spot: Spot, around: WalkContext): Path | undefined {
    const { holds } = mark;
    if (holds === 'overrides') this.inOverrides(json, spot.at, around);
    else if (holds === 'argument' && isFormula(json))
      this.inFormula(
        json.expr,
        { at: into(spot.at, 'expr'), form: 'formula' },
        around,
        nearestKey(around),
      );
    else if (holds === 'argument' || holds === 'value')
      this.inValue(json, spot.at, around, nearestKey(around));
    else if (typeof json !== 'string') return undefined;
    else if (holds === 'formula') this.inFormula(json, { ...spot, form: 'formula' }, around);
    else if (holds === 'assignment')
      this.inFormula(json, { ...spot, form: 'formula' }, around, nearestKey(around));
    else if (holds === 'chartedKey') return this.inChartedKey(json, spot, around);
    else {
      const named =
        holds === 'byParent' ? own(mark.marks, String(around.type)) : (mark as NameMark);
      const scope =
        named && (named.orParameter ? this.keyScope(json, around) : scopeOf(named.kind, around));
      const list = named?.holds === 'declaration' ? 'declarations' : 'uses';
      return scope && this.note({ scope, name: json }, spot, around, 0, list);
    }
    return undefined;
  }

  private note(
    { scope, name }: Name,
    { at, form }: Spot,
    { isSetting = false }: WalkContext,
    start = 0,
    list: 'declarations' | 'uses' = 'uses',
  ): Path {
    this.table[list].push(new FoundMention(scope, name, form, start, isSetting, at));
    return [...scope, name];
  }

  /** A parameter hides a key of the same name. */
  private keyScope(name: string, { owner }: Pick<WalkContext, 'owner'>): Path {
    const params = owner && [...owner, 'params'];
    return params && valueAt(this.project, [...params, name]) ? params : KEYS;
  }

  /** The list whose fields a key has: itself, or the one that it holds a record of. */
  private listOf(key: Path | undefined): Path | undefined {
    const { type, of } = (key && (valueAt(this.project, key) as KeyDefinition | undefined)) ?? {};
    if (type === 'list' || of === undefined) return type === 'list' ? key : undefined;
    return [...this.keyScope(of, { owner: key!.length > 2 ? key!.slice(0, 2) : undefined }), of];
  }

  private isTextKey(key: Path | undefined): key is Path {
    return (
      key !== undefined &&
      (valueAt(this.project, key) as KeyDefinition | undefined)?.type === 'string'
    );
  }

  /** `keys` has the addresses of the operands before it. */
  private scopeOfOperand(
    { kind, name, of }: Operand,
    keys: Map<Operand, Path>,
    around: WalkContext,
  ): Path | undefined {
    if (kind === 'text') return undefined;
    if (kind === 'action') return ['actions'];
    if (kind === 'claim') return ['claims'];
    if (kind === 'field') {
      const ofIt = of?.kind === 'it' && (of.of ? keys.get(of.of) : around.list);
      const list = ofIt || this.listOf(of && keys.get(of));
      return list && [...list, 'fields'];
    }
    const scope = this.keyScope(name, around);
    const isBuiltIn = kind === 'it' || BUILT_IN_NAMES.includes(name);
    return isBuiltIn && !valueAt(this.project, [...scope, name]) ? undefined : scope;
  }

  /** `target` is the key that takes its result. Returns the key that the formula is, if it is one. */
  private inFormula(
    source: string,
    spot: Spot,
    around: WalkContext,
    target?: Path,
  ): Path | undefined {
    const { operands, comparisons, results } = namesInFormula(source);
    const keys = new Map<Operand, Path>();
    // A binding is a setting of what it binds, and not of what its formulas read.
    const isInBinding = around.isSetting && spot.form === 'formula';
    const callee = isInBinding ? nearest(around, ['actions', 'conditions']) : undefined;
    if (isInBinding) around = { ...around, isSetting: false };
    const isArgs = (operand?: Operand): boolean =>
      callee !== undefined && operand?.kind === 'key' && operand.name === ARGS;
    for (const operand of operands) {
      const { name, start, kind, of } = operand;
      if (isArgs(operand)) continue;
      const scope =
        kind === 'field' && isArgs(of)
          ? [...callee!, 'params']
          : this.scopeOfOperand(operand, keys, around);
      // A count still means something once this project's last claim of that name is gone.
      const within = kind === 'claim' ? {} : around;
      if (scope) keys.set(operand, this.note({ scope, name }, spot, within, start));
    }
    const meet = (key: Path | undefined, other: Operand): void => {
      if (!this.isTextKey(key)) return;
      const otherKey = keys.get(other);
      if (this.isTextKey(otherKey)) this.table.textFlows.push([key, otherKey]);
      else if (other.kind === 'text')
        this.note({ scope: [...key, 'values'], name: other.name }, spot, around, other.start);
    };
    for (const [left, right] of comparisons) {
      meet(keys.get(left), right);
      meet(keys.get(right), left);
    }
    for (const result of results) meet(target, result);
    return results.length === 1 ? keys.get(results[0]!) : undefined;
  }

  private inValue(json: unknown, at: Steps, around: WalkContext, key: Path | undefined): void {
    if (typeof json === 'string' && this.isTextKey(key))
      this.note({ scope: [...key, 'values'], name: json }, { at, form: 'text' }, around);
    if (!key || !isArray(json)) return;
    json.forEach((record, index) => {
      for (const [name, value] of isPlainObject(record) ? Object.entries(record) : []) {
        const spot: Spot = { at: into(into(at, index), name), form: 'field' };
        const field = this.note({ scope: [...key, 'fields'], name }, spot, around);
        this.inValue(value, spot.at, around, field);
      }
    });
  }

  /** A key, or what a chart sweeps in place of one: `enemies.distance`, `since(hit)`. */
  private inChartedKey(text: string, spot: Spot, around: WalkContext): Path | undefined {
    const within = { ...around, owner: nearest(around, ['decisions']) ?? this.onlyOwnerIn(text) };
    const isKey = own(this.project.blackboard, text) !== undefined || !/[.(=]/.test(text);
    return isKey
      ? this.note({ scope: this.keyScope(text, within), name: text }, spot, around)
      : this.inFormula(text, spot, within);
  }

  /** A situation belongs to no decision, so it names a parameter only if no key and no other decision has that name. */
  private onlyOwnerIn(text: string): Path | undefined {
    if (!this.parameters) {
      this.parameters = new Map();
      for (const [decision, { params = {} }] of Object.entries(this.project.decisions ?? {}))
        for (const name of Object.keys(params))
          this.parameters.set(name, [decision, ...(this.parameters.get(name)?.slice(0, 1) ?? [])]);
    }
    const decisions = new Set(
      namesInFormula(text).operands.flatMap(({ kind, name }) =>
        kind === 'key' && !own(this.project.blackboard, name)
          ? (this.parameters!.get(name) ?? [])
          : [],
      ),
    );
    return decisions.size === 1 ? ['decisions', ...decisions] : undefined;
  }

  /** What the names in a node's `args`, `bind` or `values` mean, which the node says and a variant does not. */
  private scopeInNode(id: unknown, field: string, name: string): Path | undefined {
    const place = (this.nodes ??= indexNodes(this.project)).get(String(id));
    if (!place) return undefined;
    if (field === 'values') return this.keyScope(name, { owner: ['trees', place.tree] });
    const [section, callee] = own(CALLEES, place.node.type) ?? [];
    const called = callee && valueAt(place.node, [callee]);
    return typeof called === 'string' ? [section!, called, 'params'] : undefined;
  }

  /** A list's items stand under their ids, in a field that is called after their kind. */
  private inOverrides(json: unknown, at: Steps, around: WalkContext): void {
    for (const [field, part] of isPlainObject(json) ? Object.entries(json) : []) {
      if (around.named?.kind === 'nodes' && ['args', 'bind', 'values'].includes(field))
        for (const name of isPlainObject(part) ? Object.keys(part) : []) {
          const scope = this.scopeInNode(around.named.address?.at(-1), field, name);
          const spot: Spot = { at: into(into(at, field), name), form: 'field' };
          if (scope) this.note({ scope, name }, spot, around);
        }
      else if (!Object.hasOwn(OWNERS, field)) this.inOverrides(part, into(at, field), around);
      else {
        const name: NamePattern = {
          is: 'marked',
          mark: { holds: 'reference', kind: field as NameKind },
        };
        const item: NamePattern = { is: 'marked', mark: { holds: 'overrides' } };
        this.inMap({ is: 'map', name, item }, part, into(at, field), around);
      }
    }
  }
}

/**
 * The names in any JSON that has a schema, such as a run's script. They are looked up in `project`,
 * which need not be the file that holds them.
 */
export function namesIn(json: unknown, schema: z.ZodType, project: Project): NameTable {
  const finder = new NameFinder(project);
  finder.visit(patternOf(schema), json, undefined, {});
  return finder.table;
}

export function namesOf(project: Project): NameTable {
  return namesIn(project, FILE_SCHEMAS['switchpoint-project'], project);
}
