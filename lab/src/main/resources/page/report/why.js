import { momentLink } from 'page/report/battles.js';
import { createChoice } from 'page/report/choice.js';
import { bar, interval, table } from 'page/report/tables.js';
import { breakdownCards, enemyAimCard, handoversCard, ourShotsCard } from 'page/report/why-details.js';
import { breakable, card, el } from 'page/shared/dom.js';
import { counted, fixed } from 'page/shared/format.js';

export const APS =
  'APS is average percentage score: a robot’s share of the points that it and an opponent scored, ' +
  'as a mean over battles and then over opponents.';

/** What a cause's example is. Most are a shot of the enemy's. */
function markOf(kind) {
  if (/^(GUN|POWER)_/.test(kind)) return 'our-shot';
  return ['RAMS', 'WALL_HITS'].includes(kind) ? 'robot' : 'their-shot';
}

function causesCard({ causes, unexplained, worstRound }, battles) {
  const items = causes.map(({ kind, name, part, aps, evidence, example }) =>
    el(
      'li',
      el('span', el('b', name), part && !name.includes(part) && el('span.muted', ` (${part})`)),
      bar(aps, causes[0].aps),
      el('p.muted', `Against ${example.opponent}: ${evidence} `, momentLink(example, battles, markOf(kind))),
    ),
  );
  return card(
    'Causes, by the APS that mending each would gain',
    items.length > 0 ? el('ol.causes', items) : el('p.muted', 'No cause stands out in these battles.'),
    el('p.muted', `At least ${fixed(unexplained, 2)} APS has no known cause.`),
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
    ['Opponent', '', (account) => el('button.link', { onclick: () => choose(account) }, breakable(account.opponent))],
    ['Conceded', 'APS', (account) => bar(account.conceded, most)],
    ['Score', '%', (account) => interval(account.score)],
    ['Battles', '', (account) => account.battles],
    ['Costliest cause', '', (account) => account.causes[0]?.name ?? 'none'],
  ];
  return card('By opponent', table(columns, accounts));
}

/** One robot's Explanation.java, for the whole league or for the opponent that is chosen. */
export function whySection({ robot, overall, opponents }, side, battles) {
  const accounts = opponents.length > 1 ? [overall, ...opponents] : opponents;
  const body = el('.stack');

  /** The table that was clicked goes away, and the causes are above it. */
  function open(account) {
    choice.choose(accounts.indexOf(account));
    section.scrollIntoView();
    choice.element.focus({ preventScroll: true });
  }

  function show(account) {
    const scored = `${fixed(account.score.mean, 2)} APS in ${counted(account.battles, 'battle')}`;
    const cards = [
      el('p.verdict', `It scored ${scored}, and conceded ${fixed(account.conceded, 2)}.`),
      el('p.muted', APS),
      causesCard(account, battles),
      account === overall && opponentsCard(opponents, open),
      el('.columns', breakdownCards(account), enemyAimCard(account)),
      ourShotsCard(account.ourSide),
      handoversCard(account, battles),
    ];
    body.replaceChildren(...cards.filter(Boolean));
  }

  const names = accounts.map((account) => (account === overall ? 'All opponents' : account.opponent));
  const choice = createChoice(`why${side}`, names, (index) => show(accounts[index]));
  const title = `${side && `${side}: `}Why ${robot} lost points`;
  const section = el('section.why.stack', el('header', el('h2', title), choice.element), body);
  return section;
}
