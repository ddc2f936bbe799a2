import { execFileSync } from 'node:child_process';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { GuardedDecision } from '../../../agents/decision.js';
import { Program } from '../../../agents/external/program.js';
import { createAgent, resolveAgent } from '../../../agents/registry.js';
import { PACKAGE_ROOT } from '../../../datasets/package-root.js';
import { Random } from '../../../engine/core/random.js';
import { loadFeatures, loadGame } from '../../../index.js';
import { GAME_CASES } from '../../conformance/games.js';
import { AUCTION, BIDDER, inline, play, scratch } from '../../experiments/run/support.js';

// The interpreter itself, since a version manager's wrapper can take longer to start than Python does.
const PYTHON = execFileSync('python3', ['-c', 'import sys; print(sys.executable)'], { encoding: 'utf8' }).trim();
const python = (file, rest = '') => `external:command="${PYTHON}" -S "${join(PACKAGE_ROOT, file)}" ${rest}`;
const example = (playouts) => python('examples/agents/playouts.py', playouts);
const faulty = (rest) => python('tests/agents/external/fixtures/faulty.py', rest);
const wanting = (words) => python('tests/agents/external/fixtures/wanting.py', words);

function playAndClose(options) {
  const { executor } = inline();
  return play({ ...options, executor }).finally(() => executor.close());
}

const oneOfEachGame = [...new Map(GAME_CASES.map((game) => [game.spec.split(':')[0], game])).values()];
const withHiddenCards = [];
for (const { spec, decks } of oneOfEachGame) {
  const game = await loadGame(spec, { decks });
  if (game.rules.hiddenInformation) withHiddenCards.push([game.name, game]);
}

test.each(withHiddenCards)(
  'what the Python agent is sent in %s does not depend on the hidden cards',
  async (_, game) => {
    const agent = await createAgent(await resolveAgent(example(1)), game.rules);
    const ask = vi.spyOn(Program.prototype, 'ask');
    onTestFinished(() => {
      ask.mockRestore();
      agent.close();
    });
    const converse = (state) => {
      const decision = new GuardedDecision(game.rules, new Random('one seed'));
      decision.pose(state.toStruct());
      agent.startGame(state.player);
      ask.mockClear();
      return { move: agent.choose(decision), sent: ask.mock.calls.map(([line]) => JSON.parse(line)) };
    };
    let state = game.start('a deal');
    for (let asked = 0; !state.isOver && asked < 20; ) {
      let [move] = state.legalMoves();
      if (state.legalMoves().length > 1) {
        const real = converse(state);
        expect(real.sent.map(({ type }) => type)).toEqual(['move', 'playouts']);
        expect(real.sent[0].view).toEqual(JSON.parse(JSON.stringify(state.view(state.player))));
        expect(converse(state.sample(`other cards ${asked++}`))).toEqual(real);
        ({ move } = real);
      }
      state = state.apply(move);
    }
    expect(ask).toHaveBeenCalled();
  },
);

test('playouts value a move for the player who asks, and count as simulations', async () => {
  // Against a bid of 1, only the best bid, 2, wins.
  const summary = await playAndClose({ game: AUCTION, agents: [example(30), `${BIDDER}:bid=1`], games: 6 });
  expect(summary.entrants[0].score).toBe(1);
  expect(summary.effort[0]).toMatchObject({ choices: 6, simulations: 6 * 3 * 30 });
});

test.each([
  ['crash', /exited with code 1.*lost its nerve/s],
  ['illegal', /illegal move "bid 9"/],
  ['chatter', /wrote "thinking" where/],
  ['greedy', /more than 100000 playouts/],
])('a program that commits the fault "%s" forfeits that game alone', async (fault, reason) => {
  const summary = await playAndClose({ game: AUCTION, agents: [faulty(fault), `${BIDDER}:bid=0`], games: 4 });
  expect(summary).toMatchObject({ games: 4, failed: 0, forfeited: 2 });
  expect(summary.entrants[0]).toMatchObject({ forfeits: 2, score: 0.5 });
  expect(summary.incidents.map(({ error }) => error)).toEqual([0, 1].map(() => expect.stringMatching(reason)));
});

test('a program that hangs forfeits, and is killed', async () => {
  const pidFile = scratch('pid');
  const summary = await playAndClose({
    game: AUCTION,
    agents: [faulty(`hang "${pidFile}",timeout=1`), `${BIDDER}:bid=0`],
    games: 2,
  });
  expect(summary.incidents).toMatchObject([{ game: 0, entrant: 0, error: expect.stringContaining('within 1 s') }]);
  expect(summary.entrants[0].score).toBe(0.5);
  const pid = Number(readFileSync(pidFile, 'utf8'));
  await vi.waitFor(() => expect(() => process.kill(pid, 0)).toThrow('ESRCH'), 20_000);
});

test.each([
  ['external', /needs a command/],
  ['external:command=python3 "open', /never closed/],
  ['external:command=kessel-no-such-program', /could not be started/],
  ['external:command=python3 no-such-file.py', /exited with code 2.*no-such-file/s],
  [join(PACKAGE_ROOT, 'examples/agents/playouts.py'), /Run it as "external:command=python3/],
])('%s is bad input', async (agent, message) => {
  await expect(playAndClose({ agents: [agent] })).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(message),
  });
});

function watchMessages() {
  const ask = vi.spyOn(Program.prototype, 'ask');
  onTestFinished(() => ask.mockRestore());
  return (wanted) => ask.mock.calls.map(([line]) => JSON.parse(line)).filter(({ type }) => type === wanted);
}

/** The program bids 2 and its opponent 1, so it wins from each seat. */
const playAuction = (words) => playAndClose({ game: AUCTION, agents: [wanting(words), `${BIDDER}:bid=1`], games: 2 });

test('a program that wants the end is told its seat and the scores', async () => {
  const sent = watchMessages();
  await playAuction('end');
  expect(sent('end')).toEqual([
    { type: 'end', player: 0, score: 1, scores: [1, 0] },
    { type: 'end', player: 1, score: 1, scores: [0, 1] },
  ]);
  expect(sent('move').map((message) => 'features' in message)).toEqual([false, false]);
});

test('a wrong answer to the end forfeits the game', async () => {
  expect((await playAuction('end sulk')).entrants[0]).toMatchObject({ forfeits: 2, score: 0 });
});

test('an unknown want is bad input', async () => {
  await expect(playAuction('feature')).rejects.toMatchObject({
    name: 'InputError',
    message: expect.stringMatching(/"feature".*features, hints, end/),
  });
});

test.each(['features', 'hints'])('a program that wants %s gets them, and its stream is unchanged', async (want) => {
  const game = await loadGame('duels:variant=quick');
  const agent = await createAgent(await resolveAgent(wanting(want)), game.rules);
  onTestFinished(() => agent.close());
  const sent = watchMessages();
  const [stream, twin] = [new Random('a seed'), new Random('a seed')];
  const decision = new GuardedDecision(game.rules, stream);
  decision.pose(game.start('a deal').toStruct());
  agent.choose(decision);
  const [{ features, moves, seed }] = sent('move');
  const { layout, hints } = await loadFeatures(game);
  expect(features.layout).toEqual(layout);
  expect(features.position).toHaveLength(layout.positionSize);
  // The first three inputs of a move say whether it plays one, two or three cards.
  expect(features.moves.map((row) => row.indexOf(1) + 1)).toEqual(moves.map((text) => text.split(' + ').length));
  expect(features.moves.some((row) => row[hints.move] !== 0)).toBe(want === 'hints');
  expect([seed, stream.bits()]).toEqual([twin.bits() >>> 0, twin.bits()]);
});
