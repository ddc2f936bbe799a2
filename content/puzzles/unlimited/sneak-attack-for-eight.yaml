# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Darth Vader | Dark Lord of the Sith, epicUsed: true, exhausted: true }]
    base: { card: Chopper Base, damage: 26 }
    resources: { ready: 5, exhausted: 2 }
    hand: [Open Fire, Ruthless Raider, Surprise Strike, Sneak Attack]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Chopper Base, damage: 22 }
    resources: { exhausted: 7 }
    units:
      - { card: Swoop Racer, exhausted: true }
      - { card: Syndicate Lackeys, exhausted: true }
    counter: initiative
