import { chart } from 'page/report/charts.js';
import { bar, table } from 'page/report/tables.js';
import { pageData } from 'page/shared/data.js';
import { card, el, masthead } from 'page/shared/dom.js';
import { counted, fixed } from 'page/shared/format.js';

const CHARTED_MODES = 5;
const CHARTED_OPPONENTS = 60;

const { conclusion, modes, variants } = pageData();
const ranked = variants.toSorted((one, other) => other.gain - one.gain);

function gainsChart() {
  const shown = ranked.slice(0, CHARTED_OPPONENTS);
  const labels = modes.slice(0, CHARTED_MODES).map((mode) => mode.label);
  const gainOf = (variant, label) => variant.gains[label] ?? 0;
  const rest = (variant) => labels.reduce((left, label) => left - gainOf(variant, label), variant.gain);
  const bars = (name, gain) => ({ name, type: 'bar', stack: 'gain', color: undefined, data: shown.map(gain) });
  return chart('The points of share that each mode gained against each opponent', {
    categories: shown.map((variant) => variant.opponent),
    xName: 'opponent',
    series: [
      ...labels.map((label) => bars(label, (variant) => gainOf(variant, label))),
      ...(modes.length > CHARTED_MODES ? [bars('other modes', rest)] : []),
    ],
  });
}

const modeColumns = [
  ['Mode', '', (mode) => mode.label],
  ['Opponents', '', (mode) => fixed(mode.opponents, 0)],
  ['Gain', 'points of the league', (mode) => bar(mode.gain, modes[0].gain)],
];
const variantColumns = [
  ['Opponent', '', (variant) => variant.opponent],
  ['Base', 'share', (variant) => fixed(variant.base)],
  ['Gain', 'points of share', (variant) => bar(variant.gain, ranked[0].gain)],
  ['Modes', '', (variant) => Object.keys(variant.gains).map((label) => el('small', label))],
];
document.body.classList.add('report');
document.body.prepend(
  masthead('Variants', el('span.muted', counted(variants.length, 'opponent'))),
  el(
    'main',
    el(
      'section',
      card(
        'What each mode gained',
        el('p.verdict', conclusion),
        el('p.muted', 'The gains below come from the battles that chose the modes, so they flatter.'),
        gainsChart(),
        table(modeColumns, modes),
      ),
      card('Against whom', table(variantColumns, ranked)),
    ),
  ),
);
