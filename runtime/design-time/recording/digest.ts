/** What a recording keeps of how its run went, so that opening it can tell whether it still goes so. */
import { own } from '../../brain/format/own.js';
import { World } from '../sandbox/world.js';
import { ASPECTS, canonical, observe, type Aspect } from './observation.js';
import type { RunInputs } from './recorder.js';
import { playScript } from './script.js';
import type { Work } from './work.js';

type Start = [tick: number, action: string | null];

export interface RunDigest {
  /** By NPC. */
  actions: Record<string, Start[]>;
  /** For each tick, `DIGITS` letters of a hash of the run so far. */
  observed?: Partial<Record<Aspect, string>>;
}

export interface Divergence {
  tick: number;
  aspect: Aspect;
}

const DIGITS = 3;
const RADIX = 36;

/** FNV-1a. */
function hashed(hash: number, text: string): number {
  for (let index = 0; index < text.length; index++)
    hash = Math.imul(hash ^ text.charCodeAt(index), 0x01000193);
  return hash >>> 0;
}

/** Builds a digest, a tick at a time. */
export class Digester {
  private readonly hashes = ASPECTS.map((aspect) => ({ aspect, hash: 0x811c9dc5, text: '' }));
  private readonly npcs = new Map<string, { doing: string; starts: Start[] }>();

  get digest(): Required<RunDigest> {
    return {
      actions: Object.fromEntries([...this.npcs].map(([id, { starts }]) => [id, starts])),
      observed: Object.fromEntries(this.hashes.map(({ aspect, text }) => [aspect, text])),
    };
  }

  note(world: World): void {
    const observation = observe(world);
    for (const each of this.hashes) {
      each.hash = hashed(each.hash, canonical([...observation[each.aspect]]));
      each.text += (each.hash % RADIX ** DIGITS).toString(RADIX).padStart(DIGITS, '0');
    }
    for (const { id, log, isDown } of world.agents) {
      const npc = this.npcs.get(id) ?? { doing: '', starts: [] };
      const doing = canonical([log.actionName, log.state, isDown]);
      if (doing !== npc.doing) npc.starts.push([world.stage.tick, log.actionName ?? null]);
      this.npcs.set(id, { ...npc, doing });
    }
  }
}

/** Plays the whole run, of which a recorder may have kept only the end. */
export function* digestOf({ setup, script, ticks }: RunInputs): Work<Required<RunDigest>> {
  const [world, digester] = [new World(setup.project, setup.scene, setup), new Digester()];
  for (const tick of playScript(world, script, ticks)) {
    digester.note(world);
    yield tick / ticks;
  }
  return digester.digest;
}

/** A version 1 file of a long run lists only its later ticks, from what was going on in the first. */
function actionDivergence(saved: RunDigest['actions'], played: RunDigest['actions']): number {
  const from = Math.min(...Object.values(saved).map(([first]) => first?.[0] ?? Infinity));
  const listed = (starts: Start[] = []): Start[] => [
    ...starts
      .filter(([tick]) => tick <= from)
      .slice(-1)
      .map(([, action]): Start => [from, action]),
    ...starts.filter(([tick]) => tick > from),
  ];
  const ticks = Object.keys({ ...saved, ...played }).flatMap((id) => {
    // One who is not listed may have been taken out of the scene before the listing begins.
    if (from > 1 && !own(saved, id)) return [];
    const [then, now] = [listed(own(saved, id)), listed(own(played, id))];
    const place = [...then, ...now].findIndex(
      (_, index) => canonical(then[index]) !== canonical(now[index]),
    );
    return place < 0 ? [] : Math.min(then[place]?.[0] ?? Infinity, now[place]?.[0] ?? Infinity);
  });
  return Math.min(...ticks);
}

function hashDivergence(saved: string | undefined, played: string): number {
  if (saved === undefined || saved === played) return Infinity;
  let place = 0;
  while (saved[place] === played[place]) place++;
  return Math.floor(place / DIGITS) + 1;
}

/** Where a run, played again, first goes otherwise than its digest says. */
export function divergenceOf(
  saved: RunDigest,
  played: Required<RunDigest>,
  ticks: number,
): Divergence | undefined {
  const found: Divergence[] = [
    { aspect: 'actions', tick: actionDivergence(saved.actions, played.actions) },
    ...ASPECTS.map((aspect) => ({
      aspect,
      tick: hashDivergence(saved.observed?.[aspect], played.observed[aspect]!),
    })),
  ];
  return found.filter(({ tick }) => tick <= ticks).sort((a, b) => a.tick - b.tick)[0];
}
