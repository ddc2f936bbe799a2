/** Makes a trained value model the bundled one, less its smallest rows if it is too large: `node scripts/bundle-model.js FOLDER NAME`. */
import { mkdirSync, writeFileSync } from 'node:fs';
import { MODEL_FILE, readModelFile } from '../dist/agents/model-file.js';
import { bundledFolder } from '../dist/agents/model-store.js';
import { formatValueModel, parseValueModel } from '../dist/agents/value/model-format.js';

const MOST_BYTES = 10_000_000;
const ROWS_AT_A_TIME = 200;

const [folder, name] = process.argv.slice(2);
const { file, text } = readModelFile(folder);
const { history, weights } = parseValueModel(text, file);
const { hidden, features, scales, rows } = weights;
const largestFirst = [...features.keys()].sort((a, b) => scales[b] - scales[a]);

function withRows(count) {
  const kept = largestFirst.slice(0, count).sort((a, b) => a - b);
  const bytes = new Int8Array(count * hidden);
  for (const [at, row] of kept.entries()) bytes.set(rows.subarray(row * hidden, (row + 1) * hidden), at * hidden);
  const scaled = Float32Array.from(kept, (row) => scales[row]);
  return formatValueModel(history, {
    ...weights,
    features: kept.map((row) => features[row]),
    scales: scaled,
    rows: bytes,
  });
}

let count = Math.min(features.length, Math.floor((features.length * MOST_BYTES) / Buffer.byteLength(text)));
while (Buffer.byteLength(withRows(count)) > MOST_BYTES) count -= ROWS_AT_A_TIME;
mkdirSync(bundledFolder(name), { recursive: true });
writeFileSync(`${bundledFolder(name)}/${MODEL_FILE}`, withRows(count));
console.log(`Kept ${count} of ${features.length} rows, after ${history.games} games.`);
