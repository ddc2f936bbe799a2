import { describe, expect, it } from 'vitest';
import { loadKnowledge } from '../../../agents/load-knowledge.js';
import { loadFeatures } from '../../../agents/neural/load-features.js';
import { Answer } from '../../../agents/unlimited/features/answers.js';
import { Card, Effect } from '../../../agents/unlimited/features/cards.js';
import { loadGame, loadSetup } from '../../../datasets/setup.js';
import { Random } from '../../../engine/core/random.js';
import { Field } from '../../../engine/duels/layout.js';
import { movesOf, sampleOf, someOf, walk } from '../../../experiments/conformance/walk.js';
import { createRules } from '../../../games/create.js';
import { GAME_CASES, titleOf } from '../../conformance/games.js';
import { positionAfter, rulesOf } from '../asking.js';

async function encoder(rules, hints = true) {
  const features = await loadFeatures(rules, hints);
  const { positionSize, moveSize } = features.layout;
  return (state) => {
    const moves = Int32Array.from(movesOf(rules, state));
    const position = new Float32Array(positionSize);
    const rows = new Float32Array(moves.length * moveSize);
    features.position(state, rules.actor(state), position);
    features.moves(state, moves, moves.length, rows);
    const byText = [...moves].map((move, index) => [
      rules.moveText(state, move),
      [...rows.subarray(index * moveSize, (index + 1) * moveSize)],
    ]);
    return { position: [...position], moves: Object.fromEntries(byText) };
  };
}

/** Sums in another order differ in their last bits. */
function largestGap(first, second) {
  const numbers = ({ position, moves }) => [position, ...Object.keys(first.moves).map((text) => moves[text])].flat();
  const others = numbers(second);
  return numbers(first).reduce((most, value, index) => Math.max(most, Math.abs(value - others[index])), 0);
}

const onesIn = (row) => [...row.keys()].filter((index) => row[index] !== 0);

describe('features', () => {
  it.each(GAME_CASES.map((game) => [titleOf(game), game]))(
    'of %s show nothing that the mover cannot see',
    async (_, game) => {
      const { rules } = await loadGame(game.spec, { decks: game.decks });
      const encode = await encoder(rules);
      const decisions = ['a', 'b', 'c'].flatMap((seed) => walk(rules, seed).decisions);
      const positions = new Set();
      for (const { before } of someOf(decisions, 60, 'some')) {
        const encoded = encode(before);
        expect(largestGap(encoded, encode(sampleOf(rules, before, 'other cards')))).toBeLessThan(1e-5);
        positions.add(String(encoded.position));
      }
      expect(positions.size).toBeGreaterThan(Math.min(60, decisions.length) / 3);
    },
  );

  it.each([
    ['unlimited', ['shd-mando', 'sec-palpatine']],
    ['twin-suns', ['ts26-blood-brothers', 'ts26-against-the-odds', 'ts26-master-and-apprentice']],
  ])('of %s show a player who is not to move nothing that they cannot see', async (spec, decks) => {
    const { rules } = await loadGame(spec, { decks });
    const features = await loadFeatures(rules);
    const seenBy = (state, viewer) => {
      const position = new Float32Array(features.layout.positionSize);
      features.position(state, viewer, position);
      return { position: [...position], moves: {} };
    };
    const settled = ['a', 'b']
      .flatMap((seed) => walk(rules, seed).decisions)
      .filter(({ before }) => features.isSettled(before));
    let moverGap = 0;
    for (const { before, actor } of someOf(settled, 60, 'some')) {
      const viewer = (actor + 1) % rules.players;
      const other = new Int32Array(rules.size);
      rules.sample(before, viewer, new Random('other cards'), other);
      expect(largestGap(seenBy(before, viewer), seenBy(other, viewer))).toBeLessThan(1e-5);
      moverGap = Math.max(moverGap, largestGap(seenBy(before, actor), seenBy(other, actor)));
    }
    expect(moverGap).toBeGreaterThan(0.1);
  });

  it('of Unlimited without hints differ only by zeros, among them the advice', async () => {
    const { rules } = await loadGame('unlimited', { decks: ['sor-luke', 'sor-vader'] });
    const [hinted, plain] = [await encoder(rules), await encoder(rules, false)];
    const numbers = ({ position, moves }) => [position, ...Object.values(moves)].flat();
    for (const { before } of someOf(walk(rules, 'a').decisions, 30, 'some')) {
      const [without, all] = [plain(before), numbers(hinted(before))];
      expect(numbers(without).filter((value, at) => value !== 0 && value !== all[at])).toEqual([]);
      for (const row of Object.values(without.moves)) expect(onesIn(row)[0]).toBeGreaterThanOrEqual(Answer.Kind);
    }
  });

  it('of Duels do not show whether the opponent has yet taken stakes from the hand', async () => {
    const { rules } = await loadGame('duels:stakeFromHand=true');
    const encode = await encoder(rules);
    let pledged = null;
    for (let deal = 0; !pledged && deal < 200; deal++) {
      const { decisions } = walk(rules, `pledge/${deal}`);
      pledged = decisions.find(({ before, actor }) => before[Field.Pledged + 1 - actor] !== 0)?.before;
    }
    expect(largestGap(encode(pledged), encode(sampleOf(rules, pledged, 'other cards')))).toBeLessThan(1e-5);
  });

  it("of Unlimited, and heuristic's scores, follow the moves that they are given, in any order", async () => {
    const { rules } = await loadGame('unlimited', { decks: ['sor-luke', 'sor-vader'] });
    const [features, { scoreMoves }] = [await loadFeatures(rules), await loadKnowledge(rules)];
    const { moveSize } = features.layout;
    const described = (state, moves) => {
      const [rows, scores] = [new Float32Array(moves.length * moveSize), new Float64Array(moves.length)];
      features.moves(state, Int32Array.from(moves), moves.length, rows);
      scoreMoves(state, Int32Array.from(moves), moves.length, scores);
      return moves.map((_, index) => [scores[index], ...rows.subarray(index * moveSize, (index + 1) * moveSize)]);
    };
    const choices = walk(rules, 'a').decisions.filter(({ before }) => movesOf(rules, before).length > 2);
    expect(choices.length).toBeGreaterThan(20);
    for (const { before } of choices.slice(0, 20)) {
      const moves = movesOf(rules, before);
      const all = described(before, moves);
      expect(described(before, moves.toReversed())).toEqual(all.toReversed());
      // What follows `Kind` does not depend on the other moves.
      const own = (row) => [row[0], ...row.slice(1 + Answer.Kind)];
      expect(described(before, moves.slice(1)).map(own)).toEqual(all.slice(1).map(own));
    }
  });

  it("put the mover's discs first in Connect Four, and mark wins and blocks", async () => {
    const rules = await rulesOf('connect-four');
    const { position, moves } = (await encoder(rules))(positionAfter(rules, ['1', '2', '1', '2', '1']));
    // The mover has column 2, rows 0 and 1. The opponent has column 1 to row 2, an open threat in row 3, and moved first.
    expect(onesIn(position)).toEqual([1, 8, ...[0, 7, 14, 42 + 3, 48, 50].map((input) => 51 + input)]);
    expect(onesIn(moves['1'])).toEqual([0, 7 + 3, 16]);
    expect(onesIn(moves['7'])).toEqual([6, 7]);
  });

  it('say whether a Duels answer beats, ties or loses to the lead', async () => {
    const { rules } = await loadGame('duels:variant=quick');
    const encode = await encoder(rules);
    const total = (cards) => cards.reduce((sum, { value }) => sum + value, 0);
    const signs = new Set();
    for (const { before, actor } of ['a', 'b', 'c'].flatMap((seed) => walk(rules, seed).decisions)) {
      const { phase, hand, players } = rules.view(before, actor);
      if (phase !== 'follow') continue;
      for (const [text, row] of Object.entries(encode(before).moves)) {
        const played = hand.filter(({ name }) => text.split(' + ').includes(name));
        const sign = Math.sign(total(played) - total(players[1 - actor].played));
        expect(row.slice(6, 9)).toEqual([1, 0, -1].map((each) => Number(each === sign)));
        signs.add(sign);
      }
    }
    expect(signs.size).toBe(3);
  });

  it('describe an Unlimited card by its printed figures, whatever else is in the match', async () => {
    const rows = [];
    for (const decks of [
      ['sor-luke', 'sor-vader'],
      ['shd-mando', 'sor-luke'],
    ]) {
      const rules = await createRules((await loadSetup('unlimited', decks)).setup);
      const encode = await encoder(rules);
      const offers = (state) =>
        movesOf(rules, state)
          .map((move) => rules.moveText(state, move))
          .find((text) => /^play 2-1B Surgical Droid$/.test(text));
      const { before } = ['a', 'b', 'c', 'd']
        .flatMap((seed) => walk(rules, seed).decisions)
        .find((step) => offers(step.before));
      rows.push(encode(before).moves[offers(before)].slice(-Card.Length));
    }
    expect(rows[1]).toEqual(rows[0]);
    // A ground unit that costs 1, with 1 power, 3 HP and an On Attack ability that heals.
    expect(rows[0].slice(0, Card.Effects).map((value) => Math.round(value * 5))).toEqual([
      5, 0, 0, 0, 1, 1, 3, 0, 0, 0, 5, 0, 0, 0, 0,
    ]);
    expect(onesIn(rows[0].slice(Card.Effects))).toEqual([Effect.Heal]);
  });
});
