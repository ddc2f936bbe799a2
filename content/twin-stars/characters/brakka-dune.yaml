# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Brakka Dune
summary: A brawler who pays for re-rolls in bruises, and whose star costs a skill check.
health: 4
skill: [3, 4, 5]
slots:
  6: { symbols: [check] }
  5: { symbols: [alert] }
  4:
    symbols: [star]
    effect: { check: me, fail: { hurt: 1, who: me } }
  3: { symbols: [alert] }
  2: { symbols: [check] }
  1: { symbols: [alert] }
rerollCosts:
  - { health: 1 }
