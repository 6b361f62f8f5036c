import Phaser from 'phaser';
import type { TypedAgent } from 'switchpoint/runtime';
import type { Brain } from './brain.js';
import type { FighterBrain } from './fighter.brain.js';
import { Unit } from './unit.js';

const { Between: distance } = Phaser.Math.Distance;
const SIGHT = 420;
const SPEED = 150;
const POTION = 0.6;
/** It patrols between the trenches, and is in cover within one. */
export const TRENCHES = [
  { x: 620, y: 60 },
  { x: 620, y: 360 },
];
export const TRENCH_RADIUS = 36;

/** The body that the brain steers. Its methods are the brain's actions. */
export class Fighter extends Unit {
  override name = 'Fighter';
  doing = 'waiting';
  private potions = 1;
  private waypoint = 0;
  private readonly agent: TypedAgent<FighterBrain>;

  constructor(
    scene: Phaser.Scene,
    brain: Brain,
    private readonly enemy: Unit,
  ) {
    super(scene, 480, 210, 0xff8a5b, 1100);
    this.agent = brain.createAgent({ self: this });
    this.once('destroy', () => this.agent.halt());
  }

  get isInCover(): boolean {
    return TRENCHES.some((trench) => this.distanceTo(trench) < TRENCH_RADIUS);
  }

  think(dt: number): void {
    const { agent } = this;
    agent.set('health', this.health);
    agent.set('enemyVisible', this.distanceTo(this.enemy) < SIGHT);
    agent.set('inCover', this.isInCover);
    agent.set('potions', this.potions);
    this.body.stop();
    agent.tick(dt);
  }

  attack(): void {
    this.doing = 'attacking';
    this.shootAt(this.enemy);
  }

  /** Says whether it is there. */
  runForCover(): boolean {
    this.doing = 'taking cover';
    const [nearest] = [...TRENCHES].sort((a, b) => this.distanceTo(a) - this.distanceTo(b));
    this.scene.physics.moveToObject(this, nearest, SPEED);
    return this.isInCover;
  }

  /** Says whether the potion is down. */
  drink(share: number): boolean {
    this.doing = 'healing';
    if (share < 1) return false;
    this.health = Math.min(this.health + POTION, 1);
    this.potions--;
    return true;
  }

  patrol(): void {
    this.doing = 'patrolling';
    if (this.distanceTo(TRENCHES[this.waypoint]) < 8) this.waypoint = 1 - this.waypoint;
    this.scene.physics.moveToObject(this, TRENCHES[this.waypoint], SPEED / 2);
  }

  private distanceTo({ x, y }: { x: number; y: number }): number {
    return distance(this.x, this.y, x, y);
  }
}
