/** "Enemies_02/SpawnPoints" has enemy, spawn and point. */
export function wordsIn(name: string): string[] {
  const spaced = name.replace(/(\p{Ll})(\p{Lu})|(NPC)(?=\p{Lu}\p{Ll})/gu, '$1$3 $2').toLowerCase();
  return (spaced.match(/\p{L}+/gu) ?? []).map((word) =>
    word.replace(/ies$/, 'y').replace(/(?<!s)s$/, ''),
  );
}
