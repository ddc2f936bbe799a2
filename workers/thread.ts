// The entry point of each thread in the pool.
import { workerData } from 'node:worker_threads';
import { builtInGame } from '../games/registry.js';
import type { Job } from './executor.js';
import { releaseJobs, runJob } from './jobs.js';

/** Errors cross threads as data, since cloning one loses its name. */
export type ThreadReply =
  | { readonly output: unknown }
  | { readonly error: { readonly name: string; readonly message: string; readonly stack?: string } };

// What a user's module prints must not mix with a command's JSON.
process.stdout.write = process.stderr.write.bind(process.stderr);

if (typeof workerData === 'string') await builtInGame(workerData);

/** `null` asks the thread to close what it holds. */
export default async function handle(job: Job | null): Promise<ThreadReply> {
  try {
    return { output: await (job === null ? releaseJobs() : runJob(job)) };
  } catch (thrown) {
    const { name, message, stack } = thrown instanceof Error ? thrown : new Error(String(thrown));
    return { error: { name, message, stack } };
  }
}
