game: twin-suns
seed: 7
round: 5
active: 1
initiative: 2
players:
  - leaders: [{ card: SOR_005, deployed: true, damage: 1 }, SOR_009]
    base: { card: SOR_029, damage: 9, epicUsed: false }
    resources: { ready: 6, exhausted: 1 }
    hand: [Vanquish, Repair]
    deck: [Wampa, Repair]
    units: [{ card: Rebel Pathfinder, damage: 1, upgrades: [Shield], captives: [{ card: Wampa, owner: 2 }] }]
  - leaders: [SOR_010, SOR_006]
    base: SOR_023
    resources: 3
    credits: 1
    discard: [Wampa]
    units: [Cell Block Guard, { card: TIE/ln Fighter, exhausted: true }]
  - leaders: [SOR_001, SOR_002]
    base: SOR_020
    force: true
moves:
  - { play: Vanquish, choose: Cell Block Guard }
  - { take: blast }
