# A doorman has four ways of keeping his hands free, and his doctor has forbidden one of them.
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
      if: &bait-full { is: bait-$right, in: bait-troll }
      else:
        if: &bait-wrong { any: [{ is: bait-$x, in: bait-troll }, { is: bait-$y, in: bait-troll }, { is: bait-$z, in: bait-troll }] }
        text: The doorman puts out a foot, just until he has dealt with what he is holding. It will only take him a moment.
        else: The doorman stops you with one hand, and goes through your pockets with the other. You will not get by while he has either of them free.
    solution: [$gate, read framed diploma, $b, read sick slip, $a, take $right, $gate, wait]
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
          here: Somebody large has dropped a sick slip here, and hoped that nobody would notice.
          description: &bait-slip '"Re: the doorman. $advice. Otherwise as fit as a wall. I should like my stethoscope back."'
          text: *bait-slip
        bait-stall:
          name: white elephant stall
          aliases: [stall, white elephant, elephant]
          in: $a
          fixed: true
          picture: chest
          here: A white elephant stall has been set up here, and fled from.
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
      characters:
        bait-troll:
          kind: troll
          name: doorman
          aliases: [troll, hands, hand]
          in: $gate
          picture: bait-troll
          seeks: [bait-$x, bait-$y, bait-$z, bait-$right]
          here:
            if: *bait-full
            text: The doorman has both hands full, and can only glare at the way $way.
            else: A troll doorman fills the way $way, flexing two empty hands under a framed diploma.
          description:
            if: *bait-full
            text: It has not crossed his mind to put it down. Nothing that he has stolen ever has been, except by way of lunch.
            else: He steals anything bulky, and cannot bear to set it on the floor. He looks a little off-color today, even for a troll.
          talk:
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
        - when: &bait-offer [give bait-$right to bait-troll, show bait-$right to bait-troll, throw bait-$right at bait-troll, drop bait-$right]
          if: { has: bait-$right, at: $gate }
          hint: The diploma lists four ways to free his hands, and the sick slip rules one out. Let him steal what needs that one.
          say: He has it off you before you have finished offering. $stuck He is left holding it, with both hands.
          do: { move: bait-$right, to: bait-troll }
        - when: [show bait-$x to bait-troll, throw bait-$x at bait-troll]
          if: { has: bait-$x }
          say: &bait-grab He has it off you before you have finished offering.
          do: { move: bait-$x, to: bait-troll }
        - when: [show bait-$y to bait-troll, throw bait-$y at bait-troll]
          if: { has: bait-$y }
          say: *bait-grab
          do: { move: bait-$y, to: bait-troll }
        - when: [show bait-$z to bait-troll, throw bait-$z at bait-troll]
          if: { has: bait-$z }
          say: *bait-grab
          do: { move: bait-$z, to: bait-troll }
        - after: round
          if: [{ at: $gate }, *bait-wrong]
          say:
            - { if: { is: bait-pumpkin, in: bait-troll }, text: The doorman eats the pumpkin like a grape. }
            - { if: { is: bait-accordion, in: bait-troll }, text: The doorman slings the accordion on his shoulder. }
            - { if: { is: bait-deckchair, in: bait-troll }, text: The doorman folds the deckchair and tucks it under his arm. }
            - { if: { is: bait-bust, in: bait-troll }, text: The doorman balances the bust on his head. }
            - '"Look," he says, "hands," and boxes your ears with them. Nothing the matter with that part of him. The stall will have another; it always does.'
          do:
            - hurt: 7
            - { if: { is: bait-$x, in: bait-troll }, then: { move: bait-$x, to: $a } }
            - { if: { is: bait-$y, in: bait-troll }, then: { move: bait-$y, to: $a } }
            - { if: { is: bait-$z, in: bait-troll }, then: { move: bait-$z, to: $a } }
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
