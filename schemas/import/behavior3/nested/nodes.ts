import { isArray, isPlainObject } from 'remeda';
import { MAX_DEPTH } from '../../../../runtime/brain/compile/tree-compiler.js';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import type { Reader } from '../../../../runtime/brain/format/reader.js';
import type { JsonObject } from '../../../../runtime/design-time/json/values.js';
import type { ProjectBuilder } from '../../common/builder.js';
import { withChildCount } from '../../common/child-count.js';
import type { Document } from '../../common/document.js';
import { attempt, giveUp } from '../../common/giving-up.js';
import { withText } from '../../common/shapes.js';
import { Slips } from '../../common/slips.js';
import type { SourcePosition } from '../../common/source.js';
import { checkNodeFields, entriesOf, isBlank, optionalText } from '../shared/values.js';
import { gameNode } from './calls.js';
import { withConditions, type Condition } from './conditions.js';
import { CONTROLS } from './controls.js';
import { LEAVES, settleTypes } from './leaves.js';
import { listIn, textIn, type NodeModel } from './model.js';
import { TIMES } from './times.js';
import { Use, type BuiltIn } from './use.js';

const FIELDS = {
  matter: ['name', 'args', 'input', 'output', 'children', 'conditions', 'disabled', 'path'],
  others: ['id', 'uuid', '$id', 'desc', 'debug', '$status', '$mtime'],
};
const BUILT_INS: Record<string, BuiltIn> = { ...CONTROLS, ...TIMES, ...LEAVES };
const ABORTS = ['none', 'self', 'lower', 'both'];

/** Gives a node that runs the tree of that path. */
export type CallTree = (path: string, place: SourcePosition) => NodeDefinition;

/** Lua writes an empty table as an object too. */
function isEmpty(value: unknown): boolean {
  return isBlank(value) || (isPlainObject(value) && Object.keys(value).length === 0);
}

function variablesIn(fields: Reader, side: string): string[] {
  const names = fields.raw(side);
  if (isEmpty(names)) return [];
  if (!isArray(names) || names.some((name) => name !== null && typeof name !== 'string'))
    fields.report(`"${side}" must be a list of names.`, side);
  return listIn(names).map(textIn);
}

const objectsIn = (fields: Reader, name: string): Reader[] =>
  isEmpty(fields.raw(name)) ? [] : fields.list(name);

export class NestedNodes {
  constructor(
    private readonly document: Document,
    private readonly models: ReadonlyMap<string, NodeModel>,
    private readonly callTree: CallTree,
    private readonly builder: ProjectBuilder,
  ) {}

  /** A first pass, so that a key's type does not depend on which node uses it first. */
  settleTypes(source: unknown, depth = 0): void {
    if (!isPlainObject(source) || depth >= MAX_DEPTH) return;
    if (own(LEAVES, textIn(source.name))) settleTypes(this.useOf(new Slips(source).fields));
    for (const condition of listIn(source.conditions))
      if (isPlainObject(condition)) this.settleTypes(condition.root, depth + 1);
    for (const child of listIn(source.children)) this.settleTypes(child, depth + 1);
  }

  convert(source: JsonObject, depth = 0): NodeDefinition {
    const { builder } = this;
    const place = this.document.placeOf(source);
    return builder.node(place, depth, () => {
      const slips = new Slips(source);
      const { fields } = slips;
      checkNodeFields(fields, FIELDS, place, builder.report);
      const conditions = this.conditions(fields, depth + 1);
      const children = objectsIn(fields, 'children').map((child) =>
        this.convert(child.source, depth + 1 + conditions.length),
      );
      const inner = this.node(fields, children);
      withText(inner, 'note', optionalText(fields, 'desc'));
      const node = withConditions(inner, conditions);
      if (!isBlank(source.disabled) && fields.flag('disabled')) node.disabled = true;
      return slips.leaveOn(node, place, builder);
    });
  }

  private useOf(fields: Reader): Use {
    const settings = {
      name: optionalText(fields, 'name') ?? '',
      args: new Map(entriesOf(fields, 'args')),
      input: variablesIn(fields, 'input'),
      output: variablesIn(fields, 'output'),
    };
    return new Use(settings, this.document.placeOf(fields.source), this.builder);
  }

  /** One that cannot be read still guards, as a nameless node is a game condition. */
  private conditions(fields: Reader, depth: number): Condition[] {
    const list = fields.raw('conditions');
    if (isEmpty(list)) return [];
    return (isArray(list) ? list : [list]).map((item, index) => {
      const entry = isPlainObject(item) ? item : { value: item };
      const abort = entry.abort ?? 'none';
      if (!ABORTS.includes(abort as string))
        fields.report(
          `A condition here had the unknown abort ${JSON.stringify(abort)}, and is tested only as the node starts.`,
        );
      const root = isPlainObject(entry.root)
        ? entry.root
        : this.document.mark({ args: entry }, this.document.placeOf(fields.source).offset);
      return { test: this.convert(root, depth + index), abort: abort as string };
    });
  }

  private node(fields: Reader, children: NodeDefinition[]): NodeDefinition {
    const path = optionalText(fields, 'path');
    // The editor's build writes a subtree's nodes out, and those are what the game ran.
    if (path && children.length === 0)
      return this.callTree(path, this.document.placeOf(fields.source));
    const use = this.useOf(fields);
    const { name } = use.settings;
    if (name === '') {
      use.settings.name = 'unnamed';
      return use.differs(
        gameNode(use, undefined, children, true),
        'This node had no name. Put the right one in its place.',
      );
    }
    const builtIn = name === 'RunTree' ? this.runTree() : own(BUILT_INS, name);
    if (!builtIn) return gameNode(use, this.models.get(name), children);
    const build = (used: NodeDefinition[]): NodeDefinition => this.builtIn(builtIn, use, used);
    if (!builtIn.holds) return build(children);
    const node = withChildCount(name, builtIn.holds, children, build, use.differs);
    const wasBuilt = children.some((child) => !child.disabled) || builtIn.holds[0] === 0;
    return wasBuilt ? node : use.finish(node);
  }

  private builtIn(
    { convert, isTest }: BuiltIn,
    use: Use,
    children: NodeDefinition[],
  ): NodeDefinition {
    const translated = attempt(() => use.finish(convert(use, children)));
    if (translated) return translated;
    const { name, args } = use.settings;
    const node = gameNode(use, this.models.get(name), children, isTest);
    const formula = args.get('value');
    if (name === 'Check' && typeof formula === 'string' && formula) node.label = formula;
    return use.differs(
      node,
      `behavior3 did this ${name} itself, but it has no translation, so the game must now ${isTest ? 'answer' : 'do'} it. Add it to the game, or draw it with other nodes.`,
    );
  }

  private runTree(): BuiltIn {
    return {
      holds: [0, 0],
      convert: (use) => {
        const path = textIn(use.arg('path'));
        if (!path || use.variable('input')) giveUp();
        // Its file needs no time to load, and its variables are the caller's.
        use.arg('timeout');
        for (const side of ['input', 'output'] as const)
          use.settings[side].forEach((_, index) => use.variable(side, index));
        return use.differs(
          this.callTree(path, use.place),
          'RunTree gave this tree variables of its own, apart from its inputs and outputs. Here it shares every key, so rename any that clash.',
        );
      },
    };
  }
}
