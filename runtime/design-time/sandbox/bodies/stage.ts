import { Senses } from '../../../senses/senses.js';
import { attitudeOf, type Attitude } from '../../../senses/teams.js';
import { distance, type Vector2 } from '../../../senses/vector.js';
import { SCENE_DEFAULTS, type PlaceDefinition, type SceneDefinition } from '../format/scene.js';
import { Floor } from '../ground/floor.js';
import { Navigation } from '../ground/navigation.js';
import { Terrain, type TerrainDefinition } from '../ground/terrain.js';
import type { Body } from './body.js';
import { Pickups } from './pickups.js';
import { Shots } from './shots.js';

/** A signal is kept this long, for drawing. */
export const SIGNAL_SECONDS: Record<Signal['kind'], number> = {
  strike: 0.15,
  miss: 0.5,
  noise: 0.6,
  shout: 1,
};

export type Signal = { source: Body; at: Vector2; time: number } & (
  | { kind: 'strike'; to: Vector2 }
  | { kind: 'miss'; reach: number }
  | { kind: 'noise'; loudness: number; isThrown: boolean }
  | { kind: 'shout'; range: number }
);

export interface Place extends PlaceDefinition {
  id: string;
}

function layoutText({ walls, bounds, sightStep }: TerrainDefinition): string {
  return JSON.stringify([walls, bounds, sightStep]);
}

/** What everyone in a scene shares: the ground, the clock, the senses and the latest signals. */
export class Stage {
  tick = 0;
  time = 0;
  signals: Signal[] = [];
  bodies: Body[] = [];
  terrain: Terrain;
  readonly pickups = new Pickups(this);
  readonly shots = new Shots(this);
  readonly senses = new Senses<Body>({
    dimensions: 2,
    isVisible: (from, to) => this.terrain.isVisible(from, to),
    isAudible: (from, to) => this.terrain.isAudible(from, to),
    attitude: (of, towards) => this.attitude(of, towards),
  });
  private readonly navigations = new Map<number, Navigation>();

  /** With `explains`, NPCs keep all that is needed to say why they did something. */
  constructor(
    public scene: SceneDefinition,
    readonly explains: boolean,
  ) {
    this.terrain = new Terrain(scene);
  }

  get dt(): number {
    return 1 / (this.scene.tickRate ?? SCENE_DEFAULTS.tickRate);
  }

  get isSideView(): boolean {
    return this.scene.view === 'side';
  }

  advance(): void {
    this.tick++;
    this.time += this.dt;
    this.signals = this.signals.filter(({ kind, time }) => this.time - time < SIGNAL_SECONDS[kind]);
  }

  replaceScene(scene: SceneDefinition): void {
    const isSameLayout = scene === this.scene || layoutText(scene) === layoutText(this.scene);
    this.scene = scene;
    if (isSameLayout) return;
    this.terrain = new Terrain(scene);
    this.navigations.clear();
  }

  navigationFor({ radius }: Body): Navigation {
    let navigation = this.navigations.get(radius);
    if (!navigation)
      this.navigations.set(radius, (navigation = new Navigation(new Floor(this.terrain, radius))));
    return navigation;
  }

  attitude(of: Body, towards: Body): Attitude {
    return attitudeOf(of.team, towards.team, this.scene.attitudes);
  }

  /** The tagged places, and the pickups that are there now. An empty tag fits all. */
  placesTagged(tag: string): Place[] {
    const places = (this.scene.places ?? []).map((place, index) => ({
      ...place,
      id: `place ${index + 1}`,
    }));
    const pickups = this.pickups
      .present()
      .map(({ pickup, index }) => ({ ...pickup, id: `pickup ${index + 1}` }));
    return [...places, ...pickups].filter((place) => tag === '' || place.tag === tag);
  }

  canStrike(attacker: Body, victim: Body, reach: number): boolean {
    const [from, to] = [attacker.position, victim.position];
    return !victim.isDown && distance(from, to) <= reach && this.terrain.isOpen(from, to);
  }

  /** A shot strikes `at` the place where it lands. */
  strike(source: Body, victim: Body, damage: number, at = source.position): void {
    const lost = Math.min(damage, victim.health);
    victim.setHealth(victim.health - lost);
    source.damageDealt += lost;
    victim.damageTaken += lost;
    victim.struckBy = source;
    // A shot may outlast its shooter, whom nobody should then look for.
    if (!source.isDown) this.senses.hit(source, victim);
    this.signals.push({ kind: 'strike', time: this.time, source, at, to: victim.position });
  }

  miss(source: Body, reach: number): void {
    this.signals.push({ kind: 'miss', time: this.time, source, at: source.position, reach });
  }

  /** With a place, it is thrown there. */
  makeNoise(source: Body, loudness: number, place?: Vector2): void {
    const [at, isThrown] = [place ?? source.position, place !== undefined];
    this.senses.makeNoise({ source, position: at, loudness });
    this.signals.push({ kind: 'noise', time: this.time, source, at, loudness, isThrown });
  }

  shout(source: Body, range: number, about: Body | undefined): void {
    this.senses.share({ teller: source, range, about });
    this.signals.push({ kind: 'shout', time: this.time, source, at: source.position, range });
  }
}
