/** What an angle does to the turtle. */
export type Turn = 'left' | 'right' | 'heading';

/** A finger can hit every one of these. Any other angle is typed. */
export const SNAP = 15;

/** Where an angle points on screen, in degrees clockwise from straight up. A heading of 0 is east, as in Python. */
export const bearingOf = (angle: number, turn: Turn): number =>
  ({ right: angle, left: -angle, heading: 90 - angle })[turn];

/** The snapped angle that points at `x`, `y` from the dial's centre, with `y` downwards. */
export function angleTowards(x: number, y: number, turn: Turn): number {
  const bearing = (Math.atan2(x, -y) * 180) / Math.PI;
  const angle = { right: bearing, left: -bearing, heading: 90 - bearing }[turn];
  return (((Math.round(angle / SNAP) * SNAP) % 360) + 360) % 360;
}

/** The next snapped angle above or below. */
export const nextSnap = (angle: number, way: 1 | -1): number =>
  (way > 0 ? Math.floor(angle / SNAP) + 1 : Math.ceil(angle / SNAP) - 1) * SNAP;
