import { el } from 'page/shared/dom.js';

/**
 * A menu of opponents. The choice is kept in the address's query, which a reload and the player's links both keep.
 *
 * @param show is called with the index of each choice, the first one included
 */
export function createChoice(key, names, show, byDefault = 0) {
  const menu = el(
    'select',
    { 'aria-label': 'Opponent', onchange: () => choose(menu.selectedIndex) },
    names.map((name) => el('option', name)),
  );

  function choose(index) {
    const address = new URL(location.href);
    address.searchParams.set(key, names[index]);
    history.replaceState(null, '', address);
    menu.selectedIndex = index;
    show(index);
  }

  const kept = names.indexOf(new URLSearchParams(location.search).get(key));
  menu.selectedIndex = kept < 0 ? byDefault : kept;
  show(menu.selectedIndex);
  return { element: names.length > 1 ? menu : el('span.muted', `against ${names[0]}`), choose };
}
