// A user's project, which `.ci/install` compiles and runs against each installed package.
import {
  createAgent,
  type Game,
  type GameDescriptor,
  InputError,
  loadGame,
  type MatchSummary,
  match,
  openRun,
  Random,
  type State,
  searchAgent,
} from 'kessel';

function expect(holds: boolean, claim: string): void {
  if (!holds) throw new Error(`It is not true that ${claim}.`);
}

const decks = ['sor-luke', 'sor-vader'];
const game: Game = await loadGame('unlimited', { decks });
const start: State = game.start('a seed');
const [move] = start.legalMoves();
expect(move !== undefined && start.apply(move) !== start, 'a move gives a new state');

const summary: MatchSummary = await match({ game: 'unlimited', agents: ['random'], decks, games: 4, out: 'match' });
expect(summary.games === 4 && summary.failed === 0, 'four games were played');
const { games } = await openRun(summary.folder);
expect(games.numRows() === 4, 'the log has four games');

const { move: advised } = (await createAgent('fast', game)).ask(start, new Random('a stream'));
expect(start.legalMoves().includes(advised), 'an agent gives a legal move');

const objects = await match({
  game: 'pig:goal=10',
  agents: [{ name: 'first', choose: ({ moves }) => moves[0] ?? 0 }, { create: (context) => searchAgent(context) }],
  games: 2,
  out: 'objects',
});
expect(objects.entrants[0]?.agent === 'first' && objects.forfeited === 0, 'agent objects play');

// These compile only while the declarations resolve: a missing one would turn its types into `any`.
// @ts-expect-error A match needs agents.
const refusal: unknown = await match({ game: 'pig' }).catch((error: unknown) => error);
expect(refusal instanceof InputError, 'bad input is an InputError');
// @ts-expect-error A game's knowledge is an object.
({ knowledge: () => 1 }) satisfies Partial<GameDescriptor>;
// @ts-expect-error The table is arquero's.
games.noSuchVerb;
// @ts-expect-error A score is a number.
summary.entrants[0]?.score?.toUpperCase;
