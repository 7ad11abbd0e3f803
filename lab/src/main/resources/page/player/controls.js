import { SPEEDS } from 'page/player/playback.js';
import { el, setText } from 'page/shared/dom.js';

function pair(words, move) {
  const button = (sign, which, direction) =>
    el(
      'button',
      { 'aria-label': `${which} ${words}`, title: `${which} ${words}`, onclick: () => move(direction) },
      sign,
    );
  return el('span.pair', button('‹', 'Previous', -1), el('span', words), button('›', 'Next', 1));
}

export function createControls(playback, linkToTurn) {
  const play = el('button.play', { onclick: () => playback.togglePlay() });
  const speed = el(
    'select.speed',
    { 'aria-label': 'Speed', onchange: () => playback.setSpeed(Number(speed.value)) },
    SPEEDS.map((each) => el('option', { value: each }, `${each}×`)),
  );
  const clock = el('a.clock', { title: 'A link to this turn', onclick: () => playback.pause() });

  playback.onChange(() => {
    setText(play, playback.playing ? 'Pause' : 'Play');
    if (Number(speed.value) !== playback.speed) speed.value = playback.speed;
    if (playback.round) {
      setText(clock, `Round ${playback.round.index + 1}, turn ${playback.turn} of ${playback.round.lastTurn}`);
      clock.href = linkToTurn();
    }
  });
  return el(
    '.controls',
    play,
    speed,
    pair('turn', (direction) => playback.step(direction)),
    pair('hit', (direction) => playback.jump(direction, true)),
    pair('event', (direction) => playback.jump(direction, false)),
    clock,
  );
}

export function createRoundPicker(playback) {
  const buttons = playback.battle.rounds.map(({ won }, index) => {
    const words = `Round ${index + 1}, ${won ? 'won' : 'not won'}`;
    const attributes = { title: words, 'aria-label': words, onclick: () => playback.goTo(index, 0) };
    return el(won ? 'button.won' : 'button.lost', attributes, index + 1);
  });
  let current;
  playback.onChange(() => {
    if (current === buttons[playback.round?.index]) return;
    current?.removeAttribute('aria-current');
    current = buttons[playback.round.index];
    current.setAttribute('aria-current', 'true');
    current.parentElement.scrollLeft = current.offsetLeft - current.parentElement.clientWidth / 2;
  });
  return el('nav.rounds', { 'aria-label': 'Rounds' }, buttons);
}
