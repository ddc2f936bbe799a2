# Any agent option can be swept: here, whether another exploration constant beats the default.
format: 1
title: Exploration in Connect Four
command: sprt
game: connect-four
agents:
  - uct:iterations=200
  - uct:iterations=200
elo0: 0
elo1: 30
games: 4000
sweep:
  agent1.exploration: [0.1, 0.4, 2]
