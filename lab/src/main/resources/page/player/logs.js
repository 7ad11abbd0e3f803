import { eventsFor } from 'page/player/events.js';
import { robotColour } from 'page/player/palette.js';
import { card, el, swatch } from 'page/shared/dom.js';

/** A robot can print on every turn, so only the entries near the present are in the document. */
const PAGE = 100;
/** The engine rules off each round, which would fill a small console. */
const ROUND_BANNER = /^=+\s+(Round \d+ of \d+)\s+=+/;

/** A list of { turn, content } that keeps in step with the battle. A click on a turn goes there. */
function createLog(playback, selector, entriesOf) {
  const list = el(selector, { tabindex: 0 });
  let shown = {};
  let entries = [];
  const item = ({ turn, content }) =>
    el(
      'li',
      el('button', { tabindex: -1, title: 'Go to this turn', onclick: () => playback.seek(turn) }, turn),
      content(),
    );

  playback.onChange(() => {
    const { round, followed, turn } = playback;
    if (!round) return;
    if (shown.round !== round || shown.followed !== followed) {
      entries = entriesOf(round, followed);
      shown = { round, followed };
    }
    const past = entries.findLastIndex((entry) => entry.turn <= turn) + 1;
    const isNow = entries[past - 1]?.turn === turn;
    if (shown.past === past && shown.isNow === isNow) return;
    const first = Math.max(0, (Math.floor(past / PAGE) - 1) * PAGE);
    if (shown.first !== first) list.replaceChildren(...entries.slice(first, first + 3 * PAGE).map(item));
    Object.assign(shown, { past, isNow, first });
    [...list.children].forEach((element, offset) => {
      element.className = ['past', 'now', 'future'][Math.sign(entries[first + offset].turn - turn) + 1];
    });
    const latest = list.children[past - 1 - first];
    list.scrollTop = latest ? latest.offsetTop + latest.offsetHeight - list.clientHeight * 0.6 : 0;
  });
  return list;
}

export function createEventLog(playback) {
  const colourOf = (event) => robotColour(playback.battle.robots[event.robots[0]]);
  const entriesOf = (round, followed) =>
    eventsFor(round, followed).map((event) => ({
      turn: event.turn,
      content: () => [swatch(colourOf(event)), el(`span.${event.kind}`, event.text)],
    }));
  return card('Hits and events', createLog(playback, 'ol.log.events', entriesOf));
}

/** What a robot prints after the deciding turn is shown on that turn. */
export function createConsoles(playback) {
  const consoles = playback.battle.robots.map((robot, index) => {
    const entriesOf = (round) =>
      round.console
        .filter((line) => line.robot === index)
        .map(({ turn, text }) => ({
          turn: Math.min(turn, round.lastTurn),
          content: () => el('span', text.replace(ROUND_BANNER, '$1')),
        }));
    const title = [swatch(robotColour(robot)), ` ${robot.name} `, el('span.muted', 'console')];
    return card(title, createLog(playback, 'ol.log.console', entriesOf));
  });
  return el('.consoles', consoles);
}
