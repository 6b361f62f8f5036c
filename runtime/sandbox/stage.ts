import type { Vector2 } from '../senses/vector.js';
import type { Body } from './body.js';
import { Navigation } from './navigation.js';
import { SCENE_DEFAULTS, type SceneDefinition } from './scene.js';
import { Terrain } from './terrain.js';

export interface Strike {
  from: Vector2;
  to: Vector2;
  attacker: Body;
}

/** What everyone in a scene shares: the ground, the clock and this tick's strikes. */
export class Stage {
  tick = 0;
  time = 0;
  strikes: Strike[] = [];
  scene: SceneDefinition;
  terrain: Terrain;
  private readonly navigations = new Map<number, Navigation>();

  constructor(scene: SceneDefinition) {
    this.scene = scene;
    this.terrain = new Terrain(scene);
  }

  get dt(): number {
    return 1 / (this.scene.tickRate ?? SCENE_DEFAULTS.tickRate);
  }

  advance(): void {
    this.tick++;
    this.time += this.dt;
    this.strikes = [];
  }

  replaceScene(scene: SceneDefinition): void {
    if (scene === this.scene) return;
    this.scene = scene;
    this.terrain = new Terrain(scene);
    this.navigations.clear();
  }

  navigationFor({ radius }: Body): Navigation {
    if (!this.navigations.has(radius))
      this.navigations.set(radius, new Navigation(this.terrain, radius));
    return this.navigations.get(radius)!;
  }

  strike(attacker: Body, victim: Body, damage: number): void {
    victim.setHealth(victim.health - damage);
    victim.hitTick = this.tick;
    this.strikes.push({ from: attacker.position, to: victim.position, attacker });
  }
}
