import { MAX_DEPTH } from '../../../runtime/brain/compile/tree-compiler.js';
import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from '../common/builder.js';
import type { Document } from '../common/document.js';
import type { SourceFile, SourcePosition } from '../common/source.js';
import { TreeIndex } from '../common/tree-index.js';
import { ATTRIBUTES, childrenOf, kindOf, type Written } from './kinds.js';

interface Root {
  document: Document;
  source: Written;
  name: string;
  isNamed: boolean;
}

/** Whether a branch calls anything that may change the game, and whether it then goes on in that step. */
interface Effects {
  acts: boolean;
  goesOn: boolean;
}

const NONE: Effects = { acts: false, goesOn: false };

/** The trees of all the files, which branches call by name. */
export class Roots {
  readonly all: Root[] = [];
  private readonly named = new TreeIndex();
  /** A game registers an unnamed root under a name, for which its file's name stands. */
  private readonly registered = new TreeIndex();
  private readonly byKey = new Map<string, Root>();
  private readonly called = new Set<Root | undefined>();
  private readonly effects = new Map<Written, Effects>();

  constructor(private readonly builder: ProjectBuilder) {}

  /** `stem` names the unnamed root of one of several files. */
  add(document: Document, sources: Written[], stem: string | undefined): void {
    const { file } = document;
    const { treeNames } = this.builder;
    const roots = sources.map((source, index) => ({
      source,
      key: `${file.path}#${index}`,
      id: typeof source.id === 'string' && source.id !== '' ? source.id : undefined,
    }));
    // Named first, so that the main tree is the one to give way if a root is called "main".
    for (const { source, key, id } of roots)
      if (id !== undefined) treeNames.of(key, document.placeOf(source), id);
    for (const { source, key, id } of roots) {
      const name = treeNames.of(key, document.placeOf(source), stem ?? 'main');
      if (id !== undefined) this.named.add(id, file, key);
      else if (stem !== undefined) this.registered.add(stem, file, key);
      const root = { document, source, name, isNamed: id !== undefined };
      this.all.push(root);
      this.byKey.set(key, root);
    }
  }

  branch(ref: string, place: SourcePosition): NodeDefinition {
    const node = this.indexOf(ref, place.file).call(ref, place, this.builder);
    const root = this.find(ref, place.file);
    this.called.add(root);
    return root && !root.isNamed && ATTRIBUTES.some((name) => name in root.source)
      ? this.builder.differs(
          node,
          place,
          'Through a branch, mistreevous ignored the guards and callbacks on the root of that tree. Here they apply, so remove them if they should not.',
        )
      : node;
  }

  /** The first unnamed root that no branch runs. */
  main(): string | undefined {
    return this.all.find((root) => !root.isNamed && !this.called.has(root))?.name;
  }

  /** Whether mistreevous could ask this node's guard again in a step, after the game has changed. */
  mayAskAgain(node: Written, file: SourceFile): boolean {
    return this.effectsOf(node, file, 0).goesOn;
  }

  private indexOf(ref: string, from: SourceFile): TreeIndex {
    const isRegistered =
      !this.named.find(ref, from) && this.registered.find(ref, from)?.file !== from;
    return isRegistered ? this.registered : this.named;
  }

  private find(ref: string, from: SourceFile): Root | undefined {
    const found = this.indexOf(ref, from).find(ref, from);
    return found && this.byKey.get(found.key);
  }

  private effectsOf(node: Written, file: SourceFile, depth: number): Effects {
    // A tree that is too deep, or runs itself, is refused later.
    if (!this.effects.has(node) && depth <= 2 * MAX_DEPTH) {
      this.effects.set(node, NONE);
      this.effects.set(node, this.workOut(node, file, depth + 1));
    }
    return this.effects.get(node) ?? NONE;
  }

  private workOut(node: Written, file: SourceFile, depth: number): Effects {
    const kind = kindOf(node.type);
    const root = kind === 'branch' ? this.find(String(node.ref), file) : undefined;
    const children = childrenOf(root?.source ?? node).map((child) =>
      this.effectsOf(child, root?.document.file ?? file, depth),
    );
    const callsFirst = 'entry' in node || 'step' in node;
    const earlier = kind === 'lotto' ? [] : children.slice(0, -1);
    return {
      acts: kind === 'action' || callsFirst || 'exit' in node || children.some(({ acts }) => acts),
      goesOn:
        (callsFirst && children.length > 0) ||
        earlier.some(({ acts }) => acts) ||
        children.some(({ goesOn }) => goesOn),
    };
  }
}
