// The pool's entry point when Kessel runs from its TypeScript source, as under vitest.
import { register } from 'tsx/esm/api';

register();
export default (await import('./thread.ts')).default;
