# The combination is a count of legs. A list says who was asked, and the replies say who came.
puzzles:
  combo:
    kind: lock
    deed: Counted the legs at the Locksmiths' Dinner.
    # Those who were asked have 23 legs.
    variants:
      - { number: 19, spelled: nineteen, regrets: "Mrs. Webb regrets that she is tied up.", extra: "Mr. Dobbin will be bringing his mother, who eats like a horse, being one." }
      - { number: 25, spelled: twenty five, regrets: "Alderman Crawley cannot come, as he is on his back.", extra: "Mrs. Webb will be bringing her husband, and may not want much dinner afterward." }
      - { number: 21, spelled: twenty one, regrets: "Mr. Dobbin cannot come, as he has nothing to wear but shoes.", extra: "The Misses Peck will be bringing their mother, and ask what is on the menu, exactly." }
      - { number: 27, spelled: twenty seven, regrets: "One Miss Peck cannot come, as she is sitting on something.", extra: "Alderman Crawley will be bringing his twin brother, to second him." }
      - { number: 17, spelled: seventeen, regrets: "Mrs. Webb cannot come, as she is stuck in the bath.", extra: "Captain Hopper will be bringing his parrot, who gives the speech." }
      - { number: 22, spelled: twenty two, regrets: "Captain Hopper cannot come, as he is being hanged, but hopes to make the next one.", extra: "Canon Slocombe will be bringing his eleven children, and set out in March." }
    bars:
      if: { flag: combo-open }
      else: The strongroom door wants a number, and has a brass plate to say which. You can "dial" whatever you like.
    solution: [$a, read guest list, $b, read reply cards, $gate, set combination dial to $number]
    world:
      flags: [combo-open]
      verbs:
        dial: { reply: That takes a number and a locked dial., help: Set a dial to a number. }
      things:
        combo-door:
          name: strongroom door
          aliases: [door, strongroom, lock]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: combo-open }
            text: The strongroom door stands open to the $way, looking two feet thick and rather foolish.
            else: A strongroom door bars the way $way. It has a dial, a brass plate and a cat flap.
          description: The Locksmiths' Guild made it, and kept forgetting the number. Hence the brass plate.
        combo-plate:
          name: brass plate
          aliases: [plate, plaque]
          in: $gate
          scenery: true
          picture: scroll
          description: &combo-plate >-
            "Members are reminded that the combination is the number of *legs* that came to the Annual Dinner, not counting
            the furniture or the lamb. Guest list: $a_name. Replies: $b_name. Set the dial to it, and do not guess."
          text: *combo-plate
        combo-dial:
          name: combination dial
          aliases: [dial, combination, knob]
          in: $gate
          scenery: true
          picture: ring
          description: It goes from 0 to 99, in case of centipedes. Set the dial to a number, and the door will give its opinion.
        combo-flap:
          name: cat flap
          aliases: [flap, boot]
          in: $gate
          scenery: true
          description: There is no cat. There is a hobnailed boot on a hinge, waiting for somebody to guess.
        combo-list:
          name: guest list
          aliases: [list, guests]
          in: $a
          picture: scroll
          spent: { flag: combo-open }
          here: A guest list lies here, in gravy.
          description: &combo-list >-
            "Invited to the Locksmiths' Dinner: Mrs. Webb (spider). Mr. Dobbin (horse). The two Misses Peck (hens). Alderman Crawley (beetle, and
            six feet in his socks). Captain Hopper (pirate, one leg, no spare). Canon Slocombe (snail, no legs, will say grace)."
          text: *combo-list
        combo-replies:
          name: bundle of reply cards
          aliases: [reply cards, replies, reply, cards, bundle]
          in: $b
          picture: scroll
          spent: { flag: combo-open }
          here: Some amateur has dropped a bundle of reply cards.
          description: &combo-replies >-
            Everybody is delighted to come to the Locksmiths' Dinner, and only two cards say more. "$regrets" And: "$extra"
          text: *combo-replies
      rules:
        - when: [set combo-dial to anything, set combo-door to anything]
          if: { flag: combo-open }
          say: It is open. You would only be showing off.
        - when: [set combo-dial to $number, set combo-dial to $spelled, set combo-door to $number, set combo-door to $spelled, dial $number, dial "$spelled", dial "$number on dial"]
          if: &combo-shut { at: $gate, not: { flag: combo-open } }
          hint: Count the legs on the guest list. Then take off whoever cannot come, and add whoever is being brought.
          say: The bolts draw back one after another, like people leaving a speech. The strongroom door swings open.
          do: { set: combo-open }
        - when: [set combo-dial to 23, set combo-door to 23, dial 23]
          if: *combo-shut
          say: The boot comes out of the cat flap, and taps you, more in sorrow. That is how many were *asked*. There were replies.
          do: { hurt: 2 }
        - when: [set combo-dial to anything, set combo-door to anything, dial anything]
          if: *combo-shut
          say: The door thinks it over. A boot comes out of the cat flap and counts one of your legs, hard.
          do: { hurt: 6 }
        - when: [turn combo-dial, adjust combo-dial, use combo-dial, push combo-dial, pull combo-dial]
          say: It ticks around, and waits for you to be specific. Set the dial to a number.
        - when: [open combo-door, unlock combo-door, push combo-door, pull combo-door, knock on combo-door]
          say:
            if: { flag: combo-open }
            text: It is open, and would sooner not discuss it.
            else: It was built by people who had thought of that. Set the dial to the number that the brass plate describes.
        - when: [listen to combo-dial, listen to combo-door]
          say: You put an ear to it like a professional. Something on the other side is listening to you.
        - when: [open combo-flap, push combo-flap, enter combo-flap, search combo-flap]
          say: It is full of boot.
        - when: [count combo-list, count combo-replies]
          say: Heads are no use. Read it, and go by the legs.
