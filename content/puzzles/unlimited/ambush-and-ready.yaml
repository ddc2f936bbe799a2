# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Kestro City, damage: 25 }
    resources: 7
    hand: [Guerilla Attack Pod, Mace Windu | Party Crasher]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 25 }
    resources: { exhausted: 7 }
    units:
      - { card: Cell Block Guard, exhausted: true }
      - Imperial Interceptor
      - TIE/ln Fighter
