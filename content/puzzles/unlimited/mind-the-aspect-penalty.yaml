# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 28 }
    resources: { ready: 4, exhausted: 3 }
    hand: [Surprise Strike, Tactical Advantage, Academy Training]
    units: [Battlefield Marine]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 23 }
    resources: { exhausted: 7 }
    units:
      - { card: Imperial Interceptor, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
    counter: initiative
