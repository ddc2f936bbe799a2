import type { Agent, Decision } from '../../agents/agent.js';

/** The agent, but for one move a game: the first time that a move with this text is open to it, it makes that. */
export function withScriptedMove(agent: Agent, text: string): Agent {
  let isDue = true;
  return {
    startGame(player: number): void {
      isDue = true;
      agent.startGame?.(player);
    },
    choose(decision: Decision): number {
      const open = isDue ? decision.moves.subarray(0, decision.moveCount) : undefined;
      const scripted = open?.find((move) => decision.moveText(move) === text);
      if (scripted !== undefined) isDue = false;
      // It thinks either way, so that a replay can show what it would have done.
      const own = agent.choose(decision);
      return scripted ?? own;
    },
    get simulations(): number | undefined {
      return agent.simulations;
    },
    endGame: agent.endGame?.bind(agent),
    weighed: agent.weighed?.bind(agent),
    close: () => agent.close?.(),
  };
}
