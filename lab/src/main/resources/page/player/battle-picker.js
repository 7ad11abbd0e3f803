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
  const facts = el('span.muted');
  const element = el('div');
  let player;
  let shown;

  function show(number) {
    if (number === shown) return;
    const { rounds, width, height, seed } = battles[number];
    player?.close();
    player = createPlayer(battles[number], number, keysFrom);
    element.replaceChildren(player.element);
    facts.textContent = `${counted(rounds.length, 'round')} · ${width} × ${height}${seed && ` · seed ${seed}`}`;
    choice.selectedIndex = number;
    shown = number;
  }

  function followLink() {
    const linked = linkedMoment()?.battle;
    show(battles[linked] ? linked : (shown ?? 0));
  }

  window.addEventListener('hashchange', followLink);
  followLink();
  return { element, name: battles.length > 1 ? choice : battles[0].title, facts };
}
