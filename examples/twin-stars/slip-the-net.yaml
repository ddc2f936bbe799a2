# yaml-language-server: $schema=../../content/twin-stars/card.schema.json
kind: scenario
name: Slip the Net
source: invented
energy: { easy: 3, medium: 2, hard: 1 }
tracks:
  escape: { max: 3 }
  patrol: { max: 2 }
combos:
  - symbols: [star, star]
    do: { add: { escape: 1 } }
  - symbols: [check, check]
    do:
      - check: both
        pass: { add: { escape: 1 } }
        fail: { hurt: 1 }
  - symbols: [alert, alert]
    do: { add: { patrol: 1 } }
win: [escape == 3]
lose:
  caught: patrol == 2
