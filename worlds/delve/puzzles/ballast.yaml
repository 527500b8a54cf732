# A troll is a drawbridge's counterweight, and is short by some of four animals. He steals by rule, and `seeks` only what his portrait holds.
puzzles:
  ballast:
    kind: theft
    deed: Brought a troll up to weight.
    # Tortoise 3, goose 4, piglet 6, badger 8. No two sets weigh the same, and each answer draws on both rooms.
    variants:
      - { bridge: 60, troll: 50, short: 10, over: 11, one: piglet, two: goose, at_a: look, at_b: look, last: look }
      - { bridge: 60, troll: 49, short: 11, over: 12, one: tortoise, two: badger, at_a: look, at_b: look, last: look }
      - { bridge: 55, troll: 42, short: 13, over: 14, one: tortoise, two: goose, at_a: take show piglet, at_b: look, last: give show piglet to troll counterweight }
      - { bridge: 61, troll: 47, short: 14, over: 15, one: piglet, two: badger, at_a: look, at_b: look, last: look }
      - { bridge: 63, troll: 48, short: 15, over: 16, one: tortoise, two: badger, at_a: look, at_b: take show goose, last: give show goose to troll counterweight }
      - { bridge: 70, troll: 53, short: 17, over: 18, one: piglet, two: badger, at_a: take show tortoise, at_b: look, last: give show tortoise to troll counterweight }
    bars:
      if: &ballast-level { holding: ballast-troll }
      else: The seesaw bridge slopes down into a pit. The troll is too light to level it, and a brass plate says by what standard.
    solution: [$gate, read brass plate, examine slimming badge, $a, take show $one, $at_a, $b, take show $two, $at_b, $gate, give show $one to troll counterweight, give show $two to troll counterweight, $last]
    world:
      counters: { ballast-load: 21 }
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
            else: A seesaw bridge with a brass plate leads $way, into a pit.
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
          description: &ballast-tortoise 'Its rosette says: "Best in Shell. Weighs 3 STONE."'
          text: *ballast-tortoise
        ballast-piglet:
          name: show piglet
          aliases: [piglet, pig, animal, rosette]
          in: $a
          picture: ballast-piglet
          spent: *ballast-level
          description: &ballast-piglet 'What it has not eaten of its rosette says: "Most Promising. Weighs TWO TORTOISES."'
          text: *ballast-piglet
        ballast-goose:
          name: show goose
          aliases: [goose, animal, rosette]
          in: $b
          picture: goose
          spent: *ballast-level
          description: &ballast-goose 'Her rosette says: "Taken by Force. Weighs 4 STONE."'
          text: *ballast-goose
        ballast-badger:
          name: show badger
          aliases: [badger, animal, rosette]
          in: $b
          picture: ballast-badger
          spent: *ballast-level
          description: &ballast-badger 'His rosette says: "Judges Would Rather Not Argue. Weighs TWO GEESE."'
          text: *ballast-badger
        ballast-lapful:
          name: lapful of livestock
          picture: ballast-$one
          description: Exactly $short stone, and all of it named.
      characters:
        ballast-troll:
          kind: troll
          name: counterweight
          aliases: [troll, slimming badge, badge]
          in: $gate
          picture: ballast-troll
          seeks: ballast-lapful
          here:
            - if: *ballast-level
              text: Its counterweight sits with his feet just touching.
              else: Its counterweight, a troll with a slimming badge, dangles from the near end.
            - { if: { counter: ballast-load, not: *ballast-level }, text: His lap is occupied. }
          description:
            - &ballast-badge 'The badge says: "I AM DOWN TO $troll STONE! Ask me how."'
            - { if: { not: { counter: ballast-load } }, text: "He is not allowed pets, and would steal one." }
          talk: &ballast-talk
            if: *ballast-level
            text: '"It''s not me, it''s them," he whispers. "It doesn''t count."'
            else: >-
              "Gave up gravel. Now I'm $troll stone, and the bridge wants $bridge. Don't you go giving me those show animals,
              from $a_name or $b_name. I can't say no."
      rules:
        - after: { arrive: $gate }
          if:
            not: *ballast-level
            any: [{ has: ballast-tortoise }, { has: ballast-piglet }, { has: ballast-goose }, { has: ballast-badger }]
          say: The troll eyes your livestock. He will grab whatever you show him.
        - when: [give ballast-tortoise to ballast-troll, show ballast-tortoise to ballast-troll, throw ballast-tortoise at ballast-troll, put ballast-tortoise on ballast-troll, put ballast-tortoise on ballast-bridge]
          if: { has: ballast-tortoise, not: *ballast-level }
          hint: &ballast-hint The troll needs exactly the difference between his badge and the brass plate. The rosettes give the weights.
          say: He snatches the tortoise into his lap.
          do:
            - { move: ballast-tortoise, to: ballast-troll }
            - { add: ballast-load, by: 3 }
            - &ballast-verdict
              if: { counter: ballast-load, equals: $short }
              then:
                - say: The troll settles, cooing, and the bridge locks level with a click.
                - { move: ballast-lapful, to: ballast-troll }
                - { if: { is: ballast-tortoise, in: ballast-troll }, then: { move: ballast-tortoise, to: nowhere } }
                - { if: { is: ballast-piglet, in: ballast-troll }, then: { move: ballast-piglet, to: nowhere } }
                - { if: { is: ballast-goose, in: ballast-troll }, then: { move: ballast-goose, to: nowhere } }
                - { if: { is: ballast-badger, in: ballast-troll }, then: { move: ballast-badger, to: nowhere } }
              else:
                if: { counter: ballast-load, at-least: $over }
                then:
                  - say: Too heavy. The bridge catches you under the chin on its way past level. His lapful bounces out and goes home.
                  - hurt: 6
                  - &ballast-unload
                    if: { counter: ballast-load }
                    then:
                      - reset: ballast-load
                      - { if: { is: ballast-tortoise, in: ballast-troll }, then: { move: ballast-tortoise, to: $a } }
                      - { if: { is: ballast-piglet, in: ballast-troll }, then: { move: ballast-piglet, to: $a } }
                      - { if: { is: ballast-goose, in: ballast-troll }, then: { move: ballast-goose, to: $b } }
                      - { if: { is: ballast-badger, in: ballast-troll }, then: { move: ballast-badger, to: $b } }
                else: { say: "The bridge stirs, but he is still too light." }
        - when: [give ballast-piglet to ballast-troll, show ballast-piglet to ballast-troll, throw ballast-piglet at ballast-troll, put ballast-piglet on ballast-troll, put ballast-piglet on ballast-bridge]
          if: { has: ballast-piglet, not: *ballast-level }
          hint: *ballast-hint
          say: He snatches the piglet into his lap.
          do: [{ move: ballast-piglet, to: ballast-troll }, { add: ballast-load, by: 6 }, *ballast-verdict]
        - when: [give ballast-goose to ballast-troll, show ballast-goose to ballast-troll, throw ballast-goose at ballast-troll, put ballast-goose on ballast-troll, put ballast-goose on ballast-bridge]
          if: { has: ballast-goose, not: *ballast-level }
          hint: *ballast-hint
          say: He snatches the goose into his lap.
          do: [{ move: ballast-goose, to: ballast-troll }, { add: ballast-load, by: 4 }, *ballast-verdict]
        - when: [give ballast-badger to ballast-troll, show ballast-badger to ballast-troll, throw ballast-badger at ballast-troll, put ballast-badger on ballast-troll, put ballast-badger on ballast-bridge]
          if: { has: ballast-badger, not: *ballast-level }
          hint: *ballast-hint
          say: He snatches the badger into his lap.
          do: [{ move: ballast-badger, to: ballast-troll }, { add: ballast-load, by: 8 }, *ballast-verdict]
        - when: &ballast-tickle [tickle ballast-troll, touch ballast-troll, shake ballast-troll]
          if: *ballast-level
          say: He is exactly right, for the first time in his life. Leave him be.
        - when: *ballast-tickle
          if: { counter: ballast-load }
          hint: He has the wrong animal. Tickle him, and it will go home.
          say: He shrieks, and throws up his hands. What was in his lap gets down and goes home.
          do: *ballast-unload
        - when: *ballast-tickle
          say: He giggles, but has nothing to drop.
        - when: take ballast-tortoise
          if: { is: ballast-tortoise, in: ballast-troll }
          say: &ballast-named He has already given it a name. Only tickling would make him let go.
        - when: take ballast-piglet
          if: { is: ballast-piglet, in: ballast-troll }
          say: *ballast-named
        - when: take ballast-goose
          if: { is: ballast-goose, in: ballast-troll }
          say: *ballast-named
        - when: take ballast-badger
          if: { is: ballast-badger, in: ballast-troll }
          say: *ballast-named
        - when: drop ballast-tortoise
          if: { has: ballast-tortoise }
          say: The tortoise sets off for $a_name, and by some means will be there before you.
          do: { move: ballast-tortoise, to: $a }
        - when: drop ballast-piglet
          if: { has: ballast-piglet }
          say: The piglet takes up its old place in $a_name, making the customary remark.
          do: { move: ballast-piglet, to: $a }
        - when: drop ballast-goose
          if: { has: ballast-goose }
          say: The goose marches on $b_name.
          do: { move: ballast-goose, to: $b }
        - when: drop ballast-badger
          if: { has: ballast-badger }
          say: The badger goes back to bed in $b_name. You have not heard the last of this.
          do: { move: ballast-badger, to: $b }
        - { when: weigh ballast-tortoise, say: *ballast-tortoise }
        - { when: weigh ballast-piglet, say: *ballast-piglet }
        - { when: weigh ballast-goose, say: *ballast-goose }
        - { when: weigh ballast-badger, say: *ballast-badger }
        - { when: [weigh ballast-troll, read ballast-troll], say: *ballast-badge }
        - { when: ask ballast-troll about anything, say: *ballast-talk }
        - when: [push ballast-bridge, pull ballast-bridge, lift ballast-bridge, sit on ballast-bridge, climb ballast-bridge, pull ballast-troll]
          say: Passengers are not counted. The bridge goes by the troll, and whatever he has in his lap.
        - when: feed ballast-troll
          say: '"Get thee behind me," he says. He will not eat, but he might be got to hold something.'
        - when: attack ballast-troll
          say: Knocking bits off him would only make him lighter.
          do: { calm: ballast-troll }
