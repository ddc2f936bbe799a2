# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Kestro City, damage: 28 }
    resources: { exhausted: 7 }
    units: [K-2SO | Cassian's Counterpart, Battlefield Marine]
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 27 }
    resources: { exhausted: 7 }
    units: [Cloud City Wing Guard, Obi-Wan Kenobi | Following Fate, Alliance X-Wing]
