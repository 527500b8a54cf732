# A doorman has four ways of keeping his hands free, and his doctor has forbidden one of them. He steals by rule, and `seeks` only what his portrait holds.
puzzles:
  bait:
    kind: theft
    deed: Gave a doorman more than he could handle.
    variants:
      - right: pumpkin
        x: accordion
        y: deckchair
        z: bust
        advice: Patient has cracked a molar on a bollard. Soup only, through a straw
        stuck: He opens wide for the pumpkin, remembers his tooth, and shuts again.
      - right: accordion
        x: pumpkin
        y: deckchair
        z: bust
        advice: Patient has been given the cold shoulder, on both sides. Nothing is to hang from them, not even suspenders
        stuck: He gets the strap as far as his shoulder, and he and the accordion both groan.
      - right: deckchair
        x: pumpkin
        y: accordion
        z: bust
        advice: Patient has wrens nesting in both armpits. They are on no account to be squeezed
        stuck: He starts to tuck the deckchair under one arm, and something in there cheeps.
      - right: bust
        x: pumpkin
        y: accordion
        z: deckchair
        advice: Patient stood up under a low bridge, and now comes to a point. The bump is to bear no load
        stuck: He raises the bust to his head, finds the bump, and lowers it again with his eyes watering.
    bars:
      if: &bait-full { holding: bait-troll }
      else: The doorman stops you with one hand, and frisks you with the other. You will not get by while either is free.
    solution: [$gate, read framed diploma, $b, read sick slip, $a, take $right, $gate, give $right to doorman]
    world:
      things:
        bait-diploma:
          name: framed diploma
          aliases: [diploma, frame]
          in: $gate
          scenery: true
          picture: scroll
          description: &bait-diploma >-
            "HANDS-FREE DOORKEEPING, with Distinction. The holder may steal on duty, being able to EAT it, SLING it on his
            shoulder, TUCK it under his arm or BALANCE it on his head." A corner has been stamped: "Subject to medical. See
            slip, $b_name."
          text: *bait-diploma
        bait-slip:
          name: sick slip
          aliases: [slip, medical]
          in: $b
          picture: scroll
          spent: *bait-full
          here: Somebody large has dropped a sick slip.
          description: &bait-slip '"Re: the doorman. $advice. Otherwise as fit as a wall. I should like my stethoscope back."'
          text: *bait-slip
        bait-stall:
          name: white elephant stall
          aliases: [stall, white elephant, elephant]
          in: $a
          fixed: true
          picture: chest
          here: A white elephant stall has been fled from.
          description: '"FREE. PLEASE." Everything on it takes two hands, and your mailbag will stretch to one at a time. The elephant went early.'
        bait-pumpkin:
          name: prize pumpkin
          aliases: [pumpkin]
          in: $a
          picture: bait-pumpkin
          spent: *bait-full
          description: Ripe, sweet, and too round to stay on anything. It came first in a class of one, having grown over the others.
        bait-accordion:
          name: damp accordion
          aliases: [accordion, strap]
          in: $a
          picture: bait-accordion
          spent: *bait-full
          description: It has a good broad strap, so that the player can run.
        bait-deckchair:
          name: striped deckchair
          aliases: [deckchair, deck chair, chair]
          in: $a
          picture: bait-deckchair
          spent: *bait-full
          description: It folds as flat as a newspaper, generally with somebody in it.
        bait-bust:
          name: plaster bust
          aliases: [bust, alderman]
          in: $a
          picture: bait-bust
          spent: *bait-full
          description: An alderman, from the chest up. He has a wide, level base, and would sit steady on top of anything, as in life.
        bait-armful:
          name: stolen $right
          picture: bait-$right
          description: It takes both hands.
      characters:
        bait-troll:
          kind: troll
          name: doorman
          aliases: [troll, hands, hand]
          in: $gate
          picture: bait-troll
          seeks: bait-armful
          here:
            if: *bait-full
            text: The way $way is open, apart from a glare.
            else: A troll doorman fills the way $way, empty-handed, under a framed diploma.
          description:
            if: *bait-full
            text: It has not crossed his mind to put it down. Nothing that he has stolen ever has been, except by way of lunch.
            else: He steals anything bulky, and cannot bear to set it on the floor. He looks a little off-color today, even for a troll.
          talk: &bait-talk
            if: *bait-full
            text: '"Consider yourself stopped," he says. "I''ll do the rest later."'
            else: >-
              "Nobody passes while I've a hand free, and I've always a hand free. They keep bringing me things from that
              stall in $a_name. Never better, thank you. Why, what have you read?"
      rules:
        - when: [take bait-$x, take bait-$y, take bait-$z]
          if: *bait-full
          say: You have got rid of one white elephant today, which is more than most people manage.
        - after: take bait-pumpkin
          if: { any: [{ has: bait-accordion }, { has: bait-deckchair }, { has: bait-bust }] }
          say: &bait-swap Your mailbag holds one white elephant, so the other goes back on the stall.
          do: { move: [bait-accordion, bait-deckchair, bait-bust], to: $a }
        - after: take bait-accordion
          if: { any: [{ has: bait-pumpkin }, { has: bait-deckchair }, { has: bait-bust }] }
          say: *bait-swap
          do: { move: [bait-pumpkin, bait-deckchair, bait-bust], to: $a }
        - after: take bait-deckchair
          if: { any: [{ has: bait-pumpkin }, { has: bait-accordion }, { has: bait-bust }] }
          say: *bait-swap
          do: { move: [bait-pumpkin, bait-accordion, bait-bust], to: $a }
        - after: take bait-bust
          if: { any: [{ has: bait-pumpkin }, { has: bait-accordion }, { has: bait-deckchair }] }
          say: *bait-swap
          do: { move: [bait-pumpkin, bait-accordion, bait-deckchair], to: $a }
        # No rule here hears `wait`: a command that two puzzles share makes the proof take them together.
        - after: { arrive: $gate }
          if: { not: *bait-full, any: [{ has: bait-$right }, { has: bait-$x }, { has: bait-$y }, { has: bait-$z }] }
          say: The doorman eyes your bulging mailbag. He will grab whatever you show him.
        - when: [give bait-$right to bait-troll, show bait-$right to bait-troll, throw bait-$right at bait-troll, drop bait-$right, go $way]
          if: { has: bait-$right, at: $gate }
          hint: The diploma lists four ways to free his hands, and the sick slip rules one out. Let him steal what needs that one.
          say: The doorman snatches the $right. $stuck He is left holding it, with both hands.
          do: [{ move: bait-$right, to: nowhere }, { move: bait-armful, to: bait-troll }]
        - when: [give bait-$x to bait-troll, show bait-$x to bait-troll, throw bait-$x at bait-troll, drop bait-$x, go $way]
          if: { has: bait-$x, at: $gate }
          say: &bait-wrong
            - { if: { has: bait-pumpkin }, text: "The doorman snatches the pumpkin, and eats it like a grape." }
            - { if: { has: bait-accordion }, text: "The doorman snatches the accordion, and slings it on his shoulder." }
            - { if: { has: bait-deckchair }, text: "The doorman snatches the deckchair, and tucks it under his arm." }
            - { if: { has: bait-bust }, text: "The doorman snatches the bust, and balances it on his head." }
            - '"Look," he says, "hands," and boxes your ears with them. Nothing wrong with that part of him. The stall will have another.'
          do: [{ hurt: 7 }, { move: bait-$x, to: $a }]
        - when: [give bait-$y to bait-troll, show bait-$y to bait-troll, throw bait-$y at bait-troll, drop bait-$y, go $way]
          if: { has: bait-$y, at: $gate }
          say: *bait-wrong
          do: [{ hurt: 7 }, { move: bait-$y, to: $a }]
        - when: [give bait-$z to bait-troll, show bait-$z to bait-troll, throw bait-$z at bait-troll, drop bait-$z, go $way]
          if: { has: bait-$z, at: $gate }
          say: *bait-wrong
          do: [{ hurt: 7 }, { move: bait-$z, to: $a }]
        - { when: ask bait-troll about anything, say: *bait-talk }
        - { when: [give bait-slip to bait-troll, show bait-slip to bait-troll], say: '"Some other doorman," he says, wincing.' }
        - after: { arrive: $beyond }
          once: true
          say: '"Stop," says the doorman behind you, and looks for something to do it with.'
        - when: attack bait-troll
          say: He takes it on the chin, and thanks you, as it was itching. It is his hands that want keeping busy.
          do: { calm: bait-troll }
        - when: [play bait-accordion, squeeze bait-accordion]
          say: It plays one long chord, and some pond.
        - when: [eat bait-pumpkin, bite bait-pumpkin]
          say: It would take you until spring. A troll with sound teeth could do it in one.
        - when: [sit on bait-deckchair, fold bait-deckchair, open bait-deckchair]
          say: It snaps at you, and lies flat again.
