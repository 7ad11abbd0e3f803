import { chart } from 'page/report/charts.js';
import { createChoice } from 'page/report/choice.js';
import { shaded, table } from 'page/report/tables.js';
import { card, el } from 'page/shared/dom.js';
import { counted, fixed } from 'page/shared/format.js';

const MAX_HISTORIES = 6;
const IN_USE = '★';

export function gunsByOpponent({ scoreboard, opponents }) {
  const rows = opponents.map(({ opponent, endedOn }) => {
    const lines = scoreboard.filter((line) => line.opponent === opponent);
    return { opponent, lines, endedOn, best: Math.max(...lines.map((line) => line.rating)) };
  });
  const gunColumn = (gun) => [
    gun,
    '%',
    ({ lines, endedOn, best }) => {
      const line = lines.find((each) => each.gun === gun);
      if (!line) return fixed();
      const detail = `hit ${fixed(line.hitRate, 0)}, fired ${fixed(line.fired, 0)}`;
      return shaded(line.rating, best, detail, gun === endedOn, IN_USE);
    },
  ];
  const columns = [
    ['Opponent', '', (row) => row.opponent],
    ['Rated on', 'shots', (row) => fixed(row.lines[0].shots, 0)],
    ['Chance', '%', (row) => fixed(row.lines[0].chance)],
    ...[...new Set(scoreboard.map((line) => line.gun))].map(gunColumn),
  ];
  const key =
    `${IN_USE} is the gun in use at the end. Hard and heavy shots weigh more, and chance is what random aim would get. ` +
    'In small type are the plain hit rate and the share of the shots that the gun fired.';
  return rows.length > 0 && card('Guns by opponent: weighted hit rate', table(columns, rows), el('p.muted', key));
}

/** @param guns the one in use after each round of a battle */
function switchesOf(guns) {
  return guns.map((gun, round) => ({ gun, round })).filter(({ gun, round }) => round > 0 && gun !== guns[round - 1]);
}

function history(guns) {
  const steps = switchesOf(guns).map(({ gun, round }) => `switched to ${gun} in round ${round + 1}`);
  return steps.length > 0 ? [`${guns[0]} after round 1`, ...steps].join(', ') : `${guns[0]} after every round`;
}

/** Battles with one history share a line, and the commonest comes first. */
function histories({ endedOn, gunsInUse }) {
  const counts = new Map();
  for (const words of gunsInUse.map((guns) => history(guns.map((gun) => gun || 'no gun'))))
    counts.set(words, (counts.get(words) ?? 0) + 1);
  const items = [...counts]
    .sort((one, other) => other[1] - one[1])
    .map(([words, count]) => el('li', el('span.muted', `${counted(count, 'battle')}: `), words));
  const rest = items.slice(MAX_HISTORIES);
  return [
    el(
      'p',
      gunsInUse.length === 1 ? 'It ended on ' : 'It most often ended on ',
      el('b', endedOn || 'no gun'),
      '.',
      gunsInUse.length === 0 && ' These battles were stored without the rounds in which it switched.',
    ),
    el('ul.switches', items.slice(0, MAX_HISTORIES)),
    rest.length > 0 && el('details', el('summary', `${rest.length} more`), el('ul.switches', rest)),
  ];
}

function ratingsChart(ratings, gunsInUse = []) {
  const curves = Object.entries(ratings);
  const rounds = Math.max(...curves.map(([, curve]) => curve.length));
  const switches = gunsInUse.flatMap(switchesOf);
  const switchesTo = (name) => switches.filter(({ gun }) => gun === name).map(({ round }) => ({ xAxis: round }));
  return chart('Gun ratings after each round', {
    categories: Array.from({ length: rounds }, (_, round) => round + 1),
    xName: 'round',
    series: curves.map(([name, data]) => ({
      name,
      data,
      symbol: rounds > 1 ? 'none' : 'circle',
      markLine: { data: switchesTo(name), symbol: 'none', silent: true, label: { show: false } },
    })),
  });
}

/** It opens on the first opponent against which the scoreboard switched guns. */
export function scoreboardCard({ ratings, opponents }, key) {
  if (opponents.length === 0) return null;
  const switched = opponents.findIndex(({ gunsInUse }) => gunsInUse.some((guns) => switchesOf(guns).length > 0));
  const names = [...opponents.map((each) => each.opponent), ...(opponents.length > 1 ? ['Mean of all battles'] : [])];
  const body = el('.stack');
  const show = (index) => {
    const chosen = opponents[index];
    const parts = chosen ? [ratingsChart(chosen.ratings, chosen.gunsInUse), histories(chosen)] : ratingsChart(ratings);
    body.replaceChildren(el('.scoreboard', parts));
  };
  const choice = createChoice(key, names, show, Math.max(0, switched));
  return card('The scoreboard: weighted hit rate after each round, %, and switches of gun', choice.element, body);
}

/** Bars are drawn by the logarithm of ten times the count, so that a single slow turn still has one. */
export function turnTimesChart({ turnTimes }) {
  const title = 'Turns, by the time that they took';
  const count = (height) => (height > 0 ? fixed(10 ** (height - 1), 0) : '0');
  const last = turnTimes.length - 1;
  const limit = (bucket) => fixed(2 ** bucket, 0);
  const slowest = turnTimes.findLastIndex((turns) => turns > 0);
  const data = turnTimes.map((turns) => (turns > 0 ? 1 + Math.log10(turns) : 0));
  const description = {
    categories: turnTimes.map((_, bucket) => (bucket < last ? limit(bucket) : 'more')),
    xName: 'µs, at most',
    yAxis: { interval: 1, max: Math.ceil(Math.max(...data)) },
    yLabel: count,
    series: [{ name: 'turns', type: 'bar', data }],
  };
  const span = slowest < last ? `${limit(slowest - 1)} to ${limit(slowest)} µs` : `over ${limit(last - 1)} µs`;
  const words = slowest >= 0 && el('p.slowest', `The slowest: ${counted(turnTimes[slowest], 'turn')} of ${span}.`);
  return card(title, chart(title, description), words);
}
