# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: twin-suns
round: 6
players:
  - leaders:
      - { card: Hera Syndulla | Spectre Two, epicUsed: true }
      - { card: The Mandalorian | Sworn To The Creed, epicUsed: true }
    base: { card: Kestro City, damage: 20 }
    resources: { exhausted: 7 }
    units: [Wampa, Alliance X-Wing]
  - leaders:
      - { card: Hondo Ohnaka | That's Good Business, epicUsed: true }
      - { card: Nala Se | Clone Engineer, epicUsed: true }
    base: { card: Kestro City, damage: 17 }
    resources: { exhausted: 7 }
    units: [{ card: Viper Probe Droid, exhausted: true }]
    counter: blast
  - leaders:
      - { card: Gar Saxon | Viceroy of Mandalore, epicUsed: true }
      - { card: Boba Fett | Collecting the Bounty, epicUsed: true, exhausted: true }
    base: { card: Echo Base, damage: 19 }
    resources: { exhausted: 7 }
    units: [{ card: TIE/ln Fighter, exhausted: true }]
    counter: initiative
  - leaders:
      - { card: Boba Fett | Daimyo, epicUsed: true }
      - { card: Ahsoka Tano | Snips, epicUsed: true }
    base: { card: Capital City, damage: 30 }
    resources: { exhausted: 7 }
    eliminated: true
