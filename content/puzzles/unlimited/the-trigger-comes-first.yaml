# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Cassian Andor | Dedicated to the Rebellion, epicUsed: true, exhausted: true }]
    base: { card: Echo Base, damage: 28 }
    resources: { ready: 6, exhausted: 1 }
    hand: [Cantina Braggart, Wampa, Cantina Braggart, Fighters for Freedom, Benthic "Two Tubes" | Partisan Lieutenant]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 27 }
    resources: { exhausted: 7 }
    units:
      - { card: Imperial Interceptor, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
    counter: initiative
