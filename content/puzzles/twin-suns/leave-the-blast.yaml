# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: twin-suns
round: 6
players:
  - leaders:
      - { card: Hondo Ohnaka | That's Good Business, epicUsed: true }
      - { card: Nala Se | Clone Engineer, epicUsed: true }
    base: { card: Kestro City, damage: 24 }
    resources: { ready: 1, exhausted: 6 }
    hand: [Death Star Stormtrooper]
    units:
      - { card: AT-ST, exhausted: true }
      - { card: TIE/ln Fighter, exhausted: true }
  - leaders:
      - { card: Hera Syndulla | Spectre Two, epicUsed: true }
      - { card: The Mandalorian | Sworn To The Creed, epicUsed: true }
    base: { card: Capital City, damage: 29 }
    resources: { exhausted: 7 }
  - leaders:
      - { card: Gar Saxon | Viceroy of Mandalore, epicUsed: true }
      - { card: Boba Fett | Collecting the Bounty, epicUsed: true, exhausted: true }
    base: { card: Echo Base, damage: 16 }
    resources: { exhausted: 7 }
    counter: plan
