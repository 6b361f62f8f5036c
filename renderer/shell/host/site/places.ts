/** The files and folders that the designer has chosen. They keep their paths between visits. */
import { createStore, entries, get, set, update } from 'idb-keyval';
import { rootOf, rootPath } from '../../../../schemas/host/site.js';
import { newId } from '../../../core/edits/names.js';
import { storageName } from '../../../ui/storage.js';
import { isPermitted } from './pickers.js';

type Root = [path: string, handle: FileSystemHandleUnion];

const MOST_RECENT = 8;

export class Places {
  private readonly store = createStore(storageName('switchpoint.places'), 'roots');
  private readonly lists = createStore(storageName('switchpoint.recent'), 'lists');

  constructor(private readonly mount: (roots: Root[]) => Promise<void>) {}

  async recent(): Promise<string[]> {
    return (await get<string[]>('projects', this.lists).catch(() => undefined)) ?? [];
  }

  /** Losing the list must never stop any work. */
  changeRecent({ add, remove }: { add?: string; remove?: string }): Promise<void> {
    const change = (paths: string[] = []): string[] =>
      [...new Set([add ?? [], paths.filter((path) => path !== remove)].flat())].slice(
        0,
        MOST_RECENT,
      );
    return update('projects', change, this.lists).catch(() => undefined);
  }

  rootHandle(path: string): Promise<FileSystemHandleUnion | undefined> {
    return get(rootOf(path) ?? '', this.store);
  }

  /** Makes sure that these can be read and written. */
  async permit(paths: string[]): Promise<void> {
    for (const root of new Set(paths.flatMap((path) => rootOf(path) ?? []))) {
      const handle = await this.rootHandle(root);
      if (!handle) throw new Error('The browser has forgotten that file. Open it again.');
      await this.mount([[root, handle]]);
      if (!(await isPermitted(handle)))
        throw new Error(
          `The browser has no permission for ${handle.name}. Try again, and allow it.`,
        );
    }
  }

  /** Its path in the widest folder that is known, but first of all in that of `near`. */
  async pathOf(handle: FileSystemHandleUnion, near = ''): Promise<string> {
    const known = await entries<string, FileSystemHandleUnion>(this.store);
    const ways: { root: Root; names: string[] }[] = [];
    for (const root of known) {
      const [, other] = root;
      const finding =
        other.kind === 'directory'
          ? other.resolve(handle)
          : other.isSameEntry(handle).then((isSame) => (isSame ? [] : null));
      const names = await finding.catch(() => null);
      if (names) ways.push({ root, names });
    }
    const rank = ({ root: [path, { kind }], names }: (typeof ways)[number]): number =>
      path === rootOf(near) && kind === 'directory' ? Number.MAX_SAFE_INTEGER : names.length;
    for (const { root, names } of ways.sort((a, b) => rank(b) - rank(a))) {
      if (names.length === 0) return this.keep(root[0], handle);
      if (!(await isPermitted(root[1]))) continue;
      await this.mount([root]);
      return [root[0], ...names].join('/');
    }
    return this.keep(rootPath(newId(), handle.name), handle);
  }

  /** A handle that was just chosen has the permission that a stored one may lack. */
  private async keep(path: string, handle: FileSystemHandleUnion): Promise<string> {
    await set(path, handle, this.store);
    await this.mount([[path, handle]]);
    return path;
  }
}
