// Collections and pools as sites export them and people keep them.
import { expect, test } from 'vitest';
import { readCollection } from '../../datasets/unlimited/deck/collection.js';
import { loadCards } from '../../datasets/unlimited/user-cards.js';
import { fileOf } from '../datasets/unlimited/support.js';

function read(text) {
  const warnings = [];
  const counts = readCollection(fileOf(text, 'a.csv'), loadCards(), (warning) => warnings.push(warning));
  return { cards: [...counts].map(([{ id }, count]) => `${count} ${id}`), warnings };
}

const CARDS = ['1 SOR_005', '3 SOR_164'];
const LUKE = 'Luke Skywalker, Faithful Friend';

test.each([
  'Set,CardNumber,Count,IsFoil\nSOR,005,1,false\nSOR,164,2,false\nSOR,164,1,true\nSOR,095,,false',
  'My cards\n\nQuantity;Name;Number;Set\n1,0;"Luke; Skywalker";5; SOR \n3.0;Wampa;164;SOR\n;;;\nTotal;;;',
  'Set,Number,Cost,Owned\nSOR,5,6,1\nSOR,164,4,3\nSOR,095,2,0\nTotal,,12,4',
  'Set Name,Card #,Qty\nSpark of Rebellion,005/252,1\nSpark of Rebellion (SOR),164 / 252,3',
  'Product Name,Set,Number,Quantity,Price\nLuke Skywalker - Faithful Friend (Foil),Spark of Rebellion,005/252,1,90\nWampa (Foil),,,3,1',
  'Set,Card,Normal,Foil,Hyperspace\nSOR,5,,,1\nSOR,164,2,1,-',
  'Set,Number,Count\nSOR.,5,１\nsor,164,3.00E+00',
  `Unit,Cost,Owned\n,,\n"${LUKE}",6,1\nWampa,4,3\nRepair,1,`,
  `${LUKE}\nWampa,3`,
  'Id,Copies\nSOR_005,1\nsor-164,3x',
  ',Name,Subtitle,Count\n0,Luke Skywalker,Faithful Friend,1\n1,Wampa,,3',
  `Name,Cost,Count\n${LUKE},6,1\nWampa,4,3`,
  `Count,Name\n1,${LUKE}\n3,Wampa`,
  'pack,pos,number,name,foil\n1,1,5,"Luke Skywalker, Faithful Friend",0\n1,2,164,Wampa,0\n2,2,164,Wampa,1\n3,2,164,Wampa,0',
  'SOR, 005, 1\nSOR, 164, 3\nSOR,095,',
  'Spark of Rebellion\t5/252\t1\nSOR\t164/252\t3',
  'SOR,005,1\nWampa,3,',
  '{"leader": {"id": "SOR_005"}, "base": {"id": "", "count": 1}, "deck": [{"id": "SOR_164", "count": 3}]}',
])('%j has one Luke and three Wampas', (text) => {
  expect(read(text)).toEqual({ cards: CARDS, warnings: [] });
});

test.each([
  ['Set,Number,Count,Wanted\nSOR,5,1,0\nSOR,164,3,2', /counted from "Count", and not from "Wanted"/],
  ['Set,Number,Count,Foil\nSOR,5,1,1\nSOR,164,3,0', /and not from "Foil"/],
  ['Set,Number,Qty,Foil Qty\nSOR,5,1,0\nSOR,164,1,2', /counted from "Qty" and "Foil Qty"\./],
  ['Set,Number,Quantity,Have\nSOR,5,3,1\nSOR,164,3,3', /counted from "Have", and not from "Quantity"/],
  ['Set,Card Number,Number,Count\nSOR,5,2,1\nSOR,164,2,3', /and not from "Number"/],
  ['SOR,5,1,0\nSOR,164,3,2', /and not from column 4/],
  ['Set,Number,Got\nSOR,5,x\nSOR,164,x\nSOR,164,x\nSOR,164,x', /one copy, whatever is in "Got"/],
  ['Set,Number,Count\nSORPR,1,1\nSOR,5,1\nSEC,571m,1\nSOR,164,3', /2 rows are left out.*:2: .*:4: /s],
  ['SEC,571m,1,True\nSOR,5,1,True\nSOR,164,3,True', /1 row is left out.*:1: /s],
  // These are promotional cards, and not the set's third.
  ['Set,Number,Count\nSOR,5,1\nSOR,164,3\nSOR,3/20,1\nSpark of Rebellion: Weekly Play,3,1', /2 rows are left out/],
  [`1 ${LUKE}\n3 Wampa\n2 Wompa`, /:3: there is no card "Wompa". Did you mean "Wampa"/],
])('%j has them too, with one warning', (text, warning) => {
  expect(read(text)).toEqual({ cards: CARDS, warnings: [expect.stringMatching(warning)] });
});

test('a checklist with no card ticked owns nothing', () => {
  const warnings = [expect.stringContaining('no card is owned')];
  expect(read('Set,Number,Cost,Owned\nSOR,164,4,0\nSOR,095,2,0')).toEqual({ cards: [], warnings });
});

test.each([
  ['Set,Number,Count\nSOR,005,n/a\nSOR,164,3', /:2: the count is "n\/a"/],
  ['Set,Number,Binder\nSOR,164,3', /:1: no column is known to count copies, and "Binder" might/],
  ['Name,Number\nWampa,3\nRepair,2', /"Number" might/],
  ['Id,#\nSOR_164,3', /"#" might/],
  ['Name,Cards\nWampa,3', /"Cards" might/],
  ['Kartenname;Kosten\nWampa;4', /"Kosten" might/],
  ['Set,Number,In Binder\nSOR,164,0', /"In Binder" might/],
  ['Satz,Karte,Kosten,Besitz\nSOR,164,4,0', /:1: these headings are not known/],
  ['Number,Count\n164,3', /:1: .*needs a column "Set" or "Name"/],
  ['Set,Number,Count\nXYZ,1,1', /no row names a known card/],
])('%j is refused', (text, cause) => {
  expect(() => read(text)).toThrow(cause);
});
