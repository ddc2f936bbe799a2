# yaml-language-server: $schema=../card.schema.json
kind: scenario
format: 1
source: invented
name: Tune the Beacon
summary: Linked tracks. Raise the signal, and the mast that holds it up, then call until three ships reply.
energy: { easy: 4, medium: 3, hard: 1 }
tracks:
  mast: { max: 2 }
  signal: { max: 3, floor: mast }
  replies: { max: 3 }
routines:
  call:
    roll: 1
    do:
      if: die1 + signal >= 7
      then: { add: { replies: 1 } }
      else: { add: { signal: 1 } }
combos:
  - symbols: [star, star]
    do: [{ add: { signal: 1 } }, { run: call }]
  - symbols: [check, check]
    do:
      choose:
        - { name: raise the mast, when: mast < 2, do: { add: { mast: 1 } } }
        - { name: call out, do: { run: call } }
  - symbols: [star, alert]
    when: signal > mast
    do: { check: both, fail: { add: { signal: -1 } } }
  - symbols: [alert, alert]
    do: [{ set: { signal: mast } }, { hurt: 1, who: both }]
win: [replies == 3]
