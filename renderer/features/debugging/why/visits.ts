import type { NodeView } from '../../../../runtime/design-time/recording/node-view.js';
import type { StepView } from '../../../../runtime/design-time/recording/npc-trace.js';
import type { Verdict } from '../../../../runtime/design-time/sandbox/trace-step.js';

type StepOf<Kind> = Extract<StepView, { kind: Kind }>;

/** One node's part in a tick, with those of the children that it ticked. */
export interface Visit
  extends
    Omit<StepOf<'enter'>, 'kind'>,
    Pick<StepOf<'exit'>, 'status' | 'isForced' | 'failure' | 'note'> {
  parent: Visit | undefined;
  children: Visit[];
  /** What was halted while it was the innermost node being ticked. */
  halted: NodeView[];
  /** The last, where it decided again after an option failed. */
  verdict?: Verdict;
  /** Its decision's option before this tick. */
  choiceBefore?: string | null;
  claim?: StepOf<'claim'>['claim'];
  /** The place of the transition that applied. */
  transition?: number;
}

/** In the order in which they began. */
export function visitsOf(steps: StepView[]): Visit[] {
  const visits: Visit[] = [];
  let open: Visit | undefined;
  for (const step of steps) {
    if (step.kind === 'enter') {
      open = {
        ...step,
        status: 'running',
        isForced: false,
        failure: undefined,
        parent: open,
        children: [],
        halted: [],
      };
      open.parent?.children.push(open);
      visits.push(open);
    } else if (step.kind === 'exit') {
      const { status, isForced, failure, note } = step;
      Object.assign(open!, { status, isForced, failure, note });
      open = open!.parent;
    } else if (step.kind === 'decide') {
      const { verdict, keys } = step;
      if (!open!.verdict) open!.choiceBefore = verdict.previous;
      Object.assign(open!, { verdict, values: { ...keys, ...verdict.readings } });
    } else if (step.kind === 'claim') open!.claim = step.claim;
    else if (step.kind === 'transition') open!.transition = step.index;
    else open?.halted.push(step.node);
  }
  return visits;
}

export function isWithin(node: NodeView | undefined, branch: NodeView): boolean {
  return node !== undefined && (node.instance === branch.instance || isWithin(node.parent, branch));
}
