import { freeze } from 'immer';
import type { BrainDefinition } from '../../../runtime/brain/format/definition.js';
import { messageOf } from '../../../runtime/brain/format/problems.js';
import type { Hello, Loaded } from '../../../runtime/link/protocol.js';
import { checkJoinedBrain } from '../../../schemas/check/joined.js';
import { exportBrain } from '../../../schemas/export/resolve.js';
import type { Joined } from '../../../schemas/libraries/joined.js';
import type { Games } from './games.js';
import { brainAsOf, describeShortfall } from './older-games.js';
import { describeRefusal } from './status.js';

/** Ticks may still be on their way from brains this many edits old. */
const KEPT_BRAINS = 50;

/**
 * The brain to send: the trees and decisions that the game was built with, and every key. Or why
 * there is none.
 */
function brainFor(
  { brain: name, trees, decisions, writtenVariant }: Hello,
  joined: Joined,
): BrainDefinition | string {
  const { project } = joined;
  if (name !== (project.name ?? ''))
    return `Open the project named "${name}" to watch and tune it.`;
  if (checkJoinedBrain(joined).length > 0)
    return 'The game keeps its last brain until the errors are mended.';
  try {
    return exportBrain(project, {
      trees,
      decisions,
      allKeys: true,
      variant: writtenVariant,
    });
  } catch (error) {
    return `The game keeps its last brain. ${messageOf(error)}`;
  }
}

/** Sends each game the project's brain, and knows which revision each of them runs. */
export class SentBrains {
  private readonly byRevision = new Map<number, BrainDefinition>();
  /** By game, its latest brain with the revision, or why it has none. */
  private readonly lastSent = new Map<number, { text: string; revision?: number }>();
  /** By game, the revision that it has loaded. */
  private readonly running = new Map<number, number | undefined>();
  private revision = 0;

  constructor(private readonly games: Games) {}

  get(revision: number): BrainDefinition | undefined {
    return this.byRevision.get(revision);
  }

  push(joined: Joined): void {
    for (const { id, hello } of this.games.state.games) {
      const brain = brainFor(hello, joined);
      const text = JSON.stringify(brain);
      if (text === this.lastSent.get(id)?.text) continue;
      if (typeof brain === 'string') {
        this.lastSent.set(id, { text });
        this.games.update(id, { problem: brain });
      } else {
        const revision = ++this.revision;
        this.byRevision.set(revision, freeze(brain, true));
        this.lastSent.set(id, { text, revision });
        const { formatVersion = 1 } = hello;
        this.games.update(id, {
          isLoading: true,
          trees: Object.keys(brain.trees ?? {}),
          shortfall: describeShortfall(formatVersion, brain),
        });
        this.games.send(id, { type: 'brain', revision, brain: brainAsOf(formatVersion, brain) });
      }
    }
  }

  onLoaded(game: number, { revision: loaded, error, warning }: Loaded): void {
    if (loaded === this.lastSent.get(game)?.revision)
      this.games.update(game, {
        isLoading: false,
        problem: error ? describeRefusal(error) : warning,
      });
    if (error !== undefined) this.byRevision.delete(loaded);
    this.running.set(game, error === undefined ? loaded : this.running.get(game));
    const inUse = [...this.running.values()];
    for (const old of this.byRevision.keys())
      if (old < this.revision - KEPT_BRAINS && !inUse.includes(old)) this.byRevision.delete(old);
  }

  forget(game: number): void {
    for (const map of [this.lastSent, this.running]) map.delete(game);
  }

  clear(): void {
    for (const map of [this.byRevision, this.lastSent, this.running]) map.clear();
  }
}
