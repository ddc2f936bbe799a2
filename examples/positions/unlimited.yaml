# Luke's player is to act, and cannot see Vader's hand. Try: kessel advise examples/positions/unlimited.yaml
format: 1
game: unlimited
round: 4
active: 1
players:
  - decklist: sor-luke
    leaders: [SOR_005]
    base: { card: SOR_029, damage: 9 }
    resources: 5
    hand: [Vanquish, Repair, Fleet Lieutenant]
    units: [{ card: Rebel Pathfinder, damage: 1 }, Restored ARC-170]
  - decklist: sor-vader
    leaders: [SOR_010]
    base: { card: SOR_023, damage: 6 }
    resources: { ready: 2, exhausted: 3 }
    hand: 3
    units: [Cell Block Guard, { card: TIE/ln Fighter, exhausted: true }]
