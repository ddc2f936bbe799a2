# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
initiative: 2
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Kestro City, damage: 27 }
    resources: { ready: 2, exhausted: 5 }
    hand: [Battlefield Marine]
    units:
      - { card: Wampa, exhausted: true }
      - Alliance X-Wing
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units:
      - { card: Death Star Stormtrooper, exhausted: true }
      - { card: Imperial Interceptor, exhausted: true }
