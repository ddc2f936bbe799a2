# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Brakka Dune
summary: A brawler who pays for re-rolls in bruises, and whose star shoves his partner's die down.
health: 3
skill: [3, 4, 5]
slots:
  6: { symbols: [check] }
  5: { symbols: [alert] }
  4:
    symbols: [star]
    effect: { adjust: partner, by: -1 }
  3: { symbols: [alert] }
  2: { symbols: [check] }
  1: { symbols: [alert] }
rerollCosts:
  - { health: 1 }
