import { createControls, createRoundPicker } from 'page/player/controls.js';
import { createField } from 'page/player/field.js';
import { createHighlightNote } from 'page/player/highlight.js';
import { createKeys } from 'page/player/keys.js';
import { createLayerSwitches } from 'page/player/layers.js';
import { linkedMoment, linkProblem, linkTo, trackInAddress } from 'page/player/link.js';
import { createConsoles, createEventLog } from 'page/player/logs.js';
import { Playback } from 'page/player/playback.js';
import { createPartsInCharge, createStandings } from 'page/player/standings.js';
import { createTimeline } from 'page/player/timeline.js';
import { card, el, setText } from 'page/shared/dom.js';
import { fixed } from 'page/shared/format.js';

function createCounters(counters) {
  const items = counters.map(({ part, name, total }) =>
    el('li', el('span.muted', `${part}: `), `${name} `, el('b', fixed(total, Number.isInteger(total) ? 0 : 2))),
  );
  return items.length > 0 && card('Counted over the whole battle', el('ul.counters', items));
}

/**
 * The player for one battle, as BattleData.java describes it.
 *
 * @param number the battle's place among those of the page
 * @param keysFrom where it listens for keys; by default, only while the focus is within it
 */
export function createPlayer(battle, number, keysFrom) {
  const playback = new Playback(battle);
  const life = new AbortController();
  const problem = el('p.note', { role: 'alert', hidden: true });
  const element = el('.player', { tabindex: -1, style: { '--shape': battle.width / battle.height } });
  const linkToTurn = () => {
    const { round, turn, followed, ours } = playback;
    return linkTo({ battle: number, round: round.index, turn, follow: followed === ours ? undefined : followed });
  };
  element.append(
    el(
      '.stage.stack',
      createRoundPicker(playback),
      el('.screen', createField(playback), createTimeline(playback)),
      createControls(playback, linkToTurn),
    ),
    el(
      '.panels.stack',
      problem,
      createHighlightNote(playback),
      battle.notes.map((note) => el('p.note', note)),
      el('section.card', createStandings(playback), createPartsInCharge(playback)),
      createLayerSwitches(playback),
      createEventLog(playback),
      battle.fromEngine && createConsoles(playback),
      createCounters(battle.counters),
      battle.repeat && card('To fight this battle again', el('code.command', battle.repeat)),
      createKeys(playback, element, keysFrom ?? element, life.signal),
    ),
  );
  playback.onChange(() => {
    setText(problem, playback.problem);
    problem.hidden = !playback.problem;
    // Says that all of the round is unpacked, for whoever drives the page by a script.
    const { round } = playback;
    element.setAttribute('aria-busy', !round || round.paintings.size < Object.keys(round.layerBlocks).length);
  });

  function followLink(otherwise) {
    const linked = linkedMoment();
    const moment = linked?.battle === number ? linked : otherwise;
    playback.pause();
    if (!moment) return;
    playback.mark = moment.mark ? { what: moment.mark, round: moment.round, turn: moment.turn } : null;
    playback.follow(battle.robots[moment.follow] ? moment.follow : playback.ours);
    playback.goTo(moment.round, moment.turn, linkProblem(moment, battle));
  }

  window.addEventListener('hashchange', () => followLink(), { signal: life.signal });
  trackInAddress(playback, linkToTurn, life.signal);
  followLink(battle.opening);
  return {
    element,
    close() {
      playback.pause();
      life.abort();
    },
  };
}
