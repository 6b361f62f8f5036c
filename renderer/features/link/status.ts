/** What the Game tab says of a game. */
import type { Hello } from '../../../runtime/link/protocol.js';
import { humanize } from '../../core/edits/names.js';
import type { Game } from './games.js';

export function variantOf({ variant, writtenVariant }: Hello): string | undefined {
  return variant ?? writtenVariant;
}

/** A game's `loadBrain` lists its problems by their places in the file, which mean nothing to a designer. */
export function describeRefusal(error: string): string {
  const [first = '', ...lines] = error.split('\n');
  const problems = lines.flatMap((line) => /^ {2}.*?: (.+)$/.exec(line)?.[1] ?? []);
  return `The game keeps its last brain. ${problems.length > 0 ? [...new Set(problems)].join(' ') : first}`;
}

/** Whether the edits that the designer is making reach the game, and if not, why. */
export function describeReach(
  { hello, trees, isLoading }: Game,
  shown: { variant: string | undefined; tree: string | undefined },
): string {
  const variant = variantOf(hello);
  const runs = variant === undefined ? 'the base' : humanize(variant);
  if (shown.variant !== undefined && shown.variant !== variant)
    return `It runs ${runs}, but the numbers that you edit go to ${humanize(shown.variant)}, and do not reach it.`;
  if (shown.variant !== variant)
    return `It runs ${runs}, but you edit the base. Where ${runs} has a number of its own, your edit does not reach it.`;
  if (shown.tree !== undefined && trees && !trees.includes(shown.tree))
    return `It was built without the tree ${humanize(shown.tree)}, so your edits there do not reach it.`;
  return isLoading ? 'It has not taken your latest edit yet.' : 'It runs your edits.';
}

/** What the designer still holds in a game, which is easy to forget once another NPC is watched. */
export function describeHolds({ agents }: Game): string[] {
  return agents.flatMap(({ name, isHeld, pinned = [] }) => [
    ...(isHeld ? [`${name} is held still.`] : []),
    ...(pinned.length > 0 ? [`Held for ${name}: ${pinned.join(', ')}.`] : []),
  ]);
}
