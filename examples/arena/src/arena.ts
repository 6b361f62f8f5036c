import Phaser from 'phaser';
import type { Brain } from './brain.js';
import { Fighter, TRENCH_RADIUS, TRENCHES } from './fighter.js';
import { Unit } from './unit.js';

export const SIZE = { width: 720, height: 420 };
const PLAYER_SPEED = 190;
const DAMAGE = { toFighter: 0.11, toPlayer: 0.02, inCover: 0.5 };

export class Arena extends Phaser.Scene {
  private player!: Unit;
  private fighter!: Fighter;
  private keys!: Record<'W' | 'A' | 'S' | 'D', Phaser.Input.Keyboard.Key>;
  private label!: Phaser.GameObjects.Text;

  constructor(
    private readonly brain: Brain,
    private readonly report: (text: string) => void,
  ) {
    super();
  }

  create(): void {
    for (const { x, y } of TRENCHES) this.add.circle(x, y, TRENCH_RADIUS, 0x56b4e9, 0.25);
    const player = (this.player = new Unit(this, 260, 210, 0x8f9bff, 0));
    const fighter = (this.fighter = new Fighter(this, this.brain, player));
    this.label = this.add.text(0, 0, '', { font: '13px sans-serif' }).setOrigin(0.5, 0);
    this.hurtBy(fighter, player, () => DAMAGE.toFighter * (fighter.isInCover ? DAMAGE.inCover : 1));
    this.hurtBy(player, fighter, () => DAMAGE.toPlayer);

    const keyboard = this.input.keyboard!;
    this.keys = keyboard.addKeys('W,A,S,D', false) as Arena['keys'];
    keyboard.on('keyup-SPACE', () => player.shootAt(fighter));
    keyboard.on('keyup-R', () => this.scene.restart());
  }

  override update(_time: number, milliseconds: number): void {
    const { player, fighter, keys } = this;
    if (player.health === 0 || fighter.health === 0) {
      this.physics.pause();
      return this.report(`You ${player.health === 0 ? 'lose' : 'win'}. Press R.`);
    }
    player.body.setVelocity(
      Number(keys.D.isDown) - Number(keys.A.isDown),
      Number(keys.S.isDown) - Number(keys.W.isDown),
    );
    player.body.velocity.setLength(PLAYER_SPEED);
    fighter.think(milliseconds / 1000);
    this.label.setPosition(fighter.x, fighter.y + 18).setText(fighter.doing);
    const place = fighter.isInCover ? 'in a trench' : 'in the open';
    this.report(
      `The fighter is ${fighter.doing}, ${place}, with ${Math.round(fighter.health * 100)}% health.`,
    );
  }

  private hurtBy(victim: Unit, shooter: Unit, damage: () => number): void {
    this.physics.add.overlap(victim, shooter.shots, (_victim, shot) => {
      (shot as Phaser.GameObjects.Arc).destroy();
      victim.health = Math.max(victim.health - damage(), 0);
    });
  }
}
