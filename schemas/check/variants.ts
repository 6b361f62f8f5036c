/**
 * A variant changes a few numbers, so only what it touches is compiled again. Loading the whole brain
 * in each variant finds the same problems, but takes the variants times the brain.
 */
import { isArray, isPlainObject } from 'remeda';
import { isLeftOut } from '../../runtime/brain/compile/disabled.js';
import type { Program } from '../../runtime/brain/compile/program.js';
import { ownParameters, TreeCompiler } from '../../runtime/brain/compile/tree-compiler.js';
import { fillIds } from '../../runtime/brain/format/ids.js';
import { own } from '../../runtime/brain/format/own.js';
import type { Problem } from '../../runtime/brain/format/problems.js';
import { ReadLog } from '../../runtime/brain/format/read-log.js';
import { Reader } from '../../runtime/brain/format/reader.js';
import { readKeyDefinitions } from '../../runtime/brain/format/values.js';
import { VariantWriter } from '../../runtime/brain/format/variants.js';
import { drawsChildren } from '../../runtime/brain/nodes/node-fields.js';
import { FAILING, type Declarations } from '../../runtime/brain/nodes/node-kind.js';
import { Decision } from '../../runtime/brain/scoring/decision.js';
import { withParameters, type Keys } from '../../runtime/brain/state/keys.js';
import { Layout } from '../../runtime/brain/state/layout.js';
import { copyJson, type JsonObject } from '../../runtime/design-time/json/values.js';
import type { Project } from '../format/project.js';

interface NodeSite {
  fields: Reader;
  keys: Keys;
  index: number;
  parent?: NodeSite;
}

/** Stands for a child, with only what its parent reads. */
function stubOf(child: unknown, log: ReadLog): unknown {
  if (!isPlainObject(child)) return child;
  const { id, case: serves, weight } = child;
  const stub = { type: 'sequence', id, case: serves, weight, disabled: isLeftOut(child) };
  return inPlaceOf(child, stub, log);
}

/** Problems with the copy's numbers are then placed in the variant, as the original's would be. */
function inPlaceOf(original: JsonObject, copy: JsonObject, log: ReadLog): JsonObject {
  const overrides = log.overrides.get(original);
  if (overrides) log.overrides.set(copy, overrides);
  return copy;
}

export class VariantChecker {
  private readonly declared: Declarations;
  private readonly brain: Pick<Project, 'blackboard' | 'decisions' | 'trees' | 'editor'>;
  private readonly writer: VariantWriter;
  private readonly nodes = new Map<object, NodeSite>();
  private readonly optionPlaces = new Map<object, { decision: string; index: number }>();

  constructor(
    private readonly project: Project,
    { declared }: Program,
  ) {
    const { blackboard, decisions, trees, editor } = project;
    this.declared = declared;
    this.brain = copyJson({ blackboard, decisions, trees, editor });
    fillIds(this.brain);
    this.writer = new VariantWriter(this.brain);
    for (const [decision, { options = [] }] of Object.entries(this.brain.decisions ?? {}))
      options.forEach((option, index) => this.optionPlaces.set(option, { decision, index }));

    const log = new ReadLog();
    log.finish();
    for (const [name, tree] of new Reader(this.brain, [], log).section('trees')) {
      const keys = withParameters(declared.keys, ownParameters(name, declared, new Layout()));
      this.addNodes({ fields: tree.object('root'), keys, index: 0 });
    }
  }

  /** They may include problems that the base has in the same places. */
  problemsOf(variant: string): Problem[] {
    const overrides = own(this.project.variants, variant)!;
    const log = new ReadLog();
    this.writer.apply(new Reader({ ...overrides }, ['variants', variant], log));
    const touched = [...log.overrides.keys()];
    this.checkKeys(Object.keys(overrides.blackboard ?? {}), log);
    this.checkDecisions(Object.keys(overrides.decisions ?? {}), touched, log);
    for (const node of touched) {
      const site = this.nodes.get(node);
      if (site) this.checkNode(site, log);
    }
    const problems = log.finish();
    this.writer.undo();
    return problems;
  }

  private addNodes(site: NodeSite): void {
    const { fields, keys } = site;
    if (isLeftOut(fields.source)) return;
    this.nodes.set(fields.source, site);
    fields
      .list('children')
      .forEach((child, index) => this.addNodes({ fields: child, keys, index, parent: site }));
  }

  private checkKeys(names: string[], log: ReadLog): void {
    const keys = names.map((name) => [name, own(this.brain.blackboard, name)] as const);
    const blackboard = Object.fromEntries(keys.filter(([, key]) => key));
    readKeyDefinitions(new Reader({ blackboard }, [], log), 'blackboard', 'blackboard');
  }

  private checkDecisions(names: string[], touched: JsonObject[], log: ReadLog): void {
    // Each list has holes for the options that stay as they are, so that the rest keep their paths.
    const lists = new Map(names.map((name): [string, JsonObject[]] => [name, []]));
    for (const option of touched) {
      const place = this.optionPlaces.get(option);
      if (place) lists.get(place.decision)![place.index] = option;
    }
    for (const [name, options] of lists) {
      const decision = own(this.brain.decisions, name) as JsonObject | undefined;
      if (!decision) continue;
      const copy = { ...decision, ...(isArray(decision.options) && { options }) };
      const fields = new Reader(inPlaceOf(decision, copy, log), ['decisions', name], log);
      fields.allow('note');
      const { scope, host, decisions } = this.declared;
      const { leftOut } = decisions.get(name)!;
      new Decision(name, fields, { scope: { ...scope, layout: new Layout() }, host, leftOut });
    }
  }

  private checkNode(site: NodeSite, log: ReadLog): void {
    const { fields, parent, index } = site;
    this.compileAlone(site, fields.source.children, log);
    // Its parent reads these two.
    const changes = log.overrides.get(fields.source)!.source;
    if (parent && 'case' in changes) this.compileAlone(parent, parent.fields.source.children, log);
    else if (parent && drawsChildren(parent.fields.source) && 'weight' in changes)
      this.compileAlone(parent, Object.assign([], { [index]: fields.source }), log);
  }

  private compileAlone({ fields, keys }: NodeSite, children: unknown, log: ReadLog): void {
    const stubs = isArray(children) && { children: children.map((child) => stubOf(child, log)) };
    const node = inPlaceOf(fields.source, { ...fields.source, ...stubs }, log);
    new TreeCompiler(this.declared, new Layout(), false, () => FAILING).node(
      new Reader(node, fields.path, log),
      { keys, parent: undefined, prefix: '' },
    );
  }
}
