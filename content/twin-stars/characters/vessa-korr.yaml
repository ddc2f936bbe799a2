# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Vessa Korr
summary: A courier pilot who nudges her partner's die, and can pay to call her own.
health: 3
skill: [1, 2, 3, 4]
slots:
  6: { symbols: [check] }
  5: { symbols: [star] }
  4: { symbols: [check] }
  3: { symbols: [alert] }
  2:
    symbols: [alert]
    instant: { adjust: partner, by: 1 }
  1: { symbols: [alert] }
specials:
  - name: Dead reckoning
    cost: { energy: 2 }
    do: { turn: me, to: any }
