import { card, el } from 'page/shared/dom.js';

const direction = (event) => (event.shiftKey ? -1 : 1);
const stride = (event) => (event.shiftKey ? 10 : 1);

/** Each binding: the keys as listed, what they do in words, and the action for each value of KeyboardEvent.key. */
function bindings(playback) {
  return [
    [['Space'], 'play or pause', { ' ': () => playback.togglePlay() }],
    [
      ['←', '→'],
      'one turn; ten with Shift',
      { arrowleft: (event) => playback.step(-stride(event)), arrowright: (event) => playback.step(stride(event)) },
    ],
    [['H'], 'next hit', { h: (event) => playback.jump(direction(event), true) }],
    [['E'], 'next event', { e: (event) => playback.jump(direction(event), false) }],
    [['R'], 'next round', { r: (event) => playback.stepRound(direction(event)) }],
    [['Shift'], 'with H, E or R: previous', {}],
    [
      ['−', '+'],
      'speed',
      { '-': () => playback.stepSpeed(-1), '+': () => playback.stepSpeed(1), '=': () => playback.stepSpeed(1) },
    ],
    [['Home', 'End'], 'ends of the round', { home: () => playback.seek(0), end: () => playback.seek(Infinity) }],
    [['↑', '↓'], 'in a menu, the events or a console', {}],
  ];
}

/** Listens for the player's keys, and returns their list. */
export function createKeys(playback, player, source, signal) {
  const listed = bindings(playback);
  const actions = new Map(listed.flatMap(([, , byKey]) => Object.entries(byKey)));

  function press(event) {
    const action = actions.get(event.key.toLowerCase());
    const isForControl = event.key === ' ' && event.target.matches('button, [type=checkbox]');
    if (action && playback.round && !isForControl && !(event.ctrlKey || event.metaKey || event.altKey)) {
      event.preventDefault();
      action(event);
    }
  }

  // Space presses the button that Tab has reached. After a click it should play, so a clicked button keeps no focus.
  function release({ target, detail }) {
    if (detail > 0 && target.closest('button')) player.focus({ preventScroll: true });
  }

  source.addEventListener('keydown', press, { signal });
  player.addEventListener('click', release);
  const items = listed.map(([keys, words]) =>
    el(
      'li',
      keys.map((key) => [el('kbd', key), ' ']),
      words,
    ),
  );
  return card('Keys', el('ul.keys.muted', items));
}
