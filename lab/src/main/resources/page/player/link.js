/** Browsers limit how often the address may change. */
const SETTLE_MILLISECONDS = 150;

/** Rounds and battles count from 0 in the code and from 1 in a link. The first battle goes unnamed. */
export function linkTo({ battle = 0, round, turn }) {
  return `#${battle > 0 ? `battle=${battle + 1}&` : ''}round=${round + 1}&turn=${turn}`;
}

/** The moment in the page's address, if there is one. */
export function linkedMoment() {
  const values = new URLSearchParams(location.hash.slice(1));
  const number = (name, otherwise) => (/^\d+$/.test(values.get(name)) ? Number(values.get(name)) : otherwise);
  if (!['battle', 'round', 'turn'].some((name) => values.has(name))) return null;
  return { battle: number('battle', 1) - 1, round: number('round', 1) - 1, turn: number('turn', 0) };
}

/** Keeps the address on the turn that is shown, once the viewer has moved from where the player opened. */
export function trackInAddress(playback, battle, signal) {
  let timer;
  let written;
  playback.onChange(() => {
    clearTimeout(timer);
    if (!playback.round || playback.playing) return;
    const link = linkTo({ battle, round: playback.round.index, turn: playback.turn });
    written ??= link;
    timer = setTimeout(() => {
      if (link !== written && !signal.aborted) history.replaceState(null, '', link);
      written = link;
    }, SETTLE_MILLISECONDS);
  });
}
