import { fixed } from 'page/shared/format.js';

/** Something that goes on for many turns is one event, at its first. */
function spells(turns) {
  const found = [];
  for (const turn of turns) {
    const last = found.at(-1);
    if (last && turn <= last.turn + last.turns) last.turns = turn - last.turn + 1;
    else found.push({ turn, turns: 1 });
  }
  return found;
}

function trackEvents(track, robot, name) {
  const ongoing = (turns, kind, words) =>
    spells(turns).map(({ turn, turns: length }) => ({
      turn,
      kind,
      robots: [robot],
      text: `${name} ${words}${length > 1 ? ` (${length} turns)` : ''}`,
    }));
  return [
    ...ongoing(track.wallHits, 'wall', 'hits a wall'),
    ...ongoing(track.rams, 'ram', 'rams a robot'),
    ...ongoing(track.skippedTurns, 'skip', 'skips a turn'),
    ...(track.died ? [{ turn: track.lastTurn, kind: 'death', robots: [robot], text: `${name} is destroyed` }] : []),
  ];
}

function bulletEvents({ owner, victim, end, endTime: turn, power, damage }, names) {
  const name = names[owner];
  if (end === 'HIT_ROBOT') {
    const text = `${name} hits ${names[victim]}: power ${fixed(power, 2)}, damage ${fixed(damage)}`;
    return [{ turn, kind: 'hit', robots: [owner, victim], text }];
  }
  return end === 'HIT_BULLET' ? [{ turn, kind: 'bullet', robots: [owner], text: `${name} shoots down a bullet` }] : [];
}

/** All that happened in a round, in order. The first of an event's robots is the one that acted. */
export function eventsOf(round, robots) {
  const ours = [robots.findIndex((robot) => robot.side === 0)];
  const told = (turn, kind, text) => ({ turn, kind, robots: ours, text });
  return [
    ...round.bullets.flatMap((bullet) => bulletEvents(bullet, round.names)),
    ...round.handovers.map(({ turn, part, reason }) =>
      told(turn, 'handover', `${part} drives${reason && `: ${reason}`}`),
    ),
    ...round.marks.map(({ turn, part, text }) => told(turn, 'mark', `${part}: ${text}`)),
    ...round.tracks.flatMap((track, robot) => trackEvents(track, robot, round.names[robot])),
  ]
    .map((event) => ({ ...event, turn: Math.min(event.turn, round.lastTurn) }))
    .sort((one, other) => one.turn - other.turn);
}

/** A duel shows all events. A melee has too many, so it shows the deaths and those of the followed robot. */
export function eventsFor(round, followed) {
  return round.events.filter((event) =>
    round.tracks.length === 2
      ? event.kind !== 'bullet' || event.robots[0] === followed
      : event.kind === 'death' || event.robots.includes(followed),
  );
}
