// docs/formats.md lists these formats. Once a version is released, its fixture is never written again.
import { cpSync, existsSync, readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { parquetMetadata, parquetReadObjects } from 'hyparquet';
import { describe, expect, test } from 'vitest';
import { RUN_KINDS } from '../../experiments/registry.js';
import { describerOf } from '../../experiments/run/report.js';
import { bench, check, InputError, report, reportExperiment } from '../../index.js';
import { Admission } from '../../workers/queue/admission.js';
import { ANSWER, JOB_DATA, OFFER, REPLY, unpack } from '../../workers/queue/protocol.js';
import { droppedSentences } from '../experiments/report/dropped.js';
import { inline, play, scratch } from '../experiments/run/support.js';
import { runOf, stored } from './stored-runs.js';

const own = (name) => stored(`release/fixtures/${name}`);

/** A copy of a file or folder in which `file` says version 9, and has a field that no version yet knows. */
function newer(path, file = '') {
  const copy = scratch(basename(path));
  cpSync(path, copy, { recursive: true });
  const text = readFileSync(join(copy, file), 'utf8');
  const raised = text
    .replace(/^format: 1$/m, 'format: 9\nnovelty: true')
    .replace(/"(format|formatVersion)": ?\d,/, '"$1": 9, "novelty": true,')
    .replace(/^format 1$/m, 'format 9');
  expect(raised).not.toBe(text);
  writeFileSync(join(copy, file), raised);
  return copy;
}

async function expectRefusal(opening, file) {
  const error = await opening.catch((thrown) => thrown);
  expect(error).toBeInstanceOf(InputError);
  expect(error.message).toContain(file);
  expect(error.message).toMatch(/needs a (newer|later version of) Kessel|version \d, .* or a later one/);
}

describe.each([
  ['release/fixtures/experiment-v1.yaml', /tournament/],
  ['release/fixtures/aliases-v1.yaml', /^1 alias/],
  ['release/fixtures/character-v1.yaml', /character/],
  ['release/fixtures/scenario-v1.yaml', /scenario/],
  ['release/fixtures/duels-position-v1.yaml', /position of duels/],
  ['release/fixtures/twin-stars-position-v1.yaml', /position of twin-stars/],
  ['datasets/unlimited/fixtures/position-v1.yaml', /position of unlimited/],
  ['datasets/unlimited/fixtures/format-1.cards', /Unlimited card/],
  ['datasets/duels/fixtures/deck-format-1.yaml', /Duels deck/],
  ['experiments/games/unlimited/lab/fixtures/deck-format-1.json', /Unlimited deck/],
])('%s', (path, summary) => {
  test('opens', async () => expect((await check(stored(path))).summary).toMatch(summary));
  test('is refused at a later version', () => expectRefusal(check(newer(stored(path))), basename(path)));
});

test.each(Object.keys(RUN_KINDS))('a stored run of the kind %s reads whole', async (kind) => {
  const summary = await report(runOf(kind), { onWarning: (warning) => expect.unreachable(warning) });
  // A shard is named FIRST-END-CHECKSUM.
  const games = Math.max(...readdirSync(join(runOf(kind), 'games')).map((shard) => Number(shard.split('-')[1])));
  expect(summary).toMatchObject({ kind, games, failed: 0 });
  expect(summary.complete).toBe(true);
  expect((await describerOf(summary))(summary)).not.toMatch(/undefined|NaN/);
  expect(await droppedSentences(summary), 'printed in the terminal, but not on the page').toEqual([]);
});

test.each([
  ['manifest.json', runOf('match')],
  ['analysis.json', runOf('deck-cards')],
  ['exact/0.json', runOf('study-twin-stars')],
  ['sweep.json', stored('experiments/kinds/sweep/fixtures/sweep-v1')],
])('a folder whose %s has a later version is refused', (file, folder) =>
  expectRefusal(reportExperiment(newer(folder, file)), file),
);

test('a benchmark of a later version is refused', () => {
  const compare = newer(stored('experiments/run/fixtures/bench-v1.json'));
  return expectRefusal(bench({ games: ['pig'], compare }), 'bench-v1.json');
});

test('an export of self-play says its version, and reads', async () => {
  const file = new Uint8Array(readFileSync(own('self-play-v1.parquet'))).buffer;
  expect(parquetMetadata(file).key_value_metadata).toContainEqual({ key: 'kessel-self-play', value: '1' });
  const [first] = await parquetReadObjects({ file });
  expect(first).toMatchObject({ generation: 1, game: 0, moves: ['check', 'bet'] });
});

describe('the agent protocol', () => {
  function playSpeaking(protocol) {
    const { executor } = inline();
    const agent = `external:command="${process.execPath}" "${own('agent-protocol-v1.mjs')}" ${protocol}`;
    return play({ game: 'kuhn-poker', agents: [agent, 'random'], games: 4, executor }).finally(() => executor.close());
  }

  test('serves a program written to version 1', async () => {
    const { forfeited, effort } = await playSpeaking(1);
    expect(forfeited).toBe(0);
    expect(effort[0].choices).toBeGreaterThanOrEqual(4);
    expect(effort[0].simulations).toBe(3 * effort[0].choices);
  });

  test('refuses one written to version 2', () => expectRefusal(playSpeaking(2), 'protocol 2'));
});

describe('the queue protocol', () => {
  const { offer, answer, job, reply } = JSON.parse(readFileSync(own('queue-v1.json'), 'utf8'));
  const unpacked = (text) => unpack(Buffer.from(text, 'base64'));

  test('reads the messages of version 1', () => {
    expect(OFFER.parse(offer).guests).toMatchObject([{ kind: 'module', name: 'agent.mjs' }]);
    expect(ANSWER.parse(answer).threads).toBe(2);
    expect(unpacked(JOB_DATA.parse(job).input)).toEqual({ firstBlock: 4, blocks: 2 });
    expect(REPLY.parse(unpacked(reply))).toEqual({ id: '7', output: { scores: Float64Array.of(0.5, Number.NaN) } });
  });

  test('refuses an offer of version 2, and names both versions', () => {
    const { refusal } = new Admission([], []).consider(JSON.stringify({ ...offer, formatVersion: 2 }));
    expect(refusal).toMatch(/queue format 1.*queue format 2/);
  });
});

test('each fixture that docs/formats.md names is there', () => {
  const named = readFileSync(stored('../docs/formats.md'), 'utf8').match(/[\w/-]+\/fixtures\/[\w./-]+/g);
  expect(named.length).toBeGreaterThan(0);
  expect(named.filter((path) => !existsSync(stored(path)))).toEqual([]);
});
