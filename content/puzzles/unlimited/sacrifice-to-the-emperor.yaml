# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Emperor Palpatine | Galactic Ruler, epicUsed: true }]
    base: { card: Kestro City, damage: 28 }
    resources: { ready: 4, exhausted: 3 }
    hand: [Open Fire, Cell Block Guard]
    units:
      - { card: Ruthless Raider, exhausted: true }
      - Death Star Stormtrooper
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 28 }
    resources: { exhausted: 7 }
    units: [Cloud City Wing Guard, Consular Security Force, Alliance X-Wing]
