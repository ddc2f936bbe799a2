// What a worker will play: offers from its own build, with no code of a user's but what it was told to allow.

import { readFileSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { builtInAgent } from '../../agents/uses.js';
import { checksum } from '../../datasets/runs/files.js';
import { kesselVersion } from '../../datasets/version.js';
import { InputError } from '../../engine/core/errors.js';
import { isModulePath, readOptions } from '../../engine/core/spec.js';
import { StoppedError } from '../executor.js';
import { buildFingerprints } from '../fingerprints/fingerprint.js';
import { hashScripts, isFile } from '../fingerprints/watched-files.js';
import { modelIn } from './parcel.js';
import { type Guest, OFFER, OFFER_HEAD, QUEUE_FORMAT_VERSION, readAs } from './protocol.js';
import type { Participants } from './shapes.js';

/** The guests of an accepted offer. */
export interface Permits {
  /** This machine's copy of each module, by the coordinator's path. */
  readonly modules: ReadonlyMap<string, string>;
  readonly programs: ReadonlySet<string>;
}

export class Admission {
  private readonly build: Record<string, string> = buildFingerprints();
  private readonly modules: readonly string[];

  constructor(
    modules: readonly string[],
    private readonly programs: readonly string[],
  ) {
    this.modules = modules.map((file) => resolve(file));
    const missing = this.modules.find((file) => !isFile(file));
    if (missing !== undefined) throw new InputError(`${missing}: there is no such module to allow.`);
  }

  /** The permits for an offer, or why this worker cannot take it. */
  consider(offerText: string): Permits | { readonly refusal: string } {
    const head = readAs(OFFER_HEAD, () => JSON.parse(offerText));
    if (head !== undefined && (head.kessel !== kesselVersion() || head.formatVersion !== QUEUE_FORMAT_VERSION)) {
      const here = `${kesselVersion()} (queue format ${QUEUE_FORMAT_VERSION})`;
      return { refusal: `it has Kessel ${here}, and the run has ${head.kessel} (queue format ${head.formatVersion})` };
    }
    const offer = readAs(OFFER, () => JSON.parse(offerText));
    if (offer === undefined) return { refusal: "it cannot read the run's offer" };
    // Threads load code when a run begins, so the disk must still hold what this process began with.
    const changed = this.differences(buildFingerprints());
    if (changed !== '') return { refusal: `${changed} changed on its disk after it started, so it must be restarted` };
    const different = this.differences(offer.build);
    if (different !== '') return { refusal: `${different} differ from the run's` };
    return this.permit(offer.guests);
  }

  private differences(other: Readonly<Record<string, string>>): string {
    const parts = Object.keys(this.build);
    return parts.filter((part) => other[part] !== this.build[part]).join(' and ');
  }

  private permit(guests: readonly Guest[]): Permits | { readonly refusal: string } {
    const permits = { modules: new Map<string, string>(), programs: new Set<string>() };
    for (const { kind, name, hash } of guests) {
      if (kind === 'module') {
        const copy = this.modules.find((file) => isFile(file) && checksum(readFileSync(file)) === hash);
        if (copy === undefined) return { refusal: `it needs --allow-module with an exact copy of ${name}` };
        permits.modules.set(name, copy);
      } else if (!this.programs.includes(name)) {
        return { refusal: `it needs --allow-program ${JSON.stringify(name)}` };
      } else if (hashScripts(name, '.') !== hash) {
        return {
          refusal: `the script of ${JSON.stringify(name)} is missing from its folder, or differs from the run's`,
        };
      } else permits.programs.add(name);
    }
    return permits;
  }
}

/**
 * Points a job's games and agents at this machine's modules, folder and copies of `files`, and throws at any that has
 * no permit. It goes by the job itself, whatever the offer said.
 */
export async function localise(
  participants: Participants,
  permits: Permits,
  files: ReadonlyMap<string, string>,
): Promise<void> {
  const local = (name: string): string => {
    const copy = isModulePath(name) ? permits.modules.get(name) : name;
    if (copy === undefined) throw new StoppedError(`The module ${name} is not allowed.`);
    return copy;
  };
  for (const setup of participants.setups) setup.game = local(setup.game);
  for (const agent of participants.agents) {
    const { name, options } = agent;
    agent.name = local(name);
    const { options: table, uses } = (await builtInAgent(name)) ?? {};
    if (table !== undefined) readOptions(`Agent "${name}"`, table, options);
    if (uses?.program !== undefined) {
      const command = String(options[uses.program.commandOption] ?? '');
      if (!permits.programs.has(command)) throw new StoppedError(`The program "${command}" is not allowed.`);
      options[uses.program.directoryOption] = resolve('.');
      continue;
    }
    for (const [key, value] of Object.entries(options)) {
      const model = files.get(modelIn(String(value)));
      const copy = model === undefined ? files.get(String(value)) : dirname(model);
      if (copy !== undefined) options[key] = copy;
      else if (table?.[key].path)
        throw new InputError(`Agent "${name}" option "${key}": there is no file or model at ${value}.`);
    }
  }
}
