import { guessFactorChart } from 'page/report/charts.js';
import { card, el } from 'page/shared/dom.js';
import { counted } from 'page/shared/format.js';

/** Why shots are missing from the profile; empty if none are. */
function note({ rated, fired, firedByTactics }) {
  if (firedByTactics > 0) {
    const aimed = `A tactic, such as a bullet shield, aimed ${firedByTactics} of the ${fired} shots.`;
    return `${aimed} The profile counts only shots that a gun aimed.`;
  }
  if (rated > 0) return '';
  return fired === 0 ? 'The robot never fired.' : `No gun was rated on any of the ${fired} shots that the robot fired.`;
}

/** Draws a GunProfile.java. */
export function profileSection(profile, title) {
  const { rated, visits, aims } = profile;
  const shares = (bins) => bins.map((count) => (100 * count) / rated);
  const byGun = Object.entries(aims).map(([gun, bins]) => ({ gun, shares: shares(bins) }));
  return el(
    'section.profile.stack',
    el('header', el('h2', 'Guess-factor profile'), el('span.muted', title)),
    note(profile) && el('p.note', rated === 0 && 'There is no profile. ', note(profile)),
    rated > 0 &&
      card(
        `Where the enemy went and where each gun aimed, % of ${counted(rated, 'real shot')}`,
        guessFactorChart('where the enemy went', shares(visits), byGun),
      ),
  );
}
