import { eventsOf } from 'page/player/events.js';
import { angleBetween, bearing } from 'page/player/geometry.js';
import { shortNames } from 'page/player/names.js';
import { judged } from 'page/player/virtual-hits.js';
import { inflate } from 'page/shared/data.js';

const COLUMNS = ['x', 'y', 'heading', 'velocity', 'energy', 'gunHeading', 'gunHeat', 'radarHeading'];

function decodeColumn(changes) {
  let hundredths = 0;
  return Float64Array.from(changes, (change) => {
    hundredths += change ?? 0;
    return change === null ? Number.NaN : hundredths / 100;
  });
}

function decodeTrack(track) {
  const decoded = COLUMNS.map((name) => [name, decodeColumn(track[name])]);
  return { ...track, ...Object.fromEntries(decoded), lastTurn: track.x.length - 1 };
}

/** A robot on a turn. After its death it stays where it died; what is not known is NaN. */
export function stateAt(track, turn) {
  const at = Math.min(turn, track.lastTurn);
  const dead = track.died && turn >= track.lastTurn;
  return {
    x: track.x[at],
    y: track.y[at],
    heading: track.heading[at],
    velocity: track.velocity[at],
    energy: dead ? 0 : track.energy[at],
    gunHeading: track.gunHeading[at],
    gunHeat: track.gunHeat[at],
    radarHeading: track.radarHeading[at],
    dead,
  };
}

/** The engine does not know at whom a shot was aimed, so take the enemy nearest to its line. */
function waveOf(bullet, robots, tracks) {
  const candidates = tracks
    .map((track, target) => ({ target, state: stateAt(track, bullet.fireTime) }))
    .filter(({ target, state }) => robots[target].side !== robots[bullet.owner].side && !state.dead && state.x >= 0)
    .map(({ target, state }) => ({ target, bearing: bearing(bullet, state) }));
  const offset = (wave) => angleBetween(wave.bearing, bullet.heading);
  return candidates.sort((one, other) => offset(one) - offset(other))[0];
}

/** Unpacks one round, which counts from 0. RoundData.java writes it. */
export async function loadRound(battle, index) {
  const outline = battle.rounds[index];
  const { log, flights, ...data } = await (await inflate(outline.block)).json();
  const tracks = log.tracks.map(decodeTrack);
  const bullets = log.bullets.map((bullet, each) => ({
    ...bullet,
    ...flights[each],
    wave: waveOf(bullet, battle.robots, tracks),
  }));
  const ours = new Map(
    bullets.filter((bullet) => battle.robots[bullet.owner].side === 0).map((bullet) => [bullet.fireTime, bullet]),
  );
  const shots = data.shots
    .map((shot) => ({ ...shot, real: ours.get(shot.fireTime) }))
    .filter((shot) => shot.real)
    .sort((one, other) => one.fireTime - other.fireTime)
    .map((shot) => ({ ...shot, bullets: judged(shot, battle, tracks) }));
  const round = {
    ...log,
    ...data,
    ...outline,
    index,
    tracks,
    bullets,
    shots,
    names: shortNames(battle.robots),
    paintings: new Map(),
  };
  return { ...round, events: eventsOf(round, battle.robots) };
}

export function scoresAt(round, turn) {
  const scores = [...round.scoresBefore];
  for (const points of round.points) {
    if (points.turn <= turn) scores[points.robot] += points.amount;
  }
  return scores;
}
