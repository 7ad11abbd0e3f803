import { chart } from 'page/report/charts.js';
import { shaded, table } from 'page/report/tables.js';
import { card } from 'page/shared/dom.js';
import { fixed } from 'page/shared/format.js';

const distinct = (items) => [...new Set(items)];

export function gunsByOpponent({ scoreboard }) {
  const rows = distinct(scoreboard.map((line) => line.opponent)).map((opponent) => {
    const lines = scoreboard.filter((line) => line.opponent === opponent && line.shots > 0);
    return { opponent, lines, best: Math.max(...lines.map((line) => line.hitRate)) };
  });
  const gunColumn = (gun) => [
    gun,
    '% hits',
    ({ lines, best }) => {
      const line = lines.find((each) => each.gun === gun);
      return line ? shaded(line.hitRate, best, `fired ${fixed(line.fired, 0)}%`) : fixed();
    },
  ];
  const columns = [
    ['Opponent', '', (row) => row.opponent],
    ['Rated on', 'shots', (row) => fixed(Math.max(0, ...row.lines.map((line) => line.shots)), 0)],
    ...distinct(scoreboard.map((line) => line.gun)).map(gunColumn),
  ];
  return rows.length > 0 && card('Guns by opponent: virtual hit rate, and share of the shots', table(columns, rows));
}

export function ratingsChart({ ratings }) {
  const title = 'Gun ratings after each round, %';
  const curves = Object.entries(ratings);
  const rounds = Math.max(...curves.map(([, curve]) => curve.length));
  if (curves.length === 0) return null;
  const description = {
    categories: Array.from({ length: rounds }, (_, round) => round + 1),
    xName: 'round',
    series: curves.map(([name, data]) => ({ name, data, symbol: rounds > 1 ? 'none' : 'circle' })),
  };
  return card(title, chart(title, description));
}

export function turnTimesChart({ turnTimes }) {
  const title = 'Turns, by the time that they took';
  const description = {
    categories: turnTimes.map((_, bucket) => fixed(2 ** bucket, 0)),
    xName: 'µs, at most',
    yAxis: { type: 'log' },
    series: [{ name: 'turns', type: 'bar', data: turnTimes.map((count) => count || null) }],
  };
  return card(title, chart(title, description));
}
