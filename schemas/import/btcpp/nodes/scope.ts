import { MAX_NODES } from '../../../../runtime/brain/compile/tree-compiler.js';
import type { ProjectBuilder } from '../../common/builder.js';
import { KeyScope, type ImportedKey } from '../../common/keys.js';
import { refuse, type SourcePosition } from '../../common/source.js';
import type { NodeModel } from '../files/models.js';
import { isScriptAttribute, keyNamedBy, REMAP_FLAGS } from '../files/ports.js';
import { Constants } from '../scripts/constants.js';
import { KeyTypes } from '../scripts/key-types.js';
import { SetKeys } from '../scripts/set-keys.js';
import { namesIn } from '../scripts/syntax.js';
import type { Tree, Trees } from '../files/trees.js';
import type { Element } from '../files/xml.js';
import type { Setting } from './part.js';

const MAX_BINDINGS = 5 * MAX_NODES;

/** What the nodes of all the trees share, and whose key each name is. */
export class Scope {
  readonly types = new KeyTypes();
  readonly constants: Constants;
  readonly setKeys: SetKeys;
  /** What stands above each subtree, in all of its uses. */
  readonly settings = new Map<Tree, Setting>();
  /** The names that something in the files may write. */
  private readonly written = new Set<string>();
  /** The blackboard's names that a subtree may use. Its own keys must not hide them. */
  private readonly reserved = new Set<string>();
  /** The trees that are passed any key that they name. */
  private readonly remapped = new Set<Tree>();
  private bindings = 0;

  /** A tree that another runs keeps its keys to itself, as parameters. The main one never does. */
  constructor(
    readonly builder: ProjectBuilder,
    readonly trees: Trees,
    readonly models: ReadonlyMap<string, NodeModel>,
    elements: Element[],
  ) {
    this.constants = new Constants(builder.blackboard, this.written);
    this.setKeys = new SetKeys(trees.all, models);
    for (const element of elements) this.noteNames(element);
    for (const { calls } of trees.all) {
      for (const [{ attributes }, callee] of calls) {
        if (callee !== trees.main)
          callee.imported.params ??= new KeyScope(builder.report, this.reserved);
        if (REMAP_FLAGS.some((flag) => attributes.has(flag))) this.remapped.add(callee);
        for (const port of attributes.keys()) this.written.add(port);
      }
    }
  }

  key(name: string, tree: Tree, place: SourcePosition): ImportedKey {
    if (name.startsWith('@')) return this.builder.blackboard.use(name.slice(1), place);
    // The game cannot write a subtree's own key, so one that nothing else writes is a constant.
    const isClosed = tree.imported.params && !this.remapped.has(tree);
    if (this.constants.isName(name) || (isClosed && !this.written.has(name)))
      return this.constants.use(name, place);
    return this.ownKey(name, tree, place);
  }

  ownKey(name: string, tree: Tree, place: SourcePosition): ImportedKey {
    return (tree.imported.params ?? this.builder.blackboard).use(name, place);
  }

  /** A few lines can bind very many keys. */
  countBindings(count: number, place: SourcePosition): void {
    if ((this.bindings += count) > MAX_BINDINGS)
      refuse(place, `An import may bind ${MAX_BINDINGS} keys to subtrees.`);
  }

  private noteNames({ tag, attributes, place }: Element): void {
    const note = (name: string, isWritten: boolean): void => {
      if (isWritten) this.written.add(name.replace(/^@/, ''));
      if (name.startsWith('@'))
        this.reserved.add(this.builder.blackboard.use(name.slice(1), place).name);
    };
    for (const [attribute, text] of attributes) {
      const port = attribute === 'default' ? attributes.get('name')! : attribute;
      const key = keyNamedBy(port, text);
      if (key !== undefined) note(key, true);
      else if (isScriptAttribute(attribute))
        for (const { name, isAssigned } of namesIn(text)) note(name, isAssigned);
      // These name a key without braces, and so do the ports of a format 3 SubTree.
      else if (['output_key', 'key', 'entry'].includes(attribute)) note(text, true);
      else if (tag.endsWith('_port') ? attribute === 'name' : this.passesBareKeys(tag, attributes))
        this.written.add(text);
    }
  }

  private passesBareKeys(tag: string, attributes: Element['attributes']): boolean {
    return this.trees.has(attributes.get('ID') ?? tag);
  }
}
