/** Whether the Scores panel charts a decision or a whole tree, and what the tree's own chips hold. */
import { useMemo } from 'react';
import { z } from 'zod';
import { axesAmong } from '../../../../runtime/design-time/analysis/study.js';
import {
  treeStudy,
  reachOf,
  type TreeStudy,
} from '../../../../runtime/design-time/analysis/tree-study.js';
import type { Supposed } from '../../../../runtime/design-time/analysis/tree-picks.js';
import { refersTo } from '../../../../schemas/format/names.js';
import type { Selection } from '../../../core/document/selection.js';
import { shownAmong } from '../../../core/document/view.js';
import type { Editor } from '../../../core/editor/editor.js';
import {
  useActiveVariant,
  useDocument,
  useEditorStore,
  useShownName,
} from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import { useStable } from '../../../ui/use-stable.js';
import { tuningStore } from './situation.js';

interface TreeChartSettings {
  /** Stays on the chart while a node in one of its subtrees is shown. */
  tree?: string;
  input?: string;
}

export const treeChartStore = editorStore<TreeChartSettings>(() => ({}));

const nodes = refersTo('nodes');
const NAMES = z.object({ tree: refersTo('trees'), input: refersTo('blackboard') });
const SUPPOSED_NAMES = z.object({
  answers: z.record(refersTo('conditions'), z.boolean()),
  children: z.record(nodes, nodes),
  elapsed: z.record(nodes, z.boolean()),
});

/** What the designer has set, which holds whatever the NPC does. */
export const supposedStore = editorStore<Required<Supposed>>(() => ({
  answers: {},
  children: {},
  elapsed: {},
}));

const isOfDecision = (selection: Selection): boolean =>
  'decision' in selection || (selection.kind === 'named' && selection.section === 'decisions');

export function followTreeChart(editor: Editor): void {
  editor.document.keepNamesIn(treeChartStore(editor), NAMES);
  editor.document.keepNamesIn(supposedStore(editor), SUPPOSED_NAMES);
  editor.view.onSelect(({ selection }) => {
    if (isOfDecision(selection)) tuningStore(editor).setState({ subject: 'decision' });
  });
  editor.view.store.subscribe(({ shown, selection, renameCount }, before) => {
    const [now, then] = [shown, before.shown].map(({ trees }) =>
      shownAmong(editor.project, 'trees', trees),
    );
    const isTreePicked =
      selection !== before.selection && selection.kind === 'named' && selection.section === 'trees';
    if ((now === then && !isTreePicked) || renameCount !== before.renameCount) return;
    treeChartStore(editor).setState({ tree: undefined });
    tuningStore(editor).setState({ subject: undefined });
  });
}

/** The chart stays as it is, though the canvas may open a subtree for it. */
export function selectFromChart(editor: Editor, selection: Selection, tree?: string): void {
  const before = editor.view.shownName('trees');
  editor.view.select(selection);
  if (editor.view.shownName('trees') === before) return;
  tuningStore(editor).setState({ subject: tree === undefined ? 'decision' : 'tree' });
  treeChartStore(editor).setState({ tree });
}

export interface ChartedTree {
  tree: string;
  variant: string | undefined;
  study: TreeStudy;
  /** The number keys that it reads. */
  axes: string[];
}

/** A tree is studied anew with each edit. */
const MOST_CHARTED_NODES = 2000;

/** The number keys that it reads: health, then the others that are declared, then the rest. */
function axesOf({ keys, read }: TreeStudy): string[] {
  const isRead = new Set(read);
  return axesAmong(
    Object.keys(keys).filter((name) => isRead.has(name)),
    keys,
  );
}

/** Nothing while the panel is a decision's, or has nothing to show. A tree that holds no decision comes by itself. */
export function useChartedTree(): ChartedTree | { tree: string; lack: string } | undefined {
  const project = useDocument((state) => state.history.present);
  const [shown, variant] = [useShownName('trees'), useActiveVariant()];
  const hasDecision = useShownName('decisions') !== undefined;
  const kept = useEditorStore(treeChartStore, (state) => state.tree);
  const chosen = useEditorStore(tuningStore, (state) => state.subject);
  const subject = hasDecision ? chosen : undefined;
  const tree = shownAmong(project, 'trees', kept ?? shown);
  const study = useStable(
    useMemo(() => {
      if (tree === undefined || subject === 'decision') return undefined;
      const { nodes: reached } = reachOf(project, tree, MOST_CHARTED_NODES + 1);
      if (!subject && hasDecision && reached.some(({ type }) => type === 'utility'))
        return undefined;
      return reached.length > MOST_CHARTED_NODES ? 'too large' : treeStudy(project, tree, variant);
    }, [project, tree, variant, subject, hasDecision]),
  );
  return useMemo(() => {
    if (!study || tree === undefined) return undefined;
    if (study === 'too large') {
      const lack = `has more than ${MOST_CHARTED_NODES.toLocaleString('en')} nodes, which is too many to chart.`;
      return subject || !hasDecision ? { tree, lack } : undefined;
    }
    const axes = axesOf(study);
    if (axes.length > 0) return { tree, variant, study, axes };
    return subject && { tree, lack: 'reads no number to chart it against.' };
  }, [study, tree, variant, subject, hasDecision]);
}
