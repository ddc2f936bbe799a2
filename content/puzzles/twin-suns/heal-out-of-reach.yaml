# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: twin-suns
round: 6
players:
  - leaders:
      - { card: Hera Syndulla | Spectre Two, epicUsed: true }
      - { card: The Mandalorian | Sworn To The Creed, epicUsed: true }
    base: { card: Capital City, damage: 26 }
    resources: { exhausted: 7 }
    units: [Battlefield Marine]
  - leaders:
      - { card: Hondo Ohnaka | That's Good Business, epicUsed: true }
      - { card: Nala Se | Clone Engineer, epicUsed: true }
    base: { card: Kestro City, damage: 27 }
    resources: { exhausted: 7 }
    counter: blast
  - leaders:
      - { card: Gar Saxon | Viceroy of Mandalore, epicUsed: true }
      - { card: Boba Fett | Collecting the Bounty, epicUsed: true, exhausted: true }
    base: { card: Echo Base, damage: 26 }
    resources: { exhausted: 7 }
    units: [Corellian Freighter]
