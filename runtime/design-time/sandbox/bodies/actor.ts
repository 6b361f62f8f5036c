import type { Formula, ValueType } from '../../../brain/format/definition.js';
import { GroundProbe, longestLookAhead, type ProbeReading } from '../../../senses/ground-probe.js';
import type { Perceiver, PerceiverSettings } from '../../../senses/perceiver.js';
import { add, scale, type Vector2 } from '../../../senses/vector.js';
import {
  HEARING_DEFAULTS,
  probeSettingsOf,
  SIGHT_DEFAULTS,
  TEAM_DEFAULTS,
  type NpcDefinition,
} from '../format/scene.js';
import type { BoundCall, FormulaReader } from '../format/settings.js';
import { Floor } from '../ground/floor.js';
import { Awareness } from './awareness.js';
import { Body } from './body.js';
import { Locomotion } from './locomotion.js';
import type { Rings } from './rings.js';
import type { Stage } from './stage.js';

/** Impossible settings are made possible, so that the scene plays while `checkScenes` names them. */
function sensesOf({ sight, hearing, touch, memory }: NpcDefinition): PerceiverSettings {
  const seeing = { ...SIGHT_DEFAULTS, ...sight };
  return {
    sight: { ...seeing, loseRange: Math.max(seeing.loseRange ?? 0, seeing.range) },
    hearing: { ...HEARING_DEFAULTS, ...hearing },
    touch,
    memory,
  };
}

function probeOf(npc: NpcDefinition): GroundProbe {
  const settings = probeSettingsOf(npc);
  const longest = longestLookAhead(settings);
  if (settings.lookAhead < longest - 1e-9) return new GroundProbe(settings);
  return new GroundProbe(
    longest > 1e-6 ? { ...settings, lookAhead: longest / 2 } : { ...settings, steepest: 0 },
  );
}

/** An NPC's body and senses: what facts read and behaviours steer. */
export abstract class Actor extends Body<NpcDefinition> implements FormulaReader {
  readonly perceiver: Perceiver<Body>;
  readonly awareness: Awareness;
  readonly locomotion: Locomotion = new Locomotion(this, () => this.probe().footing !== 'ledge');
  /** The point of its route that it heads for. It outlasts an interrupted patrol. */
  routeIndex = 0;
  /** Where it last went to hide. */
  hideout: Vector2 | undefined = undefined;
  /** The points that its keys list, by their settings. */
  readonly rings = new Map<string, Rings>();

  constructor(definition: NpcDefinition, stage: Stage) {
    super(definition, stage);
    this.perceiver = stage.senses.addPerceiver(this, sensesOf(definition));
    this.awareness = new Awareness(this, this.perceiver.memory);
  }

  get id(): string {
    return this.definition.id;
  }

  get team(): string {
    return this.definition.team ?? TEAM_DEFAULTS.npc;
  }

  protected override get turnRate(): number {
    return this.definition.turnRate ?? Infinity;
  }

  protected override get steepest(): number {
    return probeSettingsOf(this.definition).steepest;
  }

  /** Nothing for a key that is not declared. */
  abstract getKey(name: string): unknown;

  abstract workOut(formula: Formula, type: ValueType, call?: BoundCall): unknown;

  /** From 0 to 1. It leaves the luck of its brain alone. */
  abstract nextRandom(): number;

  /** Of the records that its keys hold. */
  abstract get chosenIds(): unknown[];

  /** Whether it would stop there in side view, going that way. */
  isLedgeAt(position: Vector2, way: number): boolean {
    return (
      probeOf(this.definition).read(position, way, this.stage.terrain.cast).footing === 'ledge'
    );
  }

  /** What lies ahead. Being stopped counts as a wall too, since the ray passes under a low beam. */
  probe(): ProbeReading {
    const { ground, position, facing, stage } = this;
    if (ground instanceof Floor) {
      const to = add(position, scale(facing, probeSettingsOf(this.definition).lookAhead));
      const isHit = !ground.isWalkable(position, to);
      return { footing: isHit ? 'wall' : 'clear', rays: [] };
    }
    if (!this.isStanding) return { footing: 'clear', rays: [] };
    const reading = probeOf(this.definition).read(position, facing[0], stage.terrain.cast);
    const inch = this.radius / 10;
    const isStopped =
      Math.abs(ground.stride(position, facing[0] * inch, true)[0] - position[0]) < inch / 2;
    return isStopped && reading.footing === 'clear' ? { ...reading, footing: 'wall' } : reading;
  }

  protected override redefine(definition: NpcDefinition): void {
    super.redefine(definition);
    this.perceiver.configure(sensesOf(definition));
  }
}
