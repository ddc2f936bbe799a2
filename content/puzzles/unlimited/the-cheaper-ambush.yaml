# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Boba Fett | Collecting the Bounty, epicUsed: true, exhausted: true }]
    base: { card: Echo Base, damage: 28 }
    resources: 7
    hand: [Bounty Hunter Crew, Syndicate Lackeys, Surprise Strike]
    units: [Swoop Racer]
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 23 }
    resources: { exhausted: 7 }
    units:
      - { card: Cloud City Wing Guard, exhausted: true }
      - { card: Alliance X-Wing, exhausted: true }
    counter: initiative
