# yaml-language-server: $schema=../card.schema.json
kind: scenario
format: 1
source: invented
name: Dive the Wreck
summary: Roles. The diver goes down for three relics, and the tender keeps the air coming.
energy: { easy: 4, medium: 2, hard: 1 }
roles:
  primary:
    name: diver
    tracks:
      air: { max: 3, start: 3 }
  secondary:
    name: tender
    health: -1
    specials:
      - name: Work the pump
        at: [dice]
        when: diver.air == 0
        cost: { energy: 1 }
        do: { add: { diver.air: 2 } }
tracks:
  depth: { max: 1 }
  relics: { max: 3 }
combos:
  - symbols: [star, star]
    do:
      if: depth
      then: { add: { relics: 1 } }
      else: { set: { depth: 1, diver.air: 3 } }
  - symbols: [check, check]
    do:
      choose:
        - { name: go down, when: not depth, do: { set: { depth: 1 } } }
        - name: grab and surface
          when: depth
          do: [{ check: diver, pass: { add: { relics: 1 } } }, { set: { depth: 0, diver.air: 3 } }]
  - symbols: [alert, alert]
    do: { check: tender, pass: { hurt: 1, who: diver }, fail: { hurt: 1, who: both } }
rules:
  - on: reduction
    who: diver
    when: depth
    do:
      if: diver.air
      then: { add: { diver.air: -1 } }
      else: { hurt: 1, who: diver }
win: [relics == 3]
