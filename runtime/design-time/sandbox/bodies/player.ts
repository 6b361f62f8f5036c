import { PLAYER_ID, TEAM_DEFAULTS, type PlayerDefinition } from '../format/scene.js';
import { Body } from './body.js';
import { Controls } from './controls.js';
import { Locomotion } from './locomotion.js';

/** A player that runs no tree. */
export class Player extends Body<PlayerDefinition> {
  readonly locomotion: Locomotion = new Locomotion(this);
  readonly controls: Controls = new Controls(this);

  get id(): string {
    return PLAYER_ID;
  }

  get team(): string {
    return this.definition.team ?? TEAM_DEFAULTS.player;
  }

  get isAtGoal(): boolean {
    return this.controls.isAtGoal;
  }

  revise(definition: PlayerDefinition): void {
    this.redefine(definition);
  }
}
