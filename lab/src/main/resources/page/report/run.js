import { gunsByOpponent, scoreboardCard, turnTimesChart } from 'page/report/internals.js';
import { projectionCard } from 'page/report/projection.js';
import { difference, interval, intervalColumn, table } from 'page/report/tables.js';
import { card, el } from 'page/shared/dom.js';
import { counted, fixed } from 'page/shared/format.js';

function startDate(started) {
  if (!started) return 'stored without a date';
  const text = new Date(started).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return el('time', { datetime: started }, text);
}

/** Opponents from the worst up, with a remark on the worst, and then the groups and the whole. */
function worstFirst(rows, meanOf, remark) {
  const rank = (row) => meanOf(row) ?? Infinity;
  const opponents = rows.filter((row) => row.kind === 'OPPONENT').sort((one, other) => rank(one) - rank(other) || 0);
  const isWorst = (row) => rank(row) === rank(opponents[0]) && opponents.some((other) => meanOf(other) > rank(row));
  const marked = opponents.map((row) => (isWorst(row) ? { ...row, remark } : row));
  return [...marked, ...rows.filter((row) => row.kind !== 'OPPONENT')];
}

function resultsCard(run, side) {
  const lines = run.rows.filter((row) => row.sides[side]).map((row) => ({ ...row.sides[side], kind: row.kind }));
  const rows = worstFirst(lines, (line) => line.score.mean, 'lowest score');
  const columns = [
    ['Opponent', '', (line) => line.name],
    ['Score', run.unit, (line) => interval(line.score)],
    intervalColumn(rows, (line) => line.score, run.unit === '%' ? [50, 100] : [0]),
    ['Battles', '', (line) => line.battles],
    ['Survival', '% of rounds', (line) => fixed(line.survival)],
    ['Damage dealt', 'energy a round', (line) => fixed(line.damageDealt)],
    ['Damage taken', 'energy a round', (line) => fixed(line.damageTaken)],
    ['Our hits', '% of shots', (line) => fixed(line.hitRate)],
    ['Their hits', '% of shots', (line) => fixed(line.opponentHitRate)],
    ['Skipped', 'turns', (line) => line.skippedTurns],
    ['Time', 'µs a turn', (line) => fixed(line.cpuMicros, 0)],
  ];
  return rows.length > 0 && card(`By opponent: ${run.measure}, with 95% intervals`, table(columns, rows));
}

function differenceCard(run) {
  const columns = [
    ['Opponent', '', (row) => row.name],
    ['A − B', run.unit === '%' ? 'points' : run.unit, (row) => difference(row.difference)],
    intervalColumn(run.rows, (row) => row.difference, [0, -1, 1]),
    ...['A', 'B'].map((name, side) => [name, run.unit, (row) => interval(row.sides[side]?.score)]),
    ['Battles', 'A + B', (row) => row.sides.map((line) => line?.battles ?? 0).join(' + ')],
  ];
  return card(
    `A against B: ${run.measure}, with 95% intervals`,
    table(
      columns,
      worstFirst(run.rows, (row) => row.difference?.mean, 'lowest difference'),
    ),
    el('p.muted', 'Among many opponents, a few differ by chance. Only the verdict allows for stopping early.'),
  );
}

function standingsCard(standings) {
  const columns = [
    ['Robot', '', (robot) => `${standings.indexOf(robot) + 1}. ${robot.robot}`],
    ['Pairwise share', '%', (robot) => interval(robot.share)],
    intervalColumn(standings, (robot) => robot.share, [50, 0, 100]),
    ['Battles', '', (robot) => robot.battles],
    ['First places', 'battles', (robot) => robot.firstPlaces],
    ['Skipped', 'turns', (robot) => robot.skippedTurns],
  ];
  const key =
    'A pairwise share is a robot’s part of the points that it and one other scored, as a mean over the others.';
  return standings.length > 0 && card('Melee standings', table(columns, standings), el('p.muted', key));
}

function sideCards(run, side, key) {
  const { standings, internals, projection } = run.sides[side].summary;
  return el(
    '.stack',
    projection && projectionCard(projection),
    resultsCard(run, side),
    standingsCard(standings),
    gunsByOpponent(internals),
    internals.turnTimes.length > 0 && el('.columns', scoreboardCard(internals, key), turnTimesChart(internals)),
  );
}

/** @param key tells its menus from those of the other runs */
export function runSection(run, key) {
  const battles = run.sides.reduce((sum, side) => sum + side.summary.battles, 0);
  const isComparison = run.sides.length > 1;
  return el(
    'section.run.stack',
    el('header', el('h2', run.title), el('span.muted', startDate(run.started), ` · ${counted(battles, 'battle')}`)),
    run.verdict && el(run.unfinished ? 'p.note' : 'p.verdict', run.verdict),
    run.warnings.map((warning) => el('p.note', warning)),
    isComparison && run.rows.length > 0 && differenceCard(run),
    isComparison
      ? run.sides.map(({ label }, side) =>
          el('details', el('summary', `${label}, in detail`), sideCards(run, side, key + 'AB'[side])),
        )
      : sideCards(run, 0, key),
  );
}
