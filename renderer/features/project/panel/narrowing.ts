import { useDeferredValue, useMemo } from 'react';
import type { NamedSection } from '../../../../schemas/format/names.js';
import { pathKey } from '../../../../schemas/format/paths.js';
import { useDerived, useEditorStore, useShownName, useView } from '../../../core/editor/hooks.js';
import { folderOf } from '../../../core/edits/folders.js';
import { humanize } from '../../../core/edits/names.js';
import { listViewStore } from './list-view.js';
import { usedBy } from './used-by.js';

export interface Narrowing {
  /** What is typed is found in folded places too. */
  isSearching: boolean;
  isNarrowed: boolean;
  kept: (section: NamedSection, names: string[]) => string[];
}

/** What the filter and "only what the open tree uses" leave of a list. */
export function useNarrowing(): Narrowing {
  const derived = useDerived();
  const query = useDeferredValue(useEditorStore(listViewStore, (state) => state.query));
  const isOnlyUsed = useEditorStore(listViewStore, (state) => state.isOnlyUsed);
  const tree = useShownName('trees');
  const used = useMemo(
    () => (isOnlyUsed && tree !== undefined ? usedBy(tree, derived) : undefined),
    [isOnlyUsed, tree, derived],
  );
  // A new key is used by nothing yet, and must still be seen.
  const selected = useView(({ selection }) =>
    used && selection.kind === 'named' ? pathKey([selection.section, selection.name]) : undefined,
  );
  const words = query.toLowerCase().split(/\s+/).filter(Boolean);
  function isKept(section: NamedSection, name: string): boolean {
    const key = pathKey([section, name]);
    if (used && !used.has(key) && key !== selected) return false;
    const folder = folderOf(derived.project, section, name) ?? '';
    const text = `${name} ${humanize(name)} ${folder}`.toLowerCase();
    return words.every((word) => text.includes(word));
  }
  const isNarrowed = words.length > 0 || used !== undefined;
  return {
    isSearching: words.length > 0,
    isNarrowed,
    kept: (section, names) => (isNarrowed ? names.filter((name) => isKept(section, name)) : names),
  };
}
