# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Leia Organa | Alliance General, epicUsed: true }]
    base: { card: Capital City, damage: 28 }
    resources: { ready: 3, exhausted: 4 }
    hand: [Fleet Lieutenant]
    units: [Battlefield Marine, Echo Base Defender]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 26 }
    resources: { exhausted: 7 }
    units: [Cell Block Guard, Imperial Interceptor, TIE/ln Fighter]
