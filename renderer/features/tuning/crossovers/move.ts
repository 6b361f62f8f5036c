/** Moving a crossover: one undo step, whose parameter can still be swapped for another afterwards. */
import type { Crossover } from '../../../../runtime/design-time/analysis/crossovers.js';
import {
  isSameParameter,
  type Parameter,
} from '../../../../runtime/design-time/analysis/parameters.js';
import { describeRefusal } from '../../../../runtime/design-time/analysis/refusal-wording.js';
import type { Solution, Solved } from '../../../../runtime/design-time/analysis/solver.js';
import type { Change } from '../../../../runtime/design-time/fit/terms.js';
import { applyChanges } from '../../../../schemas/fit/index.js';
import type { Project } from '../../../../schemas/format/project.js';
import type { Reply } from '../../../../schemas/host/bridge.js';
import { runJob } from '../../../core/analysis/use-analysis.js';
import type { Trial } from '../../../core/document/document.js';
import type { Editor } from '../../../core/editor/editor.js';
import { useDocument, useEditorStore } from '../../../core/editor/hooks.js';
import { editorStore } from '../../../core/editor/state.js';
import { tuningStore } from '../situation/situation.js';
import type { Tuning } from '../situation/WithTuning.js';
import { keepingShapes } from './keep-shapes.js';
import { pinnedPart, pinOf } from './pins.js';

interface MoveState {
  move?: CrossoverMove;
  /** Where it is wanted. */
  goal?: Crossover;
  isDragging?: boolean;
  solutions?: Solution[];
  chosen?: Solution;
  /** In place of one solution, where pinned crossovers had to stay. */
  changes?: Change[];
  /** Why nothing changed. */
  refusal?: string;
}

const moveStore = editorStore<MoveState>(() => ({}));

export class CrossoverMove {
  readonly trial: Trial;
  private inUse: Parameter | undefined;
  private changes: Change[] = [];
  private readonly isPinned: boolean;
  private readonly pinnedPart: Project | undefined;

  /** `tuning` is as it was before the move, and every value is worked out from there. */
  constructor(
    private readonly editor: Editor,
    readonly tuning: Tuning,
    private readonly crossover: Crossover,
  ) {
    this.trial = editor.document.beginTrial();
    this.isPinned = pinOf(editor.project, tuning, crossover) !== undefined;
    this.pinnedPart = pinnedPart(editor.project, tuning);
    moveStore(editor).setState({ move: this }, true);
  }

  to(at: number, isDragging = false): void {
    const goal = { ...this.crossover, at };
    moveStore(this.editor).setState({ goal, isDragging });
    if (this.isPinned) return this.refuse('It is pinned. Unpin it to move it.');
    if (this.pinnedPart) return this.moveAroundPins(this.pinnedPart, goal, !isDragging);
    runJob(
      this.editor,
      'solve',
      [this.tuning.study, goal, isDragging ? this.inUse : undefined],
      this.onReply((solved) => this.apply(solved, goal)),
    );
  }

  choose(chosen: Solution): void {
    const { decision, variant } = this.tuning;
    this.inUse = chosen.parameter;
    this.trial.replace((draft) => applyChanges(draft, { decision, variant }, [chosen]));
    moveStore(this.editor).setState({ chosen, refusal: undefined });
  }

  /** Whether a crossover is the one that this has moved, or failed to. */
  isOf({ at, below, above }: Crossover): boolean {
    const { goal, refusal } = moveStore(this.editor).getState();
    const now = (refusal ? undefined : goal) ?? this.crossover;
    const [low, high] = this.tuning.axis.range;
    return (
      below === now.below && above === now.above && Math.abs(at - now.at) < 1e-6 * (high - low)
    );
  }

  cancel(): void {
    this.trial.replace();
    moveStore(this.editor).setState({}, true);
  }

  private onReply<T>(take: (value: T) => void): (reply: Reply<T>) => void {
    return (reply) => {
      if (moveStore(this.editor).getState().move !== this || !this.trial.isOpen) return;
      if ('error' in reply) this.refuse(reply.error);
      else take(reply.value);
    };
  }

  private moveAroundPins(project: Project, goal: Crossover, isThorough: boolean): void {
    const { decision, variant, study } = this.tuning;
    const { input, situation } = study;
    const prefer = this.changes.map(({ parameter }) => parameter);
    runJob(
      this.editor,
      'moveAroundPins',
      [project, { decision, variant, input, situation, ...goal, prefer, isThorough }],
      this.onReply((moved) => {
        if (!moved.ok) return this.refuse(moved.reason);
        const changes = (this.changes = moved.changes);
        this.trial.replace((draft) => applyChanges(draft, { decision, variant }, changes));
        moveStore(this.editor).setState({ changes, refusal: undefined });
      }),
    );
  }

  private apply({ solutions: found, refusal }: Solved, goal: Crossover): void {
    const { lookOf, axis } = this.tuning;
    if (refusal)
      return this.refuse(
        describeRefusal(refusal, goal, { option: (id) => lookOf(id).title, input: axis.format }),
      );
    const solutions = keepingShapes(found);
    const [best] = solutions;
    moveStore(this.editor).setState({ solutions });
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
    moveStore(this.editor).setState({
      solutions: undefined,
      chosen: undefined,
      changes: undefined,
      refusal,
    });
  }
}

/** The last move, for as long as nothing else has changed the document. */
export function useOpenMove(): MoveState {
  useDocument((state) => state.history);
  const state = useEditorStore(moveStore);
  return state.move?.trial.isOpen ? state : {};
}

/** Its solutions hold only for the crossover, variant, key and situation that they were worked out for. */
export function closeOutdatedMoves(editor: Editor): void {
  const closeMove = (): void => moveStore(editor).setState({}, true);
  editor.view.store.subscribe(({ shown, selection }, before) => {
    const isAnother =
      selection !== before.selection &&
      selection.kind === 'crossover' &&
      !moveStore(editor).getState().move?.isOf(selection);
    if (
      isAnother ||
      shown.variants !== before.shown.variants ||
      shown.decisions !== before.shown.decisions
    )
      closeMove();
  });
  tuningStore(editor).subscribe(({ input, held }, before) => {
    if (input !== before.input || held !== before.held) closeMove();
  });
}
