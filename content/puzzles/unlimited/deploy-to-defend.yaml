# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [Chewbacca | Walking Carpet]
    base: { card: Echo Base, damage: 27 }
    resources: 7
    hand: [Vanquish]
    units: [Alliance X-Wing, Restored ARC-170]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Chopper Base, damage: 26 }
    resources: { exhausted: 7 }
    units: [Swoop Racer, Syndicate Lackeys]
