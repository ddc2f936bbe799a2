// Every kind of interval that Kessel prints, against seeded simulations with a known truth.
import { it } from 'vitest';
import { influenceOf } from '../../../experiments/games/duels/measures.js';
import { meanGivenAway } from '../../../experiments/games/twin-stars/findings.js';
import { cardEffects } from '../../../experiments/games/unlimited/lab/card-effects.js';
import { AdjustedMean } from '../../../experiments/games/unlimited/lab/luck/luck.js';
import { meanActions } from '../../../experiments/games/unlimited/twin-suns/counters.js';
import { FITS, FittedShiftTally } from '../../../experiments/kinds/what-if/fits.js';
import { DealMean } from '../../../experiments/run/shift.js';
import { fitRatings } from '../../../experiments/statistics/bradley-terry.js';
import { estimateElo } from '../../../experiments/statistics/elo.js';
import {
  addBlock,
  blockInterval,
  differenceInterval,
  emptyBlockSums,
  studentInterval,
} from '../../../experiments/statistics/intervals.js';
import { isPrecise, SequentialTest } from '../../../experiments/statistics/sequential.js';
import { summariseContest } from '../../../experiments/training/contest.js';
import {
  BLOCKS,
  binomial,
  covers,
  expectCoverage,
  grid,
  multinomial,
  SCORES,
  SHAPES,
  sumsOf,
  winChances,
} from './coverage.js';
import { addGame, emptyResults } from './simulate.js';

const FEW_SCORES = [0.01, 0.05, 0.2, 0.5, 0.9, 0.98];
const FEW_BLOCKS = [25, 100, 500];
const PAIRS = SHAPES.filter(([size]) => size === 2);

const eloOf = (score) => 400 * Math.log10(score / (1 - score));
const drawOne = (random, chances) => {
  let [at, left] = [0, random.float()];
  while (at < chances.length - 1 && left >= chances[at]) left -= chances[at++];
  return at;
};
const coverage = (name, cases, trials, trialOf) => it(name, () => expectCoverage(name, cases, trials, trialOf));

coverage('a score', grid({ score: SCORES, blocks: BLOCKS, shape: SHAPES }), 300, ({ score, blocks, shape }) => {
  const chances = winChances(score, shape);
  return (random) => covers(blockInterval(sumsOf(multinomial(random, blocks, chances), shape[0])), score);
});

// A sound network's luck is the change in the true chance. A spoilt one's is noise, here as wide as a score can be.
coverage(
  'a score less its luck',
  grid({ score: FEW_SCORES, blocks: FEW_BLOCKS, noise: [0, 0.1, 1] }),
  100,
  ({ score, blocks, noise }) =>
    (random) => {
      const mean = new AdjustedMean();
      for (let game = 0; game < 2 * blocks; game++) {
        const luck = (2 * random.float() - 1) * Math.min(score, 1 - score);
        const seen = noise === 0 ? luck : noise * (2 * random.float() - 1);
        mean.add(game >> 1, Number(random.float() < score + luck) - seen, 0.25);
      }
      return covers(mean.rate().interval, score);
    },
);

coverage(
  'a score against a weighted field',
  grid({ score: FEW_SCORES, blocks: FEW_BLOCKS, shape: PAIRS }),
  100,
  ({ score, blocks, shape }) => {
    const lean = 0.2 * Math.min(score, 1 - score);
    // The leans average zero under the weights.
    const opponents = [
      [8, -1],
      [4, 1],
      [2, 0],
      [1, 2],
      [1, 2],
    ].map(([weight, leans]) => ({ weight, chances: winChances(score + leans * lean, shape) }));
    return (random) => {
      const mean = new DealMean();
      for (let deal = 0; deal < blocks; deal++) {
        const { weight, chances } = opponents[deal % opponents.length];
        mean.add(deal, drawOne(random, chances) / 2, weight);
      }
      return covers(mean.rate().interval, score);
    };
  },
);

coverage(
  'a score after stopping at a precision',
  grid({ score: FEW_SCORES, precision: [0.04, 0.1], shape: PAIRS }),
  100,
  ({ score, precision, shape }) => {
    const chances = winChances(score, shape);
    return (random) => {
      const sums = emptyBlockSums();
      while (!isPrecise(sums, precision)) addBlock(sums, drawOne(random, chances), 2);
      return covers(blockInterval(sums), score);
    };
  },
);

coverage(
  'a lead in Elo',
  grid({ score: SCORES, blocks: FEW_BLOCKS, shape: PAIRS }),
  200,
  ({ score, blocks, shape }) => {
    const chances = winChances(score, shape);
    return (random) => {
      const outcomes = multinomial(random, blocks, chances).map((count, wins) => ({ score: wins / 2, count }));
      return covers(estimateElo({ gamesEach: 2, outcomes }).interval, eloOf(score));
    };
  },
);

coverage(
  'a lead in Elo after a sequential test',
  [
    ...grid({ elo1: [100], elo: [-400, -50, 0, 25, 50, 75, 100, 150, 400], shape: PAIRS }),
    ...grid({ elo1: [30], elo: [0, 15, 30], shape: [[2, 0]] }),
  ],
  100,
  ({ elo1, elo, shape }) => {
    const chances = winChances(1 / (1 + 10 ** (-elo / 400)), shape);
    return (random) => {
      const test = new SequentialTest({ model: 'logistic', elo0: 0, elo1, alpha: 0.05, beta: 0.05 });
      while (test.accepted === null) test.add(drawOne(random, chances) / 2);
      return covers(test.lead.interval, elo);
    };
  },
);

coverage(
  "a challenger's Elo at a table of four",
  grid({ score: FEW_SCORES, blocks: FEW_BLOCKS, shape: SHAPES.slice(5) }),
  100,
  ({ score, blocks, shape }) => {
    const chances = winChances(score, shape);
    return (random) => {
      const deals = Array.from({ length: blocks }, () => drawOne(random, chances) / 4);
      return covers(summariseContest(deals, 4).eloInterval, eloOf(score) - eloOf(0.25));
    };
  },
);

coverage(
  'a rating',
  grid({ score: [0.01, 0.03, 0.1, 0.5, 0.8], blocks: [25, 100, 500], shape: SHAPES }),
  40,
  ({ score, blocks, shape }) => {
    const chances = winChances(score, shape);
    return (random) => {
      const results = emptyResults(2);
      for (let block = 0; block < blocks; block++) {
        const wins = drawOne(random, chances);
        for (let game = 0; game < shape[0]; game++) addGame(results, block, [0, 1], game < wins ? [1, 0] : [0, 1]);
      }
      const [[first]] = fitRatings(results, [{ levels: 2, levelOf: (entrant) => entrant }]).ratings;
      return covers(first.interval, eloOf(score) / 2);
    };
  },
);

/** Scores before and after a change. */
const CHANGES = [
  [0.01, 0.01],
  [0.01, 0.05],
  [0.1, 0.3],
  [0.5, 0.5],
  [0.5, 0.52],
  [0.98, 0.9],
  [0.99, 0.02],
];

// In a share `apart` of the blocks the two versions play out independently. In the rest they have the same result.
coverage(
  'a paired change',
  grid({ change: CHANGES, apart: [0.1, 0.5, 1], blocks: FEW_BLOCKS, shape: SHAPES }),
  200,
  ({ change, apart, blocks, shape }) => {
    const [size] = shape;
    const [before, after] = change.map((score) => winChances(score, shape));
    const chances = Array.from({ length: 2 * size + 1 }, (_, at) => (at === size ? 1 - apart : 0));
    for (const [was, one] of before.entries())
      for (const [is, other] of after.entries()) chances[size + is - was] += apart * one * other;
    return (random) => {
      const sums = sumsOf(multinomial(random, blocks, chances), size, (at) => at - size);
      return covers(differenceInterval(sums), apart * (change[1] - change[0]));
    };
  },
);

// A fit moves a score by up to `luck` of its distance from the nearer end.
coverage(
  'a change between fitted agents',
  grid({ change: CHANGES, luck: [0, 0.1, 0.5], apart: [0.1, 1], deals: [4, 60] }),
  100,
  ({ change, luck, apart, deals }) =>
    (random) => {
      const tally = new FittedShiftTally();
      for (let fit = 0; fit < FITS; fit++) {
        const [before, after] = change.map(
          (score) => score + luck * Math.min(score, 1 - score) * (random.float() - random.float()),
        );
        for (let deal = 0; deal < deals; deal++) {
          const was = Number(random.float() < before);
          tally.add(fit, fit * deals + deal, was, random.float() < apart ? Number(random.float() < after) : was);
        }
      }
      return covers(tally.shift().interval, apart * (change[1] - change[0]));
    },
);

// A search's rollouts are won or lost. Its own luck moves their chance, and how many the move gets.
coverage(
  "a move's chance in advice",
  grid({ score: SCORES, visits: [3, 20, 200], luck: [0, 0.2, 0.8] }),
  200,
  ({ score, visits, luck }) =>
    (random) => {
      const sums = emptyBlockSums();
      for (let search = 0; search < 8; search++) {
        const made = Math.ceil(visits * (0.25 + 1.5 * random.float()));
        const chance = score + luck * Math.min(score, 1 - score) * (random.float() - random.float());
        addBlock(sums, binomial(random, made, chance), made);
      }
      return covers(studentInterval(sums, 0, 1), score);
    },
);

// The two games of a deal have the card early or late independently, and share their luck in a share `agree` of deals.
coverage(
  "a card's effect",
  grid({ change: CHANGES, early: [0.15, 0.5], agree: [0, 0.8], blocks: [25, 100, 500] }),
  60,
  ({ change, early, agree, blocks }) =>
    (random) => {
      const openings = [];
      for (let deal = 0; deal < blocks; deal++) {
        const shared = random.float() < agree ? random.float() : null;
        for (let game = 0; game < 2; game++) {
          const isEarly = Number(random.float() < early);
          openings.push({
            deal,
            entrant: 0,
            score: Number((shared ?? random.float()) < change[isEarly]),
            first: isEarly ? [0] : [],
          });
        }
      }
      const { effect, interval } = cardEffects(openings, () => ['card']).card;
      return effect === null ? [] : covers(interval, change[1] - change[0]);
    },
);

// A deal is decided by its cards, or else by the better agent, or else by the toss of a coin in each game.
coverage(
  'the shares of the deal and of skill',
  grid({ deal: [0, 0.05, 0.5, 0.95], better: [0, 0.3, 0.7, 0.99], blocks: FEW_BLOCKS }),
  150,
  ({ deal, better, blocks }) => {
    const [edge, toss] = [(1 - deal) * better, ((1 - deal) * (1 - better)) / 4];
    const results = [
      [0, 0],
      [1, 1],
      [1, 0],
      [0, 1],
    ];
    const chances = [deal / 2 + toss, deal / 2 + toss, edge + toss, toss];
    return (random) => {
      const kinds = multinomial(random, blocks, chances).map((deals, at) => ({
        aLeading: results[at][0],
        bLeading: results[at][1],
        deals,
      }));
      const found = influenceOf(kinds);
      // The mean of uv is deal − edge, to which the edge squared is added.
      return [
        covers(found.deal.interval, Math.max(0, deal - edge + edge ** 2)),
        covers(found.skill.interval, edge ** 2),
      ];
    };
  },
);

// Most games give nothing away, and the rest an amount with a long tail.
coverage(
  'the chance given away',
  grid({ share: [0.02, 0.2, 1], size: [0.02, 0.2, 0.7], blocks: FEW_BLOCKS }),
  200,
  ({ share, size, blocks }) =>
    (random) => {
      const losses = Array.from({ length: blocks }, () =>
        random.float() < share ? -size * Math.log(1 - random.float()) : 0,
      );
      return covers(meanGivenAway(losses).interval, share * size);
    },
);

// A game has one to six takings, and a pace of its own.
coverage(
  'actions before a counter',
  grid({ mean: [0.1, 1, 3], luck: [0, 0.5, 1], blocks: FEW_BLOCKS }),
  100,
  ({ mean, luck, blocks }) =>
    (random) => {
      const sums = emptyBlockSums();
      let most = 0;
      for (let game = 0; game < blocks; game++) {
        const pace = mean * (1 + luck * (2 * random.float() - 1));
        const actions = Array.from({ length: 1 + random.below(6) }, () => binomial(random, 12, pace / 12));
        most = Math.max(most, ...actions);
        addBlock(
          sums,
          actions.reduce((sum, count) => sum + count),
          actions.length,
        );
      }
      return covers(meanActions(sums, most).interval, mean);
    },
);
