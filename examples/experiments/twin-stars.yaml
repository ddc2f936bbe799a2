# Twin Stars: how much does starting energy help in each scenario? The bundled content is invented.
format: 1
title: Energy in Twin Stars
game: twin-stars
agents: [heuristic]
precision: 0.02
sweep:
  game.scenario: [seal-the-hull, dive-the-wreck, outrun-the-flare]
  game.energy: [1, 3, 5]
