'use strict';
const report = JSON.parse(document.body.dataset.report);
const palette = ['#0072b2', '#e69f00', '#009e73', '#cc79a7', '#56b4e9', '#d55e00', '#b8ad1f', '#8877ee', '#999999', '#a0522d'];

function draw(element, title, option) {
  const chart = echarts.init(element, null, { renderer: 'svg' });
  chart.setOption({
    color: palette,
    animation: false,
    title: { text: title, textStyle: { fontSize: 14 } },
    legend: { bottom: 0, type: 'scroll' },
    grid: { left: 12, right: 24, top: 40, bottom: 56, containLabel: true },
    // Rich text is drawn and never parsed as HTML, so names stay text.
    tooltip: { trigger: 'axis', renderMode: 'richText' },
    ...option,
  });
  window.addEventListener('resize', () => chart.resize());
}

function categories(name, data) {
  return { type: 'category', name, data, nameLocation: 'middle', nameGap: 26 };
}

/** A dot for each mean and a bar for its interval; A sits above B. */
function scoreSeries(side, index, run, names) {
  const shift = (index - (run.sides.length - 1) / 2) * 9;
  return {
    name: side.label,
    type: 'custom',
    clip: true,
    encode: { x: [1, 2, 3], y: 0, tooltip: 1 },
    data: side.lines.map(({ name, score }) =>
      [names.indexOf(name), +score.mean.toFixed(2), Math.max(0, score.mean - score.margin), Math.min(Math.max(100, score.mean), score.mean + score.margin)]),
    renderItem(_, api) {
      const [mean, low, high] = [1, 2, 3].map(column => api.coord([api.value(column), api.value(0)]));
      const y = mean[1] + shift;
      const colour = palette[index];
      return { type: 'group', children: [
        { type: 'line', shape: { x1: low[0], y1: y, x2: high[0], y2: y }, style: { stroke: colour, lineWidth: 2 } },
        { type: 'circle', shape: { cx: mean[0], cy: y, r: 4 }, style: { fill: colour } },
      ] };
    },
  };
}

function drawScores(element, run) {
  const names = [...new Set(run.sides.flatMap(side => side.lines.map(line => line.name)))];
  element.style.height = `${90 + 26 * names.length}px`;
  draw(element, '', {
    grid: { left: 12, right: 24, top: 8, bottom: 36, containLabel: true },
    xAxis: { type: 'value', scale: true },
    yAxis: { type: 'category', data: names, inverse: true, axisLabel: { interval: 0, width: 280, overflow: 'truncate' } },
    series: run.sides.map((side, index) => scoreSeries(side, index, run, names)),
  });
}

function drawInternals(element, { ratings, turnTimes }) {
  if (turnTimes.length === 0) {
    element.remove();
    return;
  }
  const curves = Object.entries(ratings);
  draw(element.querySelector('.ratings'), 'Gun ratings over the battle, %', {
    xAxis: categories('round', (curves[0]?.[1] ?? []).map((_, round) => round + 1)),
    yAxis: { type: 'value' },
    series: curves.map(([name, curve]) => ({ name, type: 'line', symbol: 'none', data: curve.map(rating => +rating.toFixed(1)) })),
  });
  draw(element.querySelector('.times'), 'Turns by the time they took', {
    xAxis: categories('microseconds, at most', turnTimes.map((_, bucket) => 2 ** bucket)),
    yAxis: { type: 'log' },
    series: [{ type: 'bar', data: turnTimes.map(count => count || null) }],
  });
}

function drawProfile(element, { guns, profile }) {
  const [visits = [], ...aims] = profile;
  draw(element, 'Guess-factor profile: % of real shots', {
    xAxis: categories('guess factor', visits.map((_, bin) => (2 * bin / (visits.length - 1) - 1).toFixed(2))),
    // A gun that always aims one way would flatten the rest, so its spike runs off the top.
    yAxis: { type: 'value', max: Math.min(100, 5 * Math.ceil(Math.max(1, ...visits) / 2)) },
    series: [
      { name: 'where the enemy went', type: 'bar', data: visits, color: '#c5ccd3' },
      ...aims.map((data, gun) => ({ name: guns[gun], type: 'line', symbol: 'none', data, color: palette[gun % palette.length] })),
    ],
  });
}

document.querySelectorAll('.run').forEach((section, index) => {
  const run = report.runs[index];
  drawScores(section.querySelector('.scores'), run);
  section.querySelectorAll('.pair').forEach((pair, side) => drawInternals(pair, run.sides[side].summary.internals));
});
if (report.recording) {
  drawProfile(document.querySelector('.profile'), report.recording);
}
