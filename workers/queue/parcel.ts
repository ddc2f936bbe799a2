import { readFileSync, statSync } from 'node:fs';
import { isAbsolute } from 'node:path';
import { MODEL_FILE } from '../../agents/model-file.js';
import { type OutsideProgram, programOf } from '../../agents/uses.js';
import { checksum } from '../../datasets/runs/files.js';
import { InputError } from '../../engine/core/errors.js';
import { isModulePath } from '../../engine/core/spec.js';
import type { Job } from '../executor.js';
import { hashScripts, isFile } from '../fingerprints/watched-files.js';
import type { Guest } from './protocol.js';
import type { Participants } from './shapes.js';
import { participantsOf } from './tasks.js';

/** Half of the most that Redis takes in one value. */
const MOST_FILE_BYTES = 256 * 2 ** 20;

/** What jobs with one shared value need of a worker, and what must reach it first. */
export interface Parcel {
  /** Code is never sent: a worker must have its own copy, and leave to run it. */
  readonly guests: readonly Guest[];
  /** The hash of each file that an agent's option names, such as a model, by its path here. */
  readonly files: Readonly<Record<string, string>>;
  /** The shared value and those files, by hash. */
  readonly blobs: ReadonlyMap<string, Buffer>;
}

export async function parcelOf({ task, shared }: Job): Promise<Parcel> {
  const participants = await participantsOf(task, shared && JSON.parse(shared.json));
  const blobs = new Map<string, Buffer>(shared && [[shared.hash, Buffer.from(shared.json)]]);
  const files: Record<string, string> = {};
  const programs = await Promise.all(participants.agents.map(programOf));
  const values = participants.agents.flatMap(({ options }, at) => (programs[at] ? [] : Object.values(options)));
  for (const path of new Set(values.map(String).flatMap((value) => [value, modelIn(value)]))) {
    if (!isAbsolute(path) || !isFile(path)) continue;
    if (statSync(path).size > MOST_FILE_BYTES) {
      throw new InputError(`${path}: a file sent through a queue may have at most ${MOST_FILE_BYTES / 2 ** 20} MiB.`);
    }
    const bytes = readFileSync(path);
    files[path] = checksum(bytes);
    blobs.set(files[path], bytes);
  }
  return {
    guests: guestsOf(
      participants,
      programs.filter((program) => program !== undefined),
    ),
    files,
    blobs,
  };
}

/** An option may name a trained model by its folder. */
export function modelIn(folder: string): string {
  return `${folder}/${MODEL_FILE}`;
}

function guestsOf({ setups, agents }: Participants, programs: readonly OutsideProgram[]): Guest[] {
  const modules = new Set([...setups.map(({ game }) => game), ...agents.map(({ name }) => name)].filter(isModulePath));
  const guests = [...modules].map((name): Guest => ({ kind: 'module', name, hash: checksum(readFileSync(name)) }));
  for (const { command: name, directory } of programs) {
    const hash = hashScripts(name, directory);
    if (!guests.some((guest) => guest.name === name && guest.hash === hash)) {
      guests.push({ kind: 'program', name, hash });
    }
  }
  return guests;
}
