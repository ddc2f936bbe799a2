# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Zephyr Oake
summary: A scholar with a wide skill range, who regains energy on a perfect check.
health: 2
skill: [1, 2, 3, 4, 5]
focus:
  face: 5
  do: { add: { energy: 1 } }
slots:
  6: { symbols: [alert] }
  5: { symbols: [check] }
  4: { symbols: [check] }
  3: { symbols: [alert] }
  2:
    symbols: [alert]
    instant: { reroll: both }
  1: { symbols: [star] }
specials:
  - name: Second thoughts
    cost: { energy: 1 }
    do: { adjust: me, by: -2 }
