// The bridge's entry point when Kessel runs from its TypeScript source, as under vitest.
import { tsImport } from 'tsx/esm/api';

await tsImport('./bridge.ts', import.meta.url);
