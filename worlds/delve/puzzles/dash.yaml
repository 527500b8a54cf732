# A shutter that is open for too short a time. What slows its timer depends on what the timer runs on.
puzzles:
  dash:
    kind: switch
    deed: Made time, out of somebody's tea break.
    variants:
      - right: tea
        wrong: custard
        other: cake
        cure: flask of cold tea
        works: sand
        heard: a short, dry hiss
        looks: It runs on sand, very fine and dry, which is through the funnel in no time. A card says "KEEP AWAY FROM DAMP."
        slowed: The sand drinks the tea and becomes a beach. One grain gathers at the funnel, and looks down.
        wrong_say: The powder is even finer than the sand, and they race each other.
        other_say: The cake sits on top, and hurries the sand along by weight.
      - right: custard
        wrong: tea
        other: cake
        cure: tin of custard powder
        works: water
        heard: a short, thin trickle
        looks: It runs on warm water, very thin, which is through the funnel in no time. A card says "DO NOT ALLOW TO THICKEN."
        slowed: The water turns yellow and thoughtful. A drip begins at the funnel, and grows a skin.
        wrong_say: The tea is every bit as runny as the water, and knows a short cut.
        other_say: The cake takes up no water at all. It never has.
      - right: cake
        wrong: tea
        other: custard
        cure: slab of fruitcake
        works: mouse
        heard: a short patter of tiny feet
        looks: It runs on a mouse, lean and keen, who does her ten laps of the wheel in no time. A card says "NO HEAVY MEALS."
        slowed: The mouse eats nine times her weight, and undoes something. She puts one foot on the wheel, and leaves it there for later.
        wrong_say: The mouse has one sip of tea, and beats her own record.
        other_say: The powder makes the mouse sneeze, which gains her a lap.
    bars:
      if: { flag: dash-open }
      else:
        if: { flag: dash-slowed }
        text: The steel shutter is down until somebody presses the plunger.
        else: The steel shutter is down. There is a plunger for it, though people seem to have left in a temper.
    solution: [$gate, push red plunger, $a, examine shutter timer, $b, take $cure, $a, put $cure in shutter timer, $gate, push red plunger]
    world:
      flags: [dash-slowed, dash-open]
      things:
        dash-shutter:
          name: steel shutter
          aliases: [shutter, cable, hat]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: dash-open }
            text: The steel shutter is closing over the way $way, and should be done by spring.
            else: A steel shutter bars the way $way.
          description: '"REMAINS OPEN FOR A REASONABLE TIME." Half of a hat is lying on this side. A cable runs off toward $a_name.'
        dash-plunger:
          name: red plunger
          aliases: [plunger, button, switch]
          in: $gate
          fixed: true
          here: A red plunger is asking to be pushed.
          description: It is four paces from the shutter. Somebody measured that, and went home happy.
        dash-timer:
          name: shutter timer
          aliases: [timer, mechanism, works, hopper, card, cable, $works, funnel, wheel]
          in: $a
          fixed: true
          here:
            if: { flag: dash-slowed }
            text: The shutter timer is taking things easy.
            else: A shutter timer is straining at the end of its cable.
          description:
            if: { flag: dash-slowed }
            text: It has lost all sense of urgency, and could get a job at Head Office.
            else: The shutter stays up for as long as this takes. $looks There is a hopper to put things in, with a lid that bites.
        dash-tea:
          name: flask of cold tea
          aliases: [flask, tea, cold tea]
          in: $b
          picture: bottle
          spent: { flag: dash-slowed }
          description: An engineer's. It has nothing left to offer but wetness.
        dash-custard:
          name: tin of custard powder
          aliases: [tin, custard, powder, custard powder]
          in: $b
          spent: { flag: dash-slowed }
          description: '"Just add to anything runny, and stand a spoon in it."'
        dash-cake:
          name: slab of fruitcake
          aliases: [slab, fruitcake, cake]
          in: $b
          spent: { flag: dash-slowed }
          description: Nobody who has had a slice has ever wanted to run anywhere again.
      rules:
        - when: &dash-push [push dash-plunger, use dash-plunger, pull dash-plunger, switch on dash-plunger, kick dash-plunger]
          if: { flag: dash-slowed, not: { flag: dash-open } }
          hint: The timer has been slowed. Push the plunger.
          say: The shutter flies up. You brace yourself to sprint. After a while you unbrace, and do up a bootlace.
          do: { set: dash-open }
        - when: *dash-push
          say:
            - if: { flag: dash-open }
              text: It is still working on the last one.
            - if: { not: { flag: dash-open } }
              sequence:
                - The shutter flies up, and you run. From $a_name comes $heard. You have done three paces of the four when it slams.
                - You try it from a crouch. From $a_name comes $heard, and the shutter takes the shine off your cap. You will get no faster, so it must get slower.
        - when: [put dash-$right in dash-timer, put dash-$right on dash-timer, pour dash-$right in dash-timer, use dash-$right on dash-timer, give dash-$right to dash-timer, mix dash-$right with dash-timer, use dash-$right, pour dash-$right]
          if: { at: $a, has: dash-$right }
          hint: The timer runs on $works. Its card says what would slow it, and somebody's tea break has the very thing.
          say: $slowed
          do: [{ set: dash-slowed }, { move: dash-$right, to: nowhere }]
        - when: [put dash-$wrong in dash-timer, put dash-$wrong on dash-timer, pour dash-$wrong in dash-timer, use dash-$wrong on dash-timer, give dash-$wrong to dash-timer, mix dash-$wrong with dash-timer, use dash-$wrong, pour dash-$wrong]
          if: { at: $a, has: dash-$wrong, not: { flag: dash-slowed } }
          say: You try a little. $wrong_say The lid gets your fingers on the way out.
          do: { hurt: 5 }
        - when: [put dash-$other in dash-timer, put dash-$other on dash-timer, pour dash-$other in dash-timer, use dash-$other on dash-timer, give dash-$other to dash-timer, mix dash-$other with dash-timer, use dash-$other, pour dash-$other]
          if: { at: $a, has: dash-$other, not: { flag: dash-slowed } }
          say: You try a little. $other_say The lid gets your fingers on the way out.
          do: { hurt: 5 }
        - when: [stop dash-timer, break dash-timer, adjust dash-timer, turn dash-timer, switch off dash-timer, feed dash-timer, open dash-timer, use dash-timer, take dash-timer]
          if: { not: { flag: dash-slowed } }
          say: It is caged against tampering, all but the hopper. The card says what must on no account be put in, which is a help.
        - when: [open dash-shutter, lift dash-shutter, pull dash-shutter, push dash-shutter]
          say:
            if: { flag: dash-open }
            text: It is up, for the foreseeable future.
            else: It answers only to the plunger.
        - when: [put dash-cake in dash-shutter, use dash-cake on dash-shutter, use dash-cake on dash-plunger]
          say: It would make a fine wedge, but one of them would break, and the shutter is not yours. The trouble is in the timer.
        - when: [eat dash-cake, eat dash-custard, drink dash-tea]
          say: The engineer left it, and he was hungry, and knew it better.
