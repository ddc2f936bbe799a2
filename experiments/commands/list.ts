import { AGENTS } from '../../agents/registry.js';
import type { ListedContent } from '../../datasets/game-content.js';
import { InputError } from '../../engine/core/errors.js';
import { didYouMean } from '../../engine/core/nearest.js';
import type { OptionDeclaration, OptionTable } from '../../engine/core/spec.js';
import { builtInGames, GAMES } from '../../games/registry.js';
import { formatTable } from '../run/text.js';
import { listPresets, type PresetMeaning } from './list-presets.js';

const KINDS = ['games', 'agents', 'decks', 'scenarios', 'characters'] as const;
export type ListKind = (typeof KINDS)[number];

/** A game or an agent. */
export interface ListedDefinition {
  readonly name: string;
  readonly summary: string;
  readonly options: OptionTable;
  /** For a game whose players bring decks, how many. */
  readonly decks?: { readonly min: number; readonly max: number };
  /** For `fast`, `standard` and `strong`, what the name stands for in each game. */
  readonly standsFor?: readonly PresetMeaning[];
}

export type Listed = ListedDefinition | ListedContent;

/** What is built in or bundled. */
export async function list(kind: 'games' | 'agents'): Promise<ListedDefinition[]>;
export async function list(kind: 'decks' | 'scenarios' | 'characters'): Promise<ListedContent[]>;
export async function list(kind: ListKind): Promise<Listed[]>;
export async function list(kind: ListKind): Promise<Listed[]> {
  if (!KINDS.includes(kind)) {
    throw new InputError(`There is no list of "${kind}".${didYouMean(kind, KINDS)} Lists: ${KINDS.join(', ')}.`);
  }
  if (kind === 'games' || kind === 'agents') {
    const loaders = Object.entries<() => Promise<ListedDefinition>>(kind === 'games' ? GAMES : AGENTS);
    const presets = kind === 'agents' ? await listPresets() : undefined;
    return Promise.all(
      loaders.map(async ([name, load]) => {
        const { summary, options, decks } = await load();
        const standsFor = presets?.get(name);
        return { name, summary, options, ...(decks && { decks }), ...(standsFor && { standsFor }) };
      }),
    );
  }
  const lists = await Promise.all(
    (await builtInGames()).map(async (game) => (await game.content?.())?.list?.(kind) ?? []),
  );
  return [...new Map(lists.flat().map((item) => [`${item.game}/${item.name}`, item])).values()];
}

export function describeList(items: readonly Listed[]): string {
  if (items.length === 0) return 'There are none.';
  if ('game' in items[0]) {
    const rows = (items as ListedContent[]).map(({ name, game, summary, invented }) => [
      name,
      game,
      invented && !/invented/i.test(summary) ? `${summary} (invented)` : summary,
    ]);
    return formatTable([['Name', 'Game', 'Summary'], ...rows], 3);
  }
  return (items as ListedDefinition[]).map(describeDefinition).join('\n\n');
}

function describeDefinition({ name, summary, options, standsFor = [] }: ListedDefinition): string {
  const rows = Object.entries(options).map(([key, option]) => [
    `  ${key}${option.default === undefined ? '' : `=${option.default}`}`,
    `${option.summary} (${allowedValues(option)})`,
  ]);
  for (const { game, agents } of standsFor) rows.push([`  ${game ?? 'any other game'}`, agents.join(', or else ')]);
  return [`${name}: ${summary}`, ...(rows.length === 0 ? [] : [formatTable(rows, 2)])].join('\n');
}

function allowedValues({ type, choices, min, max }: OptionDeclaration): string {
  if (type === 'choice') return choices?.join(', ') ?? '';
  if (type === 'boolean') return 'true, false';
  return `${type}${min === undefined ? '' : ` from ${min}`}${max === undefined ? '' : ` to ${max}`}`;
}
