import { partColour, robotColour } from 'page/player/palette.js';
import { scoresAt, stateAt } from 'page/player/round.js';
import { breakable, el, setText, swatch } from 'page/shared/dom.js';
import { fixed } from 'page/shared/format.js';

function createRow(playback, robot, index) {
  const [energy, speed, heat, score, share] = ['energy', 'speed', 'heat', 'score', 'share'].map((name) =>
    el(`td.${name}`),
  );
  const name = el(
    'button',
    { title: 'Follow this robot: its waves, hits and events', onclick: () => playback.follow(index) },
    swatch(robotColour(robot)),
    el('span', breakable(robot.name), robot.sentry && ' (sentry)'),
  );
  const element = el('tr', { style: { '--colour': robotColour(robot) } }, el('th', name), energy, speed, heat);
  if (playback.battle.fromEngine) element.append(score, share);

  function show(points, total) {
    const state = stateAt(playback.round.tracks[index], playback.turn);
    setText(energy, state.dead ? 'dead' : fixed(state.energy));
    energy.style.setProperty('--level', `${Math.min(100, state.energy || 0)}%`);
    setText(speed, state.dead ? '' : fixed(state.velocity));
    setText(heat, state.dead ? '' : fixed(state.gunHeat, 2));
    setText(score, fixed(points, 0));
    setText(share, fixed((100 * points) / total));
    name.setAttribute('aria-pressed', playback.followed === index);
  }
  return { element, index, show };
}

/** Each robot's state and running score. A melee is listed in the order of the score. */
export function createStandings(playback) {
  const { robots, fromEngine } = playback.battle;
  const rows = robots.map((robot, index) => createRow(playback, robot, index));
  const body = el('tbody');
  playback.onChange(() => {
    if (!playback.round) return;
    const scores = scoresAt(playback.round, playback.turn);
    const total = scores.reduce((sum, score) => sum + score);
    const order = robots.length > 2 ? rows.toSorted((one, other) => scores[other.index] - scores[one.index]) : rows;
    for (const row of rows) row.show(scores[row.index], total);
    if (order.some((row, place) => body.children[place] !== row.element)) {
      body.replaceChildren(...order.map((row) => row.element));
    }
  });
  const columns = [
    el('th', 'Robot'),
    el('th', 'Energy'),
    el('th.speed', 'Velocity'),
    el('th.heat', 'Gun heat'),
    fromEngine && [el('th', 'Score'), el('th', '% of all')],
  ];
  return el('table.standings', el('thead', el('tr', columns)), body);
}

/** The part that drives our robot, and the gun that aimed its latest shot. */
export function createPartsInCharge(playback) {
  const { drivers, guns } = playback.battle;
  const element = el('p.in-charge');
  const item = (role, parts, part, reason) =>
    el('span', el('span.muted', role), swatch(partColour(parts, part)), el('b', part), reason && el('span', reason));
  let shown;
  playback.onChange(() => {
    if (!playback.round) return;
    const handover = playback.round.handovers.findLast(({ turn }) => turn <= Math.max(1, playback.turn));
    const gun = playback.round.shots.findLast(({ fireTime }) => fireTime <= playback.turn)?.firedBy;
    if (shown && shown.handover === handover && shown.gun === gun) return;
    shown = { handover, gun };
    element.replaceChildren(
      handover || gun ? el('b', `${playback.round.names[playback.ours]}:`) : '',
      handover ? item('Driving', drivers, handover.part, handover.reason) : '',
      gun ? item('Last shot', guns, gun) : '',
    );
  });
  return drivers.length > 0 && element;
}
