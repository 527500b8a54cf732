# A winch for two, and a fallen knight. The spell will raise him, but a cat has lives to spare.
puzzles:
  winch:
    kind: knight
    deed: Raised a knight, and then a portcullis.
    variants:
      - right: gazette
        wrong: waistcoat
        other: pillbox
        habit: Last seen in the middle of an interesting paragraph. Nobody in this house has finished a sentence since
      - right: waistcoat
        wrong: pillbox
        other: gazette
        habit: Sheds white, and likes it to show. Last seen helping my husband to dress for a funeral
      - right: pillbox
        wrong: gazette
        other: waistcoat
        habit: Believes that she is still a kitten, and will get into anything to prove it. Last seen in the sugar bowl
    bars:
      if: { flag: winch-wound }
      else:
        if: { flag: winch-raised }
        text: The portcullis is still down. Sir Lumbago has his handle, and is looking at yours.
        else: The portcullis is down. Its winch has two handles, nine feet apart, and the only other pair of hands is lying fallen.
    solution: [$a, examine Duchess, $b, take $right, $a, show $right to Duchess, $gate, put $right on Sir Lumbago, turn double winch]
    world:
      flags: [winch-lured, winch-raised, winch-wound]
      things:
        winch-winch:
          name: double winch
          aliases: [winch, handle, handles, portcullis, crank]
          in: $gate
          fixed: true
          here:
            if: { flag: winch-wound }
            text: The portcullis is up on its double winch, and the way $way is open.
            else: A portcullis bars the way $way. Its double winch has a safety plate.
          description:
            if: { flag: winch-wound }
            text: The ratchet has caught, and means to hold a grudge.
            else: Two handles, to be turned together. It was designed by somebody who wanted to meet people.
        winch-plate:
          name: safety plate
          aliases: [plate]
          in: $gate
          scenery: true
          picture: scroll
          description: '"IF YOUR COLLEAGUE EXPIRES," it begins. There is a spell to read under that.'
          text: '"IF YOUR COLLEAGUE EXPIRES, cast GIVE LIFE. This is tiring. Staff are reminded that cats have nine, and that it rubs off on whoever they sit on."'
        winch-gazette:
          name: evening gazette
          aliases: [gazette, newspaper, paper]
          in: $b
          picture: scroll
          spent: { flag: winch-raised }
          description: The sort of thing that you could really settle down and read, if you were let.
          text: '"MAYOR DENIES EVERYTHING, INCLUDING BEING MAYOR." It is just getting interesting.'
        winch-waistcoat:
          name: black waistcoat
          aliases: [waistcoat, vest]
          in: $b
          picture: cloak
          spent: { flag: winch-raised }
          description: Black velvet, just back from the cleaner's. There is not a hair on it.
        winch-pillbox:
          name: cardboard pillbox
          aliases: [pillbox, box]
          in: $b
          picture: chest
          spent: { flag: winch-raised }
          description: Empty, and far too small for anything that you can think of.
      characters:
        winch-knight:
          kind: knight
          name: Sir Lumbago
          aliases: [lumbago, knight]
          in: $gate
          lives: 0
          follows: false
          strength: 2
          weapon: a bad back
          here:
            if: { flag: winch-raised }
            text: Sir Lumbago is waiting at the winch.
            # The game goes on: "Sir Lumbago is lying fallen."
            else: Having tried both handles at once,
          description:
            if: { flag: winch-raised }
            text: Upright, in installments.
            else: He is out of lives, and about four inches wider than he was. His chest is broad, flat and rather inviting, if you were a cat.
          talk: &winch-talk
            if: { flag: winch-raised }
            text: '"Turn the winch when you like. I shall make a noise, but it is only my spine."'
            else: >-
              "Dead, thank you. Best my back has felt in years. I'd take a handle if I had a life. There's a spell on
              that plate, if you've mana to burn. Or there's a cat in $a_name with nine, but she won't sit on me
              for the asking."
        winch-cat:
          kind: person
          name: Duchess
          article: none
          aliases: [cat, white cat, collar, tag]
          in: $a
          here: Duchess, a white cat, is ignoring you at full strength.
          description: &winch-tag >-
            Nine lives, all unused, and twenty claws for anyone who offers her the wrong thing. Her tag says: "IF FOUND,
            GOOD LUCK. $habit."
          talk: She looks at the place where you would be if you mattered. There is a tag on her collar.
      rules:
        - after: read winch-plate
          if: { not: { knows: give-life } }
          do: { teach: give-life }
        - when: [give winch-$right to winch-cat, show winch-$right to winch-cat, use winch-$right on winch-cat, put winch-$right on winch-cat, put winch-cat on winch-$right, put winch-cat in winch-$right, drop winch-$right, use winch-$right]
          if: { has: winch-$right, here: winch-cat, not: { any: [{ flag: winch-lured }, { flag: winch-raised }] } }
          hint: The cat's tag tells what she cannot keep off. Show it to her.
          say: Her pupils go round. You hold the $right just out of reach, and she finds that she was going your way in any case.
          do: [{ set: winch-lured }, { follow: winch-cat }]
        - when: [give winch-$right to winch-cat, show winch-$right to winch-cat]
          if: { not: { flag: winch-raised } }
          say: She will sit on it wherever you put it, and on whoever is underneath.
        - when:
            - give winch-$wrong to winch-cat
            - show winch-$wrong to winch-cat
            - put winch-$wrong on winch-cat
            - put winch-cat on winch-$wrong
            - give winch-$other to winch-cat
            - show winch-$other to winch-cat
            - put winch-$other on winch-cat
            - put winch-cat on winch-$other
          say: She declines it in writing, on your wrist. Her tastes are set out on her tag.
          do: { hurt: 5 }
        - when: [put winch-$right on winch-knight, give winch-$right to winch-knight, use winch-$right on winch-knight, put winch-cat on winch-knight, give winch-cat to winch-knight, drop winch-$right]
          if: { at: $gate, flag: winch-lured, not: { flag: winch-raised } }
          hint: Put the $right on Sir Lumbago, and the cat will do the rest.
          say: >-
            You lay the $right on his chest. Duchess boards it, turns around three times, and purrs until his rivets buzz.
            One of her nine works loose. She leaves with the other eight, and the $right.
          do:
            - { cast: give-life, on: winch-knight }
            - { set: winch-raised }
            - { stay: winch-cat }
            - { move: [winch-cat, winch-$right], to: nowhere }
            - { say: '"I am allergic," says Sir Lumbago, "but I see that it was well meant." He takes a handle.' }
        - when:
            - put winch-gazette on winch-knight
            - put winch-waistcoat on winch-knight
            - put winch-pillbox on winch-knight
            - give winch-gazette to winch-knight
            - give winch-waistcoat to winch-knight
            - give winch-pillbox to winch-knight
          if: { not: { flag: winch-raised } }
          say: '"Very homely," says Sir Lumbago. "But has the cat seen it? I should find out first if it is her sort of thing."'
        - after: cast give-life on winch-knight
          if: { not: { flag: winch-raised } }
          hint: Cast give life on Sir Lumbago, or save the mana and bring him the cat.
          say: '"Oh, there it is again," he says, meaning his back, and takes a handle.'
          do:
            - { set: winch-raised }
            - if: { flag: winch-lured }
              then: [{ say: "Duchess, who has been brought all this way for nothing, leaves to tell people." }, { stay: winch-cat }, { move: winch-cat, to: nowhere }]
        - when: &winch-turn [turn winch-winch, use winch-winch, pull winch-winch, push winch-winch, lift winch-winch, open winch-winch, switch on winch-winch]
          if: { flag: winch-raised, not: { flag: winch-wound } }
          hint: There is somebody on the other handle now. Turn the winch.
          say: >-
            "To me," says Sir Lumbago. "To you." The portcullis goes up, and on the last turn something in him goes click.
            He touches his toes, weeps a little, and goes off to take up tennis.
          do: [{ set: winch-wound }, { move: winch-knight, to: nowhere }]
        - when: *winch-turn
          say:
            if: { flag: winch-wound }
            text: It is as up as it goes.
            else: One side rises an inch and jams. "Now you just reach across for the other," says Sir Lumbago, from the floor. "That's what I did."
        - when: [take winch-cat, pet winch-cat, lift winch-cat, call winch-cat, pull winch-cat, catch winch-cat]
          say: She becomes a liquid until you stop. She goes only where there is something that she wants to sit on.
        - when: [lift winch-knight, wake winch-knight, pull winch-knight]
          if: { not: { flag: winch-raised } }
          say: '"Bend at the knees," he advises. It is no good. He needs a life, and the safety plate knows of two ways.'
        - { when: [talk to winch-knight, ask winch-knight about anything], say: *winch-talk }
        - { when: read winch-cat, say: *winch-tag }
        - after: go anything
          if: { following: winch-cat }
          say: Duchess is here too, by coincidence.
