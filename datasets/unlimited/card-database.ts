/** A user's card database: a folder of JSON files, each an array of printed cards. */
import { readdirSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import { readJsonFile } from '../json-file.js';
import type { CardPool } from './card-pool.js';
import { standardId } from './printings.js';

const MAX_DATABASE_FILE_BYTES = 32 * 1024 * 1024;
const MAX_DATABASE_FILES = 1000;

const rowsSchema = z.array(
  z.looseObject({
    id: z.string(),
    name: z.string(),
    subtitle: z.string().nullish(),
    text: z.string().nullish(),
    deployText: z.string().nullish(),
    epicAction: z.string().nullish(),
  }),
);
export type Row = z.infer<typeof rowsSchema>[number];

function readRows(file: string): Row[] {
  const parsed = rowsSchema.safeParse(readJsonFile(file, MAX_DATABASE_FILE_BYTES));
  if (parsed.success) return parsed.data.map((row) => ({ ...row, id: standardId(row.id) ?? row.id }));
  const [index, field = 'the card'] = parsed.error.issues[0].path;
  if (index === undefined) throw new InputError(`${file}: the file must hold an array of cards.`);
  throw new InputError(`${file}: card ${Number(index) + 1}, ${String(field)}: ${parsed.error.issues[0].message}.`);
}

export function readDatabase(folder: string): Row[] {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory())
    throw new InputError(`${folder}: there is no such folder.`);
  const files = readdirSync(folder).filter((file) => /\.json$/i.test(file));
  if (files.length > MAX_DATABASE_FILES)
    throw new InputError(`${folder}: the folder has more than the limit of ${MAX_DATABASE_FILES} JSON files.`);
  const rows = files.sort().flatMap((file) => readRows(join(folder, file)));
  if (rows.length === 0) throw new InputError(`${folder}: the folder has no JSON file with cards in it.`);
  return rows;
}

/** A line for each printed paragraph. Control characters are dropped, since the lines go to terminals. */
function linesOf({ text, epicAction, deployText }: Row): string[] {
  const split = (part: string | null | undefined): string[] =>
    (part ?? '')
      .split(/[\r\n]+/)
      .map((line) => line.replace(/\p{Cc}+/gu, ' ').trim())
      .filter(Boolean);
  return [...split(text), ...split(epicAction), ...split(deployText).map((line) => `Deployed: ${line}`)];
}

/** The printed text of each card that has any, by the id of its first printing. A reprint stands in for a missing one. */
export function readPrintedText(pool: CardPool, folder: string): Map<string, string[]> {
  const printed = new Map<string, string[]>();
  for (const row of readDatabase(folder)) {
    const id = pool.withId(row.id)?.id;
    const lines = linesOf(row);
    if (id !== undefined && lines.length > 0 && (id === row.id || !printed.has(id))) printed.set(id, lines);
  }
  return printed;
}
