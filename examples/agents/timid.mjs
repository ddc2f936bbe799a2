// An Unlimited agent with a planted weakness, for `kessel exploit` to find. It plays as `fast` does, but passes whenever its
// opponent holds six cards or more, which ordinary play seldom does.
import { createAgent } from 'kessel';

const FEARED_HAND = 6;

export default {
  async create(context) {
    const fast = await createAgent('fast', context);
    return {
      choose(decision) {
        const { phase, players } = decision.view();
        const isAfraid = phase === 'action' && players[1 - decision.player].hand.length >= FEARED_HAND;
        const moves = decision.moves.subarray(0, isAfraid ? decision.moveCount : 0);
        return moves.find((move) => decision.moveText(move) === 'pass') ?? fast.choose(decision);
      },
    };
  },
};
