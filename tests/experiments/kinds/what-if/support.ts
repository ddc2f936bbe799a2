import { writeFileSync } from 'node:fs';
import { scratch } from '../../run/support.js';

export function written(name: string, text: string) {
  const file = scratch(name);
  writeFileSync(file, text);
  return file;
}

const character = (name: string) =>
  `{ kind: character, name: ${name}, health: 1, skill: [1], slots: ${JSON.stringify(
    Object.fromEntries([1, 2, 3, 4, 5, 6].map((face) => [face, { symbols: ['alert'] }])),
  )} }`;

/**
 * Every throw makes the one combo, which wins on a die of 4 or more. So with no energy the chance is 1/2 for each step of the
 * track, and each energy buys one more try.
 */
export const LADDER = `# An invented climb.
kind: scenario
name: Ladder 2
energy: { easy: 0,  medium: 0, hard: 0 }   # 0 for now
tracks:
  rung: { max: 2 }
combos:
  - symbols: [alert, alert]
    do:
      roll: 1
      do: { if: die1 >= 4, then: { add: { rung: 1 } }, else: { lose: fell } }
win:
  - "rung == 2"
`;

export function ladder(text = LADDER) {
  const [primary, secondary] = ['One', 'Two'].map((name) => written(`${name}.yaml`, character(name)));
  const scenario = written('ladder.yaml', text);
  return { scenario, game: `twin-stars:scenario=${scenario},primary=${primary},secondary=${secondary}` };
}
