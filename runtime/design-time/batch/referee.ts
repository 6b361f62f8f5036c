/** Who wins a run. docs/balance.md has the rules. */
import type { Body } from '../sandbox/bodies/body.js';
import type { World } from '../sandbox/world.js';

export interface Outcome {
  /** False if time ran out first. */
  decided: boolean;
  /** Teams. The player's is among them only if the player won. */
  winners: string[];
  /** Until it was decided, or else the whole run. */
  seconds: number;
  /** Its damage is counted until then too. Null in a scene without a player. */
  player: { won: boolean; damageDealt: number; damageTaken: number } | null;
}

const teamsOf = (bodies: Body[]): string[] => [...new Set(bodies.map(({ team }) => team))];

/** Watches a world from its start. Once a run is decided, nothing changes its outcome. */
export class Referee {
  private decision: Outcome | undefined;
  private readonly foes: Body[];
  /** The pairs of NPC teams of which either is hostile to the other. */
  private readonly feuds: [string, string][];

  constructor(private readonly world: World) {
    const { npcs, player, stage } = world;
    const areFoes = (one: Body, other: Body): boolean =>
      stage.attitude(one, other) === 'hostile' || stage.attitude(other, one) === 'hostile';
    this.foes = player ? npcs.filter((npc) => areFoes(npc, player)) : [];
    const oneOfEach = [...new Map(npcs.map((npc) => [npc.team, npc])).values()];
    this.feuds = oneOfEach.flatMap((one, index) =>
      oneOfEach
        .slice(index + 1)
        .filter((other) => areFoes(one, other))
        .map((other): [string, string] => [one.team, other.team]),
    );
  }

  get isDecided(): boolean {
    return this.decision !== undefined;
  }

  get outcome(): Outcome {
    return this.decision ?? this.outcomeNow(undefined);
  }

  /** After each tick. */
  watch(): void {
    if (this.decision) return;
    const winners = this.winners();
    if (winners) this.decision = this.outcomeNow(winners);
  }

  private winners(): string[] | undefined {
    const { player, npcs, stage } = this.world;
    const foes = this.foes.filter(({ isDown }) => !isDown);
    if (player?.isDown) return teamsOf(foes).filter((team) => team !== player.team);
    if (player && stage.scene.player?.goal) return player.isAtGoal ? [player.team] : undefined;
    if (player && this.foes.length > 0) return foes.length === 0 ? [player.team] : undefined;
    if (this.feuds.length === 0) return undefined;
    const standing = new Set(teamsOf(npcs.filter(({ isDown }) => !isDown)));
    if (this.feuds.some((pair) => pair.every((team) => standing.has(team)))) return undefined;
    return [...standing].filter((team) => this.feuds.some((pair) => pair.includes(team)));
  }

  private outcomeNow(winners: string[] | undefined): Outcome {
    const { player, stage } = this.world;
    return {
      decided: winners !== undefined,
      winners: winners ?? [],
      seconds: stage.tick * stage.dt,
      player: player
        ? {
            won: winners?.includes(player.team) ?? false,
            damageDealt: player.damageDealt,
            damageTaken: player.damageTaken,
          }
        : null,
    };
  }
}
