/** What a tree's pick depends on beside its keys, and what the watched NPC has for each. */
import { useMemo, useState } from 'react';
import type { NodeDefinition } from '../../../../runtime/brain/format/definition.js';
import { own } from '../../../../runtime/brain/format/own.js';
import { withImplied } from '../../../../runtime/design-time/analysis/axes.js';
import { enabledChildren } from '../../../../runtime/design-time/analysis/outcomes/possible-outcomes.js';
import type { Situation } from '../../../../runtime/design-time/analysis/sweep.js';
import type { Supposed } from '../../../../runtime/design-time/analysis/tree-picks.js';
import {
  claimAxis,
  reachOf,
  type TreeStudy,
} from '../../../../runtime/design-time/analysis/tree-study.js';
import type { NpcTrace } from '../../../../runtime/design-time/recording/npc-trace.js';
import { isTerm } from '../../../../runtime/link/terms.js';
import { useEditorStore } from '../../../core/editor/hooks.js';
import { useThrottledRun } from '../../../core/editor/run-hooks.js';
import { nameOf, nodeTitle } from '../../../core/wording/nodes.js';
import { useStable } from '../../../ui/use-stable.js';
import { tuningStore } from '../situation/situation.js';
import { supposedStore } from '../situation/charted-tree.js';

export type Question = { name: string; title: string } & (
  | { kind: 'answers' | 'elapsed'; words: [no: string, yes: string] }
  /** Titles by a child's id. `none` is the title for supposing none, and `prefix` starts a strip's. */
  | { kind: 'children'; choices: Record<string, string>; none?: string; prefix: string }
);

function questionsOf(node: NodeDefinition): Question[] {
  const [name, title] = [node.id!, nodeTitle(node)];
  const children = enabledChildren(node);
  const choices = Object.fromEntries(
    children.map((child) => [child.id!, nameOf(child, node).title]),
  );
  if (node.type === 'condition' && node.call !== undefined)
    return [{ kind: 'answers', name: node.call, title: `${node.call}?`, words: ['no', 'yes'] }];
  const ofChild = node.label ?? nameOf(children[0] ?? node).title;
  const answering = (success: string, failure: string, none: string): Question[] => [
    {
      kind: 'children',
      name,
      title: ofChild,
      choices: { success, failure },
      none,
      prefix: `${ofChild}:`,
    },
  ];
  if (node.type === 'chance') return answering('comes up', 'misses', 'by chance');
  if (node.type === 'limit' && node.otherwise === 'last')
    return answering('used up, succeeded', 'used up, failed', 'ready');
  if (node.type === 'cooldown' || node.type === 'limit') {
    const spent = node.type === 'limit' ? 'used up' : 'cooling down';
    return [{ kind: 'elapsed', name, title: ofChild, words: ['ready', spent] }];
  }
  if (node.type === 'random' && children.length > 1)
    return [
      {
        kind: 'children',
        name,
        title: `${title} draws`,
        choices,
        none: 'by chance',
        prefix: 'drawn:',
      },
    ];
  if (node.type !== 'stateMachine' || children.length === 0) return [];
  const inState: Question = {
    kind: 'children',
    name,
    title: `${title} is in`,
    choices,
    prefix: 'in',
  };
  return node.transitions?.some(({ after }) => after)
    ? [inState, { kind: 'elapsed', name, title: 'since', words: ['just now', 'long ago'] }]
    : [inState];
}

export function questionsIn({ brain }: TreeStudy): Question[] {
  const all = reachOf(brain, brain.main!).nodes.flatMap(questionsOf);
  return [...new Map(all.map((each) => [each.kind + each.name, each])).values()];
}

/** As the tick's own steps show them. What it did not come to is left out. */
function observe(trace: NpcTrace | undefined): Required<Supposed> & { terms: Situation } {
  const [answers, elapsed] = [new Map<string, boolean>(), new Map<string, boolean>()];
  const [children, terms] = [new Map<string, string>(), new Map<string, unknown>()];
  trace?.steps.forEach((step, index) => {
    const { id, definition, parent } = step.node;
    if (step.kind === 'enter') {
      if (parent?.definition.type === 'stateMachine') children.set(parent.id, id);
      for (const [name, value] of Object.entries(step.values))
        if (isTerm(name)) terms.set(name, value);
    }
    if (step.kind === 'claim' && definition.type === 'claim')
      terms.set(claimAxis(definition), step.claim.others.length);
    if (step.kind !== 'exit') return;
    if (definition.type === 'condition' && definition.call !== undefined)
      answers.set(definition.call, step.status === 'success');
    if (definition.type !== 'cooldown' && definition.type !== 'limit') return;
    const isSpent = step.status !== 'running' && trace.steps[index - 1]!.kind === 'enter';
    elapsed.set(id, isSpent);
    if (isSpent) children.set(id, step.status);
  });
  return {
    answers: Object.fromEntries(answers),
    children: Object.fromEntries(children),
    elapsed: Object.fromEntries(elapsed),
    terms: Object.fromEntries(terms),
  };
}

/** The NPC's values of the axes that are not keys, and the answers. Both hold still during a drag. */
export function useSupposed(
  { keys, read }: TreeStudy,
  questions: Question[],
): { terms: Situation; supposed: Required<Supposed> } {
  const held = useEditorStore(supposedStore);
  const isFrozen = useEditorStore(tuningStore, ({ frozen }) => frozen !== undefined);
  const trace = useFrozen(
    useThrottledRun(({ npc }) => npc),
    isFrozen,
  );
  const seen = useMemo(() => observe(trace), [trace]);
  const terms = useMemo(() => {
    const all = { ...(trace?.steps.length && withImplied(trace.keysAtStart, keys)), ...seen.terms };
    return Object.fromEntries(read.filter(isTerm).map((name) => [name, own(all, name)]));
  }, [trace, seen, keys, read]);
  const valuesOf = <T>(kind: Question['kind'], ...layers: Record<string, T>[]): Record<string, T> =>
    Object.fromEntries(
      questions.flatMap((question) => {
        const fits = (value: T | undefined): boolean =>
          'choices' in question
            ? Object.hasOwn(question.choices, String(value))
            : value !== undefined;
        const value =
          question.kind === kind
            ? layers.map((each) => own(each, question.name)).find(fits)
            : undefined;
        return value === undefined ? [] : [[question.name, value]];
      }),
    );
  const supposed = {
    answers: valuesOf('answers', held.answers, seen.answers),
    children: valuesOf('children', held.children, seen.children),
    elapsed: valuesOf('elapsed', held.elapsed, seen.elapsed),
  };
  return { terms: useStable(terms), supposed: useStable(supposed) };
}

function useFrozen<T>(value: T, isFrozen: boolean): T {
  const [kept, keep] = useState(value);
  if (!isFrozen && kept !== value) keep(value);
  return isFrozen ? kept : value;
}
