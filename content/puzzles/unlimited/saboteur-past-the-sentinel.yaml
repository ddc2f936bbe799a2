# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Kestro City, damage: 28 }
    resources: { ready: 3, exhausted: 4 }
    hand: [Open Fire, Precision Fire]
    units: [Battlefield Marine, Wampa]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 25 }
    resources: { exhausted: 7 }
    units: [Cell Block Guard, TIE/ln Fighter]
