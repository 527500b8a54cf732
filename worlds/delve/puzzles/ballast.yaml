# A troll is a drawbridge's counterweight, and is short by two animals out of three. He steals the wrong one first.
puzzles:
  ballast:
    kind: theft
    deed: Brought a troll up to weight.
    # He is too heavy with the badger and both `p` and `q`, or with the badger and both `r` and `s`.
    variants:
      - { bridge: 60, troll: 52, one: tortoise, two: piglet, wrong: badger, second: $a, p: tortoise, q: tortoise, r: piglet, s: piglet }
      - { bridge: 60, troll: 51, one: tortoise, two: badger, wrong: piglet, second: $b, p: piglet, q: piglet, r: piglet, s: piglet }
      - { bridge: 60, troll: 49, one: piglet, two: badger, wrong: tortoise, second: $b, p: piglet, q: tortoise, r: piglet, s: tortoise }
      - { bridge: 55, troll: 47, one: tortoise, two: piglet, wrong: badger, second: $a, p: tortoise, q: tortoise, r: piglet, s: piglet }
      - { bridge: 53, troll: 44, one: tortoise, two: badger, wrong: piglet, second: $b, p: piglet, q: piglet, r: piglet, s: piglet }
      - { bridge: 63, troll: 52, one: piglet, two: badger, wrong: tortoise, second: $b, p: piglet, q: tortoise, r: piglet, s: tortoise }
    bars:
      if: &ballast-level
        all: [{ is: ballast-$one, in: ballast-troll }, { is: ballast-$two, in: ballast-troll }, { not: { is: ballast-$wrong, in: ballast-troll } }]
      else:
        if: &ballast-heavy
          is: ballast-badger
          in: ballast-troll
          any:
            - all: [{ is: ballast-$p, in: ballast-troll }, { is: ballast-$q, in: ballast-troll }]
            - all: [{ is: ballast-$r, in: ballast-troll }, { is: ballast-$s, in: ballast-troll }]
        text: The seesaw bridge has swung up past level, and is still going. The troll is too heavy now.
        else: The seesaw bridge slopes down into a pit. The troll on its other end is too light to bring it level, and a brass plate says by what standard.
    solution: [$gate, read brass plate, examine counterweight, $a, take $one, $second, take $two, $gate, wait, wait, wait]
    world:
      things:
        ballast-bridge:
          name: seesaw bridge
          aliases: [bridge, seesaw, pit, brass plate, plate, plank]
          in: $gate
          fixed: true
          picture: door
          here:
            if: *ballast-level
            text: The seesaw bridge lies dead level, and leads $way.
            else: The way $way is by a seesaw bridge, which has its nose in a pit. It bears a brass plate.
          description: &ballast-plate >-
            The plate says: "LEVEL AT $bridge STONE EXACTLY. Passengers are not counted, as they keep moving. To unload the
            counterweight, TICKLE him."
          text: *ballast-plate
        ballast-tortoise:
          name: show tortoise
          aliases: [tortoise, turtle, animal, rosette]
          in: $a
          picture: ballast-tortoise
          spent: *ballast-level
          here: A show tortoise is bolting from its owner, wearing a rosette.
          description: &ballast-tortoise 'The rosette says: "Best in Shell, 3 STONE." Put it down anywhere, and it will find its way home.'
          text: *ballast-tortoise
        ballast-piglet:
          name: show piglet
          aliases: [piglet, pig, animal, rosette]
          in: $a
          picture: ballast-piglet
          spent: *ballast-level
          here: A show piglet is trying to eat its own rosette.
          description: &ballast-piglet 'What is left of the rosette says: "Most Promising, 5 STONE." Put it down, and it will go all the way home.'
          text: *ballast-piglet
        ballast-badger:
          name: show badger
          aliases: [badger, animal, rosette]
          in: $b
          picture: ballast-badger
          spent: *ballast-level
          here: A show badger is sleeping off a rosette.
          description: &ballast-badger 'The rosette says: "Judges Would Rather Not Argue, 6 STONE." Put him down, and he will stump off home.'
          text: *ballast-badger
      characters:
        ballast-troll:
          kind: troll
          name: counterweight
          aliases: [troll, slimming badge, badge]
          in: $gate
          picture: ballast-troll
          seeks: [ballast-$wrong, ballast-$one, ballast-$two]
          here:
            if: *ballast-level
            text: The counterweight sits on the near end, with his lap full and his feet just touching.
            else: A troll, employed as its counterweight, sits high on the near end, wearing a slimming badge.
          description: &ballast-badge >-
            The badge says: "I AM DOWN TO $troll STONE! Ask me how." He has the empty lap of somebody who is not allowed
            pets, and would steal one.
          talk:
            if: *ballast-level
            text: '"It''s not me, it''s them," he whispers. "It doesn''t count."'
            else: >-
              "Gave up gravel. Now I'm $troll stone, and the bridge wants $bridge, and I am not putting it back on. Don't
              you bring any of those show animals near me, from $a_name or $b_name. I take the lot. I can't help it."
      rules:
        - after: round
          if: [{ at: [$gate, $beyond], not: { is: ballast-$wrong, in: nowhere } }, *ballast-level]
          hint: The troll needs exactly the difference between his badge and the brass plate. Bring him those two animals, and not the third.
          say:
            - The troll settles, cooing at the $one and the $two, and the bridge locks level with a click.
            - { if: { has: ballast-$wrong }, text: "The $wrong can tell when it is not wanted, and climbs out of your bag." }
          do: { move: ballast-$wrong, to: nowhere }
        - after: round
          if: [{ at: $gate }, *ballast-heavy]
          say: >-
            Too heavy. The troll's end hits the floor, and the bridge catches you under the chin on its way past level.
            Everything in his lap bounces out and goes home, and up he floats again.
          do:
            - hurt: 6
            - &ballast-home-tortoise { if: { is: ballast-tortoise, in: ballast-troll }, then: { move: ballast-tortoise, to: $a } }
            - &ballast-home-piglet { if: { is: ballast-piglet, in: ballast-troll }, then: { move: ballast-piglet, to: $a } }
            - &ballast-home-badger { if: { is: ballast-badger, in: ballast-troll }, then: { move: ballast-badger, to: $b } }
        - when: [tickle ballast-troll, touch ballast-troll, shake ballast-troll]
          if: *ballast-level
          say: He is exactly right, for the first time in his life. Leave him be.
        - when: [tickle ballast-troll, touch ballast-troll, shake ballast-troll]
          if: { any: [{ is: ballast-tortoise, in: ballast-troll }, { is: ballast-piglet, in: ballast-troll }, { is: ballast-badger, in: ballast-troll }] }
          hint: He has the wrong animal. Tickle him, and it will go home.
          say: He shrieks, and throws up his hands. What was in his lap gets down and goes home.
          do: [*ballast-home-tortoise, *ballast-home-piglet, *ballast-home-badger]
        - when: [tickle ballast-troll, touch ballast-troll, shake ballast-troll]
          say: He giggles, but has nothing to drop.
        - when: [take ballast-tortoise from ballast-troll, take ballast-piglet from ballast-troll, take ballast-badger from ballast-troll]
          say: He has already given it a name. Only tickling would make him let go.
        - when: drop ballast-tortoise
          if: { has: ballast-tortoise }
          say: The tortoise sets off for $a_name, and by some means will be there before you.
          do: { move: ballast-tortoise, to: $a }
        - when: drop ballast-piglet
          if: { has: ballast-piglet }
          say: The piglet takes up its old place in $a_name, making the customary remark.
          do: { move: ballast-piglet, to: $a }
        - when: drop ballast-badger
          if: { has: ballast-badger }
          say: The badger goes back to bed in $b_name. You have not heard the last of this.
          do: { move: ballast-badger, to: $b }
        - when: [show ballast-tortoise to ballast-troll, throw ballast-tortoise at ballast-troll, put ballast-tortoise on ballast-bridge]
          if: { has: ballast-tortoise }
          say: &ballast-scoop A long arm comes down and scoops it into his lap.
          do: { move: ballast-tortoise, to: ballast-troll }
        - when: [show ballast-piglet to ballast-troll, throw ballast-piglet at ballast-troll, put ballast-piglet on ballast-bridge]
          if: { has: ballast-piglet }
          say: *ballast-scoop
          do: { move: ballast-piglet, to: ballast-troll }
        - when: [show ballast-badger to ballast-troll, throw ballast-badger at ballast-troll, put ballast-badger on ballast-bridge]
          if: { has: ballast-badger }
          say: *ballast-scoop
          do: { move: ballast-badger, to: ballast-troll }
        - { when: weigh ballast-tortoise, say: *ballast-tortoise }
        - { when: weigh ballast-piglet, say: *ballast-piglet }
        - { when: weigh ballast-badger, say: *ballast-badger }
        - { when: [weigh ballast-troll, read ballast-troll], say: *ballast-badge }
        - when: [push ballast-bridge, pull ballast-bridge, lift ballast-bridge, sit on ballast-bridge, climb ballast-bridge, pull ballast-troll]
          say: Passengers are not counted. The bridge goes by the troll, and whatever he has in his lap.
        - when: feed ballast-troll
          say: '"Get thee behind me," he says. He will not eat, but he might be got to hold something.'
        - when: attack ballast-troll
          say: Knocking bits off him would only make him lighter.
          do: { calm: ballast-troll }
