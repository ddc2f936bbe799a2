# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: twin-suns
round: 6
players:
  - leaders:
      - { card: Hera Syndulla | Spectre Two, epicUsed: true }
      - { card: The Mandalorian | Sworn To The Creed, epicUsed: true }
    base: { card: Capital City, damage: 20 }
    resources: { exhausted: 7 }
    units: [Echo Base Defender]
  - leaders:
      - { card: Hondo Ohnaka | That's Good Business, epicUsed: true }
      - { card: Nala Se | Clone Engineer, epicUsed: true }
    base: { card: Kestro City, damage: 20 }
    resources: { exhausted: 7 }
    units: [{ card: Cell Block Guard, exhausted: true }]
  - leaders:
      - { card: Gar Saxon | Viceroy of Mandalore, epicUsed: true }
      - { card: Boba Fett | Collecting the Bounty, epicUsed: true, exhausted: true }
    base: { card: Echo Base, damage: 22 }
    resources: { exhausted: 7 }
    counter: initiative
  - leaders:
      - { card: Boba Fett | Daimyo, epicUsed: true }
      - { card: Ahsoka Tano | Snips, epicUsed: true }
    base: { card: Capital City, damage: 30 }
    resources: { exhausted: 7 }
    eliminated: true
