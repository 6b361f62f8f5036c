import type { Scope } from '../expressions/expression.js';
import { BRAIN_FORMAT, FORMAT_VERSION, PROJECT_FORMAT } from '../format/definition.js';
import { fillIds } from '../format/ids.js';
import { copyJson, isObject, type JsonObject } from '../format/json.js';
import { isNestedBeyond } from '../format/nesting.js';
import type { Problem } from '../format/problems.js';
import { isUnused } from '../format/project-only.js';
import { Reader } from '../format/reader.js';
import { describeValue, unknownName, withLimitedHints } from '../format/suggest.js';
import { readKeyDefinitions, readKeys } from '../format/values.js';
import { applyVariant } from '../format/variants.js';
import type { Declarations, Parameters } from '../nodes/node-kind.js';
import { Decision } from '../scoring/decision.js';
import { declareAny, makeKeys } from '../state/declare.js';
import type { BrainOptions } from '../state/host.js';
import { Layout } from '../state/layout.js';
import { leftOutOptions } from './disabled.js';
import { checkTrees } from './tree-check.js';
import { compileTree, type CompiledTree } from './tree-compiler.js';
import { MAX_NESTING, TOO_DEEP, TreeSizes } from './tree-sizes.js';

export interface ProgramOptions extends Pick<Scope, 'standIn'> {
  /** Whether a callback that the host does not supply is a problem. */
  needsCallbacks?: boolean;
}

/** Why this JSON is no file that this version can read, if it is not. */
export function headerProblem(json: unknown): Problem | undefined {
  const fail = (message: string, ...path: string[]): Problem => ({
    severity: 'error',
    message,
    path,
  });
  if (!isObject(json))
    return fail(`A Switchpoint file holds an object, but this is ${describeValue(json)}.`);
  const { format, version } = json;
  if (format !== BRAIN_FORMAT && format !== PROJECT_FORMAT) {
    return fail(
      `This is not a Switchpoint file: "format" must be "${PROJECT_FORMAT}" or "${BRAIN_FORMAT}".`,
      'format',
    );
  }
  if (version === FORMAT_VERSION)
    return isNestedBeyond(json, MAX_NESTING) ? fail(TOO_DEEP) : undefined;
  return typeof version === 'number' && version > FORMAT_VERSION
    ? fail(
        `This file is version ${version}, from a newer Switchpoint. This one reads version ${FORMAT_VERSION}.`,
        'version',
      )
    : fail(`"version" must be ${FORMAT_VERSION}, but is ${describeValue(version)}.`, 'version');
}

/** A private copy of the file, with ids filled in and the variant applied. */
function prepare(
  json: JsonObject,
  variant: string | undefined,
): Pick<Program, 'filled'> & { file: Reader } {
  const file = new Reader(copyJson(json));
  file.allow(
    '$schema',
    'format',
    'version',
    'note',
    'variants',
    'curves',
    'situations',
    'bindings',
    'scenes',
    'checks',
    'writtenVariant',
    'export',
    'editor',
    'conflicts',
  );
  if (!isUnused(file.raw('include'))) file.report('Its libraries have not been read.', 'include');
  const filled = fillIds(file.source);
  if (variant === undefined) return { file, filled };
  const variants = file.section('variants');
  const overrides = variants.get(variant);
  if (overrides) applyVariant(file.source, overrides);
  else file.report(unknownName('variant', variant, variants.keys()), 'variants');
  return { file, filled };
}

function mapSection<T>(
  file: Reader,
  section: string,
  read: (fields: Reader, name: string) => T,
): Map<string, T> {
  const entries = [...file.section(section)];
  for (const [, fields] of entries) fields.allow('note');
  return new Map(entries.map(([name, fields]) => [name, read(fields, name)]));
}

function declare(
  file: Reader,
  layout: Layout,
  host: BrainOptions,
  { needsCallbacks = false, standIn }: ProgramOptions,
): Declarations {
  const definitions = readKeys(file);
  const keys = makeKeys(layout, definitions, (name, key) => declareAny(layout, name, key));
  const { actions } = file.source;
  const actionNames = Object.keys({ ...(isObject(actions) && actions), ...host.actions });
  const scope: Scope = { keys, layout, actions: new Set(actionNames), standIn };
  const leftOut = leftOutOptions(file.source);
  const readParams = (fields: Reader): Parameters => readKeyDefinitions(fields, 'params');
  return {
    host,
    needsCallbacks,
    keys,
    sharedKeys: new Map([...definitions].filter(([, { shared }]) => shared)),
    scope,
    decisions: mapSection(
      file,
      'decisions',
      (fields, name) =>
        new Decision(name, fields, { scope, host, leftOut: leftOut.get(name) ?? new Set() }),
    ),
    actions: mapSection(file, 'actions', readParams),
    conditions: mapSection(file, 'conditions', readParams),
    trees: mapSection(file, 'trees', (fields) => {
      fields.allow('root');
      return { fields, params: readKeys(fields, keys) };
    }),
  };
}

/** Reads the whole file and finds its problems, but expands no tree. */
function read(
  json: JsonObject,
  layout: Layout,
  host: BrainOptions,
  options: ProgramOptions,
): Pick<Program, 'name' | 'problems' | 'declared' | 'mainTree' | 'sizes' | 'filled'> {
  const { file, filled } = prepare(json, host.variant);
  const name = file.text('name') ?? '';
  const declared = declare(file, layout, host, options);
  const treeNames = [...declared.trees.keys()];
  const main = file.text('main');
  const mainTree = treeNames.find((each) => each === main) ?? treeNames[0];
  if (main !== undefined && main !== mainTree)
    file.report(unknownName('tree', main, treeNames), 'main');
  const sizes = new TreeSizes(declared);
  checkTrees(declared, sizes);
  return { name, declared, mainTree, sizes, filled, problems: file.log.finish() };
}

/**
 * A compiled brain, shared by all its agents. It compiles whatever its problems, with each broken
 * part failing or scoring nothing, so that one pass finds every problem.
 */
export class Program {
  readonly name: string;
  readonly problems: Problem[];
  readonly declared: Declarations;
  readonly mainTree: string | undefined;
  readonly sizes: TreeSizes;
  /** The nodes whose ids the file does not give. */
  readonly filled: ReadonlySet<unknown>;
  private readonly common = new Layout();
  private readonly plainTrees = new Map<string | undefined, CompiledTree>();
  private readonly tracedTrees = new Map<string | undefined, CompiledTree>();

  constructor(json: object, host: BrainOptions = {}, options: ProgramOptions = {}) {
    ({
      name: this.name,
      problems: this.problems,
      declared: this.declared,
      mainTree: this.mainTree,
      sizes: this.sizes,
      filled: this.filled,
    } = withLimitedHints(() => read(json as JsonObject, this.common, host, options)));
  }

  /**
   * Expands a tree the first time that it is asked for. Its traced and plain forms have the same
   * layout, so an agent can switch at any tick.
   */
  tree(name: string | undefined, isTraced: boolean): CompiledTree {
    const { trees } = this.declared;
    if (name !== undefined && !trees.has(name))
      throw new Error(unknownName('tree', name, trees.keys()));
    const cache = isTraced ? this.tracedTrees : this.plainTrees;
    if (!cache.has(name)) {
      const compile = (): CompiledTree =>
        compileTree(name, this.declared, this.sizes, this.common, isTraced);
      // Its problems are known already.
      cache.set(name, withLimitedHints(compile, 0));
    }
    return cache.get(name)!;
  }

  decision(name: string): Decision {
    const { decisions } = this.declared;
    const decision = decisions.get(name);
    if (!decision) throw new Error(unknownName('decision', name, decisions.keys()));
    return decision;
  }
}
