# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Pell Marrow
summary: A smuggler who trades dice with a partner, and gambles on a coin.
health: 3
skill: [1, 2, 5, 6]
slots:
  6: { symbols: [alert] }
  5:
    symbols: [alert]
    instant:
      roll: coin
      do: { if: heads, then: { turn: me, to: 3 }, else: { hurt: 1 } }
  4: { symbols: [check] }
  3: { symbols: [star] }
  2: { symbols: [alert] }
  1: { symbols: [check] }
specials:
  - name: Switch the crates
    cost: { energy: 1 }
    do: { swap: dice, placed: true }
