import { readFileSync, writeFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { parseHTML } from 'linkedom';
import { bundledDeckPath } from '../../../datasets/unlimited/deck/deck-file.js';
import type { Recording } from '../../../experiments/report/replay/recording.js';

export const SUNS_DECKS = ['ts26-against-the-odds', 'ts26-blood-brothers', 'ts26-master-and-apprentice'];
export const SCRIPT_NAME = '<script>alert(1)</script>';

export function openPage(file: string) {
  const { document } = parseHTML(readFileSync(file, 'utf8'));
  const all = (selector: string) => [...document.querySelectorAll(selector)];
  return {
    all,
    texts: (selector: string) => all(selector).map((node) => node.textContent),
    csvs: () => all('a.csv').map((link) => Buffer.from(link.getAttribute('href').split(',')[1], 'base64').toString()),
    recordings: (): Recording[] =>
      all('.viewer script').map(({ textContent }) =>
        JSON.parse(gunzipSync(Buffer.from(textContent, 'base64')).toString()),
      ),
  };
}

/** A bundled deck's cards in a file of its own. */
export function copyDeck(bundled: string, file: string) {
  writeFileSync(file, readFileSync(bundledDeckPath(bundled), 'utf8'));
  return file;
}
