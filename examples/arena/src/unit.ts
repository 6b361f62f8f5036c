import Phaser from 'phaser';

const RADIUS = 14;
const SHOT_SPEED = 520;

/** Someone who walks and shoots. */
export class Unit extends Phaser.GameObjects.Arc {
  declare body: Phaser.Physics.Arcade.Body;
  /** From 0 to 1. */
  health = 1;
  readonly shots: Phaser.Physics.Arcade.Group;
  private readonly bar: Phaser.GameObjects.Rectangle;
  private reloadedAt = 0;

  constructor(
    scene: Phaser.Scene,
    x: number,
    y: number,
    color: number,
    private readonly reloadMs: number,
  ) {
    super(scene, x, y, RADIUS, 0, 360, false, color);
    scene.physics.add.existing(scene.add.existing(this));
    this.body.setCircle(RADIUS).setCollideWorldBounds();
    this.shots = scene.physics.add.group();
    this.bar = scene.add.rectangle(x, y, 2 * RADIUS, 4, 0x3ecf9a);
  }

  shootAt(target: Unit): void {
    const { time, add, physics } = this.scene;
    if (time.now < this.reloadedAt) return;
    this.reloadedAt = time.now + this.reloadMs;
    const shot = add.circle(this.x, this.y, 4, this.fillColor);
    this.shots.add(shot);
    physics.moveToObject(shot, target, SHOT_SPEED);
    time.delayedCall(1500, () => shot.destroy());
  }

  preUpdate(): void {
    this.bar.setPosition(this.x, this.y - RADIUS - 8).setScale(this.health, 1);
  }
}
