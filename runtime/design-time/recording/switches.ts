/** Counts changes from one action to another. A pause between them is no change of its own. */
export class SwitchCounter {
  count = 0;
  private action: string | undefined;
  private recent: number[] = [];

  /** Gives the number of switches within the last second. */
  note(action: string | undefined, time: number): number {
    const isSwitch = action !== undefined && this.action !== undefined && action !== this.action;
    this.action = action ?? this.action;
    this.count += Number(isSwitch);
    this.recent = [
      ...this.recent.filter((then) => time - then < 1 - 1e-6),
      ...(isSwitch ? [time] : []),
    ];
    return this.recent.length;
  }
}
