import { readdirSync, readFileSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { hostname } from 'node:os';
import { join } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { checksum, randomTag } from './files.js';

/** `writer.HOST.FOLDER.PID.STARTED.TAG.lock`. The file is empty, so a full disk does not prevent it. */
const LOCK_NAME = /^writer\.(\w+)\.(\d+)\.(\d+)\.(\d*)\.\w+\.lock$/;
const HEARTBEAT_MS = 5_000;
/** A process on another machine cannot be looked up, so it counts as alive for this long after its last heartbeat. */
const SILENCE_MS = 30_000;

export function isLockFile(name: string): boolean {
  return LOCK_NAME.test(name);
}

/**
 * Claims a run folder for writing, and gives the function that releases it. Each writer announces itself and then looks
 * for others, so two can never both proceed, and the claim of a killed process is ignored at once.
 */
export function lockFolder(folder: string): () => void {
  const host = checksum(hostname());
  const inode = String(statSync(folder, { bigint: true }).ino);
  const ownName = `writer.${host}.${inode}.${process.pid}.${startTime(process.pid) ?? ''}.${randomTag()}.lock`;
  const own = join(folder, ownName);
  writeFileSync(own, '');
  for (const name of readdirSync(folder)) {
    const [, otherHost, otherInode, pid, started] = LOCK_NAME.exec(name) ?? [];
    if (pid === undefined || name === ownName) continue;
    const other = join(folder, name);
    // A lock that came with a copy of the folder names another inode.
    if (otherHost === host ? otherInode === inode && isRunning(Number(pid), started) : isFresh(other)) {
      rmSync(own, { force: true });
      const where =
        otherHost === host ? '' : ` on another machine, heard from in the last ${SILENCE_MS / 1000} seconds`;
      throw new InputError(`${folder}: the run is being written by process ${pid}${where}. Stop that one, or wait.`);
    }
    rmSync(other, { force: true });
  }
  const heartbeat = setInterval(() => touch(own), HEARTBEAT_MS).unref();
  return () => {
    clearInterval(heartbeat);
    rmSync(own, { force: true });
  };
}

function touch(path: string): void {
  try {
    utimesSync(path, new Date(), new Date());
  } catch {
    // The folder has gone, which the next shard's write reports.
  }
}

function isFresh(path: string): boolean {
  return Date.now() - (statSync(path, { throwIfNoEntry: false })?.mtimeMs ?? 0) < SILENCE_MS;
}

function isRunning(pid: number, started: string): boolean {
  if (started !== '') return startTime(pid) === started;
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** When a live process began, where Linux says. This tells it from a zombie, and from a later one with the same id. */
function startTime(pid: number): string | null {
  try {
    const stat = readFileSync(`/proc/${pid}/stat`, 'utf8');
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    return fields[0] === 'Z' ? null : fields[19];
  } catch {
    return null;
  }
}
