/** What each kind of object becomes: as the designer says, or as its words suggest. */
import type {
  ObjectChoice,
  ObjectRole,
} from '../../../runtime/design-time/sandbox/format/level-source.js';
import type { Project } from '../../format/project.js';
import type { Level, MapObject } from '../model/level.js';
import { SOLID_WORD } from './layers.js';
import { wordsIn } from './words.js';

export interface ObjectKind {
  kind: string;
  objects: MapObject[];
  suggested: ObjectRole;
  role: ObjectRole;
}

const FILLER =
  /^(spawn|spawner|start|point|position|pos|location|spot|marker|line|object|area|zone)$/;

/** A game's own machinery, which no NPC walks to. */
const UNSEEN_WORD =
  /^(light|spotlight|trigger|sensor|camera|sound|music|particle|decal|label|note|comment)$/;

const ROLE_WORDS: [ObjectRole, RegExp][] = [
  ['route', /^(patrol|route|path|waypoint)$/],
  ['cover', /^(cover|hide|hiding)$/],
  ['player', /^(player|hero)$/],
  [
    'npc',
    /^(npc|enemy|foe|guard|monster|mob|boss|grunt|archer|healer|villager|soldier|creature|bandit|goblin|orc|skeleton|slime|zombie)$/,
  ],
  ['wall', SOLID_WORD],
  ['nothing', UNSEEN_WORD],
];

/** The last word that means something decides, so "Boss door" is no NPC. */
function roleByWords(name: string): ObjectRole | undefined {
  const words = wordsIn(name.split('/').at(-1)!);
  const noun = words.findLast((word) => word.length > 1 && !FILLER.test(word));
  if (noun !== undefined) return ROLE_WORDS.find(([, word]) => word.test(noun))?.[0];
  return words.includes('spawn') || words.includes('start') ? 'player' : undefined;
}

const isLine = ({ figures }: MapObject): boolean => figures[0]?.kind === 'line';

function suggest(kind: string, objects: MapObject[]): ObjectRole | undefined {
  const [own, ofLayer] = [roleByWords(kind), roleByWords(objects[0]!.layer)];
  // A layer called Spawns or Triggers holds all sorts.
  const shared = ofLayer === 'player' || ofLayer === 'nothing' ? undefined : ofLayer;
  // A nameless "Spawn" among the enemies is an enemy's.
  const isVague = own === 'player' && !/player|hero/i.test(kind);
  const role = isVague ? (shared ?? own) : (own ?? shared);
  if (objects.every(isLine)) return role === 'wall' || role === 'nothing' ? role : role && 'route';
  if (role === 'wall' && objects.every(({ figures }) => figures.length === 0)) return 'place';
  const patrols = objects.some(({ path }) => path?.kind === 'line');
  return role ?? (patrols ? 'npc' : 'place');
}

export function kindsOf({ objects }: Level, choices: ObjectChoice[] = []): ObjectKind[] {
  const byKind = new Map<string, MapObject[]>();
  for (const object of objects)
    (byKind.get(object.kind) ?? byKind.set(object.kind, []).get(object.kind)!).push(object);
  const chosen = new Map(choices.map(({ kind, becomes }) => [kind, becomes]));
  const kinds = [...byKind].map(([kind, all]) => ({ kind, objects: all, by: suggest(kind, all) }));
  // A line with no telling name is a route only where someone could walk it.
  const otherwise = kinds.some(({ by }) => by === 'npc') ? 'route' : 'nothing';
  return kinds.map(({ by: suggested = otherwise, ...rest }) => ({
    ...rest,
    suggested,
    role: chosen.get(rest.kind) ?? suggested,
  }));
}

/** The kinds that would be places, but have the name of the project, a tree or a variant. */
export function namesakesOf(level: Level, { name = '', trees, variants }: Project): ObjectChoice[] {
  const plain = (text: string): string =>
    wordsIn(text)
      .filter((word) => !FILLER.test(word))
      .join(' ');
  const names = new Set([name, ...Object.keys({ ...trees, ...variants })].map(plain));
  names.delete('');
  return kindsOf(level).flatMap(({ kind, suggested }) =>
    suggested === 'place' && names.has(plain(kind)) ? { kind, becomes: 'npc' } : [],
  );
}
