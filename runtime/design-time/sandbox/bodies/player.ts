import { direction, distance, scale, type Vector2 } from '../../../senses/vector.js';
import {
  PLAYER_DEFAULTS,
  PLAYER_ID,
  SCENE_DEFAULTS,
  TEAM_DEFAULTS,
  type Gait,
  type PlayerDefinition,
} from '../format/scene.js';
import { tickOf } from '../format/timing.js';
import { Body } from './body.js';
import { Locomotion } from './locomotion.js';

/** What the designer does with the player during one tick. */
export interface PlayerInput {
  /** A direction to walk in. In side view, up is a jump. */
  move?: Vector2;
  /** A place to walk towards, round the walls. */
  goal?: Vector2;
  gait?: Gait;
  strike?: boolean;
  /** Where a thrown noise lands. */
  throwAt?: Vector2;
}

const GAITS: Record<Gait, { pace: number; loudness: number }> = {
  sneak: { pace: 0.5, loudness: 0 },
  walk: { pace: 1, loudness: 0.5 },
  run: { pace: 1.6, loudness: 1 },
};
const FOOTSTEP_SECONDS = 0.4;
const AT_GOAL = 1;
const SAME_TIME = 1e-6;

export class Player extends Body<PlayerDefinition> {
  readonly locomotion: Locomotion = new Locomotion(this);
  private strikeTime = -Infinity;
  private footstepTime = -Infinity;
  /** The script's next step. Steering by hand ends the script. */
  private scriptIndex = 0;

  get id(): string {
    return PLAYER_ID;
  }

  get team(): string {
    return this.definition.team ?? TEAM_DEFAULTS.player;
  }

  get reach(): number {
    return this.definition.reach ?? PLAYER_DEFAULTS.reach;
  }

  get isAtGoal(): boolean {
    const { goal } = this.definition;
    return goal !== undefined && !this.isDown && distance(this.position, goal) <= AT_GOAL;
  }

  act(input: PlayerInput): void {
    this.locomotion.beginTick();
    if (this.isDown) return;
    const gait = this.steer(input) ?? this.followScript();
    const hasMoved = distance(this.before.position, this.position) > 1e-9;
    if (gait && hasMoved && this.isStanding) this.tread(GAITS[gait].loudness);
    if (input.throwAt) this.stage.makeNoise(this, 1, input.throwAt);
    if (input.strike || this.definition.autoStrike) this.strikeNearest();
  }

  strikeNearest(): void {
    const { stage } = this;
    const { damage, strikeSeconds } = { ...PLAYER_DEFAULTS, ...this.definition };
    if (stage.time < this.strikeTime + strikeSeconds - SAME_TIME) return;
    const gap = (body: Body): number => distance(this.position, body.position);
    const [victim] = stage.bodies
      .filter(
        (body) =>
          body !== this &&
          stage.attitude(this, body) !== 'friendly' &&
          stage.canStrike(this, body, this.reach),
      )
      .sort((a, b) => gap(a) - gap(b));
    if (!victim) return;
    stage.strike(this, victim, damage);
    this.strikeTime = stage.time;
  }

  revise(definition: PlayerDefinition): void {
    this.redefine(definition);
  }

  private steer({ move = [0, 0], goal, gait = 'walk' }: PlayerInput): Gait | undefined {
    const { stage } = this;
    if (!goal && !direction(move)) return undefined;
    this.scriptIndex = Infinity;
    const heading = direction(stage.isSideView ? [move[0], 0] : move);
    if (heading) {
      this.turnTo(heading);
      this.moveBy(scale(heading, this.speed * GAITS[gait].pace * stage.dt));
    } else if (goal) this.locomotion.walkTo(goal, GAITS[gait].pace);
    if (stage.isSideView && move[1] > 0 && this.isStanding) {
      const { jumpHeight } = { ...PLAYER_DEFAULTS, ...this.definition };
      this.rise = Math.sqrt(2 * (stage.scene.gravity ?? SCENE_DEFAULTS.gravity) * jumpHeight);
    }
    return gait;
  }

  private followScript(): Gait | undefined {
    const { script = [] } = this.definition;
    let walked: Gait | undefined;
    for (let step = script[this.scriptIndex]; step; step = script[++this.scriptIndex]) {
      const { position, gait } = step;
      if (tickOf(step, this.stage.scene) > this.stage.tick) break;
      walked = gait;
      if (!gait) this.place(position);
      else if (this.locomotion.walkTo(position, GAITS[gait].pace) === 'walking') break;
    }
    return walked;
  }

  private tread(loudness: number): void {
    const { stage } = this;
    if (loudness === 0 || stage.time < this.footstepTime + FOOTSTEP_SECONDS - SAME_TIME) return;
    this.footstepTime = stage.time;
    stage.makeNoise(this, loudness);
  }
}
