# yaml-language-server: $schema=../card.schema.json
kind: scenario
format: 1
source: invented
name: Outrun the Flare
summary: A race. Reach the shadow of the moon before the flare does, with or without the solar sail.
energy: { easy: 3, medium: 2, hard: 1 }
tracks:
  ship: { max: 7 }
  flare: { max: 3 }
  sail: { max: 1 }
combos:
  - symbols: [star, star]
    do: { add: { ship: 2 } }
  - symbols: [check, check]
    do:
      choose:
        - { name: rig the sail, when: not sail, do: { set: { sail: 1 } } }
        - name: burn the engines
          do: [{ add: { ship: 1 } }, { check: both, fail: { hurt: 2 } }]
  - symbols: [star, alert]
    when: sail
    do:
      - set: { sail: 0 }
      - check: both
        pass: { add: { ship: 2 } }
        fail: { add: { ship: 1, flare: 1 } }
  - symbols: [alert, alert]
    do: { add: { flare: 1 } }
win: [ship == 7]
lose:
  caught by the flare: flare == 3
