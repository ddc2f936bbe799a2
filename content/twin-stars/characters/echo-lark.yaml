# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Echo Lark
summary: A mimic who borrows her partner's Instants, and slips further when reduced.
health: 2
skill: [1, 3, 5]
slots:
  6: { symbols: [star] }
  5:
    symbols: [alert]
    reaction: { adjust: me, by: -1 }
  4: { symbols: [check] }
  3:
    symbols: [alert]
    instant: { copy: any }
  2: { symbols: [check] }
  1: { symbols: [alert] }
specials:
  - name: Mirror
    cost: { energy: 1 }
    do: { turn: me, to: partner.die }
