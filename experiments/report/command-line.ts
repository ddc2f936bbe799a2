/** The command that plays a run's games again. */

import type { Manifest } from '../../datasets/runs/manifest.js';
import { playerCount } from '../../datasets/runs/plan.js';
import { loadKindDescriptor } from '../registry.js';
import { quoted } from '../run/text.js';

/** Flags that say only where things go. With the same `--out`, the command could not be run again. */
const PLACE_FLAGS = ['--out', '--html', '--replays'];

/** With `games`, the command asks for that many, whatever `args` did. */
export function commandLine(args: readonly string[], games?: number): string {
  const dropped = games === undefined ? PLACE_FLAGS : [...PLACE_FLAGS, '--games'];
  const gamesFlag = games === undefined ? [] : ['--games', String(games)];
  const flagsEnd = args.includes('--') ? args.indexOf('--') : args.length;
  const words: string[] = [];
  for (let at = 0; at < flagsEnd; at++) {
    const name = args[at].split('=')[0];
    if (!dropped.includes(name)) {
      words.push(args[at]);
      continue;
    }
    if (name === args[at]) at++;
    // An argument that follows a flag would join an earlier list, such as `--agents`, if no flag took its place.
    const precedesArgument = at + 1 < flagsEnd && !args[at + 1].startsWith('-');
    if (name === '--games' || precedesArgument) words.push(...gamesFlag);
  }
  if (!words.includes('--games')) words.push(...gamesFlag);
  return ['kessel', ...[...words, ...args.slice(flagsEnd)].map(quoted)].join(' ');
}

/** For a run, or the runs of a sweep, at their present length: `resume --games` may have added to them. */
export async function commandOf(manifests: readonly Manifest[]): Promise<string> {
  const [{ command, kind }] = manifests;
  if (command === undefined) return '';
  // Each run rounds `--games` up to whole blocks.
  const games = Math.min(...manifests.map(({ rounds, plan }) => rounds * playerCount(plan)));
  const suitsAll = manifests.every(({ rounds, plan }) => Math.ceil(games / playerCount(plan)) === rounds);
  const { gamesFlag = () => games } = await loadKindDescriptor(kind);
  return commandLine(command, suitsAll ? gamesFlag(games, manifests[0]) : undefined);
}
