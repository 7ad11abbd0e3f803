import { project } from 'page/player/geometry.js';
import { EVENT } from 'page/player/palette.js';
import { stateAt } from 'page/player/round.js';
import { el } from 'page/shared/dom.js';

const RING = 34;

/**
 * What a link points out: 'our-shot' or 'their-shot' for the bullet that was fired on its turn, or else our robot.
 * Of several such bullets it is the one that hit.
 */
function highlighted({ battle, round, mark }) {
  if (mark?.round !== round?.index || !mark) return null;
  const isOurs = (robot) => battle.robots[robot]?.side === 0;
  const fired = round.bullets.filter(
    ({ fireTime, owner }) => fireTime === mark.turn && mark.what === (isOurs(owner) ? 'our-shot' : 'their-shot'),
  );
  const bullet = fired.find(({ victim }) => isOurs(victim)) ?? fired.find(({ victim }) => victim >= 0) ?? fired[0];
  return { turn: mark.turn, bullet };
}

/** A shot is marked along its whole path from the turn on which it is fired until it ends. */
export function drawHighlight(pen, playback) {
  const { turn: from, bullet } = highlighted(playback) ?? {};
  const { round, turn, ours } = playback;
  const style = { colour: EVENT, width: 2 };
  if (bullet && from <= turn && turn <= bullet.endTime) {
    const end = project(bullet, bullet.heading, (bullet.endTime - from) * bullet.speed);
    pen.line([bullet, end], { colour: EVENT, alpha: 0.7, width: 1.5 });
    pen.circle(end, RING, style);
    pen.circle(project(bullet, bullet.heading, (turn - from) * bullet.speed), 7 * pen.pixel, style);
  } else if (!bullet && from === turn) {
    pen.circle(stateAt(round.tracks[ours], turn), RING, style);
  }
}

/** Tells the marked shot's story, with a button for each end of it. */
export function createHighlightNote(playback) {
  const element = el('p.note.highlight', { hidden: true });
  const turnButton = (turn) => el('button.link', { onclick: () => playback.seek(turn) }, `turn ${turn}`);
  let shown;
  playback.onChange(() => {
    const bullet = highlighted(playback)?.bullet;
    if (bullet === shown) return;
    shown = bullet;
    element.hidden = !bullet;
    if (!bullet) return;
    const { names } = playback.round;
    const fate = { HIT_ROBOT: `hits ${names[bullet.victim]}`, HIT_BULLET: 'is shot down' }[bullet.end];
    element.replaceChildren(
      'On ',
      turnButton(bullet.fireTime),
      ` ${names[bullet.owner]} fires the shot that is marked in yellow. It ${fate ?? 'misses, and ends'} on `,
      turnButton(bullet.endTime),
      '.',
    );
  });
  return element;
}
