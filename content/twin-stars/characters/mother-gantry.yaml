# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Mother Gantry
summary: A shipwright with many checks and a slippery star, who takes the blow meant for her partner.
health: 3
skill: [1, 2, 3]
slots:
  6: { symbols: [check] }
  5: { symbols: [check] }
  4:
    symbols: [star]
    effect: { reroll: me }
  3: { symbols: [check] }
  2: { symbols: [alert] }
  1: { symbols: [alert] }
rules:
  - name: Get behind me
    on: dying
    who: partner
    instead: true
    when: me.health == 3
    do: { hurt: 2 }
