# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Chopper Base, damage: 29 }
    resources: { exhausted: 7 }
    units: [TIE Bomber, Swoop Racer]
  - leaders: [{ card: Sabine Wren | Galvanized Revolutionary, epicUsed: true, exhausted: true }]
    base: { card: Capital City, damage: 27 }
    resources: { exhausted: 7 }
    units: [{ card: Cloud City Wing Guard, exhausted: true }]
    counter: initiative
