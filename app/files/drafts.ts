import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import { uptime } from 'node:os';
import { join } from 'node:path';
import { z } from 'zod';
import { readProject } from '../../schemas/files/read.js';
import { writeProject } from '../../schemas/files/write.js';
import { draftSchema, type Draft } from '../../schemas/host/draft.js';
import { takingTurns } from '../../schemas/host/turns.js';
import { readTextFile, writeTextFile } from './text-files.js';

const storedSchema = draftSchema.extend({ pid: z.int().positive() });

/** After a restart of the computer, the same id is another program's. */
function isInAnotherEditor({ pid, time }: z.infer<typeof storedSchema>): boolean {
  if (pid === process.pid || time < Date.now() - uptime() * 1000) return false;
  try {
    return process.kill(pid, 0);
  } catch {
    return false;
  }
}

async function holds(path: string, text: string): Promise<boolean> {
  const saved = await readTextFile(path).catch(() => undefined);
  const [theirs, ours] = [saved?.text ?? '', text].map((each) => readProject(each).project);
  return theirs !== undefined && ours !== undefined && writeProject(theirs) === writeProject(ours);
}

/** The editor may have been killed just after saving. */
async function wasSaved(draft: Draft): Promise<boolean> {
  const { file, text, base, libraries = [], brokenText, typed } = draft;
  if (!file || brokenText !== undefined || typed) return false;
  const isUnedited = libraries.length > 0 && text === base;
  for (const each of isUnedited ? libraries : [{ path: file.path, text }, ...libraries])
    if (!(await holds(each.path, each.text))) return false;
  return true;
}

/** Unsaved work, kept on disk so that it outlives a crash. */
export class Drafts {
  private readonly held = new Set<string>();
  /** Writes and discards are queued, or a write in progress could bring a discarded draft back. */
  private readonly inTurn = takingTurns();

  constructor(private readonly folder: string) {}

  /** Marks a draft as belonging to an open page. Returns a release function. */
  hold(id: string): () => void {
    this.held.add(id);
    return () => this.held.delete(id);
  }

  keep(draft: Draft): Promise<void> {
    return this.inTurn(async () => {
      await mkdir(this.folder, { recursive: true });
      await writeTextFile(this.pathOf(draft.id), JSON.stringify({ ...draft, pid: process.pid }));
    });
  }

  discard(id: string): Promise<void> {
    return this.inTurn(() => rm(this.pathOf(id), { force: true }));
  }

  /** The newest first. A file that cannot be read is left where it is. */
  async abandoned(): Promise<Draft[]> {
    const drafts: Draft[] = [];
    for (const name of await this.inTurn(() => readdir(this.folder)).catch(() => [])) {
      const stored = await readFile(join(this.folder, name), 'utf8')
        .then((text) => storedSchema.parse(JSON.parse(text)))
        .catch(() => undefined);
      if (!stored || name !== `${stored.id}.json`) continue;
      if (this.held.has(stored.id) || isInAnotherEditor(stored)) continue;
      if (await wasSaved(stored)) await this.discard(stored.id);
      else drafts.push(draftSchema.parse(stored));
    }
    return drafts.sort((a, b) => b.time - a.time);
  }

  private pathOf(id: string): string {
    return join(this.folder, `${id}.json`);
  }
}
