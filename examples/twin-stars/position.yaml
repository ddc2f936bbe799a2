game: twin-stars
scenario: outrun-the-flare
primary: { card: vessa-korr, health: 2 }
secondary: old-tobrin
energy: 0
tracks: { ship: 3, flare: 1 }
moves:
  - roll 5 6
  - place 5 on primary
  - roll 2 4
