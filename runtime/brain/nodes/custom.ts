import type { Status } from '../format/definition.js';
import { describeValue } from '../format/suggest.js';
import type { CustomContext } from '../state/host.js';
import type { AgentState } from '../state/state.js';
import { CallContext, CallSite } from './call-site.js';
import { ARGUMENTS } from './field-kinds.js';
import { lifecycle } from './lifecycle.js';
import type { CompiledNode, NodeKind } from './node-kind.js';

/** Remembers whether a child is running, so that it is safe to halt at any time. */
function tracked(child: CompiledNode, cell: number): CompiledNode {
  return {
    tick(state) {
      const status = child.tick(state);
      state.cells[cell] = status === 'running' ? 1 : 0;
      return status;
    },
    halt(state) {
      if (state.cells[cell] === 0) return;
      state.cells[cell] = 0;
      child.halt(state);
    },
  };
}

class CustomFrame extends CallContext implements CustomContext {
  children: CompiledNode[] = [];
  private readonly wasTicked: boolean[] = [];

  get childCount(): number {
    return this.children.length;
  }

  readonly tickChild = (index: number): Status =>
    this.withChild(index, (child) => {
      if (this.wasTicked[index]) throw new Error(`Child ${index} was ticked twice in one tick.`);
      this.wasTicked[index] = true;
      return child.tick(this.agent);
    });

  readonly haltChild = (index: number): void =>
    this.withChild(index, (child) => child.halt(this.agent));

  override open(agent: AgentState, isTick: boolean): void {
    super.open(agent, isTick);
    this.wasTicked.fill(false);
  }

  private withChild<T>(index: number, act: (child: CompiledNode) => T): T {
    if (!this.isTick) throw new Error("Only a custom node's own tick can tick or halt a child.");
    if (!Number.isInteger(index) || index < 0 || index >= this.childCount)
      throw new RangeError(`There is no child ${describeValue(index)}. It has ${this.childCount}.`);
    // A child's callback that got hold of this context must not reach back into the node.
    this.isTick = false;
    try {
      return act(this.children[index]!);
    } finally {
      this.isTick = true;
    }
  }
}

/**
 * A control node that the game implements. It is called as an action is, and its `tick` ticks and
 * halts the children. Those still running are halted as it finishes, and before it is halted.
 */
export const custom: NodeKind<'custom'> = {
  holds: 'many',
  isCondition: 'never',
  fields: { name: { role: 'identity', calls: 'nodes', setsKeys: true }, args: ARGUMENTS },
  compile(context) {
    const { instance } = context.traced;
    const children = context.children.map((child) =>
      tracked(child, context.counter(`child:${child.id}`, 1)),
    );
    const slot = context.layout.object(`${instance}.running`, 'action', instance);
    const site = new CallSite(context, 'custom node', context.declared.host.nodes, slot, (access) =>
      Object.assign(new CustomFrame(access, slot), { children }),
    );
    return lifecycle(site, slot, {
      beforeEnd(state) {
        for (const child of children) child.halt(state);
      },
    });
  },
};
