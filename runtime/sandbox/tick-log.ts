import type { Status } from '../brain/definition.js';
import type { TickProblem } from '../brain/host.js';
import type { TracedNode, Tracer } from '../brain/trace.js';

/** What one NPC's tree did during the latest tick, gathered from its trace. */
export class TickLog implements Tracer {
  /** By node id. A node that was not ticked, or was halted since, has none. */
  statuses = new Map<string, Status>();
  /** The last action ticked. */
  action: TracedNode | undefined;
  /** The state of the last state machine ticked. */
  state: string | undefined;
  problems: string[] = [];

  clear(): void {
    this.statuses = new Map();
    this.action = undefined;
    this.state = undefined;
    this.problems = [];
  }

  get actionName(): string | undefined {
    const definition = this.action?.definition;
    return definition?.type === 'action' ? definition.action : undefined;
  }

  enter(node: TracedNode): void {
    if (node.definition.type === 'action') this.action = node;
    if (node.parent?.definition.type === 'stateMachine') this.state = node.definition.case;
  }

  exit(node: TracedNode, status: Status): void {
    this.statuses.set(node.id, status);
  }

  halt(node: TracedNode): void {
    this.statuses.delete(node.id);
  }

  problem({ message }: TickProblem): void {
    this.problems.push(message);
  }
}
