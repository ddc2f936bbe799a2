# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Old Tobrin
summary: A dock hand who can push a die up where others must reduce.
health: 3
skill: [4, 5, 6]
slots:
  6: { symbols: [star] }
  5: { symbols: [alert] }
  4: { symbols: [check] }
  3: { symbols: [check] }
  2: { symbols: [alert] }
  1: { symbols: [alert] }
rules:
  - name: Put your back into it
    on: before-reduction
    who: me
    optional: true
    instead: true
    cost: { energy: 1 }
    do: { adjust: me, by: 1 }
