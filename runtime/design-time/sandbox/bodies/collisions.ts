/** Pushes overlapping bodies apart, and never through a wall. */
import { MovingExtent, SpatialIndex, type Extent } from '../../../senses/spatial-index.js';
import { reachOf, touches } from '../../../senses/touch.js';
import { add, cross, direction, distance, scale, subtract } from '../../../senses/vector.js';
import { PLAYER_ID } from '../format/scene.js';
import { NOBODY, type Body } from './body.js';

/** Left overlapping by this much, so that they still feel each other. */
const CONTACT = 0.01;
/** Bodies this many times the sum of their radii apart still stand against each other. */
const AGAINST = 1.05;
/** A push also goes this much to the side, so that two who meet head on get past. */
const SIDESTEP = 0.3;
/** One who squeezes past goes this much to the side for each step ahead. */
const LEAN = 0.5;

/** Those who squeeze past each other keep to their own sides, as far as their paths allow. */
function leanAway(body: Body, other: Body): void {
  const { position, before, locomotion, stage } = body;
  const [x, y] = subtract(position, before.position);
  const isToTheLeft = cross([x, y], subtract(other.position, position)) >= 0;
  const aside = add(position, scale([y, -x], isToTheLeft ? LEAN : -LEAN));
  const { floor } = stage.navigationFor(body);
  const [next] = locomotion.path;
  if (next && floor.isWalkable(position, aside) && floor.isWalkable(aside, next))
    body.position = aside;
}

/** Whoever moved gives way, so one who stands is an obstacle and is not shoved. */
function separateOnFloor(a: Body, b: Body): void {
  const depth = (a.radius + b.radius) * (1 - CONTACT) - distance(a.position, b.position);
  if (depth <= 0) return;
  if (a.locomotion.passing.slipsBy(b)) {
    leanAway(a, b);
    leanAway(b, a);
    return;
  }
  const [x, y] = direction(subtract(a.position, b.position)) ?? [1, 0];
  const push = scale(add([x, y], [-y * SIDESTEP, x * SIDESTEP]), depth);
  const [byA, byB] = [a, b].map(({ before, position }) => distance(before.position, position)) as [
    number,
    number,
  ];
  const share = byA + byB > 0 ? byA / (byA + byB) : 0.5;
  a.moveBy(scale(push, share));
  b.moveBy(scale(push, share - 1));
}

/** Only the player gives way, since a pushed walker could go over a ledge. */
function separateOnPlatforms(a: Body, b: Body): void {
  const [player, npc] = a.id === PLAYER_ID ? [a, b] : [b, a];
  const apart = player.position[0] - npc.position[0];
  const depth = (a.radius + b.radius) * (1 - CONTACT) - Math.abs(apart);
  if (player.id === PLAYER_ID && depth > 0) player.moveBy([apart < 0 ? -depth : depth, 0]);
}

function standingAgainst(body: Body, near: number[], bodies: Body[]): Body[] {
  return near
    .map((place) => bodies[place]!)
    .filter(
      (other) =>
        other !== body &&
        distance(body.position, other.position) <= (body.radius + other.radius) * AGAINST,
    );
}

export function separate(all: Body[]): void {
  const bodies: Body[] = [];
  const reaches: number[] = [];
  for (const body of all) {
    if (body.isDown) continue;
    body.hasMoved = distance(body.before.position, body.position) > 1e-9;
    bodies.push(body);
    reaches.push(reachOf(body) * AGAINST);
  }
  const box = new MovingExtent(true);
  const extentAt = (place: number): Extent => box.around(bodies[place]!.position, reaches[place]!);
  const places = bodies.map((_, place) => place);
  const index = new SpatialIndex(places, extentAt, 8 * (bodies[0]?.radius ?? 1));
  for (let place = 0; place < bodies.length; place++) {
    const body = bodies[place]!;
    const near = index.within(extentAt(place));
    for (const other of near)
      if (other > place && touches(body, bodies[other]!))
        (body.stage.isSideView ? separateOnPlatforms : separateOnFloor)(body, bodies[other]!);
    const isAlone = near.length === 1 && near[0] === place;
    if (!isAlone || body.against !== NOBODY)
      body.against = isAlone ? NOBODY : standingAgainst(body, near, bodies);
  }
}
