import { describe, expect, test } from 'vitest';
import { musterForces } from '../../../agents/unlimited/inputs/forces.js';
import { takeStanding } from '../../../agents/unlimited/inputs/standing.js';
import { TwinSunsInputs } from '../../../agents/unlimited/inputs/twin-suns/inputs.js';
import { projection } from '../../../agents/unlimited/inputs/twin-suns/projection.js';
import { loadJudge } from '../../../experiments/report/replay/chances.js';
import { play, positionOf } from '../../cards/table.js';
import { adviser } from '../asking.js';

// Every base has 30 HP. A Wampa is a 4/5, an AT-ST a 6/7, and a Cell Block Guard a 3/3 Sentinel.
const at = (sides, moves = '') => play(positionOf(sides.map((side) => `resources 0; ${side}`).join(' // '), moves));

describe('the projection of a phase', () => {
  const leadsAfter = (sides, hasBlast) => {
    const { rules, state } = at(sides);
    rules.open(state);
    takeStanding();
    musterForces();
    projection.begin();
    projection.playPhase(0, 0b111, hasBlast, false);
    return [projection.isLastPhase, ...[0, 1, 2].map((player) => projection.leadOf(player))];
  };

  test('strikes the leader, and gives the blast to the first player with no attack', () => {
    // 20, 25 and 10 HP. The Wampa makes it 20, 21, 10, and p2's blast 19, 21, 9.
    expect(leadsAfter(['damage 10; units Wampa', 'damage 5', 'damage 20'], true)).toEqual([false, -2, 2, -12]);
  });

  test('spends an attack on a Sentinel', () => {
    // The Wampa defeats the Guard. Trades are not followed, so the Guard still takes p1 from 20 to 17.
    const sides = ['damage 10; units Wampa', 'damage 5; units Cell Block Guard', 'damage 20'];
    expect(leadsAfter(sides, false)).toEqual([false, -8, 8, -15]);
  });

  test('eliminates a player only where the healing gives the lead', () => {
    expect(leadsAfter(['damage 10; units Wampa', 'damage 7', 'damage 26'], false).slice(0, 3)).toEqual([true, 2, -2]);
    expect(leadsAfter(['damage 10; units Wampa', 'damage 2', 'damage 26'], false).slice(0, 3)).toEqual([false, -4, 4]);
  });
});

test.each([
  ['damage 25', '', false],
  ['damage 26', '', true],
  ['damage 26', 'Wampa attacks p3 base', true],
])('with a base at %s, after "%s", the endgame has begun: %s', (third, moves, expected) => {
  const { rules, state } = at(['units Wampa', 'damage 5', third], moves);
  expect(new TwinSunsInputs(rules).isEndgame(state)).toBe(expected);
});

describe('the bundled model', () => {
  const chancesAfterEliminating = async (second, third) => {
    const { rules, state } = at(['damage 15; units Wampa', second, third, 'damage 27'], 'Wampa attacks p4 base');
    return (await loadJudge(rules)).chances(state);
  };

  test('judges the last phase by the HP that will be left once everyone has acted', async () => {
    // p1 heals to 20. Against 17 and 10 that is safe from the blast, but not from two attacks.
    const safe = await chancesAfterEliminating('damage 13', 'damage 20');
    const exposed = await chancesAfterEliminating('damage 13; units AT-ST, Wampa', 'damage 20');
    expect(safe[0]).toBeGreaterThan(0.75);
    expect(exposed[1]).toBeGreaterThan(0.75);
    expect(Math.max(safe[3], exposed[3])).toBeLessThan(0.005);
  });

  test('eliminates a player to win, and not to make another win', async () => {
    const moveAgainst = async (rival) => {
      const { rules, state } = at(['damage 15; units Wampa', rival, 'damage 20', 'damage 27']);
      return (await adviser('fast', rules))(state).move;
    };
    expect(await moveAgainst('damage 16')).toMatch(/p4 base/);
    expect(await moveAgainst('damage 5')).not.toMatch(/p4 base/);
  });
});
