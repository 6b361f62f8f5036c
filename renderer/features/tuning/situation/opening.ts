/** The values that a decision's chart starts from, where the starting ones would never have it asked. */
import { useMemo, useState } from 'react';
import { pick } from 'remeda';
import type { KeyDefinition } from '../../../../runtime/brain/format/definition.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import type { PathToDecision } from '../../../../runtime/design-time/analysis/takeovers.js';
import { reachOf } from '../../../../runtime/design-time/analysis/tree-study.js';
import type { JobArguments } from '../../../core/analysis/jobs.js';
import { useAnalysis } from '../../../core/analysis/use-analysis.js';
import { useActiveVariant, useEditor, useDeferredProject } from '../../../core/editor/hooks.js';
import { useLive } from '../../../core/editor/run-hooks.js';
import { completed, type Opening } from './situation.js';

interface Charted {
  input: string;
  keys: Record<string, KeyDefinition>;
  params: string[] | undefined;
  /** The keys that the tree reads before it asks, without the input. */
  onTheWay: string[];
}

/** It is looked for again when other keys come into play, but not as numbers are dragged. */
export function useOpening(
  treePath: PathToDecision | undefined,
  { input, keys, params, onTheWay }: Charted,
): Opening & { isPending: boolean } {
  const variant = useActiveVariant();
  const decision = treePath?.decision;
  const topic = JSON.stringify([decision, treePath?.brain.main, input, variant, onTheWay]);
  function question(): { topic: string; args: JobArguments<'asked'> | undefined } {
    if (!treePath || onTheWay.length === 0) return { topic, args: undefined };
    const situation = pick(completed({}, keys), onTheWay);
    return { topic, args: [treePath, { input, situation, blackboard: keys, params }, variant] };
  }
  const [asked, setAsked] = useState(question);
  if (asked.topic !== topic) setAsked(question());
  const values: Situation | undefined = useAnalysis('asked', asked.topic, asked.args).latest;

  const { playback } = useEditor();
  const project = useDeferredProject();
  const npcTree = useLive(() => playback.run?.watched?.tree);
  const isOfOtherNpc = useMemo(
    () =>
      npcTree !== undefined &&
      !reachOf(project, npcTree).nodes.some(
        (node) => node.type === 'utility' && node.decision === decision,
      ),
    [project, npcTree, decision],
  );
  const ignored = isOfOtherNpc ? onTheWay : [];
  return { values, ignored, isPending: asked.args !== undefined && !values };
}
