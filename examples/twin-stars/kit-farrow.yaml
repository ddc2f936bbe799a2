# yaml-language-server: $schema=../../content/twin-stars/card.schema.json
kind: character
name: Kit Farrow
source: invented
health: 3
skill: [2, 3, 4]
slots:
  6: { symbols: [star] }
  5: { symbols: [check] }
  4:
    symbols: [check]
    fatigue: { hurt: 1 }
  3: { symbols: [alert] }
  2:
    symbols: [alert]
    instant:
      - { turn: partner, to: any }
      - { reroll: me }
  1: { symbols: [alert] }
specials:
  - name: Lucky break
    cost: { energy: 1 }
    do: { flip: either }
