import { distance } from 'page/player/geometry.js';
import { fixed } from 'page/shared/format.js';

/** No two robots whose centres are further apart than this can meet within a turn. */
const RAM_REACH = 70;
/** The engine's word that it has stopped a robot, or the first line of a stack trace. */
const TROUBLE = /(?<=^SYSTEM: )(Robot disabled|.* has not performed any actions).*|^.+(?=\r?\n\tat )/m;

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
  ];
}

/**
 * The engine gives its kill bonus to the killer, which settles it when several hit on the last turn. There is none for
 * killing a teammate, or a robot that the killer took no energy from.
 */
function killerOf(victim, { tracks, bullets, points }) {
  const turn = tracks[victim].lastTurn;
  const place = (robot) => ({ x: tracks[robot].x[turn], y: tracks[robot].y[turn] });
  const got = (part) => (robot) =>
    points.some((each) => each.turn === turn && each.robot === robot && each.part === part);
  const shooters = bullets.filter((each) => each.victim === victim && each.endTime === turn).map((each) => each.owner);
  const rammers = [...tracks.keys()].filter(
    (robot) => robot !== victim && distance(place(robot), place(victim)) < RAM_REACH,
  );
  return [
    { robot: shooters.find(got('BULLET_KILL_BONUS')), means: 'bullet' },
    { robot: rammers.find(got('RAM_KILL_BONUS')), means: 'ram' },
    { robot: shooters.at(-1), means: 'bullet' },
    { robot: rammers.find((robot) => tracks[robot].rams.includes(turn)), means: 'ram' },
  ].find(({ robot }) => robot !== undefined);
}

function deathEvent(victim, round) {
  const killer = killerOf(victim, round);
  const cause = killer ? ` by ${round.names[killer.robot]}’s ${killer.means}` : ', by no bullet or ram';
  const text = `${round.names[victim]} is destroyed${cause}`;
  return { turn: round.tracks[victim].lastTurn, kind: 'death', robots: [victim], text };
}

/** The first sign of a crash in a robot's console, which is otherwise seen only once its turn has come. */
function troubleEvents(robot, round) {
  const line = round.console.find((each) => each.robot === robot && TROUBLE.test(each.text));
  const quote = () => line.text.match(TROUBLE)[0].replace(': : ', ': ');
  return line ? [{ turn: line.turn, kind: 'trouble', robots: [robot], text: `${round.names[robot]}: ${quote()}` }] : [];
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
    ...round.shots.flatMap(({ fireTime, firedBy }, index) => {
      const before = round.shots[index - 1]?.firedBy;
      if (!firedBy || firedBy === before) return [];
      return [told(fireTime, 'gun', `${firedBy} aims${before ? ` in place of ${before}` : ''}`)];
    }),
    ...round.marks.map(({ turn, part, text }) => told(turn, 'mark', `${part}: ${text}`)),
    ...round.tracks.flatMap((track, robot) => trackEvents(track, robot, round.names[robot])),
    ...round.tracks.flatMap((_, robot) => troubleEvents(robot, round)),
    ...round.tracks.flatMap((track, robot) => (track.died ? [deathEvent(robot, round)] : [])),
  ]
    .map((event) => ({ ...event, turn: Math.min(event.turn, round.lastTurn) }))
    .sort((one, other) => one.turn - other.turn);
}

/** A duel shows all events. A melee has too many, so it shows deaths, crashes and those of the followed robot. */
export function eventsFor(round, followed) {
  return round.events.filter((event) =>
    round.tracks.length === 2
      ? event.kind !== 'bullet' || event.robots[0] === followed
      : ['death', 'trouble'].includes(event.kind) || event.robots.includes(followed),
  );
}
