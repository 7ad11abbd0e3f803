import { angleBetween, project } from 'page/player/geometry.js';

const HALF_WIDTH = 18;
const BULLET_RADIUS = 3;
const SAME_ANGLE = 1e-6;

/** Whether a step from one point to another touches the square of a robot with this centre. */
function crosses(from, to, centre) {
  const spans = ['x', 'y'].map((axis) =>
    [-HALF_WIDTH, HALF_WIDTH].map((edge) => (centre[axis] + edge - from[axis]) / (to[axis] - from[axis])),
  );
  return (
    Math.max(0, ...spans.map((span) => Math.min(...span))) <= Math.min(1, ...spans.map((span) => Math.max(...span)))
  );
}

/** The turn on which a bullet on this heading would first touch an enemy. It moves before they do, and walls come first. */
function hitTurn(real, heading, enemies, { width, height }) {
  for (let turn = real.fireTime, from = real; ; turn++) {
    const to = project(from, heading, real.speed);
    if (!(Math.min(to.x, to.y, width - to.x, height - to.y) > BULLET_RADIUS)) return undefined;
    const alive = enemies.filter((track) => turn < track.lastTurn);
    if (alive.some((track) => crosses(from, to, { x: track.x[turn], y: track.y[turn] }))) return turn + 1;
    from = to;
  }
}

/**
 * Says of each of a shot's virtual bullets whether it hits, and when it ends. The scoreboard judges them against one
 * target as it was scanned. Among several enemies that misses real hits, so there they are judged against them all.
 */
export function judged({ real, bullets, endTime }, battle, tracks) {
  const enemies = tracks.filter((_, robot) => battle.robots[robot].side !== 0);
  return bullets.map((bullet) => {
    if (real.end === 'HIT_ROBOT' && angleBetween(bullet.heading, real.heading) < SAME_ANGLE) {
      return { ...bullet, hit: true, endTime: real.endTime };
    }
    if (enemies.length === 1) return { ...bullet, endTime };
    const turn = hitTurn(real, bullet.heading, enemies, battle);
    return { ...bullet, hit: turn !== undefined, endTime: turn ?? endTime };
  });
}
