# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { ready: 3, exhausted: 4 }
    hand: [Open Fire, SpecForce Soldier]
    units: [Wampa]
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 26 }
    resources: { exhausted: 7 }
    units:
      - { card: Obi-Wan Kenobi | Following Fate, exhausted: true }
      - Alliance X-Wing
      - Alliance X-Wing
