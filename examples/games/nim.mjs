// Take one to three counters; whoever takes the last one wins.
const LEFT = 0;
const PLAYER = 1;
const GAME_OVER = -2;

export default {
  name: 'nim',
  options: { counters: { type: 'integer', default: 10, min: 1, summary: 'Counters in the heap' } },
  create: ({ options }) => ({
    name: 'nim',
    players: 2,
    size: 2,
    maxMoves: 3,
    hiddenInformation: false,
    setUp(state) {
      state[LEFT] = options.counters;
      state[PLAYER] = 0;
    },
    actor: (state) => (state[LEFT] === 0 ? GAME_OVER : state[PLAYER]),
    legalMoves(state, moves) {
      const count = Math.min(3, state[LEFT]);
      for (let index = 0; index < count; index++) moves[index] = index + 1;
      return count;
    },
    step(state, move, observer) {
      observer?.({ kind: 'take', player: state[PLAYER], text: `p${state[PLAYER] + 1} takes ${move}.` });
      state[LEFT] -= move;
      state[PLAYER] = 1 - state[PLAYER];
    },
    scores(state, scores) {
      scores[state[PLAYER]] = 0;
      scores[1 - state[PLAYER]] = 1;
    },
    unfinished: () => false,
    view: (state) => ({ left: state[LEFT] }),
    sample: (state, _player, _random, into) => into.set(state),
    moveText: (_state, move) => `take ${move}`,
  }),
};
