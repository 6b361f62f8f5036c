/** Puts an engine's runtime into a game, or updates it: all of it or none. */
import { lstat, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { messageOf } from '../../runtime/brain/format/problems.js';
import { ENGINES, type RuntimeReport } from '../../schemas/export/engines.js';
import { MAX_FILE_BYTES } from '../../schemas/files/decode.js';
import type { Engine } from '../../schemas/format/export.js';
import { errorCode } from '../system/errors.js';
import { supplierOf } from './game-folder.js';
import { readPackedRuntime, type PackedRuntime } from './packed-runtimes.js';
import { identityOf, linkOnWay } from './real-path.js';
import { removeEmptyFolders, replaceFiles, withFolders } from './replace-file.js';
import { hashOf, isNewer, MANIFEST, readManifest, writeManifest } from './runtime-manifest.js';

/** The engine makes and rewrites these, so a change in one is no edit. */
const SIDE_FILE = /\.(uid|import|meta)$/;
const MOST_NAMED = 6;

interface Plan {
  /** By path. Null removes the file. */
  changes: Map<string, Buffer | null>;
  /** The user's own or edited, where an update would have to replace them. */
  inTheWay: string[];
  /** Edited by the user, and the same in this version as in the one that was installed. */
  edited: string[];
}

/** Undefined where there is nothing, and null for a link, a folder or the like. */
async function contentAt(path: string): Promise<Buffer | null | undefined> {
  try {
    const status = await lstat(path);
    return status.isFile() && status.size <= MAX_FILE_BYTES ? await readFile(path) : null;
  } catch (error) {
    return errorCode(error) === 'ENOENT' ? undefined : null;
  }
}

async function planUpdate(
  folder: string,
  { files }: PackedRuntime,
  written: Map<string, string>,
): Promise<Plan> {
  const plan: Plan = { changes: new Map(), inTheWay: [], edited: [] };
  const kept = new Set<string>();
  for (const path of new Set([...files.keys(), ...written.keys()])) {
    const [next, found] = [files.get(path), await contentAt(join(folder, path))];
    const [wanted, now, before] = [next && hashOf(next), found && hashOf(found), written.get(path)];
    // Where the disk ignores case, an old name may be a new one's file.
    const identity = await identityOf(join(folder, path));
    if (next) kept.add(identity);
    else if (kept.has(identity)) continue;
    if (now === wanted) continue;
    if (now === undefined || now === before) plan.changes.set(path, next ?? null);
    else if (now !== null && SIDE_FILE.test(path)) {
      if (!next) plan.changes.set(path, null);
    } else (wanted === before ? plan.edited : plan.inTheWay).push(path);
  }
  return plan;
}

function named(paths: string[]): string {
  const rest = paths.length - MOST_NAMED;
  const names = rest > 1 ? [...paths.slice(0, MOST_NAMED), `${rest} other files`] : paths;
  return new Intl.ListFormat('en-GB').format(names);
}

async function carryOut(folder: string, changes: Plan['changes']): Promise<void> {
  const files = [...changes].map(([path, bytes]) => ({ path: join(folder, path), bytes }));
  await withFolders(
    files.map(({ path }) => path),
    () => replaceFiles(files),
  );
  const emptied = [...changes].flatMap(([path, bytes]) =>
    bytes ? [] : [...path.matchAll(/\//g)].map(({ index }) => join(folder, path.slice(0, index))),
  );
  await removeEmptyFolders(new Set(emptied));
}

/** Throws the reason why it cannot be done. */
async function update(game: string, engine: Engine, isPreview: boolean): Promise<RuntimeReport> {
  const { runtimeFolder } = ENGINES[engine];
  const folder = join(game, runtimeFolder);
  const packed = await readPackedRuntime(engine);
  const listed = await contentAt(join(folder, MANIFEST));
  const manifest = listed ? readManifest(listed) : undefined;
  if (manifest?.version !== undefined && isNewer(manifest.version, packed.version))
    throw new Error(
      `It is version ${manifest.version}, and this Switchpoint is only ${packed.version}. Update Switchpoint, or delete that folder to go back.`,
    );
  const { changes, inTheWay, edited } = await planUpdate(
    folder,
    packed,
    manifest?.hashes ?? new Map(),
  );
  if (listed !== undefined && !manifest) inTheWay.push(MANIFEST);
  if (inTheWay.length > 0) {
    const [has, them] = inTheWay.length > 1 ? ['have', 'them'] : ['has', 'it'];
    throw new Error(
      `${named(inTheWay)} ${has} been changed, or came from elsewhere. Move ${them} out of that folder, and export again.`,
    );
  }
  for (const path of changes.keys()) {
    const link = await linkOnWay(game, `${runtimeFolder}/${path}`);
    if (link !== undefined) throw new Error(`${link} is a link, and is not written through.`);
  }
  const isNew = changes.size === packed.files.size && !manifest;
  const state = isNew ? 'new' : changes.size > 0 ? 'updated' : 'current';
  // Last, so that after a crash each file is either as the old list has it or as it should be.
  const list = writeManifest(packed);
  const isListed = listed && hashOf(listed) === hashOf(list);
  if (!isListed && !(await linkOnWay(game, runtimeFolder))) changes.set(MANIFEST, list);
  if (!isPreview) await carryOut(folder, changes);
  return edited.length > 0
    ? { state, remark: `Your changes to ${named(edited)} in ${runtimeFolder} are kept.` }
    : { state };
}

/** It never fails, since the brain is of use without it. `game` is the game's folder. */
export async function installRuntime(
  game: string,
  engine: Engine,
  isPreview = false,
): Promise<RuntimeReport> {
  const { runtime, runtimeFolder } = ENGINES[engine];
  const supplier = await supplierOf(game, engine);
  if (supplier !== undefined)
    return { state: 'supplied', remark: `The game gets the ${runtime} through ${supplier}.` };
  return update(game, engine, isPreview).catch((error: unknown) => ({
    state: 'held',
    remark: `The ${runtime} in ${runtimeFolder} is left as it is, and may not run this brain. ${messageOf(error)}`,
  }));
}
