import type {
  Formula,
  NodeDefinition,
  ValueType,
} from '../../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../../common/builder.js';
import type { Written } from '../../common/formulas.js';
import { giveUp } from '../../common/giving-up.js';
import type { ImportedKey } from '../../common/keys.js';
import type { SourcePosition } from '../../common/source.js';
import { isBlank, numberIn } from '../shared/values.js';
import { translate } from './formulas.js';
import { Variables } from './variables.js';

export type Amount = number | Formula;

export const textOf = (amount: Amount): string =>
  typeof amount === 'number' ? String(amount) : amount.expr;

export interface Settings {
  name: string;
  args: Map<string, unknown>;
  /** Variables' names, of which any may be blank. */
  input: string[];
  output: string[];
}

/** One node's settings, as a built-in node reads them. It notes what was read. */
export class Use {
  readonly variables: Variables;
  private readonly read = new Set<string>();
  private hasRemainder = false;

  constructor(
    readonly settings: Settings,
    readonly place: SourcePosition,
    readonly builder: ProjectBuilder,
  ) {
    this.variables = new Variables(builder, place);
  }

  readonly differs = (node: NodeDefinition, message: string): NodeDefinition =>
    this.builder.differs(node, this.place, message);

  arg(name: string): unknown {
    this.read.add(`args.${name}`);
    return this.settings.args.get(name);
  }

  variable(side: 'input' | 'output', index = 0): ImportedKey | undefined {
    this.read.add(`${side}.${index}`);
    const name = this.settings[side][index];
    return name ? this.variables.key(name) : undefined;
  }

  formula(name: string, type: ValueType | undefined, mayDraw = false): Written {
    const result = translate(this.arg(name), this.variables, { type, mayDraw }) ?? giveUp();
    this.hasRemainder ||= result.text.includes(' % ');
    return result;
  }

  /** From an input if that is filled in, or else from the first of these arguments that is. */
  amount(index: number | undefined, names: string[], mayDraw = true): Amount | undefined {
    const name = names.filter((each) => !isBlank(this.arg(each)))[0];
    const key = index === undefined ? undefined : this.variable('input', index);
    if (key) return key.accept('number') ? { expr: key.name } : giveUp();
    if (name === undefined) return undefined;
    return numberIn(this.arg(name)) ?? { expr: this.formula(name, 'number', mayDraw).text };
  }

  /** Leaves on the translation whatever of the settings it does not do. */
  finish(node: NodeDefinition): NodeDefinition {
    const { name, args, input, output } = this.settings;
    const unread = [
      ...[...args].filter(([arg]) => !this.read.has(`args.${arg}`)),
      ...Object.entries({ input, output }).flatMap(([side, names]) =>
        names.filter((_, index) => !this.read.has(`${side}.${index}`)).map((each) => [side, each]),
      ),
    ].filter(([, value]) => !isBlank(value) && value !== false);
    if (this.hasRemainder)
      this.differs(
        node,
        'In Lua, % of a negative number is not negative. Here it is, so check whether that can happen.',
      );
    if (unread.length === 0) return node;
    node.script = unread.map(([what, value]) => `${what}: ${JSON.stringify(value)}`).join('\n');
    return this.differs(
      node,
      `This ${name} had settings that have no effect here, and are kept in Script. Check whether the game read them.`,
    );
  }
}

export interface BuiltIn {
  /** The fewest and the most children. Without it, any number. */
  holds?: readonly [number, number];
  /** If it has no translation, the game must answer it. */
  isTest?: boolean;
  convert: (use: Use, children: NodeDefinition[]) => NodeDefinition;
}
