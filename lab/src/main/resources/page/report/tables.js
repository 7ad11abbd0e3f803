import { el } from 'page/shared/dom.js';
import { fixed, signed } from 'page/shared/format.js';

/** A column is [title, unit, a function from a row to its cell]. The first column names the rows. */
export function table(columns, rows) {
  const shown = columns.filter(Boolean);
  const heads = shown.map(([title, unit]) => el('th', { scope: 'col' }, title, el('small', unit)));
  const line = (row) =>
    el(
      `tr${row.kind ? `.${row.kind.toLowerCase()}` : ''}`,
      shown.map(([, , cell], index) => (index === 0 ? el('th', { scope: 'row' }, cell(row)) : el('td', cell(row)))),
    );
  return el(
    '.scrolls',
    { tabindex: 0 },
    el('table.figures', el('thead', el('tr', heads)), el('tbody', rows.map(line))),
  );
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

/** A column that draws each row's interval on one scale, which takes in `marks` and has a line at the first. */
export function intervalColumn(rows, valueOfRow, marks) {
  const ends = rows
    .map(valueOfRow)
    .flatMap((value) => (value ? [value.low ?? value.mean, value.high ?? value.mean] : []));
  const [min, max] = [Math.floor(Math.min(...ends, ...marks)), Math.ceil(Math.max(...ends, ...marks))];
  const place = (value) => `${(100 * (value - min)) / (max - min || 1)}%`;
  const plot = ({ mean, low, high }) => {
    const places = { '--low': low ?? mean, '--mean': mean, '--high': high ?? mean, '--mark': marks[0] };
    const style = Object.fromEntries(Object.entries(places).map(([name, value]) => [name, place(value)]));
    return el('span.interval-plot', { style });
  };
  const scale = el('span.scale', el('span', fixed(min, 0)), el('span', fixed(max, 0)));
  return ['', scale, (row) => (valueOfRow(row) ? plot(valueOfRow(row)) : el('span.scale'))];
}

/** A figure with a bar beside it, whose full length is `most`. */
export function bar(value, most, decimals = 2) {
  const length = `${most > 0 ? (100 * Math.max(0, value)) / most : 0}%`;
  return el('span.bar', el('span', { style: { '--length': length } }), el('b', fixed(value, decimals)));
}

/** A rate, shaded by how near it comes to the best of those that it is compared with. */
export function shaded(rate, best, detail) {
  const style = { '--shade': `${best > 0 ? 26 * (rate / best) ** 3 : 0}%` };
  return el('span.shaded', { style }, el(rate === best && best > 0 ? 'b' : 'span', fixed(rate)), el('small', detail));
}
