import { execFileSync } from 'node:child_process';
import { appendFileSync, cpSync, existsSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Queue } from 'bullmq';
import { expect, test } from 'vitest';
import { share } from '../../workers/executor.js';
import { keysOf, pack, unpack } from '../../workers/queue/protocol.js';
import { freePort, install, scratch, startRedis, until } from './rig.js';

const kessel = install('kessel');
const match = (agent = 'random', game = 'pig') => [
  'match',
  game,
  '--agents',
  agent,
  'random',
  '--games',
  '20',
  '--json',
];
const serve = (url, ...flags) => ['worker', '--queue', url, '--workers', '1', ...flags];

test('a Redis that cannot be reached is an error, and leaves no folder', async () => {
  const url = `redis://127.0.0.1:${await freePort()}`;
  for (const started of [kessel([...match(), '--queue', url, '--out', 'never']), kessel(serve(url))]) {
    expect(await started.ended).toBe(1);
    expect(started.stderr).toMatch(/^kessel: Redis at .* cannot be reached \(.*ECONNREFUSED.*\n$/);
  }
  expect(existsSync(join(scratch, 'never'))).toBe(false);
});

test('a Redis that evicts keys is refused, even where CONFIG is forbidden', async () => {
  const { url } = await startRedis(['--maxmemory-policy', 'allkeys-lru', '--rename-command', 'CONFIG', '']);
  for (const started of [kessel([...match(), '--queue', url]), kessel(serve(url))]) {
    expect(await started.ended).toBe(2);
    expect(started.stderr).toMatch(/^kessel: Redis at .* maxmemory-policy allkeys-lru, .* noeviction.*\n$/);
  }
});

test.each(['job-0', 'wait', 'blobs'])('a job is sent again if Redis loses the key %s', async (key) => {
  const { url, connect } = await startRedis();
  const [client, run] = [connect(), kessel([...match(), '--queue', url])];
  await until(async () => expect(await client.keys('kessel:*:wait')).toHaveLength(1));
  // Paused, the run cannot mend the loss before the worker meets it. It must go on within its lease.
  run.child.kill('SIGSTOP');
  const [offer] = await client.smembers('kessel:offers');
  expect(await client.del(`kessel:${offer}:${key}`)).toBe(1);
  await kessel(serve(url)).says('Joined the run');
  await until(async () => expect(await client.llen(`kessel:${offer}:wait`)).toBe(0));
  run.child.kill('SIGCONT');
  expect((await run.json()).digest).toBe((await kessel(match()).json()).digest);
});

test('a run says that it has no worker, and goes on when one comes', async () => {
  const { url } = await startRedis();
  const run = kessel([...match(), '--queue', url]);
  await run.says(`No worker is present. Waiting for one: kessel worker --queue ${url}`);
  kessel(serve(url));
  expect((await run.json()).games).toBe(20);
});

test('workers with other rules, cards or version are refused with the reason', async () => {
  const { url } = await startRedis();
  const [rules, cards, version] = ['rules', 'cards', 'version'].map(install);
  appendFileSync(join(rules.root, 'dist/engine/pig/game.js'), '// changed\n');
  writeFileSync(join(cards.root, 'content/unlimited/extra.cards'), '');
  writeFileSync(join(version.root, 'package.json'), JSON.stringify({ type: 'module', version: '0.0.1' }));
  const refused = [rules, cards, version].map((other) => other(serve(url, '--json')));
  const run = kessel([...match(), '--queue', url]);
  for (const reason of [/refused: the rules differ/, /refused: the bundled cards differ/, /it has Kessel 0\.0\.1/]) {
    await run.says(reason);
  }
  kessel(serve(url));
  expect((await run.json()).games).toBe(20);
  for (const worker of refused) {
    await worker.kill('SIGTERM');
    expect(await worker.json()).toEqual({ jobs: 0 });
    expect(worker.stderr).toContain('This worker is refused');
  }
});

test('modules play only where allowed, and their model file arrives by hash', async () => {
  const { url } = await startRedis();
  const source = `import { appendFileSync, readFileSync } from 'node:fs';
    export default { options: { model: { type: 'text', path: true } }, create({ options }) {
      appendFileSync('read.log', options.model + '\\n');
      const pick = Number(readFileSync(options.model, 'utf8'));
      return { choose: (decision) => decision.moves[pick % decision.moveCount] };
    } };`;
  const elsewhere = { cwd: join(scratch, 'modules') };
  mkdirSync(elsewhere.cwd);
  for (const file of ['agent.mjs', 'modules/copy.mjs']) writeFileSync(join(scratch, file), source);
  for (const file of ['nim.mjs', 'modules/nim.mjs']) cpSync('examples/games/nim.mjs', join(scratch, file));
  writeFileSync(join(scratch, 'model.txt'), '1');
  const args = match('./agent.mjs:model=model.txt', './nim.mjs');
  const run = kessel([...args, '--queue', url]);
  kessel(serve(url, '--allow-module', 'nim.mjs'), elsewhere);
  await run.says(/needs --allow-module with an exact copy of .*agent\.mjs/);
  kessel(serve(url, '--allow-module', 'nim.mjs', 'copy.mjs'), elsewhere);
  expect(await run.json()).toMatchObject({ forfeited: 0, digest: (await kessel(args).json()).digest });
  const [read] = readFileSync(join(elsewhere.cwd, 'read.log'), 'utf8').split('\n');
  expect(read).toMatch(/kessel-worker-.*[0-9a-f]{16}.model\.txt$/);
  await until(() => expect(existsSync(read)).toBe(false));
});

test('an outside program plays only where its command is allowed and its script is the same', async () => {
  const { url } = await startRedis();
  const source = `require('node:readline').createInterface({ input: process.stdin }).on('line', (line) => {
    const { type, moves } = JSON.parse(line);
    console.log(JSON.stringify(type === 'hello' ? { ready: true } : { move: moves[0] }));
  });`;
  for (const folder of ['same', 'other']) mkdirSync(join(scratch, folder));
  for (const file of ['first.cjs', 'same/first.cjs']) writeFileSync(join(scratch, file), source);
  writeFileSync(join(scratch, 'other/first.cjs'), `${source}//`);
  const args = match('external:command=node first.cjs', 'connect-four');
  const run = kessel([...args, '--queue', url]);
  kessel(serve(url, '--allow-program', 'node second.cjs'));
  kessel(serve(url, '--allow-program', 'node first.cjs'), { cwd: join(scratch, 'other') });
  await Promise.all([run.says('needs --allow-program "node first.cjs"'), run.says(/script of .* differs/)]);
  kessel(serve(url, '--allow-program', 'node first.cjs'), { cwd: join(scratch, 'same') });
  expect(await run.json()).toMatchObject({ forfeited: 0, digest: (await kessel(args).json()).digest });
});

test('a job that is malformed, or names a module that its offer did not, gets an error', async () => {
  const { url, connect } = await startRedis();
  const client = connect();
  await kessel([...match(), '--out', 'model-run']).json();
  const { plan } = JSON.parse(readFileSync(join(scratch, 'model-run/manifest.json'), 'utf8'));
  const { buildFingerprints } = await import(join(kessel.root, 'dist/workers/fingerprints/fingerprint.js'));
  const { version } = JSON.parse(readFileSync('package.json', 'utf8'));
  const id = '0123456789abcdef';
  const keys = keysOf(id);
  await client.set(
    keys.offer,
    JSON.stringify({ formatVersion: 1, kessel: version, build: buildFingerprints(), guests: [] }),
  );
  await client.sadd('kessel:offers', id);
  kessel(serve(url));
  const queue = new Queue(id, { connection: client, prefix: 'kessel' });
  const ask = async (task, input, value = plan) => {
    const { hash, json } = share(value);
    await client.hset(keys.blobs, hash, json);
    await queue.add(task, { task, input: pack(input).toString('base64'), shared: hash, files: {} });
    return unpack((await client.blpopBuffer(keys.replies, 60))[1]) as { error; output };
  };
  const batch = { firstBlock: 0, blocks: 1 };
  expect((await ask('bench/measure', {})).error.message).toContain('cannot run on a queue');
  expect((await ask('play', { ...batch, blocks: -1 })).error.message).toContain('not valid at blocks');
  const withModule = { ...plan, setups: [{ ...plan.setups[0], game: join(scratch, 'unlisted.mjs') }] };
  expect((await ask('play', batch, withModule)).error.message).toContain('unlisted.mjs is not allowed');
  expect((await ask('play', batch)).output.games.game).toEqual(Int32Array.of(0, 1));
  await queue.close();
});

test('a full Redis stops the run with the reason, and the worker serves the next', async () => {
  const { url, connect } = await startRedis();
  const client = connect();
  const args = ['match', 'pig', '--agents', 'random', '--games', '1000000000', '--queue', url, '--out', 'full'];
  const [worker, run] = [kessel(serve(url)), kessel(args)];
  await until(() => expect(existsSync(join(scratch, 'full/games'))).toBe(true));
  run.child.kill('SIGSTOP');
  await client.config('SET', 'maxmemory', '1');
  await worker.says(/cannot follow the queue \(OOM/);
  run.child.kill('SIGCONT');
  expect(await run.ended).toBe(1);
  expect(run.stderr).toMatch(/kessel: Redis refused a command \(.*OOM.*kessel resume full/);
  await client.config('SET', 'maxmemory', '0');
  expect((await kessel([...match(), '--queue', url]).json()).games).toBe(20);
});

test('a password and TLS work, and the password is never shown or stored', async () => {
  const [key, certificate] = [join(scratch, 'key.pem'), join(scratch, 'certificate.pem')];
  const subject = ['-subj', '/CN=kessel-test', '-addext', 'subjectAltName=IP:127.0.0.1'];
  const request = ['req', '-x509', '-newkey', 'rsa:2048', '-nodes', '-keyout', key, '-out', certificate, ...subject];
  execFileSync('openssl', request, { stdio: 'ignore' });
  const port = await freePort();
  const tls = ['--tls-port', `${port}`, '--tls-cert-file', certificate, '--tls-key-file', key];
  await startRedis([...tls, '--tls-auth-clients', 'no', '--requirepass', 'sesame/@1']);
  const url = `rediss://:sesame%2F%401@127.0.0.1:${port}/2`;
  const env = { NODE_EXTRA_CA_CERTS: certificate };
  const worker = kessel(serve(`rediss://127.0.0.1:${port}/2`), { env: { ...env, KESSEL_QUEUE_PASSWORD: 'sesame/@1' } });
  const run = kessel([...match(), `--queue=${url}`, '--out', 'secure', '--html', 'secure.html'], { env });
  expect((await run.json()).games).toBe(20);
  const failures = [
    [kessel([...match(), '--queue', url]), 1, 'NODE_EXTRA_CA_CERTS'],
    [kessel([...match(), '--queue', url.replace('%401', '')], { env }), 2, 'needs a password'],
    [kessel(serve(`rediss://127.0.0.1:${port}`), { env }), 2, 'needs a password'],
    [kessel([...match(), `--queu=${url}`]), 2, 'unknown option'],
    [kessel([...match(), '--queue', `redis://:sesame/@1@127.0.0.1:${port}`]), 2, 'is not valid'],
  ] as const;
  for (const [started, code, message] of failures) {
    expect(await started.ended, started.stderr).toBe(code);
    expect(started.stderr).toContain(message);
  }
  const stored = ['secure/manifest.json', 'secure.html'].map((file) => readFileSync(join(scratch, file), 'utf8'));
  const shown = [worker, run, ...failures.map(([started]) => started)].map(({ stdout, stderr }) => stdout + stderr);
  expect(stored[0]).toContain(`--queue=rediss://127.0.0.1:${port}/2`);
  for (const text of [...stored, ...shown]) expect(text).not.toContain('sesame');
});
