# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Kestro City, damage: 27 }
    resources: { ready: 4, exhausted: 3 }
    hand: [Keep Fighting, Academy Training]
    units: [Green Squadron A-Wing]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Chopper Base, damage: 20 }
    resources: { exhausted: 7 }
    units: [{ card: Swoop Racer, exhausted: true }]
    counter: initiative
