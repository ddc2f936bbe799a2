// Plays the first games of each case with the TypeScript library, as docs/python.md says that an environment does.
import { createAgent, loadFeatures, loadGame, Random } from '../../dist/index.js';

function describe(features, state) {
  const { positionSize, moveSize } = features.layout;
  const [struct, moves] = [state.toStruct(), Int32Array.from(state.legalMoves())];
  const [position, rows] = [new Float32Array(positionSize), new Float32Array(moves.length * moveSize)];
  features.position(struct, state.player, position);
  features.moves(struct, moves, moves.length, rows);
  return { position: [...position], rows: [...rows], texts: state.legalMoves().map((move) => state.moveText(move)) };
}

function playEpisode({ game, features, agent }, deal, seat) {
  const streams = Array.from({ length: game.players }, (_, player) => new Random(`${deal}/agents/${player}`));
  const learner = new Random(`${deal}/learner`);
  const choices = [];
  let state = game.start(deal);
  while (!state.isOver) {
    const { player } = state;
    const moves = state.legalMoves();
    if (moves.length === 1) state = state.apply(moves[0]);
    else if (agent !== null && player !== seat) state = state.apply(agent.ask(state, streams[player]).move);
    else {
      const action = learner.below(moves.length);
      const [real, redealt] = [state, state.sample(`${deal}/${choices.length}`)].map((one) => describe(features, one));
      choices.push({ player, action, real, redealt });
      state = state.apply(moves[action]);
    }
  }
  return { choices, scores: [...state.scores()], unfinished: state.isUnfinished };
}

const { cases, seed, size, games } = JSON.parse(process.argv[2]);
const played = [];
for (const { game: spec, decks, opponent, hints } of cases) {
  const game = await loadGame(spec, { decks });
  const agent = opponent === null ? null : await createAgent(opponent, game);
  const table = { game, agent, features: await loadFeatures(game, { hints }) };
  const seatIn = (number) => ((number % size) + Math.floor(number / size)) % game.players;
  played.push(Array.from({ length: games }, (_, number) => playEpisode(table, `${seed}/${number}`, seatIn(number))));
}
process.stdout.write(JSON.stringify(played));
