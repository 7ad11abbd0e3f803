import { drawBullets, drawHits, drawVirtualBullets, drawWaves } from 'page/player/draw-bullets.js';
import { drawRobots, drawTrails } from 'page/player/draw-robots.js';
import { drawHighlight } from 'page/player/highlight.js';
import { drawPainting } from 'page/player/painting.js';
import { GRID } from 'page/player/palette.js';
import { Pen } from 'page/player/pen.js';
import { el } from 'page/shared/dom.js';

const GRID_STEP = 100;

function drawGrid(pen) {
  const rule = (...ends) => pen.line(ends, { colour: GRID });
  for (let x = GRID_STEP; x < pen.width; x += GRID_STEP) rule({ x, y: 0 }, { x, y: pen.height });
  for (let y = GRID_STEP; y < pen.height; y += GRID_STEP) rule({ x: 0, y }, { x: pen.width, y });
}

export function createField(playback) {
  const { battle } = playback;
  const canvas = el('canvas.field', { role: 'img', 'aria-label': 'The battlefield' });

  function draw() {
    if (!playback.round) return;
    const pen = new Pen(canvas, battle.width, battle.height);
    const labels = [];
    drawGrid(pen);
    if (playback.shows('trails')) drawTrails(pen, playback);
    if (playback.shows('waves')) drawWaves(pen, playback);
    for (const [part, frames] of playback.round.paintings) {
      const frame = frames.get(playback.turn);
      if (frame && playback.shows(`part ${part}`)) drawPainting(pen, frame, labels);
    }
    drawBullets(pen, playback);
    drawVirtualBullets(pen, playback, (gun) => playback.shows(`gun ${gun}`));
    drawHighlight(pen, playback);
    drawRobots(pen, playback, labels);
    if (playback.shows('hits')) drawHits(pen, playback, labels);
  }

  playback.onChange(draw);
  new ResizeObserver(draw).observe(canvas);
  return canvas;
}
