# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Cassian Andor | Dedicated to the Rebellion, epicUsed: true, exhausted: true }]
    base: { card: Capital City, damage: 28 }
    resources: { ready: 3, exhausted: 4 }
    hand: [Open Fire]
    units: [Rugged Survivors]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 23 }
    resources: { exhausted: 7 }
    units:
      - { card: Imperial Interceptor, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
    counter: initiative
moves: [{ move: play Open Fire }]
