import { clamp } from 'page/player/geometry.js';
import { breakable, el } from 'page/shared/dom.js';
import { fixed, signed } from 'page/shared/format.js';

/** A column is [title, unit, a function from a row to its cell]. The first column names the rows. */
export function table(columns, rows) {
  const shown = columns.filter(Boolean);
  const heads = shown.map(([title, unit]) => el('th', { scope: 'col' }, title, el('small', unit)));
  const name = (content) => el('span.name', typeof content === 'string' ? breakable(content) : content);
  const line = (row) =>
    el(
      `tr${row.kind ? `.${row.kind.toLowerCase()}` : ''}`,
      shown.map(([, , cell], index) =>
        index === 0
          ? el('th', { scope: 'row' }, name(cell(row)), row.remark && el('small.bad', row.remark))
          : el('td', cell(row)),
      ),
    );
  const figures = el('table.figures', el('thead', el('tr', heads)), el('tbody', rows.map(line)));
  const frame = el('.scrolls', { tabindex: 0 }, figures);
  const cue = el('small.cue.muted', { hidden: true }, 'Scroll sideways for more columns →');
  new ResizeObserver(() => {
    cue.hidden = frame.scrollWidth <= frame.clientWidth + 1;
  }).observe(frame);
  return el('div', cue, frame);
}

export function interval(value, format = fixed) {
  if (!value) return format();
  const range = value.low === null ? '' : `${format(value.low, 2)} to ${format(value.high, 2)}`;
  return [el('b', format(value.mean, 2)), el('small', range)];
}

/** Coloured only when its whole interval lies on one side of zero. */
export function difference(value) {
  const tone = (value?.low > 0 && '.good') || (value?.high < 0 && '.bad') || '';
  return el(`span${tone}`, interval(value, signed));
}

/**
 * A column that draws each row's interval on one scale, which takes in `marks` and has a line at the first. An interval
 * so wide that it would squeeze the means together runs off the scale, and fades out there.
 */
export function intervalColumn(rows, valueOfRow, marks) {
  const values = rows.map(valueOfRow).filter(Boolean);
  const endsOf = ({ mean, low, high }) => [low ?? mean, high ?? mean];
  const width = ({ low, high }) => (low === null ? Infinity : high - low);
  const narrowest = values.toSorted((one, other) => width(one) - width(other)).slice(0, 1);
  const needed = [...marks, ...values.map((value) => value.mean), ...narrowest.flatMap(endsOf)];
  const room = (Math.max(...needed) - Math.min(...needed)) / 2;
  const ends = values.flatMap(endsOf).map((end) => clamp(end, Math.min(...needed) - room, Math.max(...needed) + room));
  const [min, max] = [Math.floor(Math.min(...ends, ...marks)), Math.ceil(Math.max(...ends, ...marks))];
  const place = (value) => `${(100 * (clamp(value, min, max) - min)) / (max - min || 1)}%`;
  const plot = ({ mean, low, high }) => {
    const places = { '--low': low ?? mean, '--mean': mean, '--high': high ?? mean, '--mark': marks[0] };
    const style = Object.fromEntries(Object.entries(places).map(([name, value]) => [name, place(value)]));
    const fade = (isCut) => (isCut ? 'transparent' : 'var(--accent)');
    const cuts = { '--low-end': fade((low ?? mean) < min), '--high-end': fade((high ?? mean) > max) };
    return el('span.interval-plot', { style: { ...style, ...cuts } });
  };
  const scale = el('span.scale', el('span', fixed(min, 0)), el('span', fixed(max, 0)));
  return ['', scale, (row) => (valueOfRow(row) ? plot(valueOfRow(row)) : el('span.scale'))];
}

/** A figure with a bar beside it, whose full length is `most`. */
export function bar(value, most, decimals = 2) {
  const length = `${most > 0 ? (100 * Math.max(0, value)) / most : 0}%`;
  return el('span.bar', el('span', { style: { '--length': length } }), el('b', fixed(value, decimals)));
}

/** A rate, shaded by how near it comes to the best of those that it is compared with. One may stand out, with a sign. */
export function shaded(rate, best, detail, standsOut = rate === best && best > 0, sign = '') {
  const style = { '--shade': `${best > 0 ? 26 * (rate / best) ** 3 : 0}%` };
  return el('span.shaded', { style }, standsOut ? el('b', sign, fixed(rate)) : fixed(rate), el('small', detail));
}
