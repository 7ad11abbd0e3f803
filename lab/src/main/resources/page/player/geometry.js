// Angles are Robocode's: 0 is north, and they grow clockwise.
export function project({ x, y }, angle, length) {
  return { x: x + length * Math.sin(angle), y: y + length * Math.cos(angle) };
}

export function bearing(from, to) {
  return Math.atan2(to.x - from.x, to.y - from.y);
}

export function distance(from, to) {
  return Math.hypot(to.x - from.x, to.y - from.y);
}

export function angleBetween(one, other) {
  return Math.acos(Math.cos(one - other));
}

export function clamp(value, min, max) {
  return Math.max(min, Math.min(max, value));
}
