import { table } from 'page/report/tables.js';
import { APS } from 'page/report/why.js';
import { card, el } from 'page/shared/dom.js';
import { fixed, signed } from 'page/shared/format.js';

function differenceCard({ heading, inAps, rows }) {
  const unit = inAps ? 'APS conceded' : '';
  const columns = [
    ['', '', (row) => row.name],
    ['A', unit, (row) => fixed(row.a, 2)],
    ['B', unit, (row) => fixed(row.b, 2)],
    ['A − B', inAps ? 'APS' : '', (row) => el('b', signed(row.a - row.b, 2))],
  ];
  return card(heading[0].toUpperCase() + heading.slice(1), table(columns, rows));
}

/** Draws a Difference.java. */
export function differenceSection({ tables }, [a, b]) {
  return el(
    'section.stack',
    el('header', el('h2', 'Where A and B differ'), el('span.muted', `A is ${a.robot}, and B is ${b.robot}`)),
    el(
      'p.verdict',
      `A conceded ${fixed(a.overall.conceded, 2)} APS and B ${fixed(b.overall.conceded, 2)}. `,
      'Only hardpoint compare can tell such a difference from chance.',
    ),
    el('p.muted', APS),
    el('.columns', tables.map(differenceCard)),
  );
}
