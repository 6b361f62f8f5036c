import { useMemo } from 'react';
import type { Point } from '../../../../schemas/format/editor.js';
import { branchOf, type NodePlace } from '../../../../schemas/format/node-places.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import type { Drop } from './drop.js';

/** What is being dragged over the tree. The document changes only when it is let go. */
export interface DragState extends Drop {
  /** The tops of the branches, or the note, that follow the pointer. */
  moving?: { ids: string[]; by: Point };
  isWiring?: boolean;
}

export const dragStore = editorStore<DragState>(() => ({}));

export function setDrag(editor: Editor, state: DragState): void {
  dragStore(editor).setState(state, true);
}

/** All that follows the pointer, with the nodes under the dragged ones. */
export interface DraggedNodes {
  ids: ReadonlySet<string>;
  by: Point;
}

export function useCarried(nodes: Map<string, NodePlace>): DraggedNodes | undefined {
  const { ids: tops, by } = useEditorStore(dragStore, (state) => state.moving) ?? {};
  const ids = useMemo(() => {
    const under = tops?.flatMap((id) => nodes.get(id) ?? []).flatMap(({ node }) => branchOf(node));
    return tops && new Set([...tops, ...under!.map(({ id }) => id!)]);
  }, [nodes, tops]);
  return useMemo(() => ids && by && { ids, by }, [ids, by]);
}
