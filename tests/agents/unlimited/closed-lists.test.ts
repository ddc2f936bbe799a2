import { copyFileSync, mkdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { loadGuesser } from '../../../agents/closed-lists.js';
import { GuardedDecision } from '../../../agents/decision.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { bundledCards } from '../../../datasets/unlimited/card-pool.js';
import { closedListsOf } from '../../../datasets/unlimited/closed-lists.js';
import { contentFor } from '../../../datasets/unlimited/content.js';
import { bundledDeckPath } from '../../../datasets/unlimited/deck/deck-file.js';
import { playUnlimitedPosition } from '../../../datasets/unlimited/position/play.js';
import { Random } from '../../../engine/core/random.js';
import { workspace } from '../../../engine/unlimited/read-only.js';
import { createRules } from '../../../games/create.js';
import { replay, resume } from '../../../index.js';
import { inline, play, scratch } from '../../experiments/run/support.js';

const pool = bundledCards();
const closedLists = closedListsOf(pool);
const ids = (...names) => names.map((name) => pool.find(name, 'a test').id);
const copies = (count, ...names) => ids(...names).flatMap((id) => Array(count).fill(id));

function legal(rules, state) {
  const moves = new Int32Array(rules.maxMoves);
  const count = rules.legalMoves(state, moves);
  return new Map(Array.from(moves.subarray(0, count), (move) => [rules.moveText(state, move), move]));
}

/** All that an agent is handed for its decision, with the rules reduced to what they were made from. */
function handedOver(guesser, rules, state) {
  const sample = new Int32Array(rules.size);
  rules.sample(state, 0, new Random('first'), sample);
  const guessed = guesser.guess(sample);
  const world = new Int32Array(guesser.rules.size);
  guesser.rules.sample(guessed, 0, new Random('second'), world);
  const { catalog, faces } = guesser.rules.seating;
  return {
    cards: String([catalog.faces, faces].map((list) => list.map(({ definition }) => definition.id))),
    moves: [...legal(guesser.rules, guessed)],
    view: guesser.rules.view(guessed, 0),
    world: String(world),
  };
}

/** These come early in a catalog, count things over a phase, and change how other cards compile. */
const OTHER_UNSEEN = ids('SOR_031', 'SOR_051', 'LOF_197', 'ASH_094');

/** Two tables whose second lists agree in the cards that the first `length` moves of one game draw, and in no other. */
async function twinGames(length) {
  const decks = [
    {
      name: 'own',
      leaders: ['SOR_005'],
      base: 'SOR_029',
      cards: copies(6, 'SOR_062', 'Rebel Pathfinder', 'Surprise Strike'),
    },
    {
      name: 'other',
      leaders: ['SOR_010'],
      base: 'SOR_023',
      cards: copies(8, 'Snowtrooper Lieutenant', 'TIE/ln Fighter', 'Death Trooper'),
    },
  ];
  const options = { initiative: 'first', maxRounds: 100, room: 1, lists: 'closed' };
  const begin = async (seated) => {
    const rules = await createRules({
      game: 'unlimited',
      options,
      decks: seated,
      content: contentFor(pool, seated, closedLists),
    });
    return { rules, state: new Int32Array(rules.size), guesser: await loadGuesser(rules) };
  };
  const first = await begin(decks);
  const [texts, random] = [[], new Random('moves')];
  first.rules.setUp(first.state, 'deal');
  while (texts.length < length) {
    const moves = [...legal(first.rules, first.state)].filter(
      ([text]) => !/^(pass|take|mulligan|resource no)/.test(text),
    );
    const [text, move] = moves[random.below(moves.length)] ?? [...legal(first.rules, first.state)][0];
    texts.push(text);
    first.rules.step(first.state, move);
  }
  const slots = Array.from(first.rules.seating.seats[1].deck, (card, at) => ({
    id: workspace.seen[card] === 0 ? OTHER_UNSEEN[at % OTHER_UNSEEN.length] : decks[1].cards[at],
  }));
  const sorted = slots.toSorted((a, b) => a.id.localeCompare(b.id));
  const second = await begin([decks[0], { ...decks[1], cards: sorted.map(({ id }) => id) }]);
  // The same shuffle then deals the same cards, though under other ids.
  const { deck } = second.rules.seating.seats[1];
  deck.set(slots.map((slot) => deck[0] + sorted.indexOf(slot)));
  for (const { rules, state } of [first, second]) rules.setUp(state, 'deal');
  return { games: [first, second], texts };
}

describe('no peeking with closed lists', () => {
  test('two true lists that agree on what was seen hand over the same table, and get the same moves', async () => {
    const { games, texts } = await twinGames(45);
    const [first, second] = games;
    expect(second.rules.seating.catalog.tallies.length).toBeGreaterThan(first.rules.seating.catalog.tallies.length);
    const specs = ['fast', 'heuristic', 'neural:iterations=4'];
    const agents = await Promise.all(
      games.map(({ rules }) => Promise.all(specs.map(async (spec) => createAgent(await resolveAgent(spec), rules)))),
    );
    let decisions = 0;
    for (const text of texts) {
      if (first.rules.actor(first.state) === 0) {
        const [one, other] = games.map(({ guesser, rules, state }) => handedOver(guesser, rules, state));
        expect(other).toEqual(one);
        expect(one.view).toEqual(first.rules.view(first.state, 0));
        if (decisions++ % 10 === 9) {
          const [thoughts, otherThoughts] = games.map(({ rules, state }, game) =>
            agents[game].map((agent) => {
              const decision = new GuardedDecision(rules, new Random('agent'));
              decision.pose(state);
              return [decision.moveText(agent.choose(decision)), agent.weighed?.().map(({ value }) => value)];
            }),
          );
          expect(otherThoughts).toEqual(thoughts);
        }
      }
      for (const { rules, state } of games) rules.step(state, legal(rules, state).get(text));
    }
    expect(decisions).toBeGreaterThan(19);
    expect(texts.join()).toMatch(/play Snowtrooper Lieutenant/);
  });

  async function afterNaming(unseen, name) {
    const players = [
      { leaders: ['SOR_005'], base: 'SOR_029', resources: 9, hand: ['SOR_062', 'Rebel Pathfinder'] },
      { leaders: ['SOR_010'], base: 'SOR_023', resources: 6, deck: [unseen], discard: ['Death Trooper'] },
    ];
    const moves = [
      { move: 'play Regional Governor' },
      ...(name === undefined ? [] : [{ move: `name ${name}` }, 'pass']),
    ];
    const { rules, state } = playUnlimitedPosition(
      { game: 'unlimited', players, moves },
      { pool, placeOf: () => '', closedLists },
    );
    return { rules, state, guesser: await loadGuesser(rules) };
  }

  test('the names on offer are those of the guess, and naming a card does not tell whether it is there', async () => {
    const { rules, state, guesser } = await afterNaming('Wampa');
    const offered = [...legal(guesser.rules, guesser.guess(state)).keys()];
    expect([offered.includes('name Death Trooper'), offered.includes('name Wampa')]).toEqual([true, false]);
    const guessedOnly = offered.find((text) => !legal(rules, state).has(text));
    expect(rules.moveText(state, guesser.substitute(state, guessedOnly))).toBe('name a card that is in no deck');
    const [hit, miss, seen] = await Promise.all(
      [
        ['Wampa', 'Wampa'],
        ['AT-ST', 'a card that is in no deck'],
        ['AT-ST', 'Death Trooper'],
      ].map(async (given) => {
        const game = await afterNaming(...given);
        return handedOver(game.guesser, game.rules, game.state);
      }),
    );
    expect(hit).toEqual(miss);
    expect(seen.world).not.toBe(miss.world);
  });
});

describe('a position at the guessed table', () => {
  /** Makes `before` with the true lists, and `after` with p1's guess, which numbers every card and ability anew. */
  async function playedAcross(own, other, before, after) {
    const players = [
      { leaders: ['SOR_005'], base: 'SOR_029', resources: 20, ...own },
      { leaders: ['SOR_010'], base: 'SOR_023', ...other },
    ];
    const position = { game: 'unlimited', players, moves: before.map((move) => ({ move })) };
    const { rules, state } = playUnlimitedPosition(position, { pool, placeOf: () => '', closedLists });
    const guesser = await loadGuesser(rules);
    const guessed = guesser.guess(state);
    for (const pattern of after) {
      const moves = legal(guesser.rules, guessed);
      expect([...moves.keys()].join('\n')).toMatch(pattern);
      guesser.rules.step(guessed, [...moves].find(([text]) => pattern.test(text))[1]);
    }
    return { ...guesser.rules.view(guessed, 0), moves: [...legal(guesser.rules, guessed).keys()] };
  }

  test('keeps what a known card has counted this phase', async () => {
    const own = { hand: ['SOR_051'], units: ['Rebel Pathfinder'] };
    const attack = 'attack p2 Wampa with p1 Rebel Pathfinder';
    // The unseen card counts something else, which the true table keeps first.
    const other = {
      units: [{ card: 'Wampa', upgrades: ['Experience'] }],
      resources: 2,
      hand: ['Daring Raid'],
      deck: ['ASH_093'],
    };
    const { players } = await playedAcross(own, other, [attack, 'take initiative'], [/^play Luke/]);
    // A friendly unit was defeated, so Luke gives -6/-6 and not -3/-3.
    expect(players[1].units).toEqual([]);
  });

  test('keeps the ability that is to be used again', async () => {
    const own = { leaders: ['JTL_002'], hand: ['Vanquish'], units: ['SOR_145'] };
    const before = ['play Vanquish', 'choose the first effect'];
    const { players } = await playedAcross(own, {}, before, [/^choose to/, /^choose the first effect/]);
    expect(players[1].base.damage).toBe(3 + 3);
  });

  test('keeps which abilities have been used already', async () => {
    const own = { hand: ['LAW_256'], units: ['LAW_055', 'LAW_045'] };
    const { moves } = await playedAcross(
      own,
      {},
      ['play Fire Across the Galaxy', 'apply p1 Chopper | Spectre Three'],
      [],
    );
    expect(moves).toEqual(['apply p1 Zeb Orrelios | Spectre Four', 'stop using abilities']);
  });
});

test('a run with a folder of likely lists resumes and replays once the folder is gone', async () => {
  const [folder, out] = [scratch('lists'), scratch()];
  mkdirSync(folder);
  copyFileSync(bundledDeckPath('sor-vader'), join(folder, 'vader.txt'));
  const options = {
    game: `unlimited:lists=${folder},maxRounds=2`,
    decks: ['sor-luke', 'sor-vader'],
    agents: ['heuristic'],
    keepMoves: 0,
  };
  const whole = await play({ ...options, games: 4 });
  expect(whole).toMatchObject({
    failed: 0,
    notices: expect.arrayContaining([expect.stringMatching(/^Lists are closed/)]),
  });
  await play({ ...options, games: 2, out });
  rmSync(folder, { recursive: true });
  expect(await resume(out, { games: 4, ...inline() })).toMatchObject({
    digest: whole.digest,
    decisions: whole.decisions,
  });
  expect(await replay(out, { game: 3 })).toMatchObject({ divergence: null });
  await expect(play(options)).rejects.toThrow(/lists must be open, closed or a folder/);
});
