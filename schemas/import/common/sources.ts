import { groupBy } from 'remeda';
import { own } from '../../../runtime/brain/format/own.js';
import { baseName, type ReadInclude, type SourceFile } from './source.js';

export function sharedSteps(a: string, b: string): number {
  const [ours, theirs] = [a, b].map((path) => path.split(/[\\/]/).reverse());
  const first = ours!.findIndex((step, index) => step !== theirs![index]);
  return first < 0 ? ours!.length : first;
}

/** The files of an import, and those that they name. One file is always the same object. */
export class Sources {
  private readonly known: Map<string, SourceFile>;
  private readonly byName: Record<string, SourceFile[]>;
  private readonly resources = new Map<string, Promise<SourceFile | undefined>>();

  constructor(
    readonly files: readonly SourceFile[],
    private readonly readInclude: ReadInclude,
  ) {
    this.known = new Map(files.map((file) => [file.realPath ?? file.path, file]));
    this.byName = groupBy([...files], ({ path }) => baseName(path));
  }

  /** The given file whose path ends most like this one, unless two do so equally. */
  named(path: string): SourceFile | undefined {
    const [best, next] = (own(this.byName, baseName(path)) ?? [])
      .map((file) => ({ file, steps: sharedSteps(file.path, path) }))
      .sort((a, b) => b.steps - a.steps);
    return best?.steps === next?.steps ? undefined : best?.file;
  }

  /** By its path from a file, or else by its name among the given ones. Rejects with the cause. */
  async include(path: string, from: string): Promise<SourceFile> {
    try {
      const read = await this.readInclude(path, from);
      if (!this.known.has(read.path)) this.known.set(read.path, read);
      return this.known.get(read.path)!;
    } catch (error) {
      const file = this.named(path);
      if (!file || file.path === from) throw error;
      return file;
    }
  }

  /** By a `res://` path. It is in the Godot project that holds `from`, or among the given files. */
  resource(path: string, from: SourceFile): Promise<SourceFile | undefined> {
    const key = `${path}\n${from.path.slice(0, -baseName(from.path).length)}`;
    if (!this.resources.has(key))
      this.resources.set(
        key,
        this.include(path, from.path).catch(() => undefined),
      );
    return this.resources.get(key)!;
  }
}
