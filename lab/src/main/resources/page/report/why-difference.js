import { table } from 'page/report/tables.js';
import { card, el } from 'page/shared/dom.js';
import { fixed, signed } from 'page/shared/format.js';

/** @param costsOf the [name, APS] pairs of one explanation */
function differenceCard(title, rowTitle, explanations, costsOf) {
  const [a, b] = explanations.map((explanation) => new Map(costsOf(explanation)));
  const rows = [...new Set([...a.keys(), ...b.keys()])]
    .map((name) => ({ name, a: a.get(name) ?? 0, b: b.get(name) ?? 0 }))
    .sort((one, other) => Math.abs(other.a - other.b) - Math.abs(one.a - one.b));
  const columns = [
    [rowTitle, '', (row) => row.name],
    ['A', 'APS', (row) => fixed(row.a, 2)],
    ['B', 'APS', (row) => fixed(row.b, 2)],
    ['A − B', 'APS', (row) => el('b', signed(row.a - row.b, 2))],
  ];
  return rows.length > 0 && card(title, table(columns, rows));
}

export function differenceSection(explanations) {
  const [a, b] = explanations;
  const costs = (items) => items.map(({ name, aps }) => [name, aps]);
  const shared = (account) => explanations.every((each) => each.opponents.some((o) => o.opponent === account.opponent));
  const conceded = ({ opponents }) => opponents.filter(shared).map((account) => [account.opponent, account.conceded]);
  return el(
    'section.stack',
    el('header', el('h2', 'Where A and B differ'), el('span.muted', `A is ${a.robot}, and B is ${b.robot}`)),
    el(
      'p.verdict',
      `A conceded ${fixed(a.overall.conceded, 2)} APS and B ${fixed(b.overall.conceded, 2)}. `,
      'Only hardpoint compare can tell such a difference from chance.',
    ),
    el(
      '.columns',
      differenceCard('Conceded, by opponent', 'Opponent', explanations, conceded),
      differenceCard('Conceded, by kind', 'Kind', explanations, ({ overall }) => costs(overall.breakdowns.SCORE)),
      differenceCard('What each cause costs', 'Cause', explanations, ({ overall }) => costs(overall.causes)),
    ),
  );
}
