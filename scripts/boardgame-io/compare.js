// Simulations a CPU second on Connect Four: boardgame.io's MCTSBot beside Kessel's `uct`. After `npm ci`:
//   npm install --prefix scripts/boardgame-io --ignore-scripts
//   node scripts/boardgame-io/compare.js [SECONDS]
import { createRequire } from 'node:module';
import { bench } from '../../dist/index.js';

// boardgame.io checks every move's state in development, which no one who wants speed would leave on.
process.env.NODE_ENV = 'production';
const require = createRequire(import.meta.url);
const { MCTSBot } = require('boardgame.io/ai');
const { Client } = require('boardgame.io/client');

const [COLUMNS, ROWS] = [7, 6];
/** At 10,000, the budget of the `uct` beside it, one game would take minutes. */
const ITERATIONS = 200;
const DIRECTIONS = [
  [0, 1],
  [1, 0],
  [1, 1],
  [1, -1],
];

/** Whether the top disc of this column is in a line of four. */
function makesFour(columns, column) {
  const row = columns[column].length - 1;
  const run = (across, up) => {
    let length = 1;
    while (columns[column + across * length]?.[row + up * length] === columns[column][row]) length++;
    return length - 1;
  };
  return DIRECTIONS.some(([across, up]) => run(across, up) + run(-across, -up) >= 3);
}

function openColumns({ columns }) {
  return columns.flatMap((discs, column) => (discs.length < ROWS ? [{ move: 'drop', args: [column] }] : []));
}

const connectFour = {
  setup: () => ({ columns: Array.from({ length: COLUMNS }, () => []), last: null }),
  disableUndo: true,
  turn: { minMoves: 1, maxMoves: 1 },
  moves: {
    drop({ G, playerID }, column) {
      G.columns[column].push(playerID);
      G.last = column;
    },
  },
  endIf({ G }) {
    if (G.last !== null && makesFour(G.columns, G.last)) return { winner: G.columns[G.last].at(-1) };
    return G.columns.every((discs) => discs.length === ROWS) ? { draw: true } : undefined;
  },
};

function cpuSeconds() {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1e6;
}

/** Whole games of the bot against random moves, as `kessel bench` plays them. */
async function simulationsPerSecond(seconds) {
  const settings = { game: connectFour, enumerate: openColumns, iterations: ITERATIONS, playoutDepth: COLUMNS * ROWS };
  const bot = new MCTSBot({ ...settings, seed: 1 });
  const began = cpuSeconds();
  let simulations = 0;
  for (let game = 0; cpuSeconds() - began < seconds; game++) {
    const client = Client({ game: connectFour, debug: false });
    for (let state = client.store.getState(); !state.ctx.gameover; state = client.store.getState()) {
      if (state.ctx.currentPlayer === String(game % 2)) {
        const { action, metadata } = await bot.play(state, state.ctx.currentPlayer);
        simulations += metadata.visits;
        client.moves.drop(...action.payload.args);
      } else client.moves.drop(...bot.random(openColumns(state.G)).args);
    }
  }
  return simulations / (cpuSeconds() - began);
}

const seconds = Number(process.argv[2] ?? 10);
if (!(seconds > 0 && seconds <= 600)) {
  console.error('Give the CPU seconds for each measurement, above 0 and at most 600.');
  process.exit(2);
}
const [ours] = (await bench({ games: ['connect-four'], seconds })).games;
await simulationsPerSecond(seconds / 4);
const theirs = await simulationsPerSecond(seconds);
const count = (value) => Math.round(value).toLocaleString('en-US');
console.log(`Connect Four, simulations a CPU second, Node ${process.version}`);
console.log(`Kessel ${ours.search}: ${count(ours.simulationsPerSecond)}`);
console.log(
  `boardgame.io ${require('boardgame.io/package.json').version} MCTSBot, ${ITERATIONS} iterations: ${count(theirs)}`,
);
console.log(`Kessel makes ${count(ours.simulationsPerSecond / theirs)} times as many.`);
