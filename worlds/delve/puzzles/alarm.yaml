# An unseen thief hides in one of four things. A stolen clock tells what he is sitting in, and a list tells where that was packed.
puzzles:
  alarm:
    kind: theft
    deed: Gave the Whisper a rude awakening.
    variants:
      - right: trunk
        x: churn
        y: hamper
        z: urn
        trunk: bathwater
        churn: pillow stuffing
        hamper: dead leaves
        urn: cutlery
        sound: It has a gargle in it, and each ring ends in a small pop
      - right: churn
        x: trunk
        y: hamper
        z: urn
        trunk: dead leaves
        churn: pillow stuffing
        hamper: cutlery
        urn: bathwater
        sound: It is very soft and smothered, and somebody keeps sneezing
      - right: hamper
        x: trunk
        y: churn
        z: urn
        trunk: pillow stuffing
        churn: dead leaves
        hamper: cutlery
        urn: bathwater
        sound: It comes with a jingling accompaniment, like a canteen in an earthquake
      - right: urn
        x: trunk
        y: churn
        z: hamper
        trunk: cutlery
        churn: bathwater
        hamper: pillow stuffing
        urn: dead leaves
        sound: It comes through a dry crackle and rustle, like a walk in October
      - right: churn
        x: trunk
        y: hamper
        z: urn
        trunk: pillow stuffing
        churn: cutlery
        hamper: bathwater
        urn: dead leaves
        sound: It comes with a jingling accompaniment, like a canteen in an earthquake
      - right: hamper
        x: trunk
        y: churn
        z: urn
        trunk: dead leaves
        churn: cutlery
        hamper: bathwater
        urn: pillow stuffing
        sound: It has a gargle in it, and each ring ends in a small pop
    bars:
      if: &alarm-caught { flag: alarm-caught }
      else: Somebody has stolen the doorknob, and is hiding in the luggage with it. He is perfectly silent, which is something that could be changed.
    solution: [$b, read movers' list, $a, take alarm clock, wind alarm clock, $gate, wait, wait, search alarm $right]
    world:
      flags: [alarm-wound, alarm-caught]
      spells:
        alarm-unmask: { name: found you, steps: [reveal] }
      things:
        alarm-door:
          name: knobless door
          aliases: [door, doorknob, knob, card]
          in: $gate
          fixed: true
          picture: door
          here:
            if: *alarm-caught
            text: The door to the $way has its knob back, and stands open.
            else: A knobless door with a card in it bars the way $way.
          description: &alarm-card
            if: *alarm-caught
            text: The knob is still warm.
            else: 'The card says: "You have been robbed by THE WHISPER, who has never once been heard. Clocks a specialty. (Have my eye on one in $a_name.)"'
          text: *alarm-card
        alarm-luggage:
          name: movers' luggage
          aliases: [luggage]
          in: $gate
          fixed: true
          picture: chest
          here: Movers have left a trunk, a churn, a hamper and an urn.
          description: Trunk, churn, hamper and urn. Any of them would hold a troll, if he folded. The list is in $b_name.
        alarm-trunk:
          name: steamer trunk
          aliases: [trunk]
          in: $gate
          scenery: true
          picture: chest
          description: It has been around the world, while its owner waited on the dock. Search it, or spare your fingers and read the list in $b_name.
        alarm-churn:
          name: milk churn
          aliases: [churn]
          in: $gate
          scenery: true
          picture: chest
          description: It has not held milk since the incident. Search it, or spare your fingers and read the list in $b_name.
        alarm-hamper:
          name: laundry hamper
          aliases: [hamper]
          in: $gate
          scenery: true
          picture: chest
          description: Wicker, and creaks whether or not anybody is in it. Search it, or spare your fingers and read the list in $b_name.
        alarm-urn:
          name: garden urn
          aliases: [urn]
          in: $gate
          scenery: true
          picture: chest
          description: Nymphs go around the outside, looking for the way in. Search it, or spare your fingers and read the list in $b_name.
        alarm-list:
          name: movers' list
          aliases: [list, movers list, packing list]
          in: $b
          picture: scroll
          spent: *alarm-caught
          here: A movers' list lies under a ring of tea.
          description: &alarm-list '"Packed as instructed. TRUNK: $trunk. CHURN: $churn. HAMPER: $hamper. URN: $urn. Customer may not remember instructing."'
          text: *alarm-list
        alarm-clock:
          name: alarm clock
          aliases: [clock, alarm]
          in: $a
          picture: alarm-clock
          spent: *alarm-caught
          here: An alarm clock lies where somebody threw it.
          description:
            if: { flag: alarm-wound }
            text: It is wound tight, and goes off whenever its owner gets comfortable.
            else: Two bells, and no mercy. It has run down, and wants winding.
      characters:
        alarm-troll:
          kind: troll
          name: Whisper
          article: the
          aliases: [troll, thief, whisper, pickpocket]
          in: $gate
          picture: alarm-troll
          invisible: true
          seeks: alarm-clock
          here:
            if: *alarm-caught
            text: A troll in felt sits on the $right, with a finger in one ear.
            else: Somebody is hiding in one of them, and is very good at it.
          description:
            if: *alarm-caught
            text: It will be days before he can hear himself not make a sound.
            else: There is nothing to see, and nothing to hear. He would have to be carrying something noisy.
          talk:
            if: *alarm-caught
            text: '"WHAT?" says the Whisper.'
            else: Somebody does not answer, professionally.
      rules:
        - when: &alarm-wind [wind alarm-clock, set alarm-clock, set alarm-clock to anything, use alarm-clock, switch on alarm-clock, ring alarm-clock, fix alarm-clock]
          if: { here: alarm-clock, not: { flag: alarm-wound } }
          hint: A thief who is never heard should be given something loud to steal. Wind the clock first.
          say: You wind it until it creaks. It will go off as soon as somebody settles down with it.
          do: { set: alarm-wound }
        - when: *alarm-wind
          say: It has had all the winding that it needs.
        - when: [show alarm-clock to alarm-troll, throw alarm-clock at alarm-troll, drop alarm-clock, put alarm-clock in alarm-trunk, put alarm-clock in alarm-churn, put alarm-clock in alarm-hamper, put alarm-clock in alarm-urn, put alarm-clock in alarm-luggage]
          if: { has: alarm-clock, at: $gate }
          say: It is gone before it lands. You did not even see which way.
          do: { move: alarm-clock, to: alarm-troll }
        - when: [give alarm-clock to alarm-troll, put alarm-clock in alarm-luggage]
          if: { holding: alarm-troll }
          say: He has helped himself.
        - after: round
          if: { at: $gate, holding: alarm-troll, not: { flag: alarm-wound } }
          say: There is a disappointed silence, and you find the clock back in your pocket, with a note. "Not going. Kindly wind."
          do: { move: alarm-clock, to: player }
        - after: round
          if: &alarm-ringing { at: $gate, holding: alarm-troll, flag: alarm-wound, not: *alarm-caught }
          say: &alarm-sound The alarm is ringing, somewhere in the luggage. $sound.
        - when: [listen, listen to alarm-clock, listen to alarm-luggage, listen to alarm-troll, listen to alarm-trunk, listen to alarm-churn, listen to alarm-hamper, listen to alarm-urn]
          if: { at: $gate, not: *alarm-caught }
          say:
            if: { holding: alarm-troll, flag: alarm-wound }
            text: The echo makes it hard to place. You will have to go by what it is ringing *in*.
            else: Not a sound. It is the best that you have ever not heard.
        - when:
            - search alarm-$right
            - open alarm-$right
            - knock on alarm-$right
            - kick alarm-$right
            - touch alarm-$right
            - shake alarm-$right
            - point at alarm-$right
          if: *alarm-ringing
          hint: The sound of the alarm tells what the thief is sitting in, and the movers' list tells where that was packed. Search there.
          say: You reach into the $right, take hold of an ear, and pull.
          do:
            - { cast: alarm-unmask, on: alarm-troll }
            - say: '"MAKE IT STOP," says the Whisper. You press the button on top. He is so grateful that he screws the doorknob back on himself, and holds the door.'
            - set: alarm-caught
        - when:
            - search alarm-$x
            - open alarm-$x
            - knock on alarm-$x
            - kick alarm-$x
            - touch alarm-$x
            - shake alarm-$x
            - point at alarm-$x
            - search alarm-$y
            - open alarm-$y
            - knock on alarm-$y
            - kick alarm-$y
            - touch alarm-$y
            - shake alarm-$y
            - point at alarm-$y
            - search alarm-$z
            - open alarm-$z
            - knock on alarm-$z
            - kick alarm-$z
            - touch alarm-$z
            - shake alarm-$z
            - point at alarm-$z
          if: *alarm-ringing
          say: He is not in that one. While your head is, the clock hits the back of it, and drops into your bag, run down.
          do: [{ hurt: 7 }, { clear: alarm-wound }, { move: alarm-clock, to: player }]
        - when: [search alarm-trunk, search alarm-churn, search alarm-hamper, search alarm-urn, open alarm-trunk, open alarm-churn, open alarm-hamper, open alarm-urn]
          if: *alarm-caught
          say: There is nobody left in the luggage, and the rest is not your business.
        - when: [search alarm-trunk, open alarm-trunk, knock on alarm-trunk, kick alarm-trunk, touch alarm-trunk, shake alarm-trunk, point at alarm-trunk]
          if: { not: *alarm-caught }
          say: You feel about in the trunk, and find $trunk. While you are bent over, somebody pinches you. He could be anywhere, so long as he keeps quiet.
          do: { hurt: 2 }
        - when: [search alarm-churn, open alarm-churn, knock on alarm-churn, kick alarm-churn, touch alarm-churn, shake alarm-churn, point at alarm-churn]
          if: { not: *alarm-caught }
          say: You feel about in the churn, and find $churn. While you are bent over, somebody pinches you. He could be anywhere, so long as he keeps quiet.
          do: { hurt: 2 }
        - when: [search alarm-hamper, open alarm-hamper, knock on alarm-hamper, kick alarm-hamper, touch alarm-hamper, shake alarm-hamper, point at alarm-hamper]
          if: { not: *alarm-caught }
          say: You feel about in the hamper, and find $hamper. While you are bent over, somebody pinches you. He could be anywhere, so long as he keeps quiet.
          do: { hurt: 2 }
        - when: [search alarm-urn, open alarm-urn, knock on alarm-urn, kick alarm-urn, touch alarm-urn, shake alarm-urn, point at alarm-urn]
          if: { not: *alarm-caught }
          say: You feel about in the urn, and find $urn. While you are bent over, somebody pinches you. He could be anywhere, so long as he keeps quiet.
          do: { hurt: 2 }
        - when: [search alarm-luggage, open alarm-luggage]
          say: 'One at a time: the trunk, the churn, the hamper or the urn.'
        - when: [open alarm-door, push alarm-door, pull alarm-door, knock on alarm-door, unlock alarm-door]
          say:
            if: *alarm-caught
            text: It is open. Count your belongings as you go through.
            else: Without the knob it is only a wall with hinges. There is a card in the hole, if you look.
        - when: attack alarm-troll
          say:
            if: *alarm-caught
            text: He has suffered enough, and is still hearing it.
            else: You hit a place where he is not. There are a great many of those.
          do: { calm: alarm-troll }
