import { accessSync, constants, existsSync, mkdirSync, statSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { InputError } from '../engine/core/errors.js';
import { orRefuse, writeWhole } from './runs/files.js';

function asInputError(file: string, act: () => void): void {
  orRefuse(`${file}: the report cannot be written here`, act);
}

/** Refuses a path that a report could not be written to, so that a run need not be played to find that out. */
export function checkReportPath(file: string): void {
  if (typeof file !== 'string' || !/\.html?$/i.test(file)) {
    throw new InputError(`"${file}" cannot be the name of a report. It must end in .html, such as report.html.`);
  }
  asInputError(file, () => {
    let folder = dirname(resolve(file));
    while (!existsSync(folder)) folder = dirname(folder);
    if (!statSync(folder).isDirectory()) throw new InputError(`${file}: ${folder} is a file, not a folder.`);
    if (statSync(file, { throwIfNoEntry: false })?.isDirectory()) throw new InputError(`${file}: this is a folder.`);
    accessSync(folder, constants.W_OK);
  });
}

export function writeReportFile(file: string, page: string): void {
  checkReportPath(file);
  asInputError(file, () => {
    mkdirSync(dirname(resolve(file)), { recursive: true });
    writeWhole(file, page);
  });
}
