# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Nala Se | Clone Engineer, epicUsed: true }]
    base: { card: Echo Base, damage: 28 }
    resources: { ready: 5, exhausted: 2 }
    hand: [Vanquish]
    units: [AT-ST]
  - leaders: [{ card: Gar Saxon | Viceroy of Mandalore, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units:
      - { card: Cell Block Guard, damage: 1 }
      - Cloud City Wing Guard
      - TIE/ln Fighter
