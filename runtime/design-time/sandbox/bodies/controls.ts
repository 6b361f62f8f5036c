import { direction, distance, scale, type Vector2 } from '../../../senses/vector.js';
import {
  PLAYER_DEFAULTS,
  SCENE_DEFAULTS,
  type Gait,
  type PlayerDefinition,
  type SceneDefinition,
} from '../format/scene.js';
import { hasCome } from '../format/timing.js';
import type { Body } from './body.js';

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

/** From the slowest. */
export const GAITS: Record<Gait, { pace: number; loudness: number }> = {
  sneak: { pace: 0.5, loudness: 0 },
  walk: { pace: 1, loudness: 0.5 },
  run: { pace: 1.6, loudness: 1 },
};
const FOOTSTEP_SECONDS = 0.4;
export const AT_GOAL = 1;
const SAME_TIME = 1e-6;

export function jumpSpeedOf({ gravity = SCENE_DEFAULTS.gravity, player }: SceneDefinition): number {
  return Math.sqrt(2 * gravity * (player?.jumpHeight ?? PLAYER_DEFAULTS.jumpHeight));
}

/** What only the player has: steering, a script, footsteps, a strike of its own and a goal. */
export class Controls {
  /** The designer or the script has the body in this tick, so its tree has not. */
  isInCharge = false;
  private strikeTime = -Infinity;
  private footstepTime = -Infinity;
  /** The script's next step. Steering by hand ends the script and the tree. */
  private scriptIndex = 0;

  constructor(private readonly body: Body<PlayerDefinition>) {}

  get reach(): number {
    return this.body.definition.reach ?? PLAYER_DEFAULTS.reach;
  }

  get isAtGoal(): boolean {
    const { definition, isDown, position } = this.body;
    return !isDown && !!definition.goal && distance(position, definition.goal) <= AT_GOAL;
  }

  act(input: PlayerInput): void {
    const { body } = this;
    body.locomotion.beginTick();
    if (body.isDown) return;
    const isScripted = this.scriptIndex < (body.definition.script?.length ?? 0);
    const gait = this.steer(input) ?? this.followScript();
    this.isInCharge = isScripted || this.scriptIndex === Infinity;
    if (gait) this.tread(gait);
    if (input.throwAt) body.stage.makeNoise(body, 1, input.throwAt);
    if (input.strike || body.definition.autoStrike) this.strikeNearest();
  }

  strikeNearest(): void {
    const { body: self } = this;
    const { stage } = self;
    const { damage, strikeSeconds } = { ...PLAYER_DEFAULTS, ...self.definition };
    if (stage.time < this.strikeTime + strikeSeconds - SAME_TIME) return;
    const gap = (body: Body): number => distance(self.position, body.position);
    const [victim] = stage.bodies
      .filter(
        (body) =>
          body !== self &&
          stage.attitude(self, body) !== 'friendly' &&
          stage.canStrike(self, body, this.reach),
      )
      .sort((a, b) => gap(a) - gap(b));
    if (!victim) return;
    stage.strike(self, victim, damage);
    this.strikeTime = stage.time;
  }

  /** A tree has no gait, so its steps are as loud as the slowest gait that is as fast. */
  treadAsItMoved(): void {
    const { before, position, speed, stage } = this.body;
    // In side view a pace is along x, whatever the slope.
    const stride = stage.isSideView
      ? Math.abs(position[0] - before.position[0])
      : distance(before.position, position);
    const pace = stride / (speed * stage.dt) - SAME_TIME;
    this.tread(pace <= GAITS.sneak.pace ? 'sneak' : pace <= GAITS.walk.pace ? 'walk' : 'run');
  }

  private steer({ move = [0, 0], goal, gait = 'walk' }: PlayerInput): Gait | undefined {
    const { body } = this;
    const { stage } = body;
    if (!goal && !direction(move)) return undefined;
    this.scriptIndex = Infinity;
    const heading = direction(stage.isSideView ? [move[0], 0] : move);
    if (heading) {
      body.turnTo(heading);
      body.moveBy(scale(heading, body.speed * GAITS[gait].pace * stage.dt));
    } else if (goal) body.locomotion.walkTo(goal, GAITS[gait].pace);
    if (stage.isSideView && move[1] > 0 && body.isStanding) body.rise = jumpSpeedOf(stage.scene);
    return gait;
  }

  private followScript(): Gait | undefined {
    const { body } = this;
    const { script = [] } = body.definition;
    let walked: Gait | undefined;
    for (let step = script[this.scriptIndex]; step; step = script[++this.scriptIndex]) {
      const { position, gait } = step;
      if (!hasCome(step, body.stage)) break;
      walked = gait;
      if (!gait) body.place(position);
      else if (body.locomotion.walkTo(position, GAITS[gait].pace) === 'walking') break;
    }
    return walked;
  }

  private tread(gait: Gait): void {
    const { body } = this;
    const [{ stage }, { loudness }] = [body, GAITS[gait]];
    if (loudness === 0 || stage.time < this.footstepTime + FOOTSTEP_SECONDS - SAME_TIME) return;
    if (distance(body.before.position, body.position) <= 1e-9 || !body.isStanding) return;
    this.footstepTime = stage.time;
    stage.makeNoise(body, loudness);
  }
}
