const UNKNOWN = '–';

export function fixed(value, decimals = 1) {
  if (!Number.isFinite(value)) return UNKNOWN;
  const text = value.toLocaleString('en-US', { minimumFractionDigits: decimals, maximumFractionDigits: decimals });
  return /[1-9]/.test(text) ? text.replace('-', '−') : text.replace('-', '');
}

export function signed(value, decimals = 1) {
  const text = fixed(value, decimals);
  return value > 0 && /[1-9]/.test(text) ? `+${text}` : text;
}

export function counted(count, noun) {
  return `${fixed(count, 0)} ${noun}${count === 1 ? '' : 's'}`;
}
