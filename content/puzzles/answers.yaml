# For each position in the folders beside this file: the moves that force a win for p1, and why. Every other move loses.
format: 1
games:
  unlimited:
    plain-lethal:
      best: [attack p2 base with p1 Wampa]
      why: Wampa deals the last 4, and a trade stops only one of two lethal attackers.
    overwhelm-the-weaker-sentinel:
      best: [attack p2 Cell Block Guard with p1 AT-ST]
      why: The damaged Guard stops only 2 of the 6, so Overwhelm deals the last 4.
    saboteur-past-the-sentinel:
      best: [play Precision Fire]
      why: Precision Fire gives the Marine, a Trooper, Saboteur and 5 power in the one action that is left.
    ambush-with-overwhelm:
      best: [play Mercenary Company]
      why: The Company ambushes the Stormtrooper, and Overwhelm deals the last 4.
    ambush-from-the-base:
      best: [use p1 base]
      why: Played through the Lab, the Battalion ambushes the Probe Droid, and Overwhelm deals the last 3.
    heroic-sacrifice:
      best: [play Heroic Sacrifice]
      why: K-2SO attacks for 6 and is then defeated, which deals 3 more.
    sacrifice-to-the-emperor:
      best: [use p1 Emperor Palpatine | Galactic Ruler]
      why: Palpatine defeats the exhausted Raider, whose When Defeated ability deals the last 2.
    attack-to-be-defeated:
      best: [attack p2 Obi-Wan Kenobi | Following Fate with p1 K-2SO | Cassian's Counterpart]
      why: Obi-Wan defeats K-2SO, whose When Defeated ability deals the last 3, while the Wing Guard would leave him alive.
    indirect-with-nowhere-to-go:
      best: [play Torpedo Barrage]
      why: The enemy units can take only 3 of the 5 indirect damage, and the base has 2 HP.
    clear-the-table-for-indirect:
      best: [attack p2 Cloud City Wing Guard with p1 Swoop Racer]
      why: With the Wing Guard gone the Bomber's 3 indirect damage must go to the base, and otherwise Sabine wins next round.
    deploy-for-lethal:
      best: [deploy p1 Luke Skywalker | Faithful Friend]
      why: Each side needs two actions, and deploying Luke to attack for 4 uses the first of them.
    leader-action-before-deploying:
      best: [use p1 Sabine Wren | Galvanized Revolutionary]
      why: Sabine's action deals 1, and she then deploys ready and deals 3 more, while deploying first gives up the action.
    deploy-to-defend:
      best: [deploy p1 Chewbacca | Walking Carpet]
      why: Chewbacca, a Sentinel, holds off both attackers while the two ships deal 4, and Vanquish stops only one.
    two-attacks-in-one-action:
      best: [use p1 Leia Organa | Alliance General]
      why: Leia's action lets the Marine defeat the Sentinel and the Defender deal the last 4 before any reply.
    exactly-five-resources:
      best: [play Open Fire]
      why: Open Fire on the Sentinel leaves just the 2 resources for Surprise Strike, which deals 6.
    mind-the-aspect-penalty:
      best: [play Tactical Advantage, play Academy Training]
      why: The two Command cards make the Marine 7 for 3 resources, while Surprise Strike costs all 4 and makes it 6.
    the-cheaper-ambush:
      best: [play Syndicate Lackeys]
      why: The Lackeys ambush the Sentinel and leave 2 resources for Surprise Strike, which deals 7.
    buff-before-both-attacks:
      best: [play Academy Training]
      why: With the upgrade the A-Wing attacks for 5, still has only 3 power for Keep Fighting, and attacks for 5 again.
    buff-only-the-second-attack:
      best: [attack p2 base with p1 Battlefield Marine]
      why: The Marine deals 3, is readied and then buffed for 5 more, since Keep Fighting cannot ready it once it is buffed.
    weakest-breaks-the-shield:
      best: [attack p2 Echo Base Defender with p1 Underworld Thug]
      why: The Thug breaks the Shield and the Stormtrooper defeats the Sentinel, which leaves all 6 of the AT-ST for the base.
    take-sentinel-away:
      best: [play SpecForce Soldier]
      why: The Soldier takes Sentinel from Obi-Wan, and Wampa deals 4 before the second ship attacks.
    ambush-and-ready:
      best: [play Mace Windu | Party Crasher]
      why: Mace ambushes the Sentinel, readies for defeating it, and deals 5 before the second ship attacks.
    fire-on-your-own-grit:
      best: [choose p1 Rugged Survivors]
      why: With 4 damage, Grit lets the Survivors attack for 7, and Open Fire could stop only one of two lethal ships.
    the-only-defence:
      best: [play Asteroid Sanctuary]
      why: Only exhausting the AT-ST keeps its damage under 2, and the two ships then deal 4.
    defeat-the-commander:
      best:
        [
          attack p2 General Veers | Blizzard Force Commander with p1 Battlefield Marine,
          attack p2 General Veers | Blizzard Force Commander with p1 Consular Security Force,
        ]
      why: Without Veers the Interceptor deals only 3, and a 3-power unit must defeat him so that the other two deal 7.
    heal-before-the-empty-deck:
      best: [play Repair]
      why: Drawing from the empty deck deals 6, so the base needs Repair to last until the Freighter is ready.
    initiative-wins-the-race:
      best: [take initiative]
      why: Both sides have lethal attackers for next round, so whoever takes the initiative wins.
    initiative-over-a-free-attack:
      best: [take initiative]
      why: Next round's first action is Surprise Strike for 7, and attacking now would give that action to the opponent.
    attack-before-the-initiative:
      best: [attack p2 base with p1 Alliance X-Wing]
      why: The X-Wing needs an attack in each round, and the opponent needs two actions next round even with the initiative.
    play-before-the-initiative:
      best: [play Cloud City Wing Guard]
      why: Played now, the Guard stops the Droid and is ready to add its 2 to the ships' 7 next round, before p1's deck runs out.
    the-trigger-comes-first:
      best: [play Fighters for Freedom]
      why: Once the Fighters are in play, each of the three 1-cost Aggression cards deals 1 to the base.
    sneak-attack-for-eight:
      best: [play Sneak Attack]
      why: The Raider deals 2 when played, 4 by attacking, and 2 when Sneak Attack defeats it in the regroup phase.
    vader-step-by-step:
      best: [play Death Star Stormtrooper]
      why: The Stormtrooper turns on Vader's action, which deals 1 to the base and 1 to Obi-Wan; Vader then deploys, finishes Obi-Wan with his Lightsaber, and attacks for 8.
  twin-suns:
    blast-for-the-win:
      best: [take blast]
      why: The blast eliminates p2 before the AT-ST attacks, and the heal puts p1 ahead by 11 to 10.
    blast-two-at-once:
      best: [take blast]
      why: The blast eliminates two players and heals 10, for 15 to 13, and after any attack a rival takes it.
    blast-before-the-rival:
      best: [take blast]
      why: In the last phase p1 and p2 are level, so whichever of them takes the blast wins.
    attack-before-the-blast:
      best: [attack p2 base with p1 Battlefield Marine]
      why: A counter ends p1's last phase, and it takes both the attack and the blast to bring p2 from 13 to 9.
    spare-the-weakest:
      best: [attack p3 base with p1 AT-ST]
      why: Eliminating p2 now loses by 9 to 13, so p1 hits p3, takes the initiative and eliminates p2 next round.
    leave-the-blast:
      best: [take initiative]
      why: The blast eliminates p2 with p3 ahead, while next round p1 can eliminate p2 and also hit p3 for 6.
    split-the-last-attacks:
      best: [attack p2 base with p1 Wampa, attack p3 base with p1 Alliance X-Wing]
      why: Both rivals must end under 10, which takes 4 damage to p2 and 2 to p3.
    guard-the-lead:
      best: [attack p3 Swoop Racer with p1 Battlefield Marine]
      why: The Racer would take p1 from 12 to 8, and one attack cannot bring both rivals under that.
    heal-by-a-second-elimination:
      best: [attack p3 base with p1 Battlefield Marine]
      why: Eliminating p3 heals p1 to 11, past p2, whom an attack would only bring to 7 against 6.
    heal-out-of-reach:
      best: [attack p2 base with p1 Battlefield Marine]
      why: Eliminating p2 heals p1 to 9, which after the Freighter's attack still beats p3 by 5 to 4.
    take-the-elimination-first:
      best: [attack p2 base with p1 Battlefield Marine]
      why: Whoever eliminates p2 heals 5 and wins, and p3 is about to.
    eliminate-the-armed-rival:
      best: [attack p2 base with p1 Battlefield Marine]
      why: Either elimination heals p1 to 12 against 10, but only that of p2 also removes the AT-ST.
    repair-in-the-last-phase:
      best: [play Repair]
      why: Only base HP counts now, and Repair leaves p1 on 11 against 10 even after the Droid attacks.
