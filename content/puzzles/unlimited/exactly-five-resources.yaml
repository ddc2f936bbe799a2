# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: The Mandalorian | Sworn To The Creed, epicUsed: true }]
    base: { card: Kestro City, damage: 28 }
    resources: { ready: 5, exhausted: 2 }
    hand: [Occupier Siege Tank, Wampa, Open Fire, Surprise Strike]
    units: [Frontier AT-RT]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 24 }
    resources: { exhausted: 7 }
    units:
      - { card: Cell Block Guard, exhausted: true }
      - { card: Imperial Interceptor, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
    counter: initiative
