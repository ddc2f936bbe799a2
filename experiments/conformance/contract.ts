// Checks of the Game contract. Each plays the deal that `seed` gives, and throws at the first fault.
import { deepEqual, equal, ok, throws } from 'node:assert/strict';
import { advance, settleChance } from '../../engine/core/chance.js';
import { InputError } from '../../engine/core/errors.js';
import { Random } from '../../engine/core/random.js';
import { CHANCE, GAME_OVER, type Rules, type Struct } from '../../engine/core/rules.js';
import { State } from '../../engine/core/state.js';
import { movesOf, opening, playOn, rollOf, sampleOf, seatsOf, someOf, walk } from './walk.js';

const POSITIONS = 10;

function checkScores(rules: Rules, end: Struct): void {
  equal(rules.actor(end), GAME_OVER, 'playOut() stops before the game is over');
  const scores = new Float64Array(rules.players).fill(Number.NaN);
  rules.scores(end, scores);
  for (const score of scores) ok(score >= 0 && score <= 1, `scores() must write 0 to 1 for each player, not ${score}`);
  if (rules.players > 1) ok(Math.abs(scores.reduce((a, b) => a + b) - 1) < 1e-9, `scores ${scores} do not add up to 1`);
  else if (rules.unfinished(end)) equal(scores[0], 0, 'an unfinished solo game must score 0');
  if (rules.players === 2 && rules.unfinished(end)) equal(scores[0], 0.5, 'an unfinished game must score as a draw');
}

export function endsWithScores(rules: Rules, seed: string): void {
  const { decisions, end } = walk(rules, seed);
  checkScores(rules, end);
  equal(rules.facts === undefined, rules.factNames === undefined, 'facts and factNames must go together');
  for (const { before } of rules.playOut ? someOf(decisions, 3, seed) : []) {
    rules.playOut?.(before, new Random(seed));
    checkScores(rules, before);
  }
}

export function conservesCards(rules: Rules, seed: string): void {
  const { steps, end } = walk(rules, seed);
  for (const { before } of steps) rules.checkInvariants?.(before);
  rules.checkInvariants?.(end);
}

export function isReproducible(rules: Rules, seed: string, other: Rules): void {
  const { steps, end } = walk(rules, seed);
  deepEqual(playOn(other, opening(other, seed), seed), end, 'the same seed and moves give another game');
  const used = playOn(other, opening(other, `${seed}/another`), seed);
  other.setUp(used, seed);
  deepEqual(used, opening(rules, seed), 'the opening depends on what the struct held before');
  const texts: string[] = [];
  const observer = (event: { text: string }): void => void texts.push(event.text);
  deepEqual(playOn(other, opening(other, seed, observer), seed, observer), end, 'watching a game changes it');
  for (const text of texts) ok(text && !/undefined|NaN/.test(text), `an event's text is "${text}"`);
  // Out of order, so that anything the rules keep outside the struct would show.
  for (const index of someOf([...steps.keys()], POSITIONS, seed)) {
    const state = steps[index].before.slice();
    if (steps[index].actor === CHANCE) rollOf(other, state);
    other.step(state, steps[index].move);
    deepEqual(state, steps[index + 1]?.before ?? end, 'a copied position does not go on like the original');
  }
}

/** `advance` may leave other values than `step` in words that are out of use, so a long line is compared by what it shows. */
export function advancesAsItSteps(rules: Rules, seed: string, other: Rules): void {
  if (rules.advance === undefined) return;
  const { steps, decisions, end } = walk(rules, seed);
  const shown = (by: Rules, state: Struct): unknown[] => seatsOf(by).map((seat) => by.view(state, seat));
  const [interrupted, copied] = ['interrupted', 'copied'].map((use) => someOf(decisions, POSITIONS, `${seed}/${use}`));
  const line = opening(rules, seed);
  for (const step of steps) {
    const { before, actor, move } = step;
    if (interrupted.includes(step)) movesOf(rules, decisions[0].before);
    if (copied.includes(step)) {
      rules.flush?.(line);
      deepEqual(shown(other, line.slice()), shown(other, before), 'advance and flush give another position than step');
    }
    equal(rules.actor(line), actor, 'advance gives another actor than step');
    if (actor === CHANCE) equal(rollOf(rules, line), move, 'advance gives other dice than step');
    else ok(movesOf(rules, line).includes(move), 'advance gives other moves than step');
    advance(rules, line, move);
  }
  deepEqual(shown(rules, line), shown(other, end), 'advance gives another ending than step');
  for (const { before, move } of someOf(decisions, POSITIONS, seed)) {
    const [advanced, stepped] = [before.slice(), before.slice()];
    advance(rules, advanced, move);
    rules.flush?.(advanced);
    const flushed = advanced.slice();
    other.step(stepped, move);
    deepEqual(flushed, stepped, 'advance and flush write another struct than step');
  }
}

export function leavesStatesUnchanged(rules: Rules, seed: string): void {
  for (const { before, move } of someOf(walk(rules, seed).decisions, POSITIONS, seed)) {
    const struct = before.slice();
    for (const legal of movesOf(rules, struct)) rules.moveText(struct, legal);
    for (let player = 0; player < rules.players; player++) {
      const view = rules.view(struct, player);
      deepEqual(JSON.parse(JSON.stringify(view) ?? 'null'), view, 'a view is not plain JSON');
      rules.seenMove?.(struct, move, player);
    }
    sampleOf(rules, struct, seed);
    deepEqual(struct, before, 'looking at a position changes it');

    const state = new State(rules, before.slice());
    const next = state.apply(move);
    deepEqual(state.toStruct(), before, 'apply changes the state it is called on');
    rules.step(struct, move);
    settleChance(rules, struct);
    deepEqual(next.toStruct(), struct, 'apply and step disagree');
  }
}

export function movesRoundTrip(rules: Rules, seed: string): void {
  const { steps, decisions } = walk(rules, seed);
  for (const { before } of decisions) {
    const moves = movesOf(rules, before);
    const texts = moves.map((move) => rules.moveText(before, move));
    ok(Math.min(...moves) >= 0, 'a move is negative');
    equal(new Set(moves).size, moves.length, `a move is offered twice among ${texts}`);
    equal(new Set(texts).size, texts.length, `two moves share a text among ${texts}`);
    for (const text of texts) ok(/^\S(.*\S)?$/.test(text), `"${text}" is not one trimmed line`);
  }
  for (const { before, move } of someOf(decisions, POSITIONS, seed)) {
    const state = new State(rules, before);
    equal(state.parseMove(state.moveText(move)), move, "a move's text does not read back");
    throws(() => state.apply(Math.max(...state.legalMoves()) + 1), InputError, 'an illegal move is accepted');
  }
  for (const { before, actor, move } of steps) {
    if (actor !== CHANCE || rules.chanceOutcomes === undefined) continue;
    const outcomes = new Int32Array(rules.maxMoves);
    const probabilities = new Float64Array(rules.maxMoves);
    const count = rules.chanceOutcomes(before, outcomes, probabilities);
    ok(outcomes.subarray(0, count).includes(move), 'an outcome was drawn that is not listed');
    ok(Math.abs(probabilities.subarray(0, count).reduce((a, b) => a + b) - 1) < 1e-9, 'chances do not add up to 1');
  }
}
