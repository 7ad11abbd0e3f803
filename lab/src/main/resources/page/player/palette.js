// The battlefield is dark in both themes, as it is in Robocode, for which parts choose their colours.
export const GROUND = '#10161e';
export const GRID = '#1b2430';
export const INK = '#e4eaf1';
export const FAINT_INK = '#9ba9b8';
export const EVENT = '#ffd166';
export const FONT = 'Inter, system-ui, sans-serif';

const OURS = '#5cb3ff';
const OTHERS = ['#ff7a6b', '#ffc857', '#5fd39a', '#d79bff', '#ff9ecb', '#63e0e0', '#c5d86d', '#e0a878', '#b8c2cc'];
const PARTS = ['#56b4e9', '#e69f00', '#2fc79a', '#f0e442', '#e08fc0', '#ff7b39', '#ffffff', '#9d9dff'];

export function robotColour(robot) {
  return robot.side === 0 ? OURS : OTHERS[(robot.side - 1) % OTHERS.length];
}

/** The colour of a gun or a driver, by its place among them. */
export function partColour(parts, name) {
  return PARTS[parts.indexOf(name) % PARTS.length];
}
