import type {
  Argument,
  CallbackDefinition,
  KeyDefinition,
  NodeDefinition,
  NodeOf,
  ValueType,
} from '../../../runtime/brain/format/definition.js';
import { argumentOf, ImportedKey, typeOf, type Constant, type Value } from './keys.js';
import { Names } from './names.js';
import type { Report } from './report.js';
import type { SourcePosition } from './source.js';

export interface ParameterModel {
  type?: ValueType;
  default?: Constant;
  note?: string;
}

/** What a file says about a kind of node, apart from its uses. */
export interface Model {
  note?: string;
  params: Map<string, ParameterModel>;
  /** The game has defaults that the files do not show, so a node passes only what it was given. */
  hasUnknownDefaults?: boolean;
  /** The parameters that the game only writes. */
  outputs?: ReadonlySet<string>;
}

interface Call {
  node: NodeOf<'action' | 'condition'>;
  args: Map<string, Value>;
  place: SourcePosition;
}

interface Callback extends Model {
  name: string;
  place: SourcePosition;
  calls: Call[];
}

/** The one type that fits every value of each parameter, or nothing if some parameter has none. */
function settleTypes({ params, calls }: Callback): Map<string, ValueType> | undefined {
  const values = new Map<string, Value[]>();
  for (const [name, model] of params)
    values.set(name, model.default === undefined ? [] : [model.default]);
  for (const { args } of calls) {
    for (const [name, value] of args) {
      if (!values.has(name)) values.set(name, []);
      values.get(name)!.push(value);
    }
  }
  const types = new Map<string, ValueType>();
  for (const [name, given] of values) {
    const type = params.get(name)?.type ?? given.map(typeOf).find(Boolean) ?? 'ref';
    const fits = (value: Value): boolean =>
      value instanceof ImportedKey ? value.accept(type) : typeOf(value) === type;
    if (!given.every(fits)) return undefined;
    types.set(name, type);
  }
  return types;
}

/** Gathers a project's actions or conditions from their uses. */
export class Callbacks {
  private readonly byName = new Map<string, Callback>();
  private readonly names: Names;

  constructor(
    private readonly noun: 'action' | 'condition',
    private readonly report: Report,
    private readonly argumentNames: Names,
    private readonly differs: (
      node: NodeDefinition,
      place: SourcePosition,
      message: string,
    ) => void,
  ) {
    this.names = new Names(noun, report);
  }

  declare(name: string, place: SourcePosition, model: Model = { params: new Map() }): Callback {
    if (!this.byName.has(name))
      this.byName.set(name, { ...model, name: this.names.of(name, place), place, calls: [] });
    return this.byName.get(name)!;
  }

  /** Also fills in the arguments of the nodes that call them. */
  definitions(): Record<string, CallbackDefinition> | undefined {
    const entries = Array.from(
      this.byName.values(),
      (each) => [each.name, this.define(each)] as const,
    );
    return entries.length > 0 ? Object.fromEntries(entries) : undefined;
  }

  private define(callback: Callback): CallbackDefinition {
    const { name, note, params, calls, place } = callback;
    const settled = settleTypes(callback);
    const title = `The ${this.noun} "${name}"`;
    if (!settled)
      this.report.add(
        place,
        `${title} is given values of different types, so it declares no parameters.`,
      );
    const defaults = [...params].flatMap(([param, model]): [string, Value][] =>
      model.default === undefined ? [] : [[param, model.default]],
    );
    const known = new Set(defaults.map(([param]) => param));
    const leavesOut = ({ args }: Call): boolean =>
      known.size + [...args.keys()].filter((param) => !known.has(param)).length < settled!.size;
    // A parameter that only some node names has a default too, in the game's code.
    const isPartlyKnown = callback.hasUnknownDefaults || (settled?.size ?? 0) > params.size;
    const isOpen = settled && isPartlyKnown && calls.some(leavesOut);
    if (isOpen)
      this.report.add(
        place,
        "The defaults of this action or condition are in no imported file. Each of its nodes passes only the arguments that it sets, and the game's code supplies the rest.",
      );
    const types = isOpen ? undefined : settled;
    const inputs = [...(types?.keys() ?? [])].filter((param) => !callback.outputs?.has(param));
    for (const call of calls) {
      const withDefaults = new Map([...defaults, ...call.args]);
      if (inputs.some((param) => !withDefaults.has(param)))
        this.differs(
          call.node,
          call.place,
          'This left out an argument that has no default, so the game now gets 0, false, empty text or unset for it. If the game reads it, fill it in.',
        );
      call.node.args = argumentsOf(
        types ? call.args : withDefaults,
        this.argumentNames,
        call.place,
      );
    }
    const declared = [...(types ?? [])].map(([param, type]): [string, KeyDefinition] => [
      this.argumentNames.of(param, place),
      { ...params.get(param), type },
    ]);
    return { note, params: declared.length > 0 ? Object.fromEntries(declared) : undefined };
  }
}

export function argumentsOf(
  args: Map<string, Value>,
  names: Names,
  place: SourcePosition,
): Record<string, Argument> | undefined {
  const entries = Array.from(
    args,
    ([name, value]) => [names.of(name, place), argumentOf(value)] as const,
  );
  return entries.length > 0 ? Object.fromEntries(entries) : undefined;
}
