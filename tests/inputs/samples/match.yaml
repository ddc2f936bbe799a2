format: 1
title: Pig to 20
game: pig:goal=20
agents: [random, "uct:iterations=10"]
games: 2000
seed: 5
keepMoves: 10
moveTimeout: 30
precision: 0.05
sweep:
  game.goal: [20, 30]
