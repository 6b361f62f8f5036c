import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import { own } from '../../../runtime/brain/format/own.js';
import { didYouMean } from '../../../runtime/brain/format/suggest.js';
import type { ProjectBuilder } from '../common/builder.js';
import { argumentOf, ImportedKey, typeOf, type KeyScope, type Value } from '../common/keys.js';
import { withText } from '../common/shapes.js';
import { refuse, type SourcePosition } from '../common/source.js';
import { BUILT_INS, type ReadPort } from './built-ins.js';
import { SCRIPT_ATTRIBUTES, UNTRANSLATED, withConditions } from './conditions.js';
import { CATEGORIES, type NodeModel } from './models.js';
import { keyNamedBy, literalOf } from './ports.js';
import { translateAssignments, translateTest, type ScriptKeys } from './scripts.js';
import { requiredAttribute, type Element } from './xml.js';

export const SUBTREE_TAGS = ['SubTree', 'SubTreePlus'];
const REMAP_FLAGS = ['_autoremap', '__autoremap', '__shared_blackboard'];
const NOT_PORTS: string[] = ['name', '_description', ...SCRIPT_ATTRIBUTES];

export interface TreeContext {
  builder: ProjectBuilder;
  models: ReadonlyMap<string, NodeModel>;
  isV4: boolean;
  keys: KeyScope;
  /** Converts another tree if that is still to do, and gives its parameters. */
  parametersOf: (id: string, depth: number) => KeyScope | undefined;
  /** Counts keys that are bound, which a few lines can make very many. */
  countBindings: (count: number, place: SourcePosition) => void;
}

/** Converts one element of a tree. */
class NodeConverter {
  private readonly id: string;
  private readonly place: SourcePosition;
  private readonly model: NodeModel | undefined;
  private readonly ports: Map<string, string>;
  private readonly scriptKeys: ScriptKeys;

  constructor(
    private readonly element: Element,
    private readonly context: TreeContext,
    private readonly depth: number,
  ) {
    const { tag, attributes } = element;
    const isById = CATEGORIES.includes(tag) || SUBTREE_TAGS.includes(tag);
    this.id = isById ? requiredAttribute(element, 'ID') : tag;
    this.place = element.place;
    this.model = context.models.get(this.id);
    this.ports = new Map([...attributes].filter(([name]) => !NOT_PORTS.includes(name)));
    if (isById) this.ports.delete('ID');
    this.scriptKeys = {
      use: (name) => this.key(name),
      typeOf: (name) => this.scopeOf(name).keys.get(name.replace(/^@/, ''))?.type,
    };
  }

  convert(isInFallback: boolean): NodeDefinition {
    const { element, context } = this;
    const { attributes, comments, text } = element;
    const children = element.children.map((child) =>
      convertNode(child, context, this.depth + 1, this.id.endsWith('Fallback')),
    );
    const node = SUBTREE_TAGS.includes(element.tag)
      ? this.subtree()
      : (this.builtIn(children) ?? this.scripted() ?? this.unknown(children));
    const label = attributes.get('name');
    if (label && label !== this.id) node.label = label;
    withText(node, 'note', [attributes.get('_description') ?? [], comments].flat().join('\n'));
    if (text) this.keep(node, text, 'Text inside a node has no effect, and is kept on the node.');
    return withConditions(node, element, this.scriptKeys, isInFallback, context.builder.report);
  }

  private scopeOf(name: string): KeyScope {
    return name.startsWith('@') ? this.context.builder.blackboard : this.context.keys;
  }

  private key(name: string): ImportedKey {
    return this.scopeOf(name).use(name.replace(/^@/, ''), this.place);
  }

  private keep(node: NodeDefinition, text: string, message: string): NodeDefinition {
    this.context.builder.report.add(this.place, message);
    return withText(node, 'script', text);
  }

  private keepUnread(node: NodeDefinition, read: string[]): NodeDefinition {
    for (const [name, text] of this.ports) {
      if (read.includes(name)) continue;
      const hint = didYouMean(name, [...read, ...NOT_PORTS]);
      this.keep(
        node,
        `${name}: ${text}`,
        `"${name}" is no port of ${this.id}, and is kept as text on its node.${hint}`,
      );
    }
    return node;
  }

  private builtIn(children: NodeDefinition[]): NodeDefinition | undefined {
    const builtIn = own(BUILT_INS, this.id);
    if (!builtIn || (builtIn.holds ?? children.length) !== children.length) return undefined;
    const read: string[] = [];
    let isFromKey = false;
    const port: ReadPort = (spellings, least, fallback) => {
      const name = spellings.find((each) => this.ports.has(each)) ?? spellings[0]!;
      read.push(name);
      if (!this.ports.has(name) && fallback !== undefined) return fallback;
      const text = requiredAttribute(this.element, name);
      const value = keyNamedBy(name, text) === undefined ? literalOf(text) : undefined;
      isFromKey ||= value === undefined;
      if (value !== undefined && !(Number.isInteger(value) && Number(value) >= least))
        refuse(
          this.place,
          `"${name}" must be a whole number${least > -Infinity ? `, ${least} or more` : ''}, but is "${text}".`,
        );
      return Number(value ?? 1);
    };
    const node = builtIn.convert(children, port);
    const { report } = this.context.builder;
    if (isFromKey)
      report.add(
        this.place,
        `This ${this.id} takes a number from a key, so the game must implement it.`,
      );
    if (!node || isFromKey) return undefined;
    if (builtIn.change) report.add(this.place, builtIn.change);
    return this.keepUnread(node, read);
  }

  /** What does not translate becomes an action or condition of the same name. */
  private scripted(): NodeDefinition | undefined {
    const { id, element, scriptKeys, place } = this;
    if (element.children.length > 0) return undefined;
    if (id === 'SetBlackboard') return this.setBlackboard();
    if (id !== 'Script' && id !== 'ScriptCondition') return undefined;
    const code = requiredAttribute(element, 'code');
    const values = id === 'Script' ? translateAssignments(code, scriptKeys) : undefined;
    const when = id === 'Script' ? undefined : translateTest(code, scriptKeys);
    if (values || when)
      return this.keepUnread(values ? { type: 'set', values } : { type: 'condition', when }, [
        'code',
      ]);
    const node = this.context.builder[id === 'Script' ? 'action' : 'condition'](
      id,
      new Map([['code', code]]),
      place,
    );
    return this.keepUnread(this.keep(node, code, UNTRANSLATED), ['code']);
  }

  private setBlackboard(): NodeDefinition | undefined {
    const output = requiredAttribute(this.element, 'output_key');
    const target = this.key(keyNamedBy('output_key', output) ?? output);
    const value = this.valueFor(target, 'value', this.ports.get('value') ?? '');
    const formula =
      value instanceof ImportedKey ? value.name : typeof value === 'string' ? quoted(value) : value;
    if (formula === undefined || typeof formula === 'object') return undefined;
    return this.keepUnread({ type: 'set', values: { [target.name]: formula } }, [
      'output_key',
      'value',
    ]);
  }

  /** Nothing if the key already holds another type. */
  private valueFor(
    target: ImportedKey,
    port: string,
    text: string,
    isBareKey = false,
  ): Value | undefined {
    const name = keyNamedBy(port, text) ?? (isBareKey ? text : undefined);
    const value = name === undefined ? literalOf(text, target.type) : this.key(name);
    return (value instanceof ImportedKey ? target.join(value) : target.accept(typeOf(value)!))
      ? value
      : undefined;
  }

  private subtree(): NodeDefinition {
    const { context, element, place } = this;
    if (element.children[0]) refuse(element.children[0].place, 'A SubTree cannot have children.');
    const node = context.builder.subtree(this.id, place);
    const params = context.parametersOf(this.id, this.depth + 1);
    const isRemapped = REMAP_FLAGS.some(
      (flag) => literalOf(this.ports.get(flag) ?? '', 'boolean') === true,
    );
    // A key that starts with _ is private to its tree, whatever the flag says.
    const sameNames = isRemapped
      ? [...(params?.keys.keys() ?? [])].filter((name) => !context.isV4 || !name.startsWith('_'))
      : [];
    const ports = new Map([
      ...(this.model?.defaults ?? []),
      ...sameNames.map((name) => [name, '{=}'] as const),
      ...this.ports,
    ]);
    context.countBindings(ports.size, place);
    for (const [port, text] of ports) {
      if (REMAP_FLAGS.includes(port)) continue;
      const param = params?.use(port, place);
      const value =
        param && this.valueFor(param, port, text, !context.isV4 && element.tag === 'SubTree');
      if (value !== undefined) (node.bind ??= {})[param!.name] = argumentOf(value);
      else
        this.keep(
          node,
          `${port}: ${text}`,
          `The port "${port}" is not bound, as ${param ? 'its two ends have different types' : 'its tree is missing'}. It is kept as text on its node.`,
        );
    }
    return node;
  }

  private unknown(children: NodeDefinition[]): NodeDefinition {
    const { id, place, model, element } = this;
    const { builder } = this.context;
    const category = CATEGORIES.includes(element.tag) ? element.tag : model?.category;
    const builtIn = own(BUILT_INS, id);
    const isControl =
      children.length > 0 ||
      category === 'Control' ||
      category === 'Decorator' ||
      (builtIn && builtIn.holds !== 0);
    const ports = [...(model?.defaults ?? [])].filter(
      ([port, text]) => isControl || keyNamedBy(port, text) !== undefined,
    );
    const args = new Map<string, Value>();
    for (const [port, text] of new Map([...ports, ...this.ports])) {
      const [name, type] = [keyNamedBy(port, text), model?.params.get(port)?.type];
      // Groot writes a port that was left blank as empty text.
      if (text === '' && type !== 'string') continue;
      const value = name === undefined ? literalOf(text, type) : this.key(name);
      if (type && value instanceof ImportedKey) value.accept(type);
      args.set(port, value);
    }
    if (isControl) return builder.custom(id, args, children, place);
    if (category === undefined)
      builder.report.add(
        place,
        'A leaf that no <TreeNodesModel> describes is taken for an action, and its ports for inputs. Some may be conditions.',
      );
    return builder[category === 'Condition' ? 'condition' : 'action'](id, args, place);
  }
}

/** Nothing for a text with both kinds of quote, which no formula can spell. */
function quoted(text: string): string | undefined {
  const quote = ["'", '"'].find((each) => !text.includes(each));
  return quote && quote + text + quote;
}

export function convertNode(
  element: Element,
  context: TreeContext,
  depth: number,
  isInFallback = false,
): NodeDefinition {
  return context.builder.node(element.place, depth, () =>
    new NodeConverter(element, context, depth).convert(isInFallback),
  );
}
