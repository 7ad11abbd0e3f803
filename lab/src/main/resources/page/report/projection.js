import { chart } from 'page/report/charts.js';
import { table } from 'page/report/tables.js';
import { card, el } from 'page/shared/dom.js';
import { fixed } from 'page/shared/format.js';

function sharesChart({ opponents }) {
  const points = (shareOf) => opponents.map((each) => ({ name: each.name, value: [each.aps, shareOf(each)] }));
  return chart('Our share against each opponent, by its APS in the rumble', {
    xName: 'the opponent’s APS in the rumble',
    xAxis: { type: 'value', min: 0, max: 100, splitLine: { show: false } },
    yAxis: { scale: true, max: 100 },
    series: [
      { name: 'our share', type: 'scatter', symbolSize: 7, data: points((each) => each.share) },
      { name: 'usual at this strength', symbol: 'none', data: points((each) => each.expected) },
    ],
  });
}

export function projectionCard(projection) {
  const columns = [
    ['Problem bot', '', (bot) => bot.name],
    ['Its APS', 'in the rumble', (bot) => fixed(bot.aps)],
    ['Our share', '%', (bot) => fixed(bot.share)],
    ['Usual at this strength', '%', (bot) => fixed(bot.expected)],
  ];
  return card(
    'In the rumble',
    el('p.verdict', projection.inWords),
    sharesChart(projection),
    projection.problemBots.length > 0 && table(columns, projection.problemBots),
  );
}
