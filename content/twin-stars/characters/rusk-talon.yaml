# yaml-language-server: $schema=../card.schema.json
kind: character
format: 1
source: invented
name: Rusk Talon
summary: A duellist whose best slot also shows an alert, and who can stake his health on one throw.
health: 2
skill: [4, 5, 6]
slots:
  6: { symbols: [star, alert] }
  5: { symbols: [check] }
  4: { symbols: [alert] }
  3: { symbols: [star] }
  2:
    symbols: [alert]
    fatigue: { reroll: me }
  1: { symbols: [alert] }
specials:
  - name: All in
    cost: { healthDownTo: 1 }
    do: { turn: me, to: any }
