# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Sister Halcyon
summary: A field medic who heals when her die is worn down, and can pay to wave a warning away.
health: 3
skill: [1, 2, 3]
slots:
  6: { symbols: [alert] }
  5: { symbols: [check] }
  4: { symbols: [alert] }
  3: { symbols: [star] }
  2: { symbols: [check] }
  1:
    symbols: [alert]
    reaction: { check: both, pass: { heal: 1, who: either } }
rules:
  - name: Steady now
    on: before-combo
    combo: warning
    optional: true
    instead: true
    cost: { energy: 2 }
