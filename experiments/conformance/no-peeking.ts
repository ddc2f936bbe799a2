// No peeking: positions that a player cannot tell apart give that player the same samples.
//
// Comparing a position with a sample of it is not enough, since a sampler that returns the true state passes that. So
// the checks also find look-alike positions without the sampler, and require that the true generators are gone from a
// sample, and that the hidden cards are dealt afresh.
import { deepEqual, equal, notEqual, ok } from 'node:assert/strict';
import { GuardedDecision } from '../../agents/decision.js';
import type { Knowledge } from '../../agents/knowledge.js';
import { Random } from '../../engine/core/random.js';
import { CHANCE, type Rules, type Struct } from '../../engine/core/rules.js';
import { movesOf, opening, type Step, sampleOf, seatsOf, someOf, walk } from './walk.js';

const POSITIONS = 8;
const REDEALS = 10;
/** Two random games seldom look alike for longer than their first few steps. */
const LOOK_ALIKES = { dealsPerSeed: 8, steps: 10 };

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

function checkSample(rules: Rules, state: Struct, seed: string, generators: readonly number[]): void {
  const player = rules.actor(state);
  const twin = sampleOf(rules, state, `${seed}/twin`);
  rules.checkInvariants?.(twin);
  equal(rules.actor(twin), player, 'a sample has another player to move');
  equal(seenBy(rules, twin, player), seenBy(rules, state, player), 'a sample does not fit the view');
  const offered = (from: Struct): unknown => movesOf(rules, from).map((move) => [move, rules.moveText(from, move)]);
  deepEqual(offered(twin), offered(state), 'a sample offers other moves');
  for (const word of generators) notEqual(twin[word], state[word], 'a sample keeps the true generator');
  const sample = sampleOf(rules, state, seed);
  deepEqual(sampleOf(rules, state, seed, -1), sample, 'sample() leaves words unwritten, or has luck of its own');
  deepEqual(sampleOf(rules, twin, seed), sample, 'samples depend on where the hidden cards truly are');
}

/** Two secret moves that look alike to the next player make twins that owe nothing to the sampler. */
function checkSecretMove(rules: Rules, { before, move }: Step, seed: string): void {
  const after = (made: number): Struct => {
    const next = before.slice();
    rules.step(next, made);
    return next;
  };
  const real = after(move);
  const watcher = rules.actor(real);
  if (watcher < 0) return;
  const seen = (made: number): number | undefined => rules.seenMove?.(before, made, watcher);
  for (const other of movesOf(rules, before).filter((legal) => legal !== move && seen(legal) === seen(move))) {
    const twin = after(other);
    if (rules.actor(twin) !== watcher || seenBy(rules, twin, watcher) !== seenBy(rules, real, watcher)) continue;
    const fault = `samples tell of the secret move "${rules.moveText(before, move)}"`;
    deepEqual(sampleOf(rules, twin, seed), sampleOf(rules, real, seed), fault);
  }
}

/** So do two deals in which a player has seen the same views and moves. */
function checkLookAlikes(rules: Rules, seeds: readonly string[]): void {
  const firstSeen = new Map<string, Struct>();
  for (let deal = 0; deal < seeds.length * LOOK_ALIKES.dealsPerSeed; deal++) {
    const histories = seatsOf(rules).map(String);
    for (const { before, actor, move } of walk(rules, `${deal}/${seeds[0]}`, LOOK_ALIKES.steps).steps) {
      for (const seat of seatsOf(rules)) histories[seat] += seenBy(rules, before, seat);
      if (actor === CHANCE) continue;
      const twin = firstSeen.get(histories[actor]);
      const fault = `p${actor + 1} has the same view of two deals, but gets different samples of them`;
      if (twin === undefined) firstSeen.set(histories[actor], before);
      else deepEqual(sampleOf(rules, twin, seeds[0]), sampleOf(rules, before, seeds[0]), fault);
      for (const seat of seatsOf(rules)) {
        histories[seat] += seat === actor ? move : (rules.seenMove?.(before, move, seat) ?? move);
      }
    }
  }
}

function valuesIn(view: unknown): unknown[] {
  return typeof view === 'object' && view !== null ? Object.values(view).flatMap(valuesIn) : [view];
}

/** The values that are in another player's view more often than in the mover's. */
function secretsFrom(rules: Rules, { before, actor }: Step): string {
  const known = valuesIn(rules.view(before, actor));
  const secrets = seatsOf(rules).map((other) => {
    const unmatched = [...known];
    return valuesIn(rules.view(before, other)).filter((value) => {
      const at = unmatched.indexOf(value);
      if (at >= 0) unmatched.splice(at, 1);
      return at < 0;
    });
  });
  return JSON.stringify(secrets.map((values) => values.sort()));
}

/** Whether some other player sees something in a sample that they do not see in the true state. */
function isDealtAfresh(rules: Rules, { before, actor }: Step, seed: string): boolean {
  const others = seatsOf(rules).filter((player) => player !== actor);
  return [...Array(REDEALS).keys()].some((index) => {
    const sample = sampleOf(rules, before, `${seed}/${index}`);
    return others.some((other) => seenBy(rules, sample, other) !== seenBy(rules, before, other));
  });
}

function checkRedeals(rules: Rules, positions: readonly Step[], seed: string): void {
  const secretive = seatsOf(rules).flatMap((mover) => {
    const own = positions.filter(({ actor }) => actor === mover);
    const bySecrets = new Map(own.map((step) => [secretsFrom(rules, step), step]));
    // A difference that never varies, such as the viewer's seat, is no secret.
    return bySecrets.size > 1 ? [...bySecrets.values()] : [];
  });
  // Near the end of a game there may be nothing left to hide.
  const afresh = secretive.filter((step, index) => isDealtAfresh(rules, step, `${seed}/${index}`));
  ok(afresh.length >= secretive.length / 2, "samples keep the other players' true cards");
}

/** Throws an `AssertionError` for a fault of the sampler. Gives the positions that it tried. */
export function checkSampler(rules: Rules, seeds: readonly string[], mostSteps?: number): Step[] {
  const generators = generatorWords(rules);
  const isSecret = ({ before, move }: Step): boolean =>
    seatsOf(rules).some((watcher) => (rules.seenMove?.(before, move, watcher) ?? move) !== move);
  const positions = seeds.flatMap((seed) => {
    const { decisions } = walk(rules, seed, mostSteps);
    const tried = someOf(decisions, POSITIONS, seed);
    for (const { before } of tried) checkSample(rules, before, seed, generators);
    for (const step of someOf(decisions.filter(isSecret), 3, seed)) checkSecretMove(rules, step, seed);
    return tried;
  });
  if (rules.hiddenInformation) checkRedeals(rules, positions, seeds[0]);
  checkLookAlikes(rules, seeds);
  return positions;
}

/** Checks the sampler, and the two things that are shown the true position: the oracle and the game's heuristic. */
export function checkNoPeeking(rules: Rules, seeds: readonly string[], knowledge: Knowledge = {}): void {
  const generators = generatorWords(rules);
  const oracle = new GuardedDecision(rules, new Random(seeds[0]), true);
  const oracleSample = new Int32Array(rules.size);
  for (const [index, { before }] of checkSampler(rules, seeds).entries()) {
    oracle.pose(before);
    oracle.sample(oracleSample);
    const fault = "the oracle's sample keeps the true generator, since sample() does not call fillGenerator on it";
    for (const word of generators) notEqual(oracleSample[word], before[word], fault);
    const moves = movesOf(rules, before);
    const choice = (from: Struct): number | undefined =>
      knowledge.policy?.(from, Int32Array.from(moves), moves.length, new Random(`${index}/choice`));
    equal(choice(sampleOf(rules, before, `${index}/twin`)), choice(before), 'the heuristic depends on hidden cards');
  }
}
