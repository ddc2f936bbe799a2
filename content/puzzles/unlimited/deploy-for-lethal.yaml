# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [Luke Skywalker | Faithful Friend]
    base: { card: Echo Base, damage: 25 }
    resources: 7
    hand: [Consular Security Force, Obi-Wan Kenobi | Following Fate]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units: [Imperial Interceptor, TIE/ln Fighter]
