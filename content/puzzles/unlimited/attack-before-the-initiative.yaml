# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 24 }
    resources: { exhausted: 7 }
    units: [Alliance X-Wing]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units:
      - { card: Death Star Stormtrooper, exhausted: true }
      - { card: Viper Probe Droid, exhausted: true }
