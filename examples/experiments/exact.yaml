# Twin Stars: the exact chance to win as the race grows longer. The bundled content is invented.
format: 1
title: The length of the race
command: solve
game: twin-stars:scenario=outrun-the-flare
sweep:
  set.scenario.tracks.ship.length: 5..8
