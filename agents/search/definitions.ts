import { InputError } from '../../engine/core/errors.js';
import type { OptionTable } from '../../engine/core/spec.js';
import type { Agent, AgentContext, AgentDefinition } from '../agent.js';
import { policyOf } from '../policy.js';
import { Rollout, type RolloutSettings } from './leaf.js';
import { type Budget, SearchAgent, type SearchParts } from './search-agent.js';
import { EvenShares, Ucb1 } from './tree-policy.js';
import { FixedWorlds, FreshWorlds } from './worlds.js';

const DEFAULT_ITERATIONS = 1000;
/** For scores from 0 to 1. */
const DEFAULT_EXPLORATION = 0.7;
/** A new node tries every move, good or bad, so until it has many visits it plays worse than a heuristic rollout. */
const GUIDED_EXPAND = 50;

export const BUDGET_OPTIONS: OptionTable = {
  iterations: {
    type: 'integer',
    min: 1,
    max: 1e9,
    summary: `Simulations for each move (${DEFAULT_ITERATIONS} unless ms is given)`,
  },
  ms: { type: 'number', min: 0.01, max: 600_000, summary: 'Milliseconds for each move; results then vary by machine' },
};

export const ROLLOUT_OPTIONS: OptionTable = {
  ...BUDGET_OPTIONS,
  rollout: { type: 'choice', choices: ['random', 'heuristic'], summary: 'How rollouts are played (default: by game)' },
  epsilon: { type: 'number', min: 0, max: 1, summary: "Share of a heuristic rollout's moves made at random" },
  depth: {
    type: 'integer',
    min: 0,
    max: 1e9,
    summary: "Moves after which a rollout is scored by the game's evaluation (default: by game)",
  },
};

const TREE_OPTIONS: OptionTable = {
  ...ROLLOUT_OPTIONS,
  exploration: { type: 'number', min: 0, max: 100, summary: 'The UCB1 constant (default: by game)' },
  expand: {
    type: 'integer',
    min: 1,
    max: 1e9,
    summary: 'Rollouts from a move before the tree grows past it (default: by game)',
  },
};

export function budgetOf({ options: { iterations, ms } }: AgentContext): Budget {
  const unlimited = Number.POSITIVE_INFINITY;
  return {
    iterations: Number(iterations ?? (ms === undefined ? DEFAULT_ITERATIONS : unlimited)),
    ms: Number(ms ?? unlimited),
  };
}

function cutOf({ rules, options, knowledge }: AgentContext): RolloutSettings['cut'] {
  const depth = options.depth ?? knowledge.searchDefaults?.depth;
  if (depth === undefined) return undefined;
  if (knowledge.evaluate === undefined) {
    throw new InputError(
      `The option "depth" scores a rollout by the game's evaluation, and ${rules.name} has none. Leave "depth" out.`,
    );
  }
  return { depth: Number(depth), evaluate: knowledge.evaluate.bind(knowledge) };
}

function isGuided({ options, knowledge }: AgentContext): boolean {
  return (options.rollout ?? knowledge.searchDefaults?.rollout) === 'heuristic';
}

export function rolloutOf(context: AgentContext): Rollout {
  const { rules, options, knowledge } = context;
  const guided = isGuided(context);
  if (!guided && options.epsilon !== undefined) {
    throw new InputError('The option "epsilon" applies only to heuristic rollouts. Add rollout=heuristic.');
  }
  return new Rollout(rules, {
    policy: guided ? policyOf(rules, knowledge) : undefined,
    epsilon: Number(options.epsilon ?? knowledge.searchDefaults?.epsilon ?? 0),
    cut: cutOf(context),
  });
}

/** ISMCTS, with any of its parts replaced. It reads the options of `ismcts` from the context. */
export function searchAgent(context: AgentContext, parts: Partial<SearchParts> = {}): Agent {
  const { rules, options, knowledge } = context;
  const exploration = Number(options.exploration ?? knowledge.searchDefaults?.exploration ?? DEFAULT_EXPLORATION);
  return new SearchAgent(rules, {
    selection: new Ucb1(exploration),
    expandAfter: Number(options.expand ?? knowledge.searchDefaults?.expand ?? (isGuided(context) ? GUIDED_EXPAND : 1)),
    worlds: new FreshWorlds(),
    budget: budgetOf(context),
    ...parts,
    leaf: parts.leaf ?? rolloutOf(context),
  });
}

export const flat: AgentDefinition = {
  name: 'flat',
  summary: 'Flat Monte Carlo: an equal number of rollouts after each move, with no tree.',
  options: ROLLOUT_OPTIONS,
  create: (context: AgentContext): Agent => searchAgent(context, { selection: new EvenShares(), treeDepth: 1 }),
};

export const uct: AgentDefinition = {
  name: 'uct',
  summary: 'Monte Carlo tree search, for games with no hidden information.',
  options: TREE_OPTIONS,
  create(context: AgentContext): Agent {
    const { name, hiddenInformation } = context.rules;
    if (!hiddenInformation) return searchAgent(context);
    throw new InputError(`Agent "uct" cannot play ${name}, which has hidden information. Use "ismcts" or "pimc".`);
  },
};

export const pimc: AgentDefinition = {
  name: 'pimc',
  summary: 'Determinised UCT: a separate tree for each of several guesses at the hidden cards.',
  options: {
    ...TREE_OPTIONS,
    worlds: { type: 'integer', default: 10, min: 1, max: 1e6, summary: 'Most guesses that share the budget' },
  },
  create: (context: AgentContext): Agent =>
    searchAgent(context, { worlds: new FixedWorlds(context.rules, Number(context.options.worlds)) }),
};

export const ismcts: AgentDefinition = {
  name: 'ismcts',
  summary: 'Information set tree search: a new guess at the hidden cards in every iteration.',
  options: TREE_OPTIONS,
  create: (context: AgentContext): Agent => searchAgent(context),
};

/** The same search as `ismcts`. It differs in the samples that it is given. */
export const oracle: AgentDefinition = {
  ...ismcts,
  name: 'oracle',
  summary: 'Tree search that cheats: it sees every hidden card, though not the dice and shuffles to come.',
  seesEverything: true,
};
