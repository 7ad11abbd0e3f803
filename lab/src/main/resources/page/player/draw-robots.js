import { project } from 'page/player/geometry.js';
import { GROUND, INK, robotColour } from 'page/player/palette.js';
import { stateAt } from 'page/player/round.js';
import { fixed } from 'page/shared/format.js';

const TRAIL_TURNS = 40;

/** A rectangle that turns with the robot, by its extent to the right and ahead. */
function box(centre, heading, [left, right], [back, front]) {
  const corner = (across, ahead) => project(project(centre, heading, ahead), heading + Math.PI / 2, across);
  return [corner(left, back), corner(left, front), corner(right, front), corner(right, back), corner(left, back)];
}

function drawTank(pen, state, colour) {
  const { heading, gunHeading, radarHeading } = state;
  pen.line(box(state, heading, [-13, 13], [-15, 15]), { colour: GROUND, fill: true });
  pen.line(box(state, heading, [-13, 13], [-15, 15]), { colour, fill: true, alpha: 0.35 });
  pen.line(box(state, heading, [-18, -11], [-18, 18]), { colour, fill: true });
  pen.line(box(state, heading, [11, 18], [-18, 18]), { colour, fill: true });
  pen.line(box(state, heading, [-11, 11], [13, 15]), { colour, fill: true });
  pen.line(box(state, gunHeading, [-2, 2], [0, 28]), { colour: INK, fill: true });
  pen.circle(state, 7, { colour, fill: true });
  if (!Number.isNaN(radarHeading)) pen.arc(state, 4, radarHeading, 1, { colour: GROUND, width: 1.5 });
}

function drawWreck(pen, state, colour, alpha) {
  for (const angle of [Math.PI / 4, -Math.PI / 4]) {
    pen.line([project(state, angle, -14), project(state, angle, 14)], { colour, width: 2.5, alpha });
  }
}

export function drawTrails(pen, { battle, round, turn }) {
  round.tracks.forEach((track, robot) => {
    const turns = Array.from({ length: Math.min(turn, TRAIL_TURNS) + 1 }, (_, ago) => turn - ago);
    const places = turns.map((each) => stateAt(track, each));
    pen.line(places, { colour: robotColour(battle.robots[robot]), alpha: 0.35, width: 2 });
  });
}

export function drawRobots(pen, { battle, round, turn }, labels) {
  const robots = round.tracks
    .map((track, robot) => ({
      state: stateAt(track, turn),
      name: round.names[robot],
      colour: robotColour(battle.robots[robot]),
      isNews: turn - track.lastTurn < 30,
    }))
    .filter(({ state }) => !Number.isNaN(state.x));
  for (const { state, colour, isNews } of robots) {
    if (state.dead) drawWreck(pen, state, colour, isNews ? 1 : 0.3);
    else drawTank(pen, state, colour);
  }
  for (const { state, name, colour } of robots.filter(({ state, isNews }) => !state.dead || isNews)) {
    const label = `${name}  ${state.dead ? 'destroyed' : fixed(state.energy)}`;
    const above = state.y + 28 + 14 * pen.pixel < battle.height;
    const y = above ? state.y + 28 + 2 * pen.pixel : state.y - 28 - 10 * pen.pixel;
    pen.text({ x: state.x, y }, label, { colour, weight: 600, centred: true, labels });
  }
}
