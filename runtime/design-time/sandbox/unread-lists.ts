import { own } from '../../brain/format/own.js';
import type { PlayableProject } from './format/scene.js';

const wordsOf = (text: string): string[] => text.match(/\w+/g) ?? [];

/** Every name and formula in a tree, in all that it may call, and in the keys' bindings. */
function textsReached(project: PlayableProject, tree: string | undefined): string[] {
  const { trees, decisions, actions, conditions, bindings = {} } = project;
  const sections = [trees, decisions, actions, conditions, bindings.actions, bindings.conditions];
  const texts = new Set<string>();
  const waiting: unknown[] = [tree, ...Object.values(bindings.keys ?? {})];
  while (waiting.length > 0) {
    const value = waiting.pop();
    if (typeof value === 'string' && !texts.has(value)) {
      texts.add(value);
      for (const section of sections) waiting.push(own<unknown>(section, value));
    } else if (typeof value === 'object' && value !== null)
      for (const entry of Object.entries(value)) waiting.push(...entry);
  }
  return [...texts];
}

/**
 * The lists of its own that cannot matter to an NPC with this tree. It errs towards reading: a list
 * counts as read wherever its name, or that of one of its targets, is a word of a text.
 */
export function unreadLists(project: PlayableProject, tree: string | undefined): Set<string> {
  const keys = Object.entries(project.blackboard ?? {});
  const words = new Set(textsReached(project, tree).flatMap(wordsOf));
  const unread = new Set(
    keys.flatMap(([name, { type, shared }]) => (type === 'list' && !shared ? name : [])),
  );
  for (const [name, { type, of }] of keys) {
    const list = type === 'list' ? name : of;
    if (list !== undefined && wordsOf(name).every((word) => words.has(word))) unread.delete(list);
  }
  return unread;
}
