import type { Command } from 'commander';
import { InputError } from '../../engine/core/errors.js';

export function register(program: Command): void {
  program
    .command('serve')
    .description('play games for the Python package, over standard input and output')
    .action(async () => {
      if (process.stdin.isTTY) throw new InputError('"serve" is started by the Python package: see docs/python.md.');
      const { serve } = await import('../../experiments/commands/serve/serve.js');
      await serve(process.stdin, process.stdout);
    });
}
