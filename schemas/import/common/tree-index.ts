import type { NodeDefinition } from '../../../runtime/brain/format/definition.js';
import type { ProjectBuilder } from './builder.js';
import { baseName, type SourceFile, type SourcePosition } from './source.js';

/** Finds a tree by the id that its tool calls it by: in the caller's own file first. */
export class TreeIndex {
  /** The keys that the builder knows the trees by, for each id and file. */
  private readonly keys = new Map<string, Map<SourceFile, string[]>>();

  add(id: string, file: SourceFile, key: string): void {
    if (!this.keys.has(id)) this.keys.set(id, new Map());
    const byFile = this.keys.get(id)!;
    if (!byFile.has(file)) byFile.set(file, []);
    byFile.get(file)!.push(key);
  }

  find(
    id: string,
    from: SourceFile,
  ): { key: string; file: SourceFile; isSure: boolean } | undefined {
    const byFile = this.keys.get(id);
    if (!byFile) return undefined;
    const file = byFile.has(from) ? from : byFile.keys().next().value!;
    const keys = byFile.get(file)!;
    return {
      key: keys[0]!,
      file,
      isSure: keys.length === 1 && (file === from || byFile.size === 1),
    };
  }

  /** `title` names the tree if it is missing. */
  call(id: string, place: SourcePosition, builder: ProjectBuilder, title = id): NodeDefinition {
    const found = this.find(id, place.file);
    if (!found) builder.treeNames.of(id, place, title);
    const node = builder.subtree(found?.key ?? id, place);
    return !found || found.isSure
      ? node
      : builder.differs(
          node,
          place,
          `Several imported trees were called "${title}". This runs the first, from ${baseName(found.file.path)}: choose another if that is wrong.`,
        );
  }
}
