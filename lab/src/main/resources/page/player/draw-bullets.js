import { distance, project } from 'page/player/geometry.js';
import { INK, partColour, robotColour } from 'page/player/palette.js';
import { stateAt } from 'page/player/round.js';
import { fixed } from 'page/shared/format.js';

const HIT_SHOWN_TURNS = 20;
const ROBOT_REACH = 26;

const flown = (bullet, turn) => (turn - bullet.fireTime) * bullet.speed;
const struck = (bullet) => bullet.end === 'HIT_ROBOT' || bullet.end === 'HIT_BULLET';

/** A wave is drawn across all that its target could reach, until it has passed. */
export function drawWaves(pen, { battle, round, turn, followed }) {
  for (const bullet of round.bullets) {
    const { wave, owner } = bullet;
    if (!wave || turn <= bullet.fireTime || (struck(bullet) && turn >= bullet.endTime)) continue;
    const target = stateAt(round.tracks[wave.target], turn);
    const radius = flown(bullet, turn);
    if ([owner, wave.target].includes(followed) && !target.dead && radius < distance(bullet, target) + ROBOT_REACH) {
      const colour = robotColour(battle.robots[owner]);
      pen.arc(bullet, radius, wave.bearing, bullet.escapeAngle, { colour, alpha: 0.5 });
    }
  }
}

/** A ring for each gun, which is filled if it is going to hit. Sizes differ so that guns that agree can all be seen. */
export function drawVirtualBullets(pen, { battle, round, turn }, shows) {
  for (const { real, bullets } of round.shots.filter((shot) => shot.fireTime < turn)) {
    for (const { gun, heading, hit } of bullets.filter((bullet) => turn <= bullet.endTime && shows(bullet.gun))) {
      const place = project(real, heading, flown(real, turn));
      const radius = 6 + 1.2 * battle.guns.indexOf(gun);
      const colour = partColour(battle.guns, gun);
      pen.circle(place, radius, { colour, width: 1.25 });
      if (hit) pen.circle(place, radius, { colour, fill: true, alpha: 0.4 });
    }
  }
}

export function drawBullets(pen, { battle, round, turn }) {
  for (const bullet of round.bullets.filter(({ fireTime, endTime }) => fireTime < turn && turn <= endTime)) {
    const colour = robotColour(battle.robots[bullet.owner]);
    const length = flown(bullet, turn);
    const place = project(bullet, bullet.heading, length);
    pen.line([project(bullet, bullet.heading, Math.max(0, length - 30)), place], { colour, alpha: 0.5, width: 2 });
    pen.circle(place, Math.max(2 + bullet.power, 2 * pen.pixel), { colour, fill: true });
  }
}

/** A hit shows the bullet's whole path and the damage. Two bullets that meet show their last steps. */
export function drawHits(pen, { battle, round, turn }, labels) {
  for (const bullet of round.bullets.filter(struck)) {
    const age = (turn - bullet.endTime) / HIT_SHOWN_TURNS;
    if (age < 0 || age >= 1) continue;
    const place = project(bullet, bullet.heading, flown(bullet, bullet.endTime));
    const colour = robotColour(battle.robots[bullet.owner]);
    const alpha = 1 - age;
    if (bullet.end === 'HIT_BULLET') {
      const before = project(place, bullet.heading, -bullet.speed);
      pen.line([before, place], { colour, alpha, width: 2 });
      pen.circle(project(place, bullet.heading, -bullet.speed / 2), 8 + 6 * age, { colour: INK, alpha: alpha * 0.4 });
    } else {
      pen.line([bullet, place], { colour, alpha: alpha * 0.45 });
      pen.circle(place, 12 + 22 * age, { colour, alpha, width: 2.5 });
      pen.circle(place, 12 + 22 * age, { colour, alpha: alpha * 0.3, fill: true });
      const label = project(place, bullet.heading, -40 - 10 * pen.pixel);
      pen.text(label, fixed(-bullet.damage), { colour: INK, alpha, size: 13, weight: 700, centred: true, labels });
    }
  }
}
