# A door that only the upside down can reach, and a number that they will misread.
puzzles:
  ceiling:
    kind: wizard
    deed: Saw a door from the builder's point of view.
    variants:
      - { code: "186", turned: "981" }
      - { code: "618", turned: "819" }
      - { code: "901", turned: "106" }
      - { code: "668", turned: "899" }
      - { code: "861", turned: "198" }
      - { code: "961", turned: "196" }
    bars:
      if: { any: [{ flag: ceiling-passed }, { flag: ceiling-unlocked, flipped: player }] }
      else:
        - if: { flipped: player }
          text: You stroll across the ceiling to the topsy door, and it is locked. It has a dial, for a number.
          else: The topsy door is twelve feet up, with its step on the ceiling. It is for people who are the other way up.
    solution: [$a, read foundation stone, $gate, ask Pendle to cast on me, set topsy dial to $code]
    world:
      flags: [ceiling-unlocked, ceiling-passed]
      verbs:
        dial: { reply: That takes a number and a locked dial., help: Set a dial to a number. }
        ceiling-ask: { words: [ask pendle to flip me, ask pendle to turn me over, ask pendle to turn me upside down], reply: He is not here., help: Be turned over. }
      things:
        ceiling-door:
          name: topsy door
          aliases: [door, step, doorstep]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: ceiling-passed }
            text: A builder's ladder leads up to the topsy door, and the way $way.
            else: The way $way is a topsy door, with its doormat on the ceiling.
          description:
            - if: { flipped: player }
              text: From here it is the only sensible thing in the room.
              else: It is twelve feet up, and beautifully made.
            - if: { flag: ceiling-unlocked }
              text: It is unlocked.
              else: It is locked with a dial.
        ceiling-mat:
          name: topsy doormat
          aliases: [doormat, mat]
          in: $gate
          scenery: true
          description: &ceiling-mat
            if: { flipped: player }
            text: It says WELCOME.
            else: It says something that ends in a sort of M.
          text: *ceiling-mat
        ceiling-dial:
          name: topsy dial
          aliases: [dial, lock, combination, tag]
          in: $gate
          scenery: true
          description: &ceiling-tag
            if: { flipped: player }
            text: 'You can set the dial to any number of three figures. Its tag says: "Number chalked on foundation stone, $a_name. Locksmith."'
            else: It has a tag, which you could read if you were up there.
          text: *ceiling-tag
        ceiling-ladder:
          name: builder's ladder
          aliases: [ladder]
          scenery: true
          description: The top rung is marked BOTTOM. It works anyway.
        ceiling-stone:
          name: foundation stone
          aliases: [stone, chalk, number]
          in: $a
          fixed: true
          here: Somebody has chalked a number on a foundation stone.
          description: &ceiling-number
            if: { flipped: player }
            text: It looks like **$turned**. The locksmith has underlined it, for some reason along the top.
            else: It says **$code**. The locksmith has underlined it, and left two kneeprints on the floor.
          text: *ceiling-number
      characters:
        ceiling-pendle:
          kind: wizard
          name: Pendle
          article: none
          aliases: [wizard, builder, plans, plan, himself]
          in: $gate
          power: 2
          spell: flip
          here: Pendle, wizard and builder, stands up there with the plans.
          description: >-
            He held the plans the wrong way up, and sooner than redo the door he redid himself. His beard has been in his
            eyes ever since.
          talk:
            - if: { flipped: player }
              text: >-
                "There, isn't that better? Go where you like, it wears well. The door wants a number, which the locksmith
                chalked up in $a_name. One of those floor people. Ask me to cast again if you miss it down there."
              else: >-
                "Nothing wrong with that door. It's you. Ask me to cast on you, and I'll put you right: no charge, and
                hold on to your change."
          topics:
            door:
              aliases: [topsy door, plans, ceiling]
              say: '"Exactly as drawn. You should see the well."'
            number:
              aliases: [dial, code, combination, locksmith, lock, stone]
              say: '"On the foundation stone, in $a_name. I have read it a dozen times, and it has never worked for me."'
            flip:
              name: a flip
              aliases: [flip, flip me, turn me, turn me over, turn me upside down, upside down, flipping]
              say: He takes a sight along his thumb, and gives it half a turn.
              do: { cast: ceiling-pendle, on: player }
      rules:
        - when: [set ceiling-dial to anything, set ceiling-door to anything]
          if: { flag: ceiling-unlocked }
          say: It is unlocked already. Quit while you are up.
        - when: [set ceiling-dial to anything, set ceiling-door to anything, dial anything, turn ceiling-dial, use ceiling-dial, open ceiling-door, unlock ceiling-door, knock on ceiling-door]
          if: { at: $gate, not: { any: [{ flipped: player }, { flag: ceiling-passed }] } }
          say: You are some six feet short. Pendle reaches it with no trouble, and might be asked how.
        - when: [set ceiling-dial to $code, set ceiling-door to $code, dial $code, dial "$code on dial"]
          if: &ceiling-shut { at: $gate, not: { flag: ceiling-unlocked } }
          hint: The locksmith was the right way up. Read the foundation stone that way, and set the dial upside down.
          say: The bolt drops upward. "*That* way round," says Pendle. "Well, it's a point of view." The way $way is unlocked.
          do: { set: ceiling-unlocked }
        - when: [set ceiling-dial to $turned, set ceiling-door to $turned, dial $turned]
          if: *ceiling-shut
          say: Nothing. "That's what I make it, too," says Pendle. "Mind you, I was this way up when I read it, and the locksmith wasn't."
        - when: [set ceiling-dial to anything, set ceiling-door to anything, dial anything]
          if: *ceiling-shut
          say: The dial thinks not. Its tag says where the number is.
        - when: [turn ceiling-dial, use ceiling-dial, open ceiling-door, unlock ceiling-door, knock on ceiling-door]
          say:
            if: { flag: ceiling-unlocked }
            text: It is unlocked, and you have only to go $way.
            else: It wants three figures, as in "dial 123".
        - when: [climb ceiling-door, jump on ceiling-door]
          say:
            if: { any: [{ flipped: player }, { flag: ceiling-passed }] }
            text: No need. The door is a short walk $way.
            else: You get a foot or so nearer, briefly. Pendle offers to cast on you, if asked.
        - when: climb ceiling-ladder
          do: { go: $beyond }
        - { when: ask pendle to flip me, if: { here: ceiling-pendle }, do: { cast: ceiling-pendle, on: player } }
        - when: ask ceiling-pendle to cast on ceiling-pendle
          say: '"And admit it?" says Pendle.'
        - after: { arrive: $beyond }
          if: { not: { flag: ceiling-passed } }
          say: >-
            This side was built by somebody else. Pendle looks in after you, says "Amateurs," and takes his spell back. He
            leaves you a ladder, and goes off to see about a lighthouse.
          do:
            - { set: ceiling-passed }
            - { if: { flipped: player }, then: { cast: flip, on: player } }
            - { move: ceiling-pendle, to: nowhere }
            - { move: ceiling-ladder, to: $gate }
