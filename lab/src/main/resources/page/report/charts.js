import { el } from 'page/shared/dom.js';
import { fixed } from 'page/shared/format.js';

const darkTheme = matchMedia('(prefers-color-scheme: dark)');

function themeColour(name) {
  return getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}

function optionsFor({ categories, xName, xAxis, yAxis, yLabel, series }) {
  const [text, muted, line, card] = ['text', 'muted', 'line', 'card'].map(themeColour);
  const axis = {
    axisLine: { lineStyle: { color: line } },
    axisLabel: { color: muted },
    nameTextStyle: { color: muted },
  };
  const backdrop = { color: muted, itemStyle: { opacity: 0.55 } };
  return {
    color: themeColour('series').split(/,\s*/),
    animation: false,
    textStyle: { fontFamily: getComputedStyle(document.body).fontFamily },
    legend: {
      show: series.length > 1,
      type: 'scroll',
      textStyle: { color: text },
      inactiveColor: line,
      pageTextStyle: { color: text },
      pageIconColor: text,
      pageIconInactiveColor: line,
    },
    grid: { left: 4, right: 14, top: series.length > 1 ? 36 : 12, bottom: 26, containLabel: true },
    // Rich text is drawn and never parsed as HTML, so names stay text.
    tooltip: {
      trigger: 'axis',
      renderMode: 'richText',
      confine: true,
      backgroundColor: card,
      textStyle: { color: text },
      valueFormatter: yLabel ?? ((value) => fixed(value, Number.isInteger(value) ? 0 : 1)),
    },
    xAxis: { ...axis, type: 'category', data: categories, name: xName, nameLocation: 'middle', nameGap: 26, ...xAxis },
    yAxis: {
      ...axis,
      type: 'value',
      axisLabel: { color: muted, formatter: yLabel },
      splitLine: { lineStyle: { color: line } },
      ...yAxis,
    },
    series: series.map((each) =>
      each.type === 'bar' && series.length > 1 ? { ...backdrop, ...each } : { type: 'line', ...each },
    ),
  };
}

/** Drawn when it first has a size, so that a chart in a closed section costs nothing. */
export function chart(label, description) {
  const element = el('.chart', { role: 'img', 'aria-label': label });
  let drawing;
  const redraw = () => drawing?.setOption(optionsFor(description), true);
  new ResizeObserver(() => {
    if (drawing) return drawing.resize();
    if (element.clientWidth > 0) drawing = echarts.init(element, null, { renderer: 'svg' });
    redraw();
  }).observe(element);
  darkTheme.addEventListener('change', redraw);
  return element;
}

/** Shares of guess-factor bins from -1 to 1: bars for where a robot went, and a line for each gun's aim. */
export function guessFactorChart(name, visits, aims = []) {
  return chart(name, {
    categories: visits.map((_, bin) => fixed((2 * bin) / (visits.length - 1) - 1, 2)),
    xName: 'guess factor',
    // A gun that always aims one way would flatten the rest, so its spike runs off the top.
    yAxis: aims.length > 0 ? { max: Math.min(100, 5 * Math.ceil(Math.max(1, ...visits) / 2)) } : {},
    series: [
      { name, type: 'bar', data: visits },
      ...aims.map(({ gun, shares }) => ({ name: gun, symbol: 'none', data: shares })),
    ],
  });
}
