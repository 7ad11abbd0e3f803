import { guessFactorChart } from 'page/report/charts.js';
import { card, el } from 'page/shared/dom.js';
import { counted } from 'page/shared/format.js';

export function profileSection({ title, shots, visits, aims, note }) {
  return el(
    'section.profile.stack',
    el('header', el('h2', 'Guess-factor profile'), el('span.muted', title)),
    note && el('p.note', note),
    shots > 0 &&
      card(
        `Where the enemy went and where each gun aimed, % of ${counted(shots, 'real shot')}`,
        guessFactorChart('where the enemy went', visits, aims),
      ),
  );
}
