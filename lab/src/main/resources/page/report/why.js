import { momentLink } from 'page/report/battles.js';
import { bar, interval, table } from 'page/report/tables.js';
import { breakdownCards, enemyAimCard, handoversCard, ourShotsCard } from 'page/report/why-details.js';
import { card, el } from 'page/shared/dom.js';
import { counted, fixed } from 'page/shared/format.js';

function causesCard({ causes, worstRound }, battles) {
  const items = causes.map(({ name, part, aps, evidence, example }) =>
    el(
      'li',
      el('span', el('b', name), part && !name.includes(part) && el('span.muted', ` (${part})`)),
      bar(aps, causes[0].aps),
      el('p.muted', `Against ${example.opponent}: ${evidence} `, momentLink(example, battles)),
    ),
  );
  return card(
    'Causes, by the APS that mending each would gain',
    items.length > 0 ? el('ol.causes', items) : el('p.muted', 'No cause stands out in these battles.'),
    items.length > 1 && el('p.muted', 'These are estimates, and they can overlap.'),
    worstRound &&
      el(
        'p',
        `The worst round, against ${worstRound.moment.opponent}, cost ${fixed(worstRound.aps, 2)} APS. `,
        momentLink(worstRound.moment, battles),
      ),
  );
}

function opponentsCard(accounts, choose) {
  const most = Math.max(...accounts.map((account) => account.conceded));
  const columns = [
    ['Opponent', '', (account) => el('button.link', { onclick: () => choose(account) }, account.opponent)],
    ['Conceded', 'APS', (account) => bar(account.conceded, most)],
    ['Score', '%', (account) => interval(account.score)],
    ['Battles', '', (account) => account.battles],
    ['Costliest cause', '', (account) => account.causes[0]?.name ?? 'none'],
  ];
  return card('By opponent', table(columns, accounts));
}

/** One robot's Explanation.java, for the whole league or for the opponent that is chosen. */
export function whySection({ robot, overall, opponents }, prefix, battles) {
  const accounts = opponents.length > 1 ? [overall, ...opponents] : opponents;
  const body = el('.stack');
  const choice = el(
    'select',
    { 'aria-label': 'Opponent', onchange: () => show(accounts[choice.selectedIndex]) },
    accounts.map((account) => el('option', account === overall ? 'All opponents' : account.opponent)),
  );

  function show(account) {
    choice.selectedIndex = accounts.indexOf(account);
    const scored = `${fixed(account.score.mean, 2)} APS in ${counted(account.battles, 'battle')}`;
    const cards = [
      el('p.verdict', `It scored ${scored}, and conceded ${fixed(account.conceded, 2)}.`),
      causesCard(account, battles),
      account === overall && opponentsCard(opponents, show),
      el('.columns', breakdownCards(account), enemyAimCard(account)),
      ourShotsCard(account.ourSide),
      handoversCard(account, battles),
    ];
    body.replaceChildren(...cards.filter(Boolean));
  }

  show(accounts[0]);
  const name = accounts.length > 1 ? choice : el('span.muted', `against ${accounts[0].opponent}`);
  return el('section.why.stack', el('header', el('h2', `${prefix}Why ${robot} lost points`), name), body);
}
