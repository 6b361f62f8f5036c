/** Where panels stand, as plain data. A layout's arrangement has a place for closed panels too. */
import type { PanelId } from '../../core/editor/panels.js';

export interface Group {
  /** Its size beside its siblings'. Only their ratio counts. */
  size: number;
  tabs: PanelId[];
  front?: PanelId;
}

export interface Split {
  size: number;
  direction: 'row' | 'column';
  parts: Part[];
}

export type Part = Group | Split;

export const sizeOfAll = (parts: Part[]): number => parts.reduce((sum, { size }) => sum + size, 0);
export const groupsOf = (part: Part): Group[] =>
  'tabs' in part ? [part] : part.parts.flatMap(groupsOf);
export const panelsOf = (part: Part): PanelId[] => groupsOf(part).flatMap(({ tabs }) => tabs);
export const groupOf = (part: Part, id: PanelId): Group | undefined =>
  groupsOf(part).find(({ tabs }) => tabs.includes(id));
export const frontOf = ({ tabs, front }: Group): PanelId | undefined =>
  front && tabs.includes(front) ? front : tabs[0];

/** Rows and columns alternate, and none has a single part. */
export function split(direction: Split['direction'], size: number, parts: Part[]): Part {
  if (parts.length === 1) return { ...parts[0]!, size };
  const flat = parts.flatMap((part) =>
    'parts' in part && part.direction === direction
      ? part.parts.map((each) => ({
          ...each,
          size: (each.size / sizeOfAll(part.parts)) * part.size,
        }))
      : part,
  );
  return { direction, size, parts: flat };
}

function replaced(whole: Part, old: Part, next: Part): Part {
  if (whole === old) return next;
  if ('tabs' in whole) return whole;
  const parts = whole.parts.map((part) => replaced(part, old, next));
  return split(whole.direction, whole.size, parts);
}

const isSide = (part: Part): boolean =>
  panelsOf(part).some((id) => id === 'project' || id === 'inspector');

/** Who has a part's room: itself if it stays, or else a neighbour, but a narrow side bar last. */
function heirOf(parts: Part[], index: number, stays: (part: Part) => boolean): Part | undefined {
  const [before, after] = [
    parts.slice(0, index + 1).findLast(stays),
    parts.slice(index).find(stays),
  ];
  return before && !isSide(before) ? before : (after ?? before);
}

/** Nothing if none of its panels is kept. */
export function keeping(part: Part, isKept: (id: PanelId) => boolean): Part | undefined {
  const stays = (each: Part): boolean => panelsOf(each).some(isKept);
  if (!stays(part)) return undefined;
  if ('tabs' in part) return { ...part, tabs: part.tabs.filter(isKept) };
  const parts = part.parts.filter(stays).map((heir) => ({
    ...keeping(heir, isKept)!,
    size: sizeOfAll(part.parts.filter((_, index) => heirOf(part.parts, index, stays) === heir)),
  }));
  return split(part.direction, part.size, parts);
}

/** The smallest part that holds these panels and can be split this way. */
function placeOf(part: Part, ids: PanelId[], direction: Split['direction']): Part {
  if ('tabs' in part) return part;
  const holders = part.parts.filter((each) => ids.some((id) => groupOf(each, id)));
  const goesIn = holders.length === 1 || part.direction === direction;
  return goesIn ? placeOf(holders[0]!, ids, direction) : part;
}

/** Closed tabs stay in the group that has most of their old neighbours. */
function withTabsOf(whole: Part, { tabs: old }: Group): Part {
  const shared = ({ tabs }: Group): number => tabs.filter((id) => old.includes(id)).length;
  const [home] = groupsOf(whole).toSorted((a, b) => shared(b) - shared(a));
  const tabs = [...home!.tabs];
  for (const [index, id] of old.entries()) {
    if (groupOf(whole, id)) continue;
    const before = old.slice(0, index).findLast((each) => tabs.includes(each));
    tabs.splice(before ? tabs.indexOf(before) + 1 : 0, 0, id);
  }
  return replaced(whole, home!, { ...home!, tabs });
}

/** Gives the panels that `shown` lacks the places that they have in `before`. */
export function completed(shown: Part, before: Part): Part {
  if ('tabs' in before) return withTabsOf(shown, before);
  const isShown = (id: PanelId): boolean => groupOf(shown, id) !== undefined;
  const stays = (part: Part): boolean => panelsOf(part).some(isShown);
  let whole = before.parts.filter(stays).reduce(completed, shown);
  for (const heir of before.parts.filter(stays)) {
    const sharers = before.parts.filter((_, at) => heirOf(before.parts, at, stays) === heir);
    if (sharers.length === 1) continue;
    const now = placeOf(whole, panelsOf(heir), before.direction);
    const parts = sharers.map((part) => (part === heir ? { ...now, size: heir.size } : part));
    whole = replaced(whole, now, split(before.direction, now.size, parts));
  }
  return whole;
}

export function withFront(whole: Part, id: PanelId): Part {
  const group = groupOf(whole, id)!;
  return replaced(whole, group, { ...group, front: id });
}

/** The column in which a panel's group stands, if it does. */
function columnOf(part: Part, id: PanelId): Split | undefined {
  if ('tabs' in part) return undefined;
  const inner = part.parts.find((each) => groupOf(each, id));
  if (!inner || 'parts' in inner) return inner && columnOf(inner, id);
  return part.direction === 'column' ? part : undefined;
}

/** Of its column. */
export function heightShare(whole: Part, id: PanelId): number | undefined {
  const column = columnOf(whole, id);
  return column && groupOf(column, id)!.size / sizeOfAll(column.parts);
}

export function withHeightShare(whole: Part, id: PanelId, share: number): Part {
  const [column, group] = [columnOf(whole, id), groupOf(whole, id)!];
  if (!column) return whole;
  const others = sizeOfAll(column.parts) - group.size;
  return replaced(whole, group, { ...group, size: (others * share) / (1 - share) });
}
