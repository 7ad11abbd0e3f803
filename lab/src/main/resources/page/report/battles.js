import { createBattlePicker } from 'page/player/battle-picker.js';
import { linkedMoment, linkTo } from 'page/player/link.js';
import { el } from 'page/shared/dom.js';

/**
 * A link to a turn that `why` names, or where to find it if its battle is not in the page.
 *
 * @param mark what the player points out there
 */
export function momentLink({ recording, round, turn }, battles, mark = 'robot') {
  const battle = Object.keys(battles).indexOf(recording);
  const words = `round ${round}, turn ${turn}`;
  return battle < 0
    ? el('span', `See ${words} of `, el('code', recording))
    : el('a.moment', { href: linkTo({ battle, round: round - 1, turn, mark }) }, `Watch ${words}`);
}

export function battleSection(battles) {
  const { element, name, facts } = createBattlePicker(battles);
  const section = el(
    'section.battle.stack',
    el('header', el('h2', 'Watch the battle'), el('span', name), facts),
    element,
  );

  function reveal() {
    if (!linkedMoment() || section.contains(document.activeElement)) return;
    requestAnimationFrame(() => {
      section.scrollIntoView();
      section.querySelector('.player').focus({ preventScroll: true });
    });
  }

  window.addEventListener('hashchange', reveal);
  // The browser tells nobody of a link to the address that it already has.
  document.addEventListener('click', ({ target }) => {
    if (target.matches('a.moment') && target.hash === location.hash) window.dispatchEvent(new Event('hashchange'));
  });
  reveal();
  return section;
}
