import { linkedMoment } from 'page/player/link.js';
import { createPlayer } from 'page/player/player.js';
import { el } from 'page/shared/dom.js';
import { counted } from 'page/shared/format.js';

/**
 * One player, for whichever of a page's battles is chosen or linked to.
 *
 * @returns the player's element, and a line about its battle with the choice among several
 */
export function createBattlePicker(battles, keysFrom) {
  const choice = el(
    'select',
    { 'aria-label': 'Battle', onchange: () => show(choice.selectedIndex) },
    battles.map(({ title }, index) => el('option', `${index + 1}. ${title}`)),
  );
  const line = el('span.muted');
  const missing = el('p.note', { role: 'alert', hidden: true });
  const element = el('.stack');
  let player;
  let shown;

  function show(number) {
    missing.hidden = true;
    if (number === shown) return;
    const { rounds, width, height, seed, season } = battles[number];
    player?.close();
    player = createPlayer(battles[number], number, keysFrom);
    element.replaceChildren(missing, player.element);
    const facts = [counted(rounds.length, 'round'), `${width} × ${height}`, seed && `seed ${seed}`];
    line.textContent = [...facts, seed && season && `season ${season}`].filter(Boolean).join(' · ');
    choice.selectedIndex = number;
    shown = number;
  }

  function followLink() {
    const linked = linkedMoment()?.battle;
    show(battles[linked] ? linked : (shown ?? 0));
    if (linked === undefined || battles[linked]) return;
    missing.textContent = `The link names battle ${linked + 1}, but this page has ${counted(battles.length, 'battle')}.`;
    missing.hidden = false;
  }

  window.addEventListener('hashchange', followLink);
  followLink();
  return { element, name: battles.length > 1 ? choice : battles[0].title, facts: line };
}
