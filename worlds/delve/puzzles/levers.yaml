# Three levers. Each of two verses gives half of the order, and only the whole order is judged.
puzzles:
  levers:
    kind: switch
    deed: Sent three animals in to supper.
    variants:
      - { first: hare, second: owl, third: toad, greedy: Long-Ears, trodden: Night-Eyes', clumsy: Wart-Back }
      - { first: hare, second: toad, third: owl, greedy: Long-Ears, trodden: Wart-Back's, clumsy: Night-Eyes }
      - { first: owl, second: hare, third: toad, greedy: Night-Eyes, trodden: Long-Ears', clumsy: Wart-Back }
      - { first: owl, second: toad, third: hare, greedy: Night-Eyes, trodden: Wart-Back's, clumsy: Long-Ears }
      - { first: toad, second: hare, third: owl, greedy: Wart-Back, trodden: Long-Ears', clumsy: Night-Eyes }
      - { first: toad, second: owl, third: hare, greedy: Wart-Back, trodden: Night-Eyes', clumsy: Long-Ears }
    bars:
      if: { flag: levers-open }
      else: The nursery gate is childproof, and therefore proof against you. It wants its three levers pulled in order, and has a notice about it.
    solution: [$a, read sampler, $b, read tea towel, $gate, pull $first lever, pull $second lever, pull $third lever]
    world:
      flags: [levers-open, levers-muddled, levers-hare-down, levers-owl-down, levers-toad-down]
      verbs:
        push: { words: [reset] }
      things:
        levers-gate:
          name: nursery gate
          aliases: [gate, notice, hairbrush, spring]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: levers-open }
            text: The nursery gate has folded itself away, and the way $way is open.
            else: A nursery gate bars the way $way, with a notice and a hairbrush.
          description: &levers-notice >-
            "Pull them in the order that they went in to supper. Good children know BOTH verses ($a_name, $b_name).
            Children who guess will meet the hairbrush. Push a lever back to begin again. NANNY."
          text: *levers-notice
        levers-hare:
          name: hare lever
          aliases: [hare, lever, long-ears, rabbit]
          in: $gate
          fixed: true
          description:
            - A brass hare. You pull it by the ears, and it looks as though it knows.
            - { if: { flag: levers-hare-down }, text: It is down. }
        levers-owl:
          name: owl lever
          aliases: [owl, lever, night-eyes]
          in: $gate
          fixed: true
          description:
            - A brass owl, with the eyes of one who has been up all night.
            - { if: { flag: levers-owl-down }, text: It is down. }
        levers-toad:
          name: toad lever
          aliases: [toad, lever, wart-back, frog]
          in: $gate
          fixed: true
          description:
            - A brass toad. The warts are for grip.
            - { if: { flag: levers-toad-down }, text: It is down. }
        levers-sampler:
          name: cross-stitch sampler
          aliases: [sampler, verse, rhyme]
          in: $a
          picture: scroll
          spent: { flag: levers-open }
          here: A sampler has a verse on it.
          description: &levers-one >-
            "Three went in to supper, / All hoping for the veal, / And $clumsy, who was next behind, / Trod hard on
            $trodden heel." The stitches are very cross indeed.
          text: *levers-one
        levers-towel:
          name: souvenir tea towel
          aliases: [tea towel, towel, verse, rhyme]
          in: $b
          picture: scroll
          spent: { flag: levers-open }
          here: A tea towel has a verse on it.
          description: &levers-two >-
            "The last one got no pudding, / The last one got no pie, / But $greedy had two lots of each, / And was
            sorry, by and by." It has never dried anything.
          text: *levers-two
      rules:
        - when: [pull levers-hare, pull levers-owl, pull levers-toad, push levers-hare, push levers-owl, push levers-toad]
          if: { flag: levers-open }
          say: They have had their supper, and are not to be excited.
        - when: [pull levers-$first, use levers-$first, lower levers-$first, switch on levers-$first]
          if: { not: { flag: levers-$first-down } }
          hint: &levers-hint One verse tells who was just behind whom, and the other who was not last.
          say: The $first goes down with a clunk.
          do:
            - set: levers-$first-down
            - &levers-verdict
              if: { flag: [levers-hare-down, levers-owl-down, levers-toad-down] }
              then:
                if: { flag: levers-muddled }
                then:
                  - say: Something in the gate says "Tsk." The hairbrush comes around, bristles first, and all three levers spring back up.
                  - hurt: 7
                  - clear: &levers-all [levers-muddled, levers-hare-down, levers-owl-down, levers-toad-down]
                else:
                  - say: A dinner gong sounds. The gate folds itself up, and the hairbrush, after a struggle, gives you a parting.
                  - set: levers-open
        - when: [pull levers-$second, use levers-$second, lower levers-$second, switch on levers-$second]
          if: { not: { flag: levers-$second-down } }
          hint: *levers-hint
          say: The $second goes down with a clunk.
          do:
            - set: levers-$second-down
            - { if: { not: { flag: levers-$first-down } }, then: { set: levers-muddled } }
            - *levers-verdict
        - when: [pull levers-$third, use levers-$third, lower levers-$third, switch on levers-$third]
          if: { not: { flag: levers-$third-down } }
          hint: *levers-hint
          say: The $third goes down with a clunk.
          do:
            - set: levers-$third-down
            - { if: { not: { flag: levers-$second-down } }, then: { set: levers-muddled } }
            - *levers-verdict
        - when: [pull levers-hare, pull levers-owl, pull levers-toad]
          say: That one is down already. Push it back, if you want to begin again.
        - when: [push levers-hare, push levers-owl, push levers-toad, lift levers-hare, lift levers-owl, lift levers-toad]
          if: { not: { flag: levers-open }, any: [{ flag: levers-hare-down }, { flag: levers-owl-down }, { flag: levers-toad-down }] }
          hint: The levers are out of order. Push one, and begin again.
          say: All three levers are up again, and nothing more will be said about it.
          do: { clear: *levers-all }
        - when: [push levers-hare, push levers-owl, push levers-toad]
          say: Nanny does not hold with pushing. They are all up, and are for pulling.
        - when: [open levers-gate, climb levers-gate, push levers-gate, pull levers-gate]
          say:
            if: { flag: levers-open }
            text: It is open. Walk, don't run.
            else: The hairbrush draws back a little, and you think better of it. Try the levers.
