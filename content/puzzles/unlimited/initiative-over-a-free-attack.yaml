# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
initiative: 2
players:
  - leaders: [{ card: The Mandalorian | Sworn To The Creed, epicUsed: true }]
    base: { card: Echo Base, damage: 28 }
    resources: { ready: 1, exhausted: 6 }
    hand: [Surprise Strike]
    units: [Swoop Racer]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 23 }
    resources: { exhausted: 7 }
    units:
      - { card: Imperial Interceptor, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
