/** A value model as it is stored. `docs/formats.md` describes the fields. */
import { damagedModel, decodeFloats, encodeFloats, formatModelFile, parseModelFile } from '../model-file.js';
import { type ModelHistory, type ModelWeights, ValueModel } from './model.js';
import { headLayout } from './network.js';

export const VALUE_MODEL_FORMAT = { format: 'kessel-value-model', formatVersion: 1 };

interface StoredModel extends ModelHistory {
  readonly hidden: number;
  /** One name a line. */
  readonly features: string;
  /** In base 64. */
  readonly head: string;
  readonly scales: string;
  readonly rows: string;
}

export function formatValueModel(history: ModelHistory, weights: ModelWeights): string {
  const { hidden, features, head, scales, rows } = weights;
  const stored: StoredModel = {
    ...history,
    hidden,
    features: features.join('\n'),
    head: encodeFloats(head),
    scales: encodeFloats(scales),
    rows: Buffer.from(rows.buffer, rows.byteOffset, rows.length).toString('base64'),
  };
  return formatModelFile(VALUE_MODEL_FORMAT, stored);
}

/** The checksum vouches for the fields, so only their lengths are checked. */
export function parseValueModel(text: string, file: string): ValueModel {
  const stored = parseModelFile(text, file, VALUE_MODEL_FORMAT) as unknown as StoredModel;
  const { game, players, scheme, games, met, hidden } = stored;
  const features = stored.features === '' ? [] : stored.features.split('\n');
  const head = decodeFloats(stored.head, headLayout(hidden).length);
  const scales = decodeFloats(stored.scales, features.length);
  const bytes = Buffer.from(stored.rows, 'base64');
  if (head === null || scales === null || bytes.length !== features.length * hidden) {
    throw damagedModel(file, 'its weights do not fit its features');
  }
  const rows = new Int8Array(bytes.buffer, bytes.byteOffset, bytes.length);
  return new ValueModel({ game, players, scheme, games, met }, { hidden, head, features, scales, rows });
}
