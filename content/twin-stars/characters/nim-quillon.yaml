# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Nim Quillon
summary: A frail card sharp with two stars, who flips dice.
health: 2
skill: [2, 3, 4, 5]
slots:
  6: { symbols: [alert] }
  5: { symbols: [check] }
  4: { symbols: [star] }
  3:
    symbols: [alert]
    instant: { flip: partner }
  2: { symbols: [star] }
  1: { symbols: [alert] }
specials:
  - name: Sleight of hand
    cost: { energy: 2 }
    do: { flip: me }
