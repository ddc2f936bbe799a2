# An invented deck: no list of the real cards is available. It fits what is known of them, which is the number of
# each colour, the rough spread of values, the five symbols and the totals in the rulebook's examples.
# Blue and red have the same values, so any gap between them comes from their symbols.
game: duels
format: 1
name: invented
invented: true
symbols: [Jedi, Rebels, Droid Army, Sith, Bounty Hunters]
cards:
  - { name: Grand Master, value: 10, colour: blue, symbols: [Jedi] }
  - { name: Council Elder, value: 9, colour: blue, symbols: [Jedi] }
  - { name: Knight Errant, value: 8, colour: blue, symbols: [Jedi, Rebels] }
  - { name: Temple Guardian, value: 7, colour: blue, symbols: [Jedi] }
  - { name: Fleet Admiral, value: 7, colour: blue, symbols: [Rebels] }
  - { name: Ace Pilot, value: 6, colour: blue, symbols: [Rebels] }
  - { name: Exiled Seer, value: 6, colour: blue, symbols: [Jedi, Rebels] }
  - { name: Blade Instructor, value: 5, colour: blue, symbols: [Jedi] }
  - { name: Smuggler Captain, value: 5, colour: blue, symbols: [Rebels] }
  - { name: Senior Padawan, value: 4, colour: blue, symbols: [Jedi] }
  - { name: Cell Leader, value: 4, colour: blue, symbols: [Rebels] }
  - { name: Runaway Apprentice, value: 4, colour: blue, symbols: [Jedi, Rebels] }
  - { name: Archivist, value: 3, colour: blue, symbols: [Jedi] }
  - { name: Saboteur, value: 3, colour: blue, symbols: [Rebels] }
  - { name: Wing Gunner, value: 3, colour: blue, symbols: [Rebels] }
  - { name: Loyal Senator, value: 3, colour: blue }
  - { name: Temple Healer, value: 2, colour: blue, symbols: [Jedi] }
  - { name: Field Medic, value: 2, colour: blue, symbols: [Rebels] }
  - { name: Courier, value: 2, colour: blue, symbols: [Jedi, Rebels] }
  - { name: Youngling, value: 1, colour: blue, symbols: [Jedi] }
  - { name: Lookout, value: 1, colour: blue, symbols: [Rebels] }
  - { name: Deckhand, value: 1, colour: blue, symbols: [Rebels] }
  - { name: Moisture Farmer, value: 1, colour: blue }
  - { name: Dark Lord, value: 10, colour: red, symbols: [Sith] }
  - { name: Sith Assassin, value: 9, colour: red, symbols: [Sith] }
  - { name: Fallen Count, value: 8, colour: red, symbols: [Sith, Droid Army] }
  - { name: Cyborg General, value: 7, colour: red, symbols: [Droid Army] }
  - { name: Master Hunter, value: 7, colour: red, symbols: [Bounty Hunters] }
  - { name: Dark Acolyte, value: 6, colour: red, symbols: [Sith] }
  - { name: Blade for Hire, value: 6, colour: red, symbols: [Sith, Bounty Hunters] }
  - { name: Siege Droid, value: 5, colour: red, symbols: [Droid Army] }
  - { name: Sharpshooter, value: 5, colour: red, symbols: [Bounty Hunters] }
  - { name: Inquisitor, value: 4, colour: red, symbols: [Sith] }
  - { name: Tracker, value: 4, colour: red, symbols: [Bounty Hunters] }
  - { name: Hunter Droid, value: 4, colour: red, symbols: [Droid Army, Bounty Hunters] }
  - { name: Tactical Droid, value: 3, colour: red, symbols: [Droid Army] }
  - { name: Cultist, value: 3, colour: red, symbols: [Sith] }
  - { name: Slicer, value: 3, colour: red, symbols: [Bounty Hunters] }
  - { name: Corrupt Governor, value: 3, colour: red }
  - { name: Commando Droid, value: 2, colour: red, symbols: [Droid Army] }
  - { name: Debt Collector, value: 2, colour: red, symbols: [Bounty Hunters] }
  - { name: Probe Droid, value: 2, colour: red, symbols: [Droid Army, Sith] }
  - { name: Infantry Droid, value: 1, colour: red, symbols: [Droid Army] }
  - { name: Sentry Droid, value: 1, colour: red, symbols: [Droid Army] }
  - { name: Informer, value: 1, colour: red, symbols: [Bounty Hunters] }
  - { name: Prison Guard, value: 1, colour: red }
  - { name: Space Leviathan, value: 10, colour: yellow }
  - { name: Pit Beast, value: 9, colour: yellow }
  - { name: Dune Dragon, value: 8, colour: yellow }
  - { name: Crime Boss, value: 5, colour: yellow, symbols: [Bounty Hunters] }
  - { name: Ice Prowler, value: 4, colour: yellow }
  - { name: Scrap Trader, value: 2, colour: yellow, symbols: [Bounty Hunters] }
  - { name: Pack Lizard, value: 2, colour: yellow }
  - { name: Swamp Rat, value: 1, colour: yellow }
