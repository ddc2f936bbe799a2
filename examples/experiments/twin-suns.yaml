# Twin Suns: which preconstructed deck is strongest, at tables of four?
format: 1
title: The Twin Suns preconstructed decks
command: tournament
game: twin-suns
agents: [heuristic]
decks:
  - ts26-against-the-odds
  - ts26-aggressive-negotiations
  - ts26-blood-brothers
  - ts26-master-and-apprentice
players: 4
games: 1200
