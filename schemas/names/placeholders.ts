/** What the editor calls a new thing without asking, by the field that holds it. A number may follow. */
export const PLACEHOLDERS = {
  decisions: 'decision',
  options: 'option',
  states: 'state',
  npcs: 'NPC',
};

export const isPlaceholder = (field: string, name: string): boolean =>
  Object.entries(PLACEHOLDERS).some(
    ([each, stem]) => each === field && name.replace(/\d+$/, '') === stem,
  );
