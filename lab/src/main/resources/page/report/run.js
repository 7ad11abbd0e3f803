import { gunsByOpponent, ratingsChart, turnTimesChart } from 'page/report/internals.js';
import { difference, interval, intervalColumn, table } from 'page/report/tables.js';
import { card, el } from 'page/shared/dom.js';
import { counted, fixed } from 'page/shared/format.js';

function startDate(started) {
  if (!started) return 'stored without a date';
  const text = new Date(started).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  return el('time', { datetime: started }, text);
}

function resultsCard(run, side) {
  const rows = run.rows.filter((row) => row.sides[side]).map((row) => ({ ...row.sides[side], kind: row.kind }));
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
    table(columns, run.rows),
    el('p.muted', 'Among many opponents, a few differ by chance. Only the verdict allows for stopping early.'),
  );
}

function standingsCard(standings) {
  const columns = [
    ['Robot', '', (robot) => `${standings.indexOf(robot) + 1}. ${robot.robot}`],
    ['Share', '%', (robot) => interval(robot.share)],
    intervalColumn(standings, (robot) => robot.share, [50, 0, 100]),
    ['Battles', '', (robot) => robot.battles],
    ['First places', 'battles', (robot) => robot.firstPlaces],
    ['Skipped', 'turns', (robot) => robot.skippedTurns],
  ];
  return standings.length > 0 && card('Melee standings', table(columns, standings));
}

function sideCards(run, side) {
  const { standings, internals } = run.sides[side].summary;
  return el(
    '.stack',
    resultsCard(run, side),
    standingsCard(standings),
    gunsByOpponent(internals),
    internals.turnTimes.length > 0 && el('.columns', ratingsChart(internals), turnTimesChart(internals)),
  );
}

export function runSection(run) {
  const battles = run.sides.reduce((sum, side) => sum + side.summary.battles, 0);
  const isComparison = run.sides.length > 1;
  return el(
    'section.run.stack',
    el('header', el('h2', run.title), el('span.muted', startDate(run.started), ` · ${counted(battles, 'battle')}`)),
    run.verdict && el(run.unfinished ? 'p.note' : 'p.verdict', run.verdict),
    run.warnings.map((warning) => el('p.note', warning)),
    isComparison && run.rows.length > 0 && differenceCard(run),
    isComparison
      ? run.sides.map(({ label }, side) => el('details', el('summary', `${label}, in detail`), sideCards(run, side)))
      : sideCards(run, 0),
  );
}
