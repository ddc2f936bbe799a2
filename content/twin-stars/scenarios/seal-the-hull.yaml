# yaml-language-server: $schema=../card.schema.json
kind: scenario
format: 1
source: invented
name: Seal the Hull
summary: Markers. Patch four numbered breaches while the open ones drain the air.
energy: { easy: 4, medium: 3, hard: 1 }
tracks:
  breach: { cells: 4, max: 1, start: 1 }
  air: { max: 2, start: 2 }
combos:
  - symbols: [star, star]
    do:
      ask: patch
      among: [1, 2, 3, 4]
      when: breach(patch)
      do: { set: { breach(patch): 0 } }
  - symbols: [check, check]
    do:
      roll: 1
      do: { set: { breach(die1): 0 } }
  - symbols: [alert, alert]
    do:
      roll: 1
      do:
        if: breach(die1) or die1 == 6
        then: { add: { air: -1 } }
        else: { hurt: 2 }
win: [sum(breach) == 0]
lose:
  out of air: air == 0
