/** A tuning's folder: its checkpoint, and once it has ended its result, which is all that the first release wrote. */
import { join } from 'node:path';
import { z } from 'zod';
import type { ResolvedAgent } from '../../agents/agent.js';
import { parseVersioned } from '../../agents/model-file.js';
import type { Fingerprints } from '../../datasets/runs/manifest.js';
import { formatResult, RESULT_FORMAT_VERSION } from '../../datasets/runs/result-folder.js';
import { InputError } from '../../engine/core/errors.js';
import { AS_JSON, CheckpointFolder, type CheckpointFormat } from '../run/checkpoint-folder.js';
import type { ContestResult } from './contest.js';
import { TUNING_FILE, TUNING_RESULT_FILE } from './descriptor.js';
import type { TrainingField } from './field.js';
import type { Range, Values } from './ranges.js';

const FORMAT: CheckpointFormat = {
  file: TUNING_FILE,
  format: 'kessel-tuning',
  version: 1,
  encoding: AS_JSON,
  maxMib: 256,
  command: 'tune',
};

/** As the user gave them, with defaults filled in. */
export interface TuneSettings {
  readonly game: string;
  readonly decks: readonly string[];
  readonly players: number;
  readonly agent: string;
  readonly vary: readonly string[];
  readonly steps: number;
  readonly games: number;
  readonly checkGames: number;
  readonly seed: string;
}

export interface TuningCheckpoint {
  readonly settings: TuneSettings;
  readonly field: TrainingField;
  readonly first: ResolvedAgent;
  readonly ranges: readonly Range[];
  readonly fingerprints: Fingerprints;
  /** A share of each range: at the start, and then after each step. */
  readonly points: readonly (readonly number[])[];
  readonly check: ContestResult | null;
}

/** The summary of a tuning that may not have ended. */
export interface TuneProgress {
  readonly kind: 'tune';
  readonly game: string;
  readonly agent: string;
  /** The spec with the values found. */
  readonly tuned: string;
  readonly values: Values;
  /** How many steps are planned. */
  readonly steps: number;
  /** The values after each step. */
  readonly path: readonly Values[];
  /** The tuned agent against the one given. It is null until the tuning has ended. */
  readonly check: ContestResult | null;
  /** Whether the whole of that interval is above par. */
  readonly improved: boolean;
  readonly notices: readonly string[];
  readonly folder: string;
}

export interface TuneSummary extends TuneProgress {
  readonly check: ContestResult;
}

const VALUES = z.record(z.string(), z.number());
const INTERVAL = z.tuple([z.number(), z.number()]);
/** The result has no checksum, so its shape is checked. */
const RESULT = z.object({
  game: z.string(),
  agent: z.string(),
  tuned: z.string(),
  values: VALUES,
  path: z.array(VALUES),
  check: z.object({
    games: z.number(),
    score: z.number(),
    interval: INTERVAL,
    par: z.number(),
    elo: z.number(),
    eloInterval: INTERVAL,
  }),
  improved: z.boolean(),
  notices: z.array(z.string()),
});

export class TuningFolder extends CheckpointFolder<TuningCheckpoint> {
  constructor(path: string) {
    super(path, FORMAT);
  }

  get hasOnlyResult(): boolean {
    return !this.has(TUNING_FILE) && this.has(TUNING_RESULT_FILE);
  }

  readResult(): TuneSummary {
    const file = join(this.path, TUNING_RESULT_FILE);
    const text = this.read(TUNING_RESULT_FILE, FORMAT.maxMib).toString();
    const stored = parseVersioned(text, file, 'result of a tuning', 'kessel-tune', RESULT_FORMAT_VERSION);
    const { data } = RESULT.safeParse(Object(stored).result);
    if (data === undefined) throw new InputError(`${file}: the result has been edited or damaged.`);
    return { kind: 'tune', ...data, steps: data.path.length, folder: this.path };
  }

  writeResult(settings: TuneSettings, { folder: _, ...result }: TuneSummary): void {
    this.write(TUNING_RESULT_FILE, formatResult('tune', settings, result));
  }
}
