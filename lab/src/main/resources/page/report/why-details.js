import { momentLink } from 'page/report/battles.js';
import { guessFactorChart } from 'page/report/charts.js';
import { bar, shaded, table } from 'page/report/tables.js';
import { card, el } from 'page/shared/dom.js';
import { counted, fixed, signed } from 'page/shared/format.js';

const BREAKDOWNS = {
  SCORE: ['The enemy’s points, by kind', 'Kind'],
  ROUNDS: ['The enemy’s points, by round', 'Rounds'],
  DRIVER: ['Its bullet damage, by the part that drove', 'Part'],
  RANGE: ['Its bullet damage, by range', 'Range'],
  WALL_DISTANCE: ['Its bullet damage, by our distance from a wall', 'Distance'],
  LATERAL_SPEED: ['Its bullet damage, by our lateral speed', 'Speed'],
  BELIEF: ['Its bullet damage, by the danger that we saw', 'Danger'],
  DANGER_MODEL: ['Its bullet damage, by the danger model that explains it', 'Model'],
  AVOIDABLE: ['Its bullet damage, by how it was aimed', 'Aim'],
};
const RANGES = { CLOSE: 'Under 200 px', MIDDLE: '200 to 400 px', LONG: 'Over 400 px' };
const MAX_HANDOVERS = 200;

const rate = ({ shots, hits }) => (100 * hits) / shots;

export function breakdownCards({ breakdowns }) {
  return Object.entries(BREAKDOWNS).map(([key, [title, rowTitle]]) => {
    const slices = breakdowns[key] ?? [];
    const most = Math.max(...slices.map((slice) => slice.aps));
    const hits = (slice) => slice.shots > 0 && [fixed(rate(slice)), el('small', `of ${fixed(slice.shots, 0)}`)];
    const columns = [
      [rowTitle, '', (slice) => slice.name],
      ['Cost', 'APS', (slice) => bar(slice.aps, most)],
      ['Score', 'points', (slice) => fixed(slice.points, 0)],
      slices.some(hits) && ['Its hits', '% of shots', hits],
    ];
    return slices.length > 0 && card(title, table(columns, slices));
  });
}

function aimInWords({ style, shotsAtMoving, headOn, linear, circular, shotsAtStill, exactRepeats }) {
  const kind = { LEARNING: 'learning or random', EXACT_REPEATS: 'exactly repeated', HEAD_ON: 'head-on' }[style];
  return [
    el('b', `Its aim is ${kind ?? style.toLowerCase()}. `),
    shotsAtMoving > 0 &&
      `Of ${counted(shotsAtMoving, 'shot')} at us in motion, ${fixed(headOn, 0)}% were head-on, ` +
        `${fixed(linear, 0)}% linear and ${fixed(circular, 0)}% circular. `,
    shotsAtStill > 0 &&
      `Of ${counted(shotsAtStill, 'shot')} at us standing still, ${fixed(exactRepeats, 0)}% repeated an offset.`,
  ];
}

export function enemyAimCard({ enemyAim, movementProfile }) {
  return card(
    'Our movement as the enemy sees it, % of its waves',
    movementProfile.some((share) => share > 0)
      ? guessFactorChart('where we went', movementProfile)
      : el('p.muted', 'There is no profile, because no wave of the enemy’s reached us.'),
    enemyAim && el('p', aimInWords(enemyAim)),
  );
}

export function ourShotsCard({ shots, hits, energyOnMisses, skippedTurns, guns, bestGunGain }) {
  const rateColumn = (title, countOf) => {
    const best = Math.max(...guns.map((gun) => rate(countOf(gun) ?? {}) || 0));
    const cell = (count) => (count?.shots > 0 ? shaded(rate(count), best, `of ${fixed(count.shots, 0)}`) : fixed());
    return [title, '% hits', (gun) => cell(countOf(gun))];
  };
  const columns = [
    ['Gun', '', ({ gun }) => (gun === 'fired' ? 'real bullets' : gun)],
    rateColumn('All ranges', (gun) => gun.all),
    ...Object.entries(RANGES).map(([band, title]) => rateColumn(title, (gun) => gun.byRange[band])),
  ];
  return card(
    'Our guns, by range',
    table(columns, guns),
    el(
      'p',
      `${fixed(hits, 0)} of ${counted(shots, 'shot')} hit, and misses cost ${fixed(energyOnMisses)} energy a round. `,
      guns.length > 2 && `The best gun alone would have changed the hit rate by ${signed(bestGunGain)} points. `,
      `The robot skipped ${counted(skippedTurns, 'turn')}.`,
    ),
  );
}

export function handoversCard({ handovers, counters }, battles) {
  const changes = [
    ['From', '', (handover) => handover.from],
    ['To', '', (handover) => handover.to],
    ['Reason', '', (handover) => el('span.prose', handover.reason)],
    ['When', '', (handover) => el('span.prose', momentLink(handover.moment, battles))],
  ];
  const counts = [
    ['Counted', '', ({ part, name }) => `${part}: ${name}`],
    ['Total', 'in all battles', ({ total }) => fixed(total, Number.isInteger(total) ? 0 : 2)],
  ];
  const shown = handovers.length > MAX_HANDOVERS ? `, the first ${MAX_HANDOVERS}` : '';
  const fold = (title, content) => el('details', el('summary', title), el('section.card', content));
  return el(
    '.stack',
    handovers.length > 0 &&
      fold(counted(handovers.length, 'hand-over') + shown, table(changes, handovers.slice(0, MAX_HANDOVERS))),
    counters.length > 0 && fold('What the parts counted', table(counts, counters)),
  );
}
