import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { MANIFEST_FILE } from '../datasets/runs/manifest.js';
import { InputError } from '../engine/core/errors.js';
import type { TaskDescriptor } from '../workers/task.js';
import type { CheckpointedDescriptor, KindDescriptor, TaskOwner } from './descriptor.js';
import type { CheckpointedKind } from './run/checkpointed.js';
import type { RunKind } from './run/kind.js';

/** Every kind of run, by the name in its manifest. Each is imported on first use. */
export const RUN_KINDS: Readonly<Record<string, () => Promise<KindDescriptor>>> = {
  match: async () => (await import('./kinds/match/descriptor.js')).match,
  tournament: async () => (await import('./kinds/tournament/descriptor.js')).tournament,
  ladder: async () => (await import('./kinds/tournament/descriptor.js')).ladder,
  sprt: async () => (await import('./kinds/sprt/descriptor.js')).sprt,
  'what-if': async () => (await import('./kinds/what-if/descriptor.js')).whatIf,
  exploit: async () => (await import('./kinds/exploit/descriptor.js')).exploit,
  play: async () => (await import('./kinds/play/descriptor.js')).play,
  'study-duels': async () => (await import('./games/duels/descriptor.js')).study,
  'study-twin-stars': async () => (await import('./games/twin-stars/descriptor.js')).study,
  'study-twin-suns': async () => (await import('./games/unlimited/twin-suns/descriptor.js')).study,
  'deck-gauntlet': async () => (await import('./games/unlimited/lab/descriptor.js')).gauntlet,
  'deck-matrix': async () => (await import('./games/unlimited/lab/descriptor.js')).matrix,
  'deck-cards': async () => (await import('./games/unlimited/lab/descriptor.js')).cardStudy,
  'deck-swap': async () => (await import('./games/unlimited/lab/descriptor.js')).swap,
  'deck-optimize': async () => (await import('./games/unlimited/lab/descriptor.js')).optimize,
  'deck-sideboard': async () => (await import('./games/unlimited/lab/descriptor.js')).sideboard,
  'deck-mulligan': async () => (await import('./games/unlimited/lab/descriptor.js')).mulligan,
  'deck-practice': async () => (await import('./games/unlimited/practice/descriptor.js')).practice,
  limited: async () => (await import('./games/unlimited/limited/descriptor.js')).limited,
  'limited-pool': async () => (await import('./games/unlimited/limited/descriptor.js')).ownPool,
};

/** Every kind that keeps a checkpoint, by the `kind` of its summary. A folder is of the first whose files it has. */
export const CHECKPOINTED_KINDS: Readonly<Record<string, () => Promise<CheckpointedDescriptor>>> = {
  practice: async () => (await import('./games/unlimited/practice/descriptor.js')).practiceFolder,
  train: async () => (await import('./training/descriptor.js')).neuralTraining,
  'train-value': async () => (await import('./training/descriptor.js')).valueTraining,
  tune: async () => (await import('./training/descriptor.js')).tuning,
  balance: async () => (await import('./kinds/balance/descriptor.js')).balance,
  solve: async () => (await import('./kinds/sweep/descriptor.js')).solves,
};

/** The kinds of run, and the commands that give the workers tasks but write no run. */
export const TASK_OWNERS: Readonly<Record<string, () => Promise<TaskOwner>>> = {
  ...RUN_KINDS,
  training: async () => (await import('./training/descriptor.js')).training,
  soak: async () => (await import('./games/unlimited/soak/descriptor.js')).soak,
  bench: async () => (await import('./commands/bench/descriptor.js')).bench,
};

export async function loadKindDescriptor(name: string): Promise<KindDescriptor> {
  if (Object.hasOwn(RUN_KINDS, name)) return RUN_KINDS[name]();
  throw new InputError(`This version of Kessel does not know runs of the kind "${name}". Use a later one.`);
}

export async function loadKind(name: string): Promise<RunKind> {
  return (await loadKindDescriptor(name)).run();
}

export async function loadCheckpointedDescriptor(name: string): Promise<CheckpointedDescriptor | undefined> {
  return Object.hasOwn(CHECKPOINTED_KINDS, name) ? CHECKPOINTED_KINDS[name]() : undefined;
}

/** The kind whose checkpoint is in the folder, if any. */
export async function checkpointedKindIn(folder: string): Promise<CheckpointedKind<never> | undefined> {
  if (existsSync(join(folder, MANIFEST_FILE))) return undefined;
  for (const load of Object.values(CHECKPOINTED_KINDS)) {
    const { files, run } = await load();
    if (files.some((file) => existsSync(join(folder, file)))) return run();
  }
  return undefined;
}

/** A task by its full name, such as `study-twin-stars/solve`. */
export async function experimentTask(name: string): Promise<TaskDescriptor | undefined> {
  const [owner, ...rest] = name.split('/');
  const { tasks = {} } = Object.hasOwn(TASK_OWNERS, owner) ? await TASK_OWNERS[owner]() : {};
  const task = rest.join('/');
  return Object.hasOwn(tasks, task) ? tasks[task] : undefined;
}
