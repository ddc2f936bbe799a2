# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Cassian Andor | Dedicated to the Rebellion, epicUsed: true, exhausted: true }]
    base: { card: Echo Base, damage: 27 }
    resources: { ready: 3, exhausted: 4 }
    hand: [Open Fire, Heroic Sacrifice]
    units: [Wampa, K-2SO | Cassian's Counterpart]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 21 }
    resources: { exhausted: 7 }
    units: [Death Star Stormtrooper, Imperial Interceptor]
