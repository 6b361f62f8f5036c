import {
  coverageOf,
  type NodeCoverage,
} from '../../../../runtime/design-time/recording/coverage.js';
import { hasDisabledPartner, type NodePlace } from '../../../../schemas/format/node-places.js';
import { refreshCommands } from '../../../core/commands/availability.js';
import type { Editor } from '../../../core/editor/editor.js';
import { editorStore } from '../../../core/editor/state.js';

export const TINTS: Record<keyof NodeCoverage, string> = { visits: 'Visits', seconds: 'Time' };

/** What the tree is tinted by, if anything. */
export const tintStore = editorStore<{ measure?: keyof NodeCoverage }>(() => ({}));

interface Coverage {
  nodes: Map<string, NodeCoverage>;
  /** The highest of the measure that tints. */
  most: number;
}

/** Of the whole recorded run. It is worked out only while the tree is tinted. */
export const coverageStore = editorStore<{ coverage?: Coverage }>(() => ({}));

function update(editor: Editor): void {
  const { measure } = tintStore(editor).getState();
  const { run } = editor.playback.throttled.getState();
  const nodes = measure && run?.lastTick ? coverageOf(run.frames, run.droppedCoverage) : undefined;
  const most = [...(nodes?.values() ?? [])].reduce(
    (best, node) => Math.max(best, node[measure!]),
    0,
  );
  if (nodes || coverageStore(editor).getState().coverage)
    coverageStore(editor).setState({ coverage: nodes && { nodes, most } });
}

export function followCoverage(editor: Editor): void {
  tintStore(editor).subscribe(() => {
    update(editor);
    refreshCommands(editor);
  });
  editor.playback.throttled.subscribe(() => update(editor));
}

/** From 0 to 1. The square root is taken, as the root node would leave every other one pale. */
export function shareOf(
  id: string,
  { nodes, most }: Coverage,
  measure: keyof NodeCoverage,
): number {
  return Math.sqrt((nodes.get(id)?.[measure] ?? 0) / (most || 1));
}

/** The tops of the branches that never ran. What is parked or disabled is not meant to. */
export function neverRan(places: Iterable<NodePlace>, ran: Coverage['nodes']): NodePlace[] {
  return [...places].filter((place) => {
    const { id, node, parent, isParked } = place;
    const isMeantTo = !isParked && !node.disabled && !hasDisabledPartner(place);
    return isMeantTo && !ran.has(id) && (!parent || ran.has(parent.id));
  });
}
