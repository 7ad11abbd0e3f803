import { eventsFor } from 'page/player/events.js';
import { EVENT, FAINT_INK, GRID, partColour, robotColour } from 'page/player/palette.js';
import { Pen } from 'page/player/pen.js';
import { stateAt } from 'page/player/round.js';
import { el } from 'page/shared/dom.js';

// Heights from the bottom, in screen pixels: who drives, then the events, then the energy curves.
const DRIVER_Y = 3;
const EVENT_Y = 13;
const ENERGY_Y = 22;
/** Leaves room for the kill at the end of the round. */
const MARGIN = 10;

function drawEnergies(pen, { battle, round, followed }, xOf) {
  const most = round.tracks.reduce((top, { energy }) => energy.reduce((a, b) => Math.max(a, b || 0), top), 100);
  const yOf = (energy) => ENERGY_Y + (energy / most) * (pen.height - ENERGY_Y - 7);
  for (const energy of [0, 50, 100]) {
    const rule = [0, pen.width].map((x) => ({ x, y: yOf(energy) }));
    pen.line(rule, { colour: GRID });
  }
  round.tracks.forEach((track, robot) => {
    const points = Array.from(track.energy, (_, turn) => ({ x: xOf(turn), y: yOf(stateAt(track, turn).energy) }));
    const stands = robot === followed || round.tracks.length === 2;
    pen.line(points, { colour: robotColour(battle.robots[robot]), width: stands ? 1.5 : 1, alpha: stands ? 1 : 0.5 });
  });
  pen.text({ x: MARGIN, y: ENERGY_Y + 5 }, 'energy', { colour: FAINT_INK, size: 10 });
  return yOf;
}

function drawTimeline(canvas, playback) {
  const { battle, round, followed } = playback;
  const pen = new Pen(canvas, Math.max(1, canvas.clientWidth), canvas.clientHeight);
  const xOf = (turn) => MARGIN + (turn / Math.max(1, round.lastTurn)) * (pen.width - 2 * MARGIN);
  const yOf = drawEnergies(pen, playback, xOf);
  round.handovers.forEach(({ turn, part }, index) => {
    const span = [turn, round.handovers[index + 1]?.turn ?? round.lastTurn].map((at) => ({ x: xOf(at), y: DRIVER_Y }));
    pen.line(span, { colour: partColour(battle.drivers, part), width: 2 * DRIVER_Y, alpha: 0.8 });
  });
  for (const { kind, turn, robots } of eventsFor(round, followed)) {
    const x = xOf(turn);
    const colour = robotColour(battle.robots[robots[0]]);
    if (kind === 'hit') {
      pen.circle({ x, y: yOf(stateAt(round.tracks[robots[1]], turn).energy) }, 3, { colour, fill: true });
    } else {
      const tick = [-4, 4].map((offset) => ({ x, y: EVENT_Y + offset }));
      pen.line(tick, {
        colour: { mark: EVENT, handover: EVENT, gun: EVENT, bullet: FAINT_INK }[kind] ?? colour,
        width: 2,
      });
    }
  }
}

/** A picture of the round under a transparent slider, which gives it the browser's own mouse and touch handling. */
export function createTimeline(playback) {
  const canvas = el('canvas');
  const cursor = el('.cursor');
  const slider = el('input', {
    type: 'range',
    'aria-label': 'Turn',
    title: 'A dot is a hit, in the colour of the robot that fired. A tick is an event. The band shows who drives.',
    oninput: () => playback.seek(slider.valueAsNumber),
  });
  let drawn = {};

  playback.onChange(() => {
    const { round, followed, turn } = playback;
    if (!round) return;
    if (drawn.round !== round || drawn.followed !== followed) drawTimeline(canvas, playback);
    drawn = { round, followed };
    Object.assign(slider, { max: round.lastTurn, value: turn });
    cursor.style.left = `${(100 * turn) / Math.max(1, round.lastTurn)}%`;
  });
  new ResizeObserver(() => playback.round && drawTimeline(canvas, playback)).observe(canvas);
  return el('.timeline', canvas, el('.scrubber', { style: { inset: `0 ${MARGIN}px` } }, cursor, slider));
}
