command: ladder
game: pig
agent: uct
option: iterations
budgets: [10, 20]
against: random
games: 20
