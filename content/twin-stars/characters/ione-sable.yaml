# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Ione Sable
summary: A navigator who shares the dice's total out again, at the price of a wound.
health: 3
skill: [3, 4, 5, 6]
slots:
  6:
    symbols: [alert]
    instant:
      cost: { health: 1 }
      do: { split: me.die + partner.die }
  5: { symbols: [check] }
  4: { symbols: [alert] }
  3: { symbols: [check] }
  2: { symbols: [star] }
  1: { symbols: [alert] }
specials:
  - name: Plot a short cut
    cost: { energy: 1 }
    do: { merge: either }
