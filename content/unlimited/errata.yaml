# The publisher's errata to the fields that `cards verify` compares. A database may have either value, and the card
# must have the corrected one. Errata to a card's text are in its definition.
format: 1
errata:
  # No erratum, but a fault in the card data: other engines report that the printed card is a space unit.
  - { card: ASH_081, field: arena, printed: ground, corrected: space }
  - { card: LAW_045, field: name, printed: Zeb Orellios, corrected: Zeb Orrelios }
  - { card: TWI_096, field: traits, printed: [Force, Jedi, Republic], corrected: [Force, Jedi, Republic, Twi'lek] }
