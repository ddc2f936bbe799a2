# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: The Mandalorian | Sworn To The Creed, epicUsed: true }]
    base: { card: Capital City, damage: 27 }
    resources: { ready: 4, exhausted: 3 }
    hand: [Waylay, Torpedo Barrage, Cloud City Wing Guard]
    units: [{ card: Crafty Smuggler, exhausted: true }]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 28 }
    resources: { exhausted: 7 }
    units: [Death Star Stormtrooper, Imperial Interceptor]
