import { expect, test } from 'vitest';
import { parseCardFile } from '../../../datasets/unlimited/card-file.js';
import { playUnlimitedPosition } from '../../../datasets/unlimited/position/play.js';
import { checkSide } from '../../cards/expectations.js';
import { positionOf, pool as testPool } from '../../cards/table.js';

/** Plays a row of a position table with invented cards, and checks the first player's side. */
function check(cards, setUp, moves, claims) {
  const pool = testPool.with(parseCardFile(cards, 'invented'));
  const played = playUnlimitedPosition(positionOf(setUp, moves), { pool, placeOf: () => 'row', anyOrder: true });
  expect(() => checkSide(claims, 0, played, pool)).not.toThrow();
}

// Each replacement effect applies once to the same damage (CR 7.7.5). Open Fire deals 4.
test('two effects that one card made for the next damage both apply', () => {
  const warden = `ABC_001 Warden = unit ground 1 1/9
  action(pay(1)): onceThisPhase(wouldBeDamaged(this)): prevent(1)`;
  const moves = 'use Warden; pass; use Warden; play Open Fire';
  check(warden, 'units Warden // hand Open Fire', moves, ['Warden[damage 2]']);
});

test('a card with the same When Played ability twice can use both', () => {
  const cards = `ABC_001 Scout = unit ground 1 1/1
ABC_002 Radio = upgrade 1 +0/+0
  attached(gains(whenPlayed: draw(1)))
ABC_003 Recall = event 0
  useAnyWhenPlayed(friendly unit)`;
  check(cards, 'units Scout[+Radio, +Radio]; hand Recall', 'play Recall > Scout: 2 > Scout', ['hand 2']);
});

test('an extra cost that the price has used up is not waived', () => {
  const smuggler = `ABC_001 Smuggler = unit ground 1 1/1
  extraCost(defeatCredit(1))`;
  check(smuggler, 'hand Smuggler; credits 1', 'play Smuggler > 1', ['hand Smuggler', 'units none']);
  check(smuggler, 'hand Smuggler; credits 1', 'play Smuggler > 0', ['units Smuggler', 'credits 0', 'spent 1']);
});

// The eliminator heals 5 (CR 12.6.2), so the Mourner has 1 + 3 power when the second effect reads it.
test('a figure that follows base damage is up to date straight after an elimination', () => {
  const cards = `ABC_001 Mourner = unit ground 1 1/20
  stats(damageOn(yourBase), 0)
ABC_002 Volley = event 0
  damage(5, baseOf(nextPlayer))
  damage(power(friendly unit), friendly unit)`;
  check(cards, 'units Mourner; hand Volley; damage 8 // damage 26 //', 'play Volley', ['Mourner[damage 4]']);
});

test('a step that fills a table leaves no trace on the position that is loaded next', () => {
  const cards = `ABC_001 Mark = unit ground 1 0/1
  while(handSize == 1): Bounty: draw(1)`;
  const pool = testPool.with(parseCardFile(cards, 'invented'));
  const position = positionOf('units Wampa // units Mark; hand Wampa', '');
  const { rules, state } = playUnlimitedPosition(position, { pool, placeOf: () => 'row' });
  const moves = new Int32Array(rules.maxMoves);
  const listed = (from) => [...moves.slice(0, rules.legalMoves(from, moves))];
  const attack = listed(state).find((move) => rules.moveText(state, move).includes('Mark'));
  const answersAfterAttack = () => {
    const copy = state.slice();
    rules.step(copy, attack);
    return listed(copy).map((move) => rules.moveText(copy, move));
  };
  const { capacity } = rules.seating;
  const { triggers } = capacity;
  const before = answersAfterAttack();
  expect(before.join()).not.toContain('pass');

  capacity.triggers = 0;
  expect(answersAfterAttack).toThrow(/triggers/);
  capacity.triggers = triggers;
  expect(answersAfterAttack()).toEqual(before);
});

test('a condition on the usual way of deploying holds', () => {
  const cards = `ABC_001 Recluse = leader ground 4 3/5
  while(handSize == 0): deploysAsUsual`;
  check(cards, 'leader Recluse', 'deploy Recluse', ['leader[3/5]']);
  expect(() => check(cards, 'leader Recluse; hand Wampa', 'deploy Recluse', [])).toThrow(/legal/);
});

// The price of 3 is paid first, so the Miser then has 3 power.
test.each(['asEnters: draw(power(friendly unit))', 'extraCost(draw(power(friendly unit)))'])(
  'what comes between paying and entering play sees the payment: %s',
  (line) => {
    const cards = `ABC_001 Miser = unit ground 1 0/5
  stats(resources - readyResources, 0)
ABC_002 Latecomer = unit ground 3 1/1
  ${line}`;
    check(cards, 'units Miser; hand Latecomer', 'play Latecomer', ['hand 3']);
  },
);
