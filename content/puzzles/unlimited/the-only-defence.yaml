# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Luke Skywalker | Faithful Friend, epicUsed: true, exhausted: true }]
    base: { card: Chopper Base, damage: 28 }
    resources: { ready: 3, exhausted: 4 }
    hand: [Cloud City Wing Guard, Disarm, Repair, Asteroid Sanctuary]
    units: [Alliance X-Wing, Restored ARC-170]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units: [AT-ST]
