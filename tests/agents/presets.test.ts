import { expect, it } from 'vitest';
import { resolveAgent } from '../../agents/registry.js';
import { describeList, list } from '../../experiments/commands/list.js';
import { ask, positionAfter, rulesOf } from './asking.js';

it('plays as the agent that the game names, and passes on what that agent weighed', async () => {
  const rules = await rulesOf('connect-four');
  const position = positionAfter(rules, []);
  const preset = await ask('standard', rules, position, { presets: { standard: 'uct:iterations=37' } });
  expect(preset.simulations).toBe(37);
  expect(preset).toEqual(await ask('uct:iterations=37', rules, position));
});

it('is generic where the game names none', async () => {
  const rules = await rulesOf('kuhn-poker');
  const position = positionAfter(rules, []);
  expect((await ask('standard', rules, position, {})).simulations).toBe(1000);
  expect((await ask('strong', rules, position, { presets: { fast: 'random' } })).simulations).toBe(20000);
});

it('passes over an agent that cannot play the game, and reports the last refusal', async () => {
  const rules = await rulesOf('connect-four');
  const strong = (...specs) => ask('strong', rules, positionAfter(rules, []), { presets: { strong: specs } });
  expect((await strong('optimal:maxStates=10', 'uct:iterations=9')).simulations).toBe(9);
  await expect(strong('optimal:maxStates=10', 'priority')).rejects.toThrow(/cannot play connect-four/);
  await expect(strong('utc', 'uct')).rejects.toThrow(/There is no agent "utc"/);
});

it('lists what each stands for, which is a valid agent that neither cheats nor reads the clock', async () => {
  const presets = (await list('agents')).filter(({ standsFor }) => standsFor);
  expect(presets.map(({ name }) => name)).toEqual(['fast', 'standard', 'strong']);
  expect(describeList(presets)).toMatch(/any other game +ismcts:iterations=1000\n/);
  for (const spec of presets.flatMap(({ standsFor }) => standsFor.flatMap(({ agents }) => agents))) {
    const { name, options, seesEverything } = await resolveAgent(spec);
    expect({ ms: options.ms, seesEverything }, spec).toEqual({ ms: undefined, seesEverything: false });
    expect(['fast', 'standard', 'strong']).not.toContain(name);
  }
});
