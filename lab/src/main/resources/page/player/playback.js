import { eventsFor } from 'page/player/events.js';
import { clamp } from 'page/player/geometry.js';
import { unpackPainting } from 'page/player/painting.js';
import { loadRound } from 'page/player/round.js';
import { inflate } from 'page/shared/data.js';

export const SPEEDS = [0.1, 0.25, 0.5, 1, 2, 4, 8, 16];
/** Robocode's own default. */
const TURNS_A_SECOND = 30;
/** The last turn of a round stays up this long, so that the kill is seen. */
const ROUND_END_TURNS = 30;

/** Where the viewer is in a battle and what they chose to see. The views draw from it, and the controls change it. */
export class Playback {
  round = null;
  turn = 0;
  playing = false;
  speed = 1;
  problem = '';
  /** What a link points out, as { what, round, turn }. */
  mark = null;
  /** The kernel paints its own idea of the waves and virtual bullets, which would double those of the player. */
  #hidden = new Set(['part kernel']);
  #listeners = [];
  #moves = Promise.resolve();
  #frame = 0;

  constructor(battle) {
    this.battle = battle;
    this.ours = battle.robots.findIndex((robot) => robot.side === 0);
    this.followed = this.ours;
  }

  onChange(listener) {
    this.#listeners.push(listener);
  }

  #changed() {
    for (const listener of this.#listeners) listener();
  }

  #fail(error) {
    this.problem = error.message;
    this.pause();
  }

  /** A move may wait for a round to be unpacked, so moves queue: quick key presses each count. */
  #move(destination, problem = '') {
    this.#moves = this.#moves
      .then(async () => {
        const { round, turn } = await destination();
        if (round !== this.round) this.#loadPaintings(round).catch((error) => this.#fail(error));
        this.problem = problem;
        this.round = round;
        this.turn = clamp(turn, 0, round.lastTurn);
        this.#changed();
      })
      .catch((error) => this.#fail(error));
    return this.#moves;
  }

  async #roundAt(wanted) {
    const index = clamp(wanted, 0, this.battle.rounds.length - 1);
    return index === this.round?.index ? this.round : await loadRound(this.battle, index);
  }

  async #loadPaintings(round) {
    for (const [part, block] of Object.entries(round.layerBlocks)) {
      const bytes = await (await inflate(block)).arrayBuffer();
      if (round !== this.round) return;
      round.paintings.set(part, unpackPainting(new Uint8Array(bytes)));
      this.#changed();
    }
  }

  /**
   * @param round counts from 0
   * @param problem is shown until the next move
   */
  goTo(round, turn, problem) {
    return this.#move(async () => ({ round: await this.#roundAt(round), turn }), problem);
  }

  seek(turn) {
    this.pause();
    this.#move(() => ({ round: this.round, turn }));
  }

  step(turns) {
    this.pause();
    this.#move(() => ({ round: this.round, turn: this.turn + turns }));
  }

  stepRound(rounds) {
    return this.#move(async () => {
      const round = await this.#roundAt(this.round.index + rounds);
      return round === this.round ? this : { round, turn: 0 };
    });
  }

  /**
   * Goes to the next (1) or previous (-1) hit, or other event, in whichever round it is. Bullets that meet are passed
   * over, since a shield makes a hundred of those in a round.
   */
  jump(direction, toHit) {
    this.pause();
    this.#move(async () => {
      for (let index = this.round.index; this.battle.rounds[index]; index += direction) {
        const round = await this.#roundAt(index);
        const turns = eventsFor(round, this.followed)
          .filter((event) => (event.kind === 'hit') === toHit && event.kind !== 'bullet')
          .map((event) => event.turn)
          .filter((turn) => round !== this.round || (turn - this.turn) * direction > 0);
        if (turns.length > 0) return { round, turn: turns.at(direction > 0 ? 0 : -1) };
      }
      return this;
    });
  }

  pause() {
    cancelAnimationFrame(this.#frame);
    this.playing = false;
    this.#changed();
  }

  togglePlay() {
    if (this.playing || !this.round) return this.pause();
    if (this.#isLastRound() && this.turn === this.round.lastTurn) this.goTo(0, 0);
    this.playing = true;
    this.#changed();
    let before = performance.now();
    let due = 0;
    const tick = (now) => {
      // A hidden tab gets no frames, and should not leap ahead when it comes back.
      due += (clamp(now - before, 0, 250) / 1000) * TURNS_A_SECOND * this.speed;
      before = now;
      this.#frame = requestAnimationFrame(tick);
      due = this.#advance(due);
    };
    this.#frame = requestAnimationFrame(tick);
  }

  /** Plays the turns that are due, and returns what is left over. */
  #advance(due) {
    if (this.turn < this.round.lastTurn) {
      if (due >= 1) this.#move(() => ({ round: this.round, turn: this.turn + Math.floor(due) }));
      return due % 1;
    }
    if (due < ROUND_END_TURNS) return due;
    if (this.#isLastRound()) this.pause();
    else this.goTo(this.round.index + 1, 0);
    return 0;
  }

  #isLastRound() {
    return this.round.index === this.battle.rounds.length - 1;
  }

  setSpeed(speed) {
    this.speed = speed;
    this.#changed();
  }

  stepSpeed(steps) {
    this.setSpeed(SPEEDS[SPEEDS.indexOf(this.speed) + steps] ?? this.speed);
  }

  follow(robot) {
    this.followed = robot;
    this.#changed();
  }

  shows(layer) {
    return !this.#hidden.has(layer);
  }

  setShown(layer, shown) {
    if (shown) this.#hidden.delete(layer);
    else this.#hidden.add(layer);
    this.#changed();
  }
}
