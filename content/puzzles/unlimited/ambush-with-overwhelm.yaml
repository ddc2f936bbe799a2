# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 27 }
    resources: { ready: 6, exhausted: 1 }
    hand: [Echo Base Defender, Mercenary Company, Vanquish]
    units: [Battlefield Marine]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units: [Death Star Stormtrooper, Imperial Interceptor]
