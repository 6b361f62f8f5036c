/** Finds the cases that turn on a ray's very edge, where a physics engine may answer either way. */
import { playProbe, playWorld } from './player.js';

const NUDGE = 1e-3;

function nudged(point) {
  return point.flatMap((value, axis) => [-NUDGE, NUDGE].map((by) => point.with(axis, value + by)));
}

export function grazes(each) {
  if (each.probe) {
    const footingAt = (centre, heading) =>
      playProbe({ ...each, readings: [{ centre, heading }] })[0];
    return (each.readings ?? []).some(({ centre, heading }) =>
      nudged(centre).some((near) => footingAt(near, heading) !== footingAt(centre, heading)),
    );
  }
  let isGrazing = false;
  const onRay = ({ from, to, isOpen }) => {
    const answers = [
      ...nudged(from).map((near) => isOpen(near, to)),
      ...nudged(to).map((near) => isOpen(from, near)),
    ];
    isGrazing ||= answers.includes(!isOpen(from, to));
  };
  playWorld(each, { onRay });
  return isGrazing;
}
