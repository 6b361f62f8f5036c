import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { didYouMean, nearestName } from '../../../../runtime/brain/format/suggest.js';
import type { ProjectBuilder } from '../../common/builder.js';
import { attempt } from '../../common/giving-up.js';
import type { ImportedKey } from '../../common/keys.js';
import { withText } from '../../common/shapes.js';
import type { SourcePosition } from '../../common/source.js';
import { keyNamedBy, literalOf, SCRIPT_ATTRIBUTES } from '../files/ports.js';
import { FormulaWriter } from '../scripts/formulas.js';
import { idOf, isNamedById, type Tree } from '../files/trees.js';
import type { Element } from '../files/xml.js';
import type { Scope } from './scope.js';

const NOT_PORTS = ['name', '_description', '_uid', '_fullpath', ...SCRIPT_ATTRIBUTES];

/** A built-in node cannot be read with the ports that it has. */
export class OddPort extends Error {}

/** One element of a tree: its ports and keys, and the means to leave a problem on its nodes. */
export class NodeReader {
  readonly id: string;
  readonly place: SourcePosition;
  readonly builder: ProjectBuilder;
  readonly ports: Map<string, string>;
  private readonly asked = new Set<string>();

  constructor(
    readonly element: Element,
    readonly tree: Tree,
    readonly scope: Scope,
  ) {
    this.id = idOf(element);
    this.place = element.place;
    this.builder = scope.builder;
    this.ports = new Map([...element.attributes].filter(([name]) => !NOT_PORTS.includes(name)));
    if (isNamedById(element)) this.ports.delete('ID');
  }

  key(name: string): ImportedKey {
    return this.scope.key(name, this.tree, this.place);
  }

  /** Groot writes a port that was left blank as empty text. */
  optional(port: string): string | undefined {
    this.asked.add(port);
    return this.ports.get(port) || undefined;
  }

  text(port: string): string {
    const text = this.optional(port);
    if (text !== undefined) return text;
    const others = [...this.ports.keys()].filter((name) => !this.asked.has(name));
    const misspelt = nearestName(port, others);
    const hint = misspelt === undefined ? '' : ` (is "${misspelt}" meant?)`;
    throw new OddPort(`has no "${port}"${hint}`);
  }

  /** The key that the text names, or else the text. */
  valueOf(port: string, text = this.text(port)): ImportedKey | string {
    const name = keyNamedBy(port, text);
    return name === undefined ? text : this.key(name);
  }

  /** For a port that names a key with or without braces. */
  namedKey(port: string): ImportedKey {
    const text = this.text(port);
    return this.key(keyNamedBy(port, text) ?? text);
  }

  whole(port: string, least = -Infinity): number | ImportedKey {
    const value = this.valueOf(port);
    if (typeof value !== 'string') {
      this.scope.types.number(value);
      return value;
    }
    const number = literalOf(value);
    if (Number.isSafeInteger(number) && Number(number) >= least) return Number(number);
    const range = least > -Infinity ? `, ${least} or more` : '';
    throw new OddPort(`needs a whole number${range} for "${port}", but has "${value}"`);
  }

  /** The first choice is the default. */
  choice<T extends string>(port: string, choices: T[]): T {
    const text = this.optional(port)?.trim() ?? choices[0]!;
    if (choices.includes(text as T)) return text as T;
    throw new OddPort(`needs one of ${choices.join(', ')} for "${port}", but has "${text}"`);
  }

  flag(port: string, fallback: boolean): boolean {
    const text = this.optional(port);
    const value = text === undefined ? fallback : literalOf(text, 'boolean');
    if (typeof value === 'boolean') return value;
    throw new OddPort(`needs true or false for "${port}", but has "${text}"`);
  }

  differs(node: NodeDefinition, message: string | false | undefined): NodeDefinition {
    return message ? this.builder.differs(node, this.place, message) : node;
  }

  /** Keeps text that does not run on the node, with a problem. */
  keep(node: NodeDefinition, text: string, message: string): NodeDefinition {
    return this.differs(withText(node, 'script', text), message);
  }

  keepUnread(node: NodeDefinition): NodeDefinition {
    for (const [name, text] of this.ports) {
      if (this.asked.has(name) || text === '') continue;
      const hint = didYouMean(name, [...this.asked, ...NOT_PORTS]);
      this.keep(
        node,
        `${name}: ${text}`,
        `"${name}" is no port of ${this.id}, so it does nothing.${hint}`,
      );
    }
    return node;
  }

  /** A node with formulas in it, or nothing if they cannot be written. */
  written(make: (writer: FormulaWriter) => NodeDefinition): NodeDefinition | undefined {
    const writer = new FormulaWriter(this.scope.types, this.scope.constants, this.place);
    const node = attempt(() => make(writer));
    if (node) for (const problem of writer.problems) this.differs(node, problem);
    return node;
  }
}
