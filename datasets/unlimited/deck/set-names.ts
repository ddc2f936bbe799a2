import { foldName } from '../card-pool.js';

const SET_NAMES: Readonly<Record<string, string>> = {
  SOR: 'Spark of Rebellion',
  SHD: 'Shadows of the Galaxy',
  TWI: 'Twilight of the Republic',
  JTL: 'Jump to Lightspeed',
  LOF: 'Legends of the Force',
  IBH: 'Intro Battle: Hoth',
  SEC: 'Secrets of Power',
  LAW: 'A Lawless Time',
  TS26: 'Twin Suns 2026',
  ASH: 'Ashes of the Empire',
  HMW: 'Homeworlds',
  IC27: 'Icons 2027 Edition',
};

/** Only whole names: "Spark of Rebellion: Weekly Play" has numbers of its own. */
const CODES: ReadonlyMap<string, string> = new Map(
  Object.entries(SET_NAMES).flatMap(([code, name]) =>
    [code, name, name + code, code + name].map((text) => [foldName(text), code] as const),
  ),
);

/** The code of a set that is given by its name, with or without the code. Other text comes back as it is. */
export function setCode(text: string): string {
  return CODES.get(foldName(text).replace(/^starwarsunlimited/, '')) ?? text;
}
