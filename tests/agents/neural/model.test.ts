import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { afterAll, describe, expect, it } from 'vitest';
import { NetworkGuide } from '../../../agents/neural/guide.js';
import { loadFeatures } from '../../../agents/neural/load-features.js';
import { formatModel, parseModel, readModel } from '../../../agents/neural/model.js';
import { InputError } from '../../../engine/core/errors.js';
import { fingerprints } from '../../../workers/fingerprints/fingerprint.js';
import { ask, positionAfter, rulesOf } from '../asking.js';

/**
 * Its weights are set, not trained. The one hidden unit is 1 when the mover has a disc at the foot of column 4. The
 * mover's logit is ln 3 times that, and the opponent's its negative. A move's logit is ln 4 in column 4, and otherwise 0.
 */
const FIXTURE = fileURLToPath(new URL('./fixtures/model-v1', import.meta.url));
const SEALED = fileURLToPath(new URL('./fixtures/model-v1-checksum', import.meta.url));
const text = readFileSync(join(FIXTURE, 'model.json'), 'utf8');
const stored = JSON.parse(text);
const rules = await rulesOf('connect-four');
const folder = mkdtempSync(join(tmpdir(), 'kessel-model-'));
afterAll(() => rmSync(folder, { recursive: true }));

function write(content) {
  writeFileSync(
    join(folder, 'model.json'),
    typeof content === 'string' ? content : JSON.stringify({ ...stored, ...content }),
  );
  return `neural:model=${folder},iterations=5`;
}

describe('a stored model', () => {
  it('of version 1 gives the priors and values that its weights imply', async () => {
    const guide = new NetworkGuide(rules, await loadFeatures(rules), readModel(FIXTURE));
    const near = (numbers) => numbers.map((number) => expect.closeTo(number, 6));
    const priors = new Float64Array(7);
    guide.weigh(positionAfter(rules, []), Int32Array.of(0, 1, 2, 3, 4, 5, 6), 7, priors);
    expect([...priors]).toEqual(near([0.1, 0.1, 0.1, 0.4, 0.1, 0.1, 0.1]));
    const valuesAfter = (...moves) => {
      const values = new Float64Array(2);
      guide.evaluate(positionAfter(rules, moves), undefined, values);
      return [...values];
    };
    expect(valuesAfter('4')).toEqual([0.5, 0.5]);
    expect(valuesAfter('4', '1')).toEqual(near([0.75, 0.25]));
    expect(valuesAfter('1', '4', '1')).toEqual(near([0.25, 0.75]));
    expect(valuesAfter('1', '4', '1', '4', '1', '4', '1')).toEqual([1, 0]);
  });

  it('is written as it was read', () => {
    expect(JSON.parse(formatModel(readModel(FIXTURE)))).toEqual({ ...stored, checksum: expect.any(String) });
  });

  it('with a checksum reads whatever its spacing or the order of its keys', () => {
    const entries = Object.entries(JSON.parse(readFileSync(join(SEALED, 'model.json'), 'utf8')));
    write(`\uFEFF${JSON.stringify(Object.fromEntries(entries.reverse()), null, '\t')}\r\n`);
    expect(readModel(folder)).toEqual(readModel(FIXTURE));
  });

  it('with a checksum is never misread, whichever byte has a bit flipped', () => {
    const whole = readModel(FIXTURE);
    const bytes = Buffer.from(formatModel(whole));
    for (let at = 0; at < bytes.length; at++) {
      const flipped = Buffer.from(bytes);
      flipped[at] ^= 1 << (at % 8);
      try {
        expect(parseModel(flipped.toString(), 'model.json')).toEqual(whole);
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
      }
    }
  });

  it('plays as the agent neural, however an editor saved it', async () => {
    write(`\uFEFF${text.replaceAll('\n', '\r\n')}`);
    const thought = await ask(
      `neural:model=${folder},iterations=200`,
      rules,
      positionAfter(rules, ['1', '2', '1', '2', '1']),
    );
    expect(thought).toMatchObject({ move: '1' });
  });

  it.each([
    [{ game: 'pig' }, /trained for pig, not connect-four/],
    [{ features: { ...stored.features, version: 0.5 } }, /damaged: features.version/],
    [
      { features: { ...stored.features, version: 99 } },
      /features "connect-four" version 99 .*, not "connect-four" version 1/,
    ],
    [{ features: { ...stored.features, name: 'generic' } }, /features "generic"/],
    [
      { players: 1, weights: { ...stored.weights, value: 'AAAAAA==', valueBias: 'AAAAAA==' } },
      /trained for 1 players, not 2/,
    ],
    [{ formatVersion: 2 }, /format version 2/],
    [{ formatVersion: { toString: 1 } }, /has no version/],
    [{ format: 'layers-model' }, /not a Kessel model/],
    [{ hidden: 1e9 }, /weights.first is not 102 by 1000000000/],
    [{ weights: { ...stored.weights, logit: 'AADAfw==' } }, /weights.logit holds a value that is not a number/],
    // 0.5 with the top bit of its exponent flipped is 2^127.
    [{ weights: { ...stored.weights, logit: 'AAAAfw==' } }, /weights.logit holds 1.70e\+38/],
    [{ checksum: '0123456789abcdef' }, /does not match its checksum/],
    [text.slice(0, 300), /not JSON/],
    ['null', /not a Kessel model/],
  ])('is refused with the reason, case %#', async (content, reason) => {
    const error = await ask(write(content), rules).catch((thrown) => thrown);
    expect(error).toBeInstanceOf(InputError);
    expect(error.message).toMatch(reason);
    expect(error.message).toContain(folder);
  });

  it('must be named where none is bundled, and must exist', async () => {
    await expect(ask('neural', rules)).rejects.toThrow(/neural:model=DIR/);
    await expect(ask(`neural:model=${join(folder, 'none')}`, rules)).rejects.toThrow(/no model.json can be read/);
  });

  it("is among a run's fingerprints, so that a run does not resume with another", async () => {
    write(text);
    const plan = {
      setups: [{ game: 'connect-four' }],
      entrants: [{ agent: { name: 'neural', options: { model: folder } } }],
    };
    expect(await fingerprints(plan)).toHaveProperty([`the file ${join(folder, 'model.json')}`]);
  });
});
