// No peeking: positions that a player cannot tell apart give that player the same samples.
//
// Comparing a position with a sample of it is not enough, since a sampler that returns the true state passes that. So
// the checks also require that the true generators are gone from a sample, and that the hidden cards are dealt afresh.
import { deepEqual, equal, notEqual, ok } from 'node:assert/strict';
import { isDeepStrictEqual } from 'node:util';
import { GuardedDecision } from '../../agents/decision.js';
import type { Knowledge } from '../../agents/knowledge.js';
import { Random } from '../../engine/core/random.js';
import type { Rules, Struct } from '../../engine/core/rules.js';
import { movesOf, opening, sampleOf, someOf, walk } from './walk.js';

const POSITIONS = 8;
const REDEALS = 10;

function seenBy(rules: Rules, state: Struct, player: number): string {
  return JSON.stringify(rules.view(state, player));
}

/** The words of the struct that hold generators, found without asking the game: there, every bit varies by deal. */
export function generatorWords(rules: Rules): number[] {
  const openings = Array.from({ length: 40 }, (_, deal) => opening(rules, `deal ${deal}`));
  return [...openings[0].keys()].filter((word) => {
    const varying = openings.reduce((bits, state) => bits | (state[word] ^ openings[0][word]), 0);
    return varying === -1 && new Set(openings.map((state) => state[word])).size === openings.length;
  });
}

function checkSample(rules: Rules, state: Struct, seed: string, generators: number[], knowledge: Knowledge): void {
  const player = rules.actor(state);
  const moves = movesOf(rules, state);
  const twin = sampleOf(rules, state, `${seed}/twin`);
  rules.checkInvariants?.(twin);
  equal(rules.actor(twin), player, 'a sample has another player to move');
  equal(seenBy(rules, twin, player), seenBy(rules, state, player), 'a sample does not fit the view');
  const offered = (from: Struct) => movesOf(rules, from).map((move) => [move, rules.moveText(from, move)]);
  deepEqual(offered(twin), offered(state), 'a sample offers other moves');

  const oracle = new GuardedDecision(rules, new Random(seed), true);
  const oracleSample = new Int32Array(rules.size);
  oracle.pose(state);
  oracle.sample(oracleSample);
  for (const word of generators) {
    notEqual(twin[word], state[word], 'peeking: a sample keeps the true generator');
    notEqual(oracleSample[word], state[word], "peeking: the oracle's sample keeps the true generator");
  }
  deepEqual(sampleOf(rules, twin, seed, -1), sampleOf(rules, state, seed), 'peeking: samples depend on hidden cards');

  const choice = (from: Struct) => knowledge.policy?.(from, Int32Array.from(moves), moves.length, new Random(seed));
  equal(choice(twin), choice(state), 'peeking: the heuristic depends on hidden cards');
}

/** Two secret moves that look alike to the next player make twins that owe nothing to the sampler. */
function checkSecretMoves(rules: Rules, state: Struct, move: number, seed: string): void {
  const after = (made: number): Struct => {
    const next = state.slice();
    rules.step(next, made);
    return next;
  };
  const real = after(move);
  const watcher = rules.actor(real);
  if (watcher < 0) return;
  const seen = (made: number) => rules.seenMove(state, made, watcher);
  for (const other of movesOf(rules, state).filter((legal) => legal !== move && seen(legal) === seen(move))) {
    const twin = after(other);
    if (rules.actor(twin) !== watcher || seenBy(rules, twin, watcher) !== seenBy(rules, real, watcher)) continue;
    const alike = isDeepStrictEqual(sampleOf(rules, twin, seed), sampleOf(rules, real, seed));
    ok(alike, `peeking: samples tell of the secret move "${rules.moveText(state, move)}"`);
  }
}

/** Whether some other player sees something in a sample that they do not see in the true state. */
function isDealtAfresh(rules: Rules, state: Struct, seed: string): boolean {
  const others = [...Array(rules.players).keys()].filter((player) => player !== rules.actor(state));
  return [...Array(REDEALS).keys()].some((index) => {
    const sample = sampleOf(rules, state, `${seed}/${index}`);
    return others.some((other) => seenBy(rules, sample, other) !== seenBy(rules, state, other));
  });
}

export function checkNoPeeking(rules: Rules, seeds: readonly string[], knowledge: Knowledge = {}): void {
  const generators = generatorWords(rules);
  const afresh: boolean[] = [];
  for (const seed of seeds) {
    const { decisions } = walk(rules, seed);
    for (const { before } of someOf(decisions, POSITIONS, seed)) {
      checkSample(rules, before, seed, generators, knowledge);
      if (rules.hiddenInformation) afresh.push(isDealtAfresh(rules, before, seed));
    }
    const secret = decisions.filter(({ before, move }) =>
      [...Array(rules.players).keys()].some((watcher) => (rules.seenMove?.(before, move, watcher) ?? move) !== move),
    );
    for (const { before, move } of someOf(secret, 3, seed)) checkSecretMoves(rules, before, move, seed);
  }
  // Near the end of a game there may be nothing left to hide.
  ok(afresh.filter(Boolean).length >= afresh.length / 2, "peeking: samples keep the other players' true cards");
}
