# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [Sabine Wren | Galvanized Revolutionary]
    base: { card: Echo Base, damage: 28 }
    resources: { ready: 2, exhausted: 5 }
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units:
      - { card: Imperial Interceptor, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
    counter: initiative
