import { ExpressionError } from '../../brain/expressions/tokens.js';
import type { Npc } from '../sandbox/npc.js';
import type { TraceStep } from '../sandbox/trace-step.js';
import { watchFormula } from '../sandbox/watch-formula.js';

export const NODE_MOMENTS = ['start', 'success', 'failure', 'halt'] as const;
export type NodeMoment = (typeof NODE_MOMENTS)[number];

export type Breakpoint =
  { on: NodeMoment; node: string } | { on: 'choice' } | { on: 'formula'; formula: string };

export interface Hit {
  breakpoint: Breakpoint;
  npc: string;
  /** Its place among the tick's steps, where it has one. */
  step?: number;
}

type Finder = (npc: Npc) => Pick<Hit, 'step'> | undefined;

export function momentOf(step: TraceStep<unknown>): NodeMoment | undefined {
  if (step.kind === 'enter') return step.isStart ? 'start' : undefined;
  if (step.kind === 'exit') return step.status === 'running' ? undefined : step.status;
  return step.kind === 'halt' ? 'halt' : undefined;
}

function firstStep({ log }: Npc, matches: (step: TraceStep) => boolean): ReturnType<Finder> {
  const step = log.steps.findIndex(matches);
  return step < 0 ? undefined : { step };
}

function changeOfChoice(npc: Npc): ReturnType<Finder> {
  const { action, actionBefore, steps } = npc.log;
  // A node decides again when an option fails, and only its last choice counts.
  const choices = new Map<string, { previous: string | null; choice: string | null }>();
  let hasHalted = false;
  steps.forEach((step, index) => {
    if (step.kind !== 'decide') return;
    const { previous } = choices.get(step.node.instance) ?? step.verdict;
    choices.set(step.node.instance, { previous, choice: step.verdict.choice });
    // An option that stays is halted when it goes to another record.
    hasHalted ||= [steps[index - 1], steps[index + 1]].some((next) => next?.kind === 'halt');
  });
  const hasChanged =
    action?.instance !== actionBefore?.instance ||
    hasHalted ||
    [...choices.values()].some(({ previous, choice }) => previous !== choice);
  return hasChanged && npc.stage.tick > 1 ? {} : undefined;
}

/**
 * Hits only on the tick that the formula becomes true, or play could never go on. An invalid
 * formula never hits.
 */
function becomesTrue(formula: string): Finder {
  const [holds, held] = [watchFormula(formula), watchFormula(formula, 'lastStart')];
  return (npc) => {
    try {
      const isFirstTick = Object.keys(npc.log.keysAtLastStart).length === 0;
      return holds(npc) && (isFirstTick || !held(npc)) ? {} : undefined;
    } catch (error) {
      if (error instanceof ExpressionError) return undefined;
      throw error;
    }
  };
}

function finderFor(breakpoint: Breakpoint): Finder {
  if (breakpoint.on === 'choice') return changeOfChoice;
  if (breakpoint.on === 'formula') return becomesTrue(breakpoint.formula);
  return (npc) =>
    firstStep(npc, (step) => step.node.id === breakpoint.node && momentOf(step) === breakpoint.on);
}

/** Returns a function that finds the earliest hit in the tick that was just played. */
export function watchBreakpoints(breakpoints: Breakpoint[]): (npcs: Npc[]) => Hit | undefined {
  const finders = breakpoints.map((breakpoint) => ({ breakpoint, find: finderFor(breakpoint) }));
  return (npcs) =>
    npcs.flatMap((npc) =>
      finders
        .flatMap(({ breakpoint, find }): Hit[] => {
          const found = find(npc);
          return found ? [{ breakpoint, npc: npc.id, ...found }] : [];
        })
        .sort((a, b) => (a.step ?? -1) - (b.step ?? -1)),
    )[0];
}
