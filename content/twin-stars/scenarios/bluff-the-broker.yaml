# yaml-language-server: $schema=../card.schema.json
kind: scenario
format: 1
source: invented
name: Bluff the Broker
summary: A wager. Turn one credit into eight at the broker's table before he grows suspicious.
energy: { easy: 3, medium: 2, hard: 1 }
tracks:
  credits: { values: [0, 1, 2, 3, 4, 6, 8], start: 1 }
  suspicion: { max: 2 }
combos:
  - symbols: [star, star]
    do: { add: { credits: 2 } }
  - symbols: [check, check]
    do:
      choose:
        - { name: run an errand, when: credits < 2, do: { add: { credits: 1 } } }
        - name: bet on over 7
          when: credits >= 1
          do:
            roll: 2
            do: { add: { credits: "if(total > 7, 2, -1)" } }
        - name: bet on doubles
          do:
            roll: 2
            do: { if: doubles, then: { add: { credits: 4 } }, else: { hurt: 2 } }
  - symbols: [alert, alert]
    do:
      choose:
        - { name: brazen it out, do: { add: { suspicion: 1 } } }
        - { name: buy a round, cost: { tracks: { credits: 2 } }, do: { check: both, fail: { hurt: 1 } } }
win: [credits == 8]
lose:
  thrown out: suspicion == 2
