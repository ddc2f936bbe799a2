import { existsSync, mkdirSync } from 'node:fs';
import { join } from 'node:path';
import { z } from 'zod';
import { InputError } from '../../engine/core/errors.js';
import type { Options } from '../../engine/core/spec.js';
import { refuseNewer } from '../format-version.js';
import { readJsonFile } from '../json-file.js';
import { writeWhole } from './files.js';
import { type Manifest, SWEEP_FILE, writeManifest } from './manifest.js';
import { copyModules } from './module-copies.js';
import { asInputError, checkNewFolder, createWhole } from './writer.js';

const SWEEP_FORMAT = { format: 'kessel-sweep', formatVersion: 1 } as const;

const SWEEP = z.object({
  format: z.literal(SWEEP_FORMAT.format),
  formatVersion: z.literal(SWEEP_FORMAT.formatVersion),
  title: z.string().nullable(),
  points: z
    .array(
      z.object({
        /** A run folder inside the sweep's. */
        folder: z.string().regex(/^\d+$/),
        values: z.record(z.string(), z.union([z.string(), z.number(), z.boolean()])),
      }),
    )
    .min(1),
});

export type StoredSweep = z.infer<typeof SWEEP>;

export function isSweepFolder(folder: string): boolean {
  return existsSync(join(folder, SWEEP_FILE));
}

/** Makes a folder that appears whole, with an unplayed run for each point. */
export function createSweepFolder(
  folder: string,
  title: string | null,
  points: readonly { readonly values: Options; readonly manifest: Manifest }[],
): void {
  checkNewFolder(folder);
  asInputError(folder, () =>
    createWhole(folder, (staging) => {
      const listed = points.map(({ values, manifest }, index) => {
        const name = String(index + 1).padStart(3, '0');
        mkdirSync(join(staging, name), { recursive: true });
        copyModules(join(staging, name), manifest);
        writeManifest(join(staging, name), manifest);
        return { folder: name, values };
      });
      const sweep: StoredSweep = { ...SWEEP_FORMAT, title, points: listed };
      writeWhole(join(staging, SWEEP_FILE), `${JSON.stringify(sweep, null, 1)}\n`);
    }),
  );
}

export function readSweepFolder(folder: string): StoredSweep {
  const file = join(folder, SWEEP_FILE);
  const value = readJsonFile(file);
  refuseNewer({ value, placeOf: () => file }, 'formatVersion', SWEEP_FORMAT.formatVersion);
  const parsed = SWEEP.safeParse(value);
  if (parsed.success) return parsed.data;
  const field = parsed.error.issues[0].path.join('.');
  throw new InputError(
    `${file}: "${field}" is not as this Kessel writes it. The runs beside it can be read one by one.`,
  );
}
