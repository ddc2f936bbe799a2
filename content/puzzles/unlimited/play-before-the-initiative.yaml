# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 27 }
    resources: { ready: 4, exhausted: 3 }
    hand: [Consular Security Force, Cloud City Wing Guard]
    units:
      - { card: Corellian Freighter, exhausted: true }
      - { card: System Patrol Craft, exhausted: true }
    deck: [Underworld Thug, Underworld Thug]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Chopper Base, damage: 21 }
    resources: { exhausted: 7 }
    units: [{ card: Viper Probe Droid, exhausted: true }]
