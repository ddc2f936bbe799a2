# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 28 }
    resources: { exhausted: 7 }
    units: [AT-ST, Death Star Stormtrooper, Underworld Thug]
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 24 }
    resources: { exhausted: 7 }
    units:
      - { card: Echo Base Defender, exhausted: true, upgrades: [Shield] }
      - { card: Alliance X-Wing, exhausted: true }
    counter: initiative
