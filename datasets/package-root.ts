import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

function findPackageRoot(): string {
  let folder = dirname(fileURLToPath(import.meta.url));
  while (!existsSync(join(folder, 'package.json')) && dirname(folder) !== folder) folder = dirname(folder);
  return folder;
}

/** The folder that holds package.json, whether this code runs from source or from `dist`. */
export const PACKAGE_ROOT: string = findPackageRoot();

/** The path of a bundled file or folder under `content/`. */
export function contentPath(...parts: string[]): string {
  return join(PACKAGE_ROOT, 'content', ...parts);
}
