import type { Size } from '../../../ui/use-size.js';

type Side = 'bottom' | 'right' | 'left' | 'top';

export const GAP = 10;
/** The most room that the card takes, with its gaps. Its width is in tour.css. */
const ROOM: Size = { width: 340, height: 230 };

/** Panels can be anywhere and of any size. Where no side has room, the card lies over the target's foot. */
export function placeBeside(target: DOMRect, screen: Size): { side: Side; isInside: boolean } {
  const hasRoom: [Side, boolean][] = [
    ['bottom', screen.height - target.bottom >= ROOM.height],
    ['right', screen.width - target.right >= ROOM.width],
    ['left', target.left >= ROOM.width],
    ['top', target.top >= ROOM.height],
  ];
  const [side] = hasRoom.find(([, fits]) => fits) ?? [];
  return { side: side ?? 'top', isInside: side === undefined };
}
