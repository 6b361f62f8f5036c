/**
 * Selectors, sequences, guards and conditions only steer. A patch of them is turned into steps that
 * jump to one another, so that a tick makes no call until it reaches a node that does something.
 */
import type { CompiledNode, Flow } from '../nodes/node-kind.js';
import type { RunningChild } from '../nodes/running-child.js';
import type { Test } from '../state/sleep.js';

/** A node of the patch that remembers its running child. */
export interface Fork {
  running: RunningChild;
  /** For each child, the fork that it is, or else the step that calls it. */
  forks: (Fork | undefined)[];
  calls: (Step | undefined)[];
  parent: Fork | undefined;
  /** Its index among its parent's children. */
  index: number;
  /** The steps under it have ranks above this. */
  floor: number;
  haltFirst: boolean;
}

export const [TEST, CALL, SKIP, END] = [0, 1, 2, 3];

/** Every kind has every field, so that the engine sees one shape. */
export class Step {
  /** Where it goes on. A SKIP takes `onSuccess` if a later sibling runs. */
  onSuccess: Step = this;
  onFailure: Step = this;
  test: Test | undefined = undefined;
  node: CompiledNode | undefined = undefined;
  parent: Fork | undefined = undefined;
  index = 0;

  /** Steps are made from last to first, so a tick goes down the ranks. */
  constructor(
    readonly kind: number,
    readonly rank: number,
  ) {}
}

export const SUCCEEDED = new Step(END, 0);
const FAILED = new Step(END, 0);

type Exits = Pick<Step, 'onSuccess' | 'onFailure'>;
type Place = Pick<Step, 'parent' | 'index'>;

export class JumpTable {
  readonly first: Step;
  /** Missing if no node of the patch has children. */
  top: Fork | undefined = undefined;
  private rank = 0;

  constructor(root: CompiledNode) {
    const exits = { onSuccess: SUCCEEDED, onFailure: FAILED };
    this.first = this.add(root, exits, { parent: undefined, index: 0 });
  }

  private step(kind: number, fields: Partial<Step>): Step {
    return Object.assign(new Step(kind, ++this.rank), fields);
  }

  /** Gives the node's first step. */
  private add(node: CompiledNode, exits: Exits, place: Place): Step {
    const { flow } = node;
    if (!flow) {
      const call = this.step(CALL, { ...exits, ...place, node });
      if (place.parent) place.parent.calls[place.index] = call;
      return call;
    }
    if (flow.is === 'test') return this.step(TEST, { ...exits, test: flow.test });
    if (flow.is === 'choice') return this.addFork(flow, exits, place);
    const exitOf = { success: exits.onSuccess, failure: exits.onFailure };
    const changed = { onSuccess: exitOf[flow.onSuccess], onFailure: exitOf[flow.onFailure] };
    return this.add(flow.child, changed, place);
  }

  private addFork(flow: Flow & { is: 'choice' }, exits: Exits, place: Place): Step {
    const { running, goesOnAfter, isRedone, haltFirst = false, test } = flow;
    const { children } = running;
    const [forks, calls] = [children.map(() => undefined), children.map(() => undefined)];
    const fork: Fork = { running, forks, calls, ...place, floor: this.rank, haltFirst };
    if (place.parent) place.parent.forks[place.index] = fork;
    else this.top = fork;
    const onward = goesOnAfter === 'success' ? 'onSuccess' : 'onFailure';
    let next = exits[onward];
    for (let index = children.length - 1; index >= 0; index--) {
      const [sibling, hasLaterSteps] = [next, this.rank > fork.floor];
      next = this.add(children[index]!, { ...exits, [onward]: sibling }, { parent: fork, index });
      if (hasLaterSteps && !isRedone[index])
        next = this.step(SKIP, { onSuccess: sibling, onFailure: next, parent: fork, index });
    }
    return test ? this.step(TEST, { onSuccess: next, onFailure: exits.onFailure, test }) : next;
  }
}
