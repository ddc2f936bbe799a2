command: tournament
game: connect-four
agents:
  - random
  - heuristic
  - uct: { iterations: 10 }
games: 20
gauntlet: 1
players: 2
