/** The folder of a command whose games are not logged as a run: one file, which holds its result. */
import { accessSync, constants, existsSync, mkdirSync } from 'node:fs';
import { dirname, join, resolve } from 'node:path';
import { InputError } from '../../engine/core/errors.js';
import { kesselVersion } from '../version.js';
import { writeWhole } from './files.js';
import { asInputError, checkNewFolder, createWhole, freshFolderName } from './writer.js';

export const RESULT_FORMAT_VERSION = 1;

/** The text of the file `COMMAND.json`. */
export function formatResult(command: string, settings: object, result: object): string {
  const head = { format: `kessel-${command}`, formatVersion: RESULT_FORMAT_VERSION, kessel: kesselVersion() };
  return `${JSON.stringify({ ...head, created: new Date().toISOString(), settings, result }, null, 2)}\n`;
}

export class ResultFolder {
  private readonly path: string;

  /** Refuses a folder that cannot be used, so make one before anything is played. */
  constructor(
    private readonly command: string,
    private readonly options: { readonly out?: string; readonly onWarning?: (message: string) => void },
  ) {
    const path = options.out ?? freshFolderName(command);
    checkNewFolder(path);
    asInputError(path, () => {
      const parent = existsSync(path) ? path : dirname(resolve(path));
      mkdirSync(parent, { recursive: true });
      accessSync(parent, constants.W_OK);
    });
    this.path = path;
  }

  /** Gives the folder that holds the result. If the one named has been taken meanwhile, that is a fresh one. */
  save(settings: object, result: object): string {
    const text = formatResult(this.command, settings, result);
    const fill = (folder: string): void => writeWhole(join(folder, `${this.command}.json`), text);
    const create = (folder: string): string => {
      checkNewFolder(folder);
      asInputError(folder, () => (existsSync(folder) ? fill(folder) : createWhole(folder, fill)));
      return folder;
    };
    try {
      return create(this.path);
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      const fresh = create(freshFolderName(this.command));
      this.options.onWarning?.(`${this.path} can no longer be used, so the result is in ${fresh}.`);
      return fresh;
    }
  }
}
