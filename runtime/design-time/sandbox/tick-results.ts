import type { Status } from '../../brain/format/definition.js';

/** A node's answer or halt, by its id. Or an action that was ticked or left running, by its name. */
type Kind = Status | 'halt' | 'action' | 'runningAction';

/**
 * What the nodes of one tick answered. A crowd's are seldom read, so they are noted in a list that
 * every tick uses again, and are gathered only for whoever asks.
 */
export class TickResults {
  /** A kind and a name, by turns. */
  private readonly notes: string[] = [];
  private count = 0;
  private gathered: Map<string, Status> | undefined = undefined;

  get statuses(): Map<string, Status> {
    if (this.gathered) return this.gathered;
    const statuses = new Map<string, Status>();
    this.forEach((kind, id) => {
      if (kind === 'halt') statuses.delete(id);
      else if (kind !== 'action' && kind !== 'runningAction') statuses.set(id, kind);
    });
    return (this.gathered = statuses);
  }

  set statuses(statuses: Map<string, Status>) {
    this.gathered = statuses;
  }

  namesOf(wanted: 'action' | 'runningAction'): string[] {
    const names: string[] = [];
    this.forEach((kind, name) => kind === wanted && names.push(name));
    return names;
  }

  clear(): void {
    this.count = 0;
    this.gathered = undefined;
  }

  add(kind: Kind, name: string): void {
    this.notes[this.count++] = kind;
    this.notes[this.count++] = name;
    this.gathered = undefined;
  }

  private forEach(visit: (kind: Kind, name: string) => void): void {
    for (let place = 0; place < this.count; place += 2)
      visit(this.notes[place] as Kind, this.notes[place + 1]!);
  }
}
