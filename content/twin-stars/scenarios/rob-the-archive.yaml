# yaml-language-server: $schema=../card.schema.json
kind: scenario
format: 1
source: invented
name: Rob the Archive
summary: A board. Fetch the ledger from the vault and carry it back to the airlock, with a sentry on your heels.
energy: { easy: 3, medium: 2, hard: 1 }
tracks:
  ledger: { max: 1 }
board:
  spaces: [airlock, gallery, stacks, vault, stairs, office]
  paths:
    - [airlock, gallery, stacks, vault, stairs, office, airlock]
  sight:
    - [airlock, gallery, stacks]
    - [vault, stairs, office]
  pieces:
    crew:
      start: airlock
      spaces:
        - { at: vault, do: { set: { ledger: 1 } } }
        - { at: airlock, when: ledger, do: win }
    sentry: { start: vault }
combos:
  - symbols: [star, star]
    do:
      - { move: crew, to: adjacent }
      - { name: second move, optional: true, when: not (ledger and crew == airlock), do: { move: crew, to: adjacent } }
  - symbols: [check, check]
    do:
      - { move: crew, to: adjacent }
      - if: sees(sentry, crew)
        then: { check: both, fail: { hurt: 1, who: both } }
  - symbols: [alert, alert]
    do:
      - { move: sentry, toward: crew }
      - { if: "sees(sentry, crew)", then: { hurt: 1, who: both } }
rules:
  - name: The sentry strikes, and falls back to the vault or the airlock
    on: move
    when: meets(crew, sentry)
    do:
      - { hurt: 1, who: both }
      - { move: sentry, to: "if(crew == vault, airlock, vault)" }
