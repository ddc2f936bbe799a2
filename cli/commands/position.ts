import type { Command } from 'commander';
import { addJsonOption, type ControlFlags } from '../options.js';
import { print } from '../output.js';

export function register(program: Command): void {
  const command = program
    .command('position')
    .description('play the moves of a position file, and show the position that results')
    .argument('<file>', 'a position, in YAML or JSON');
  addJsonOption(command).action(async (file: string, flags: ControlFlags) => {
    const [{ position }, { stringify }] = await Promise.all([
      import('../../experiments/commands/position.js'),
      import('yaml'),
    ]);
    const { narration, result } = await position(file);
    const described = stringify(result, { aliasDuplicateObjects: false }).trimEnd();
    print(flags, result, () => [...narration, ...(narration.length > 0 ? [''] : []), described].join('\n'));
  });
}
