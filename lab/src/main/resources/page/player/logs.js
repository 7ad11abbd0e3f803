import { eventsFor } from 'page/player/events.js';
import { clamp } from 'page/player/geometry.js';
import { robotColour } from 'page/player/palette.js';
import { card, el, swatch } from 'page/shared/dom.js';

/** A robot can print on every turn, so only the entries near the present are in the document, until all are asked for. */
const PAGE = 100;
/** The engine rules off each round, which would fill a small console. */
const ROUND_BANNER = /^=+\s+(Round \d+ of \d+)\s+=+/;

/** A list is one stop for the Tab key, and the arrows move within it. */
function moveFocus(event) {
  const item = event.target.closest('li');
  const next = { ArrowUp: item?.previousElementSibling, ArrowDown: item?.nextElementSibling }[event.key];
  if (!next) return;
  event.preventDefault();
  next.querySelector('button').focus();
}

/**
 * A list of { turn, content } that keeps in step with the battle. A click on a turn goes there.
 *
 * @param showsFuture whether entries are shown before their turn
 */
function createLog(playback, selector, entriesOf, showsFuture) {
  const list = el(selector, { onkeydown: moveFocus });
  const more = el('button.link.more', { hidden: true, onclick: showAll });
  let shown = {};
  const item = ({ turn, content }) =>
    el(
      'li',
      el('button', { tabindex: -1, title: 'Go to this turn', onclick: () => playback.seek(turn) }, turn),
      content(),
    );

  function showAll() {
    Object.assign(shown, { isWhole: true, past: undefined });
    update();
    list.querySelector('[tabindex="0"]').focus({ preventScroll: true });
  }

  function update() {
    const { round, followed, turn } = playback;
    if (!round) return;
    if (shown.round !== round || shown.followed !== followed) {
      shown = { round, followed, entries: entriesOf(round, followed) };
    }
    const { entries, isWhole } = shown;
    const past = entries.findLastIndex((entry) => entry.turn <= turn) + 1;
    const isNow = entries[past - 1]?.turn === turn;
    if (shown.past === past && shown.isNow === isNow) return;
    const first = isWhole ? 0 : Math.max(0, (Math.floor(past / PAGE) - 1) * PAGE);
    const end = isWhole ? entries.length : Math.min(entries.length, first + 3 * PAGE);
    if (shown.first !== first || shown.end !== end) list.replaceChildren(...entries.slice(first, end).map(item));
    Object.assign(shown, { past, isNow, first, end });
    more.hidden = first === 0 && (end === entries.length || !showsFuture);
    more.textContent = showsFuture ? `Show all ${entries.length} events` : 'Show the earlier lines';
    [...list.children].forEach((element, offset) => {
      element.className = ['past', 'now', 'future'][Math.sign(entries[first + offset].turn - turn) + 1];
      element.firstChild.tabIndex = first + offset === clamp(past - 1, first, end) ? 0 : -1;
    });
    const latest = list.children[past - 1 - first];
    // Of a long entry, such as a stack trace, the start matters most.
    list.scrollTop = latest ? latest.offsetTop + Math.min(0, latest.offsetHeight - list.clientHeight * 0.6) : 0;
  }

  playback.onChange(update);
  return [more, list];
}

export function createEventLog(playback) {
  const colourOf = (event) => robotColour(playback.battle.robots[event.robots[0]]);
  const entriesOf = (round, followed) =>
    eventsFor(round, followed).map((event) => ({
      turn: event.turn,
      content: () => [swatch(colourOf(event)), el(`span.${event.kind}`, event.text)],
    }));
  return card('Hits and events', createLog(playback, 'ol.log.events', entriesOf, true));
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
    return card(title, createLog(playback, 'ol.log.console', entriesOf, false));
  });
  return el('.consoles', consoles);
}
