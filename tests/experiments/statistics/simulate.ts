// Results with a known truth, made without the code under test.

export const named = (count) => Array.from({ length: count }, (_, index) => ({ agent: `e${index}`, deck: null }));

export const emptyResults = (players) => ({ players, blocks: [], entrants: [], scores: [] });

export function addGame(results, block, entrants, scores) {
  results.blocks.push(block);
  results.entrants.push(...entrants);
  results.scores.push(...scores);
}

/** `wins[a][b]` games that a won against b, each a block of its own. */
export function resultsOfWins(wins) {
  const results = emptyResults(2);
  for (const [a, row] of wins.entries()) {
    for (const [b, count] of row.entries()) {
      for (let game = 0; game < count; game++) addGame(results, results.blocks.length, [a, b], [1, 0]);
    }
  }
  return results;
}

/**
 * Plays `blocks` blocks at each table, with the entrants rotated through the seats. A seat wins in proportion to
 * 10^(Elo / 400). `luck` says what the games of a block share: nothing, the entrant's luck or the seat's.
 */
export function simulate(random, { tables, elos, seatElos, blocks, luck = 'none' }) {
  const players = tables[0].length;
  const results = emptyResults(players);
  // The largest of log-strength plus Gumbel noise wins with exactly those chances.
  const noise = () => tables[0].map(() => -Math.log(-Math.log(random.float() + 1e-12)));
  for (let block = 0; block < blocks * tables.length; block++) {
    const table = tables[block % tables.length];
    const shared = noise();
    for (let turn = 0; turn < players; turn++) {
      const places = table.map((_, seat) => (seat + turn) % players);
      const own = luck === 'none' || random.float() < 0.15 ? noise() : shared;
      const form = places.map(
        (place, seat) =>
          ((elos[table[place]] + seatElos[seat]) * Math.LN10) / 400 + own[luck === 'seat' ? seat : place],
      );
      const best = Math.max(...form);
      addGame(
        results,
        block,
        places.map((place) => table[place]),
        form.map((value) => (value === best ? 1 : 0)),
      );
    }
  }
  return results;
}
