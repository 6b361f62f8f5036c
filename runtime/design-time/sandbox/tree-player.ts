import { Controls } from './bodies/controls.js';
import { Npc } from './npc.js';

/** A player that runs a tree, once its script has ended and until the designer steers it. */
export class TreePlayer extends Npc {
  readonly controls: Controls = new Controls(this);

  get isAtGoal(): boolean {
    return this.controls.isAtGoal;
  }

  override act(): void {
    if (this.controls.isInCharge) return this.log.record(() => this.agent.halt());
    super.act();
    this.controls.treadAsItMoved();
  }
}
