/** The Blackboard node's values, and the leaves that read and write it. */
import { isDeepEqual } from 'remeda';
import type { Syntax } from '../../../runtime/brain/expressions/parse.js';
import type {
  NodeDefinition,
  NodeOf,
  ValueType,
} from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../common/builder.js';
import { attempt, giveUp } from '../common/giving-up.js';
import { typeOf, type ImportedKey } from '../common/keys.js';
import type { SourcePosition } from '../common/source.js';
import { constantOf, lossOf } from '../godot/constants.js';
import { numberIn, textOf, writtenAs } from '../godot/values.js';
import { Formulas, keyNameIn, literalIn, parse } from './expressions.js';
import type { BeehaveClass } from './roles.js';
import type { SceneNode } from './scene-edit.js';

const OPERATORS = ['==', '!=', '>', '<', '>=', '<='];
const EMPTY: Partial<Record<ValueType, string>> = { number: '0', boolean: 'false', string: '""' };
const FIELDS: Partial<Record<BeehaveClass, string[]>> = {
  BlackboardSetAction: ['key', 'value'],
  BlackboardEraseAction: ['key'],
  BlackboardHasCondition: ['key'],
  BlackboardCompareCondition: ['left_operand', 'operator', 'right_operand'],
};

interface Leaf {
  base: BeehaveClass;
  place: SourcePosition;
  texts: string[];
  /** Filled in last, when the keys' types are known. */
  node: NodeDefinition;
}

export interface TreeStart {
  root: NodeDefinition;
  place: SourcePosition;
  blackboard: SceneNode | undefined;
}

export class BlackboardLeaves {
  private readonly leaves: Leaf[] = [];
  /** The keys that have a starting value in some trees and none in others. */
  private readonly notInAll = new Set<string>();
  private readonly erased = new Set<string>();
  /** Those that may be set to 0, false or empty text. */
  private readonly mayBeEmpty = new Set<string>();
  private readonly started = new Set<string>();

  constructor(private readonly builder: ProjectBuilder) {}

  /** Nothing if it is no blackboard leaf. */
  convert(base: BeehaveClass, { properties, place }: SceneNode): NodeDefinition | undefined {
    const texts = FIELDS[base]?.map((name) =>
      name === 'operator'
        ? (OPERATORS[numberIn(properties.get(name)) ?? 0] ?? '')
        : (textOf(properties.get(name)) ?? ''),
    );
    if (!texts) return undefined;
    const node: NodeDefinition = { type: 'set', values: {} };
    this.leaves.push({ base, place, texts, node });
    return node;
  }

  finish(trees: TreeStart[]): void {
    this.declare(trees);
    // A leaf may take its types from a later one, so there are two trial rounds.
    for (const leaf of [...this.leaves, ...this.leaves]) attempt(() => this.translate(leaf));
    for (const leaf of this.leaves) {
      const problems: string[] = [];
      const translated = attempt(() => this.translate(leaf, problems));
      delete (leaf.node as { values?: unknown }).values;
      if (!translated) this.leaveToGame(leaf);
      else {
        Object.assign(leaf.node, translated);
        for (const message of problems) this.builder.differs(leaf.node, leaf.place, message);
      }
    }
  }

  /** The project has one blackboard, so the first tree that has a value gives it. */
  private declare(trees: TreeStart[]): void {
    const { builder } = this;
    const holders = new Map<string, number>();
    const byBlackboard = new Map<SceneNode | undefined, TreeStart[]>();
    for (const tree of trees) {
      if (!byBlackboard.has(tree.blackboard)) byBlackboard.set(tree.blackboard, []);
      byBlackboard.get(tree.blackboard)!.push(tree);
    }
    for (const [blackboard, users] of byBlackboard) {
      const dictionary = blackboard?.properties.get('blackboard');
      const problems: string[] = [];
      for (const [written, value] of dictionary?.kind === 'dictionary' ? dictionary.entries : []) {
        const name = textOf(written) ?? writtenAs(written);
        const key = builder.blackboard.use(name, written);
        const start = constantOf(value, builder.report);
        if (start === null) continue;
        holders.set(name, (holders.get(name) ?? 0) + users.length);
        if (!start) this.mayBeEmpty.add(name);
        if (key.details.default === undefined && key.accept(typeOf(start)!)) {
          key.details.default = start;
          this.started.add(name);
        }
        const loss = isDeepEqual(key.details.default, start)
          ? lossOf(name, value)
          : `In this tree "${name}" started as ${JSON.stringify(start)}, but another tree gave the key its starting value. Have the game set it, or make a variant.`;
        if (loss) problems.push(loss);
        if (users.length > 1) {
          key.details.shared = true;
          builder.report.add(
            blackboard!.place,
            'The keys of a Blackboard that several trees use are shared. Put their agents in one group.',
          );
        }
      }
      for (const { root, place } of users)
        for (const message of problems.slice(0, 10)) builder.differs(root, place, message);
    }
    for (const [name, count] of holders) if (count < trees.length) this.notInAll.add(name);
  }

  /** Without `problems` it is a trial, which only learns about the keys. */
  private translate({ base, place, texts }: Leaf, problems?: string[]): NodeDefinition {
    const keyOf = (name: string): ImportedKey => this.builder.blackboard.use(name, place);
    const typed = (name: string): ValueType => {
      if (problems) keyOf(name).accept('ref');
      return keyOf(name).type ?? giveUp();
    };
    const readsUnset = (name: string, standIn: unknown): void => {
      const mayBeUnset = !this.started.has(name) || this.erased.has(name);
      const empty = EMPTY[keyOf(name).type ?? 'ref'] ?? 'null';
      if (!this.notInAll.has(name) && (!mayBeUnset || JSON.stringify(standIn) === empty)) return;
      problems?.push(
        `In Beehave "${name}" could be unset, which changed this node's result. Here it always has a value, so check the key's starting value.`,
      );
    };
    const has = (name: string): string => {
      const [type, key] = [typed(name), keyOf(name).name];
      if (type === 'number' || (EMPTY[type] && this.mayBeEmpty.has(name)))
        problems?.push(
          `Beehave asked whether "${name}" was set at all. Here ${EMPTY[type]} counts as unset, so use another key if that is a real value.`,
        );
      else if (this.notInAll.has(name)) readsUnset(name, null);
      return type === 'boolean' ? key : type === 'number' ? `${key} != 0` : `has(${key})`;
    };
    const formulas = new Formulas({ use: keyOf, has, readsUnset });
    const [first, second, third] = texts as [string, string, string];
    if (base === 'BlackboardCompareCondition')
      return { type: 'condition', when: formulas.binary(parse(first), second, parse(third)) };
    const name = keyNameIn(parse(first));
    if (base === 'BlackboardHasCondition') return { type: 'condition', when: has(name) };
    const value: Syntax | undefined = base === 'BlackboardSetAction' ? parse(second) : undefined;
    if (!value || literalIn(value) === null) {
      this.erased.add(name);
      const empty =
        EMPTY[typed(name)] ?? (this.builder.blackboard.keys.has('none') ? giveUp() : 'none');
      return { type: 'set', values: { [keyOf(name).name]: empty } };
    }
    if (!literalIn(value)) this.mayBeEmpty.add(name);
    const type = formulas.typeOf(value) ?? typed(name);
    if (!keyOf(name).accept(type)) giveUp();
    return { type: 'set', values: { [keyOf(name).name]: formulas.write(value, type) } };
  }

  private leaveToGame({ base, place, texts, node }: Leaf): void {
    const isTest = base.endsWith('Condition');
    const callbacks = isTest ? this.builder.conditions : this.builder.actions;
    const callback = callbacks.declare(base.replace(/Action$|Condition$/, ''), place);
    Object.assign(
      node,
      isTest
        ? { type: 'condition', call: callback.name }
        : { type: 'action', action: callback.name },
    );
    const args = new Map(FIELDS[base]!.map((name, index) => [name, texts[index]!]));
    callback.calls.push({ node: node as NodeOf<'action' | 'condition'>, args, place });
    this.builder.differs(
      node,
      place,
      `Beehave worked out a Godot expression here, which no formula can say, so the game is given its text. Write it as a formula, or have the game ${isTest ? 'answer' : 'do'} it.`,
    );
  }
}
