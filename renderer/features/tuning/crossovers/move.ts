/** Moving a crossover: one undo step, whose parameter can still be swapped for another afterwards. */
import { create } from 'zustand';
import type { Path } from '../../../../runtime/brain/format/problems.js';
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import {
  isSameParameter,
  pathInOption,
  type Parameter,
} from '../../../../runtime/design-time/analysis/parameters.js';
import { describeRefusal } from '../../../../runtime/design-time/analysis/refusal-wording.js';
import type { Solution, Solved } from '../../../../runtime/design-time/analysis/solver.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import { currentProject, Trial, useDocument } from '../../../core/document/document.js';
import { useView } from '../../../core/document/view.js';
import { optionsOf } from '../../../core/edits/options.js';
import { settingNumbers } from '../../../core/variants/active.js';
import { useTuningSettings } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';
import { keepingShapes } from './keep-shapes.js';

export function parameterPath(decision: string, parameter: Parameter): Path {
  const index = optionsOf(currentProject(), decision).findIndex(
    ({ id }) => id === parameter.option,
  );
  return ['decisions', decision, 'options', index, ...pathInOption(parameter)];
}

interface MoveState {
  move?: CrossoverMove;
  /** Where it is wanted. */
  goal?: Crossover;
  isDragging?: boolean;
  solutions?: Solution[];
  chosen?: Solution;
  /** Why nothing changed. */
  refusal?: string;
}

const useMove = create<MoveState>(() => ({}));

export class CrossoverMove {
  readonly trial = new Trial();
  private inUse: Parameter | undefined;

  /** `tuning` is as it was before the move, and every value is worked out from there. */
  constructor(
    readonly tuning: Tuning,
    private readonly crossover: Crossover,
  ) {
    useMove.setState({ move: this }, true);
  }

  to(at: number, isDragging = false): void {
    const goal = { ...this.crossover, at };
    useMove.setState({ goal, isDragging });
    runJob('solve', [this.tuning.study, goal, isDragging ? this.inUse : undefined], (reply) => {
      if (useMove.getState().move !== this || !this.trial.isOpen) return;
      if ('error' in reply) this.refuse(reply.error);
      else this.apply(reply.value, goal);
    });
  }

  choose(chosen: Solution): void {
    const { decision, variant } = this.tuning;
    this.inUse = chosen.parameter;
    this.trial.replace(
      settingNumbers([[parameterPath(decision, chosen.parameter), chosen.value]], variant),
    );
    useMove.setState({ chosen, refusal: undefined });
  }

  /** Whether a crossover is the one that this has moved, or failed to. */
  isOf({ at, below, above }: Crossover): boolean {
    const { goal, refusal } = useMove.getState();
    const now = (refusal ? undefined : goal) ?? this.crossover;
    const [low, high] = this.tuning.axis.range;
    return (
      below === now.below && above === now.above && Math.abs(at - now.at) < 1e-6 * (high - low)
    );
  }

  cancel(): void {
    this.trial.replace();
    useMove.setState({}, true);
  }

  private apply({ solutions: found, refusal }: Solved, goal: Crossover): void {
    const { lookOf, axis } = this.tuning;
    if (refusal)
      return this.refuse(
        describeRefusal(refusal, goal, { option: (id) => lookOf(id).title, input: axis.format }),
      );
    const solutions = keepingShapes(found);
    const [best] = solutions;
    useMove.setState({ solutions });
    // The lines should not jump when the pointer is let go, unless another way is really better.
    this.choose(
      solutions.find(
        ({ parameter, disturbed }) =>
          isSameParameter(parameter, this.inUse) && disturbed <= best.disturbed,
      ) ?? best,
    );
  }

  private refuse(refusal: string): void {
    this.trial.replace();
    useMove.setState({ solutions: undefined, chosen: undefined, refusal });
  }
}

/** The last move, for as long as nothing else has changed the document. */
export function useOpenMove(): MoveState {
  useDocument((state) => state.history);
  const state = useMove();
  return state.move?.trial.isOpen ? state : {};
}

// Its solutions hold only for the crossover, variant, key and situation that they were worked out for.
const closeMove = (): void => useMove.setState({}, true);
useView.subscribe(({ shown, selection }, before) => {
  const isAnother =
    selection !== before.selection &&
    selection.kind === 'crossover' &&
    !useMove.getState().move?.isOf(selection);
  if (
    isAnother ||
    shown.variants !== before.shown.variants ||
    shown.decisions !== before.shown.decisions
  )
    closeMove();
});
useTuningSettings.subscribe(({ input, pinned }, before) => {
  if (input !== before.input || pinned !== before.pinned) closeMove();
});
