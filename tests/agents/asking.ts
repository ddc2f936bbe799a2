import { GuardedDecision } from '../../agents/decision.js';
import { loadKnowledge } from '../../agents/load-knowledge.js';
import { AGENTS, innerMaker } from '../../agents/registry.js';
import { Random } from '../../engine/core/random.js';
import { parseSpec, readOptions } from '../../engine/core/spec.js';
import { Game } from '../../engine/core/state.js';
import { GAMES } from '../../games/registry.js';

export async function rulesOf(specText) {
  const { name, options } = parseSpec(specText);
  const definition = await GAMES[name]();
  return definition.create({
    game: name,
    options: readOptions(name, definition.options, options),
    decks: [],
    content: null,
  });
}

export function positionAfter(rules, moves) {
  return moves.reduce((state, move) => state.apply(move), new Game(rules).start('deal')).toStruct();
}

/** An agent, as a function from a position and a seed to what it thinks there. */
export async function adviser(specText, rules, knowledge) {
  const { name, options } = parseSpec(specText);
  const definition = await AGENTS[name]();
  const agent = await definition.create({
    rules,
    options: readOptions(name, definition.options, options),
    knowledge: knowledge ?? (await loadKnowledge(rules)),
    createInner: innerMaker(rules),
  });
  const decision = new GuardedDecision(rules, new Random(''), definition.seesEverything);
  return (struct = positionAfter(rules, []), seed = 'seed') => {
    decision.random.reseed(seed);
    decision.pose(struct);
    const move = decision.moveText(agent.choose(decision));
    const weighed = (agent.weighed?.() ?? []).map((entry) => ({ ...entry, move: decision.moveText(entry.move) }));
    const values = Object.fromEntries(weighed.map((entry) => [entry.move, entry.value]));
    return { move, weighed, values, simulations: agent.simulations };
  };
}

export async function ask(specText, rules, struct, knowledge) {
  return (await adviser(specText, rules, knowledge))(struct);
}
