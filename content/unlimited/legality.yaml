# Which cards each format allows, and when. A period runs from `from` up to the day before `until`.
format: 1
# Nothing after this day is known. It is the day for which decks are checked by default.
asOf: 2026-08-31
# Release days. Those of TS26 and ASH are not confirmed.
sets:
  SOR: 2024-03-08
  SHD: 2024-07-12
  TWI: 2024-11-08
  JTL: 2025-03-14
  LOF: 2025-07-11
  IBH: 2025-10-03
  SEC: 2025-11-07
  LAW: 2026-03-13
  TS26: 2026-05-08
  ASH: 2026-07-17
formats:
  premier:
    title: Premier
    leaders: 1
    minimumDeck: [{ cards: 50 }]
    copies: 3
    sideboard: 10
    excludedSets:
      - { sets: [SOR, SHD, TWI], from: 2026-03-13 }
      - { sets: [TS26] }
    suspended:
      - { cards: [SOR_015], from: 2024-11-08, until: 2026-03-13 } # Boba Fett, Collecting the Bounty
      - { cards: [TWI_016, SHD_194, SHD_213], from: 2025-04-11, until: 2026-03-13 } # Jango Fett, Triple Dark Raid, DJ
      - { cards: [SOR_167], from: 2025-09-22, until: 2026-03-13 } # Force Throw
      - { cards: [ASH_011], from: 2026-08-31 } # Cad Bane, Still Faster than You. The day is not confirmed.
  eternal:
    title: Eternal
    leaders: 1
    minimumDeck: [{ cards: 50 }]
    copies: 3
    sideboard: 10
    suspended:
      # IG-2000 and War Juggernaut, from a day in April until the set HMW is released.
      - { cards: [JTL_140, JTL_170], from: 2026-04-01 }
  twin-suns:
    title: Twin Suns
    leaders: 2
    minimumDeck: [{ cards: 50, until: 2025-03-14 }, { cards: 80, from: 2025-03-14 }]
    copies: 1
  limited:
    title: limited play
    leaders: 1
    minimumDeck: [{ cards: 30 }]
