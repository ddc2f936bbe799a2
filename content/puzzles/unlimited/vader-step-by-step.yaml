# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [Darth Vader | Dark Lord of the Sith]
    base: { card: Echo Base, damage: 28 }
    resources: { ready: 4, exhausted: 3 }
    hand: [Vader's Lightsaber, Death Star Stormtrooper]
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 21 }
    resources: { exhausted: 7 }
    units:
      - { card: Obi-Wan Kenobi | Following Fate, damage: 1, exhausted: true }
      - { card: Alliance X-Wing, exhausted: true }
      - { card: Alliance X-Wing, exhausted: true }
    counter: initiative
