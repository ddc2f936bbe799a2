# A composed puzzle: p1 to move and win. The answer is in ../answers.yaml.
format: 1
game: unlimited
round: 6
players:
  - leaders: [{ card: Hera Syndulla | Spectre Two, epicUsed: true }]
    base: { card: Capital City, damage: 26 }
    resources: { exhausted: 7 }
    units: [Echo Base Defender, Battlefield Marine, Consular Security Force]
  - leaders: [{ card: Hondo Ohnaka | That's Good Business, epicUsed: true }]
    base: { card: Kestro City, damage: 23 }
    resources: { exhausted: 7 }
    units:
      - { card: General Veers | Blizzard Force Commander, exhausted: true }
      - Imperial Interceptor
