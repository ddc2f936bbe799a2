# Duels: is the first lead an advantage, and does that change with skill? The bundled cards are invented.
format: 1
title: The first lead in Duels
game: duels
agents: [random] # one agent takes both seats
games: 10000
sweep:
  game.variant: [quick, full]
  agents: [random, heuristic]
