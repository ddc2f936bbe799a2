// Damaged replies from an outside agent, and damaged messages on a queue.
import { expect, onTestFinished, test, vi } from 'vitest';
import { GuardedDecision } from '../../agents/decision.js';
import { Program, ProgramFault } from '../../agents/external/program.js';
import { createAgent, resolveAgent } from '../../agents/registry.js';
import { loadGame } from '../../datasets/setup.js';
import { kesselVersion } from '../../datasets/version.js';
import { Random } from '../../engine/core/random.js';
import { Admission } from '../../workers/queue/admission.js';
import { pack, QUEUE_FORMAT_VERSION, REPLY, readAs, unpack } from '../../workers/queue/protocol.js';
import { Roster } from '../../workers/queue/roster.js';
import { damagedBytes, damagedFile, forAll, survives } from './damage.js';

const damagedJson = (value) => damagedFile(JSON.stringify(value), true).map(String);

test.each([{ move: 'roll' }, { playouts: 2, moves: ['roll'], policy: 'random' }])(
  'a damaged reply %j gives a legal move or a fault of the program',
  async (valid) => {
    const replies = [];
    // No program is started: its answers are these.
    const ask = vi
      .spyOn(Program.prototype, 'ask')
      .mockImplementation((line) => (JSON.parse(line).type === 'hello' ? '{"ready": true}' : replies.shift()));
    const game = await loadGame('pig');
    const agent = await createAgent(await resolveAgent('external:command=unused,playouts=100'), game.rules);
    onTestFinished(() => {
      ask.mockRestore();
      agent.close();
    });
    const state = game.start('a deal');
    const answer = (reply) => {
      replies.splice(0, 2, reply, '{"move": "roll"}');
      const decision = new GuardedDecision(game.rules, new Random('one seed'));
      decision.pose(state.toStruct());
      expect(state.legalMoves()).toContain(agent.choose(decision));
    };
    answer(JSON.stringify(valid));
    await survives(damagedJson(valid), answer, ProgramFault);
  },
);

test('a damaged offer of a module that the worker does not allow is refused with a reason', () => {
  const guests = [{ kind: 'module', name: 'agent.mjs', hash: '0123456789abcdef' }];
  const offer = { formatVersion: QUEUE_FORMAT_VERSION, kessel: kesselVersion(), build: {}, guests };
  const admission = new Admission([], []);
  return forAll(damagedJson(offer), async (text) => {
    expect(admission.consider(text)).toEqual({ refusal: expect.stringMatching(/\w/) });
  });
});

test("a worker's damaged answer leaves a whole number of threads", () => {
  return forAll(damagedJson({ threads: 4, refusal: null }), async (text) => {
    const roster = new Roster('a queue', () => {});
    roster.hear({ sound: '{"threads": 2, "refusal": null}', damaged: text }, false);
    expect(roster.threads).toSatisfy((threads) => Number.isInteger(threads) && threads >= 2 && threads <= 65_538);
  });
});

test('a reply that is cut short is dropped, and any other damage leaves an id or nothing', () => {
  const bytes = pack({ id: '7', output: { scores: new Float64Array([1, 0]), notes: ['a', 'b'] } });
  return forAll(damagedBytes(bytes), async (damaged) => {
    const reply = readAs(REPLY, () => unpack(damaged));
    if (damaged.length < bytes.length) expect(reply).toBeUndefined();
    else expect(reply?.id ?? '').toBeTypeOf('string');
  });
});
