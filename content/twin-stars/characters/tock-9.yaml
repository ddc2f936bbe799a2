# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Tock-9
summary: A clockwork unit that winds a spring as its die runs down, and spends it to step either die.
health: 2
skill: [2, 4, 6]
tracks:
  spring: { max: 1 }
slots:
  6: { symbols: [alert] }
  5: { symbols: [star] }
  4: { symbols: [alert] }
  3:
    symbols: [check]
    fatigue: { set: { spring: 1 } }
  2: { symbols: [alert] }
  1: { symbols: [check] }
specials:
  - name: Unwind
    cost: { tracks: { spring: 1 } }
    do: { adjust: either, by: -1 }
