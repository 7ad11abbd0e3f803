/** Browsers limit how often the address may change. */
const SETTLE_MILLISECONDS = 150;
const NUMBERS = ['battle', 'round', 'turn', 'follow'];

/**
 * Rounds, battles and robots count from 0 in the code and from 1 in a link. The first battle goes unnamed.
 *
 * @param follow the robot to follow, if it is not ours
 * @param mark what to point out on that turn, as highlight.js names it
 */
export function linkTo({ battle = 0, round, turn, follow, mark }) {
  const values = [battle > 0 && `battle=${battle + 1}`, `round=${round + 1}`, `turn=${turn}`];
  return `#${[...values, follow >= 0 && `follow=${follow + 1}`, mark && `mark=${mark}`].filter(Boolean).join('&')}`;
}

/** The moment in the page's address, if there is one. A link that ended a sentence may have its punctuation. */
export function linkedMoment() {
  const values = new URLSearchParams(location.hash.slice(1).replace(/[.,;:!?)\]]+$/, ''));
  const given = NUMBERS.filter((name) => values.has(name));
  const unread = given.filter((name) => !/^\d+$/.test(values.get(name)));
  const number = (name, otherwise) =>
    given.includes(name) && !unread.includes(name) ? Number(values.get(name)) : otherwise;
  if (given.length === 0) return null;
  return {
    battle: number('battle', 1) - 1,
    round: number('round', 1) - 1,
    turn: number('turn', 0),
    follow: number('follow', 0) - 1,
    mark: values.get('mark'),
    unread,
  };
}

/** Why the player cannot show the very moment that a link asks for; empty if it can. */
export function linkProblem({ round, turn, follow, unread = [] }, { rounds, robots }) {
  if (unread.length > 0) return `The link’s ${unread[0]} is not a whole number.`;
  if (!rounds[round]) return `The link names round ${round + 1}, but this battle has rounds 1 to ${rounds.length}.`;
  if (turn > rounds[round].lastTurn) {
    return `The link names turn ${turn}, but round ${round + 1} ends on turn ${rounds[round].lastTurn}.`;
  }
  return follow >= robots.length ? `The link follows robot ${follow + 1}, but this battle has ${robots.length}.` : '';
}

/** Keeps the address on what is shown, once the viewer has moved from where the player opened. */
export function trackInAddress(playback, linkToTurn, signal) {
  let timer;
  let written;
  playback.onChange(() => {
    clearTimeout(timer);
    if (!playback.round || playback.playing) return;
    const link = linkToTurn();
    written ??= link;
    timer = setTimeout(() => {
      if (link !== written && !signal.aborted) history.replaceState(null, '', link);
      written = link;
    }, SETTLE_MILLISECONDS);
  });
}
