# Each has its price in its `here` line, so that nobody pays it unwarned. Whatever a variant hides has a tell, and a wrong guess costs
# health, never the deed. No `when` may name the prize, so a piece of scenery with its name stands in for it until it is won.
risks:
  # A flat price.
  risk-flap:
    deed: Put a hand through a letter flap, knowing what you know.
    solution: [$a, examine letter flap, reach into letter flap]
    world:
      # For a bare "reach in". It takes words and not things, which leaves "reach in the flap" to `touch`.
      verbs: &risk-reach
        risk-reach: { words: [reach], reply: "Reach into what?", help: Put an arm in. }
      things:
        risk-flap:
          name: letter flap
          aliases: [flap, slot, letterbox, letter slot, brass flap]
          in: $a
          fixed: true
          picture: door
          here:
            if: { deed: $deed }
            text: Behind a letter flap, a small dog is telling the story again.
            else: Behind a letter flap are the $prize_name and a small dog. Reach in for **15 health**.
          description:
            if: { deed: $deed }
            text: Brass, with a thread of your cuff in it.
            else: Brass, with no house attached. There is no trick to this. You reach in and are bitten, or you walk on.
        risk-flap-dog:
          name: small dog
          aliases: [dog, terrier]
          in: $a
          scenery: true
          picture: wolf
          description:
            if: { deed: $deed }
            text: He has peaked, and knows it.
            else: Eleven years he has lain behind that flap, and there has never been any mail. He has seen the uniform. He can hardly believe it.
        risk-flap-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: One forearm away. The dog has measured. $prize_does
      rules:
        - when: [touch risk-flap, reach "in", reach "inside", reach "through", reach "through flap", reach "inside flap", open risk-flap, use risk-flap, push risk-flap, lift risk-flap, take risk-flap-prize, touch risk-flap-prize, pull risk-flap-prize]
          if: { at: $a, not: { deed: $deed } }
          hint: Reach into the letter flap, if you can spare 15 health.
          say: You go in to the elbow. It is the happiest moment of somebody's life. You come out with the $prize_name, and nearly all of the sleeve.
          do: [{ hurt: 15 }, { move: risk-flap-prize, to: nowhere }, { move: $prize, to: player }, { deed: $deed }]
        - when: [touch risk-flap, open risk-flap, use risk-flap, push risk-flap, lift risk-flap]
          say: There is nothing left in there but dog.
        - when: search risk-flap
          say: An eye looks back, and is delighted.
        - when: [pet risk-flap-dog, feed risk-flap-dog, talk to risk-flap-dog, touch risk-flap-dog, take risk-flap-dog, attack risk-flap-dog, knock on risk-flap, give anything to risk-flap-dog, put anything in risk-flap]
          say: He wags, and stays just where he is. It is nothing personal, and only a hand will do.

  # A plain fight.
  risk-hamper:
    deed: Unpacked a hamper against its will.
    solution: [$a, examine snoring hamper, wake snoring hamper]
    world:
      things:
        risk-hamper-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: Caught between two teeth, like spinach. $prize_does
      characters:
        risk-hamper:
          name: snoring hamper
          aliases: [hamper, picnic hamper, basket, wicker, teeth, straps]
          in: $a
          style: ambusher
          weapon: cutlery
          here: A snoring hamper has the $prize_name in its teeth. Wake it for a **fight**.
          description: Wicker, with places for six, of whom there is no sign. It is about as tough as whatever prowls this floor, and wakes with one stretch and then a smash.
          talk: It mumbles something about wasps.
          says:
            smash: The lid goes back, and back, and back. You can see the plates.
            falter: It has a napkin caught in its throat.
            strike: It reaches for a fork.
            wind-up: It lets its straps out a notch.
      rules:
        - when: [wake risk-hamper, open risk-hamper, shake risk-hamper, knock on risk-hamper, touch risk-hamper, take risk-hamper-prize, pull risk-hamper-prize]
          if: { not: { defeated: risk-hamper } }
          say: The hamper clenches its teeth, and looks you over for the best place to start.
          do: { anger: risk-hamper }
        - after: { defeat: risk-hamper }
          if: { not: { deed: $deed } }
          say: The hamper coughs up the $prize_name, says that it looked like rain anyway, and waddles home.
          do: [{ move: risk-hamper-prize, to: nowhere }, { move: $prize, to: player }, { deed: $deed }]

  # Each try costs, and the right drawer can be heard.
  risk-wasps:
    deed: Went through some wasps' drawers.
    variants:
      - { right: top, one: middle, two: bottom }
      - { right: middle, one: bottom, two: top }
      - { right: bottom, one: top, two: middle }
    solution: [$a, examine tallboy, listen to $right drawer, open $right drawer]
    world:
      flags: [risk-wasps-one, risk-wasps-two]
      things:
        risk-wasps:
          name: humming tallboy
          aliases: [tallboy, wasps, wasp, humming, hum]
          in: $a
          fixed: true
          picture: chest
          here:
            if: { deed: $deed }
            text: A tallboy is humming, in a minor key.
            else: A tallboy full of wasps has the $prize_name in one drawer. Each that you open costs **8 health**.
          description:
            if: { deed: $deed }
            text: The wasps are holding an inquiry.
            else: The top, middle and bottom drawers look alike. They do not quite hum alike.
        risk-wasps-top: { name: top drawer, aliases: [first drawer, upper drawer], in: $a, scenery: true, description: "Where a person would keep handkerchiefs, and a wasp keeps wasps." }
        risk-wasps-middle: { name: middle drawer, aliases: [second drawer], in: $a, scenery: true, description: The knob is vibrating. }
        risk-wasps-bottom: { name: bottom drawer, aliases: [third drawer, lower drawer], in: $a, scenery: true, description: These are being saved for when somebody gets married. }
        risk-wasps-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: Put away somewhere, and taking up room that could be wasps. $prize_does
      rules:
        - when: [open risk-wasps-top, open risk-wasps-middle, open risk-wasps-bottom, pull risk-wasps-top, pull risk-wasps-middle, pull risk-wasps-bottom, open risk-wasps]
          if: { deed: $deed }
          say: From here on it is wasps all the way.
        - when: [open risk-wasps-$right, pull risk-wasps-$right]
          hint: Listen to each of the tallboy's drawers, and open the one with the least room in it.
          say: There is the $prize_name, neatly packed in wasps.
          do: [{ hurt: 8 }, { move: risk-wasps-prize, to: nowhere }, { move: $prize, to: player }, { deed: $deed }]
        - when: [open risk-wasps-$one, pull risk-wasps-$one]
          if: { not: { flag: risk-wasps-one } }
          say: Wasps, in pairs. You shut the $one drawer, and hear word going around.
          do: [{ hurt: 8 }, { set: risk-wasps-one }]
        - when: [open risk-wasps-$two, pull risk-wasps-$two]
          if: { not: { flag: risk-wasps-two } }
          say: A lavender bag, and the wasps that it was meant to keep off. You shut the $two drawer.
          do: [{ hurt: 8 }, { set: risk-wasps-two }]
        - when: [open risk-wasps-$one, pull risk-wasps-$one, open risk-wasps-$two, pull risk-wasps-$two]
          say: You have tried that one, and can show where.
        - when: [open risk-wasps, use risk-wasps, search risk-wasps, search risk-wasps-top, search risk-wasps-middle, search risk-wasps-bottom, take risk-wasps-prize]
          if: { not: { deed: $deed } }
          say: "One at a time: open the top drawer, the middle drawer or the bottom drawer."
        - when: [listen to risk-wasps-$right, knock on risk-wasps-$right]
          if: { not: { deed: $deed } }
          say: The $right drawer hums like a choir in a coat closet.
        - when: [listen to risk-wasps-$one, knock on risk-wasps-$one]
          say: The $one drawer hums like a choir in a cathedral.
        - when: [listen to risk-wasps-$two, knock on risk-wasps-$two]
          say: The $two drawer hums like a choir in a drained swimming pool.
        - when: [listen to risk-wasps, listen]
          if: { at: $a }
          say: The tallboy is a chord. Try one drawer at a time.
        - when: [kick risk-wasps, shake risk-wasps, break risk-wasps, knock on risk-wasps, attack risk-wasps]
          say: The humming goes up a third. You put your hands in your pockets.

  # A courtesy, learned elsewhere, cuts the price.
  risk-aunt:
    deed: Was hugged by an iron maiden aunt.
    variants:
      - manners: bow
        toward: bow to risk-aunt
        also: kneel
        or: kneel
        advice: She likes to be shown the top of a head
        done: You bow. She inspects your parting
      - manners: sing
        toward: sing to risk-aunt
        also: say la la la
        or: say song
        advice: She has a tin ear, and nobody ever gives it a tune
        done: You give her two verses. She beats time with a hinge
      - manners: dance
        toward: dance with risk-aunt
        also: turn around
        or: say polka
        advice: She paid for my polka lessons, and likes to see where the money went
        done: You do what you remember of the polka. She creaks along
      - manners: cough
        toward: say ahem
        also: say cough
        or: say cough cough
        advice: She goes easy on anyone with a tickle in the throat
        done: You cough. She has always said that you had a chest
      - manners: sorry
        toward: apologize to risk-aunt
        also: say sorry
        or: say I'm sorry
        advice: She is sure that you have done something, and is waiting to hear that you regret it
        done: You apologize. She had been wondering when you would
    solution: [$b, read nephew's postcard, $a, $manners, hug iron aunt]
    world:
      flags: [risk-aunt-softened]
      verbs:
        cough: { words: [cough at aunt, cough at her, cough for aunt, cough on aunt, clear throat, clear my throat, wheeze, ahem] }
        dance: { words: [polka, dance polka, dance the polka, dance a polka, do the polka, dance for aunt, dance for her] }
        sorry: { words: [im sorry, i am sorry, beg pardon, beg forgiveness] }
        bow: { words: [take a bow, bow head, bow my head] }
        sing: { words: [sing a song, sing a tune, sing aunt a song, sing her a song, serenade, serenade aunt] }
      things:
        risk-aunt-prize:
          name: $prize_name
          aliases: [prize, present]
          in: $a
          scenery: true
          description: On the farthest spike. She has kept the receipt. $prize_does
        risk-aunt-postcard:
          name: nephew's postcard
          aliases: [postcard]
          in: $b
          fixed: true
          picture: scroll
          here: A nephew's postcard is pinned up here, full of small holes.
          description: &risk-aunt-postcard '"If you must visit Auntie ($a_name), get on her good side. $advice. Weather fine, am leaking only slightly."'
          text: *risk-aunt-postcard
      characters:
        risk-aunt:
          kind: person
          name: iron maiden aunt
          aliases: [iron aunt, aunt, auntie, maiden, iron maiden, spikes]
          in: $a
          picture: armor
          here:
            - { if: { deed: $deed }, text: "An iron maiden aunt stands shut, and satisfied until the holidays." }
            - { if: { not: { deed: $deed } }, text: An iron maiden aunt offers the $prize_name for a hug. }
            - { if: { not: { any: [{ deed: $deed }, { flag: risk-aunt-softened }] } }, text: "That costs **25 health**, or **10** on her good side." }
            - { if: { flag: risk-aunt-softened, not: { deed: $deed } }, text: That costs **10 health**. }
          description:
            if: { deed: $deed }
            text: She expects a thank-you letter.
            else: Cast iron, with spikes on the inside and a smell of violets. A nephew once got away lightly, and was last seen in $b_name.
          talk: She creaks that you never write. You explain that you mostly deliver.
      rules:
        - when: [$manners, $toward, $also, $or]
          if: { at: $a, not: { any: [{ flag: risk-aunt-softened }, { deed: $deed }] } }
          say: $done, and most of her spikes fold away. A hug will now cost **10 health**.
          do: { set: risk-aunt-softened }
        - when: [hug risk-aunt, kiss risk-aunt, enter risk-aunt, use risk-aunt, take risk-aunt-prize]
          if: { not: { deed: $deed } }
          hint: The nephew's postcard hints at what to do before you hug the aunt.
          do:
            - if: { flag: risk-aunt-softened }
              then: [{ say: "She closes on you quite gently, and it is mostly the brooch. You are let out with the $prize_name." }, { hurt: 10 }]
              else: [{ say: "She closes. My, how you have grown; there used to be clearance. You are let out with the $prize_name." }, { hurt: 25 }]
            - { move: risk-aunt-prize, to: nowhere }
            - { move: $prize, to: player }
            - { deed: $deed }
        - when: [hug risk-aunt, kiss risk-aunt, enter risk-aunt, use risk-aunt, open risk-aunt]
          if: { deed: $deed }
          say: Once a year is plenty, for both of you.
        - when: [$manners, $toward, $also, $or]
          if: { at: $a }
          say: She is as pleased as she gets.

  # A sure price, or none on the right day. `watched` is `$a`, where the hero stands, on a day when the stamp is awake.
  risk-customs:
    deed: Cleared customs, one way or another.
    variants:
      - { nights: Monday and Thursday, today: Friday, watched: $b, best: smuggle }
      - { nights: Monday and Thursday, today: Thursday, watched: $a, best: declare }
      - { nights: Tuesday and Friday, today: Wednesday, watched: $b, best: smuggle }
      - { nights: Tuesday and Saturday, today: Friday, watched: $a, best: declare }
      - { nights: Wednesday and Sunday, today: Monday, watched: $b, best: smuggle }
      - { nights: Wednesday and Friday, today: Wednesday, watched: $a, best: declare }
    solution: [$b, read duty roster, $a, examine customs desk, $best]
    world:
      verbs:
        risk-declare: { words: [declare], reply: You have nothing to declare but the mail., help: Own up to something at customs. }
        risk-smuggle: { words: [smuggle], reply: "You look furtive, for practice.", help: Slip something past customs. }
      things:
        risk-customs:
          name: customs desk
          aliases: [customs, desk]
          in: $a
          fixed: true
          picture: hammer
          here:
            if: { deed: $deed }
            text: A customs desk is closed for lunch.
            else: A customs desk holds the $prize_name. **Declare** for **15 health**, or **smuggle** for **25** if caught.
          description:
            if: { deed: $deed }
            text: The border that it guards was moved years ago, and nobody has liked to say.
            else: The duty stamp is applied to the importer, who keeps the goods regardless. A smuggler gets off free if it is asleep. The calendar says $today, and the roster is in $b_name.
        risk-customs-stamp: { name: duty stamp, aliases: [anvil], in: $a, scenery: true, description: "Formerly an anvil, and looks the same awake or asleep." }
        risk-customs-calendar: { name: desk calendar, in: $a, scenery: true, description: &risk-customs-today "$today, all day.", text: *risk-customs-today }
        risk-customs-prize:
          name: $prize_name
          aliases: [prize, goods]
          in: $a
          scenery: true
          description: Impounded for long enough to pick up the language. $prize_does
        risk-customs-roster:
          name: duty roster
          aliases: [roster]
          in: $b
          fixed: true
          picture: scroll
          here: A duty roster is nailed up here.
          description: &risk-customs-roster '"Customs ($a_name). The stamp plays darts on $nights nights, and is not to be woken the day after."'
          text: *risk-customs-roster
      rules:
        - when: [declare, declare risk-customs-prize, declare risk-customs, pay risk-customs, pay risk-customs-stamp]
          if: { at: $a, not: { deed: $deed } }
          hint: Hold the duty roster against the desk's calendar. Smuggle if the stamp is asleep, and declare if not.
          say: You declare one $prize_name. The stamp thanks you for your honesty, and comes down. You are now valid for ninety days.
          do: [{ hurt: 15 }, &risk-customs-won { move: risk-customs-prize, to: nowhere }, { move: $prize, to: player }, { deed: $deed }]
        - when: [smuggle, smuggle risk-customs-prize, smuggle risk-customs, hide risk-customs-prize]
          if: { at: $a, not: { deed: $deed } }
          say: You put the $prize_name up your sweater, and stroll.
          do:
            - if: { at: $watched }
              then: [{ say: "The stamp lets you get three steps, for the sport. Then it does you in triplicate." }, { hurt: 25 }]
              else: { say: "The stamp stirs, mutters a tariff, and sleeps on." }
            - *risk-customs-won
            - { move: $prize, to: player }
            - { deed: $deed }
        - when: [take risk-customs-prize, use risk-customs]
          if: { not: { deed: $deed } }
          say: There are two ways to do that. Will you **declare**, or **smuggle**?
        - when: [listen to risk-customs-stamp, wake risk-customs-stamp, talk to risk-customs-stamp]
          say: It gives nothing away. That is the job.

  # Bank it, or press on. The legs tell how far.
  risk-falls:
    deed: Leaned on an amusement.
    variants: [{ last: one, wormy: four }, { last: two, wormy: three }, { last: three, wormy: two }]
    solution: [$a, examine shilling falls, shove shilling falls, empty payout chute]
    world:
      flags: [risk-falls-one, risk-falls-two, risk-falls-three]
      verbs:
        risk-shove: { words: [shove again, push again, shove it again], reply: Nothing here needs it., help: Press your luck. }
      things:
        risk-falls:
          name: shilling falls
          article: the
          aliases: [falls, amusement, arcade machine, machine, brink]
          in: $a
          fixed: true
          picture: coin
          here:
            - { if: { deed: $deed }, text: The shilling falls have run dry. }
            - if: { not: { any: [{ deed: $deed }, { flag: risk-falls-one }] } }
              text: The $prize_name teeters in an arcade machine, the shilling falls. A shove costs **10 health**.
            - { if: { flag: risk-falls-one, not: { deed: $deed } }, text: "The shilling falls are rocking. You can empty the payout chute, or shove again." }
          description:
            if: { deed: $deed }
            text: It is for amusement only, and has had its share.
            else: Half a ton of mahogany. One shove drops the prize in the payout chute, and more drop shillings, painlessly. But each cracks one of its good legs, and the last to go brings it down on you, for **15 health** and the shillings.
        risk-falls-legs:
          name: mahogany legs
          article: some
          aliases: [legs, leg, good legs, woodworm]
          in: $a
          scenery: true
          description: It was built with six, and woodworm got $wormy before you came.
        risk-falls-chute:
          name: payout chute
          aliases: [chute, payout, winnings, shillings]
          in: $a
          scenery: true
          description:
            if: { flag: risk-falls-one, not: { deed: $deed } }
            text: It has something in it, for the first time, and is a little shaken.
            else: A spider has raised a family in it, undisturbed.
        risk-falls-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description:
            - if: { flag: risk-falls-one }
              text: In the chute, and yours whenever you have had enough.
              else: About to fall since before you were born.
            - $prize_does
      rules:
        - when: &risk-falls-shove [push risk-falls, shake risk-falls, kick risk-falls, use risk-falls, play risk-falls, attack risk-falls, shove again]
          if: { at: $a, not: { deed: $deed } }
          hint: Shove the shilling falls, and empty the chute while it still has a good leg.
          do:
            - if: { flag: risk-falls-$last }
              then:
                - say: It leans, thinks, and lies down on you. The shillings roll away to start new lives. You crawl out with the $prize_name.
                - hurt: 15
                - &risk-falls-won { move: risk-falls-prize, to: nowhere }
                - { move: $prize, to: player }
                - { deed: $deed }
              else:
                if: { flag: risk-falls-two }
                then:
                  - say: An avalanche! That makes **15 shillings**, and the machine is on its last leg. Empty the chute.
                  - set: risk-falls-three
                else:
                  if: { flag: risk-falls-one }
                  then:
                    - say: A second leg cracks, and down come **6 shillings**. Empty the chute, or shove for 9 more, if it has the legs.
                    - set: risk-falls-two
                  else:
                    - say: Your shoulder cracks, and so does one of its legs. The $prize_name drops. Empty the chute, or shove again for 6 shillings, and **15 health** if it runs out of legs.
                    - hurt: 10
                    - set: risk-falls-one
        - when: &risk-falls-bank [empty risk-falls-chute, take risk-falls-chute, open risk-falls-chute, touch risk-falls-chute, search risk-falls-chute, use risk-falls-chute, take risk-falls-prize]
          if: { flag: risk-falls-one, not: { deed: $deed } }
          say: You scoop out the $prize_name, and quit while you are ahead. Nobody has ever done that before, and the machine has no tune for it.
          do:
            - { if: { flag: risk-falls-three }, then: { earn: 15 }, else: { if: { flag: risk-falls-two }, then: { earn: 6 } } }
            - *risk-falls-won
            - { move: $prize, to: player }
            - { deed: $deed }
        - when: count risk-falls-legs
          say: Six, less $wormy for woodworm, and one for each shove.
        - when: *risk-falls-shove
          if: { at: $a }
          say: It has nothing more to give.
        - when: *risk-falls-bank
          say: { if: { deed: $deed }, text: Only the spider., else: Nothing has dropped yet. It wants a shove. }

  # One go only. The hutch without a goat is the one where something is uneaten.
  risk-goats:
    deed: Played the goats at their own game.
    variants:
      - right: oak
        one: elm
        two: pine
        oak: &risk-goats-leaf a cabbage leaf wilting between its bars
        elm: &risk-goats-wreath a wreath on its bars, or the wire of one
        pine: &risk-goats-rope a rope handle, damp and rather short
      - { right: oak, one: pine, two: elm, oak: &risk-goats-hat a straw hat gathering dust on its bars, elm: *risk-goats-rope, pine: *risk-goats-wreath }
      - { right: elm, one: oak, two: pine, oak: *risk-goats-wreath, elm: *risk-goats-leaf, pine: *risk-goats-rope }
      - { right: elm, one: pine, two: oak, oak: *risk-goats-rope, elm: *risk-goats-hat, pine: *risk-goats-wreath }
      - { right: pine, one: oak, two: elm, oak: *risk-goats-wreath, elm: *risk-goats-rope, pine: *risk-goats-leaf }
      - { right: pine, one: elm, two: oak, oak: *risk-goats-rope, elm: *risk-goats-wreath, pine: *risk-goats-hat }
    solution: [$a, examine sideshow, open $two hutch, change to $right]
    world:
      flags: [risk-goats-one, risk-goats-two, risk-goats-warm]
      verbs:
        risk-change: { words: [change to, switch to, swap to, change, change my mind, change mind, switch hutches], reply: You are fine as you are., help: Go for the other hutch. }
        risk-stick: { words: [stick with, stick to, stay with, choose], reply: "Say which, by name.", help: Settle on a hutch. }
      things:
        risk-goats:
          name: sideshow
          aliases: [goat, goats, bunting]
          in: $a
          fixed: true
          picture: chest
          here:
            - if: { deed: $deed }
              text: A sideshow has closed, and the goats are eating the bunting.
              else: A sideshow has the $prize_name in an oak, elm or pine hutch. The others hold **20 health** worth of goat.
            - { if: { flag: risk-goats-one, not: { deed: $deed } }, text: The $one is out of the game. }
            - { if: { flag: risk-goats-two, not: { deed: $deed } }, text: The $two is out of the game. }
          description: &risk-goats-bunting
            if: { deed: $deed }
            text: The goats own it, and do quite well.
            else: 'The bunting says "EVERYONE WINS! Open a hutch. We show you a goat in another, and you may change your mind. Inspection invited. Leave nothing near the goats."'
          text: *risk-goats-bunting
        risk-goats-oak: { name: oak hutch, aliases: [first hutch], in: $a, scenery: true, description: The oak has $oak. }
        risk-goats-elm: { name: elm hutch, aliases: [second hutch], in: $a, scenery: true, description: The elm has $elm. }
        risk-goats-pine: { name: pine hutch, aliases: [third hutch], in: $a, scenery: true, description: The pine has $pine. }
        risk-goats-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: Guaranteed unchewed. $prize_does
      rules:
        - when: [open risk-goats-oak, open risk-goats-elm, open risk-goats-pine, change to risk-goats-oak, change to risk-goats-elm, change to risk-goats-pine, use risk-goats, play risk-goats]
          if: { deed: $deed }
          say: One go each. The goats never forget a face.
        - when: &risk-goats-right [open risk-goats-$right, take risk-goats-$right, use risk-goats-$right, change to risk-goats-$right, stick with risk-goats-$right, switch on risk-goats-$right]
          if: &risk-goats-fresh { not: { any: [{ flag: risk-goats-one }, { flag: risk-goats-two }] } }
          say: Wait! A drum rolls, and a goat looks out of the $one hutch. Stick with the $right, or change to the $two?
          do: { set: [risk-goats-one, risk-goats-warm] }
        - when: &risk-goats-two [open risk-goats-$two, take risk-goats-$two, use risk-goats-$two, change to risk-goats-$two, stick with risk-goats-$two, switch on risk-goats-$two]
          if: *risk-goats-fresh
          say: Wait! A drum rolls, and a goat looks out of the $one hutch. Stick with the $two, or change to the $right?
          do: { set: risk-goats-one }
        - when: &risk-goats-one [open risk-goats-$one, take risk-goats-$one, use risk-goats-$one, change to risk-goats-$one, stick with risk-goats-$one, switch on risk-goats-$one]
          if: *risk-goats-fresh
          say: Wait! A drum rolls, and a goat looks out of the $two hutch. Stick with the $one, or change to the $right?
          do: { set: risk-goats-two }
        - when: *risk-goats-right
          if: { not: { deed: $deed } }
          hint: Examine the hutches. Nothing stays uneaten near a goat.
          say: &risk-goats-win It is the $prize_name! Two goats, who had been limbering up, applaud politely.
          do: &risk-goats-paid [&risk-goats-won { move: risk-goats-prize, to: nowhere }, { move: $prize, to: player }, { deed: $deed }]
        - when: *risk-goats-one
          if: { flag: risk-goats-two, not: { deed: $deed } }
          say: &risk-goats-butt You have won a goat, and it is delivered at once. You are given the $prize_name not to make a fuss.
          do: &risk-goats-butted [{ hurt: 20 }, *risk-goats-won, { move: $prize, to: player }, { deed: $deed }]
        - when: *risk-goats-two
          if: { flag: risk-goats-one, not: { deed: $deed } }
          say: *risk-goats-butt
          do: *risk-goats-butted
        - when: [open risk-goats-$one, take risk-goats-$one, use risk-goats-$one, change to risk-goats-$one, stick with risk-goats-$one, switch on risk-goats-$one, open risk-goats-$two, take risk-goats-$two, use risk-goats-$two, change to risk-goats-$two, stick with risk-goats-$two, switch on risk-goats-$two]
          say: That one has a goat looking out of it. Even the goat thinks that you can do better.
        - when: change
          if: { at: $a, flag: risk-goats-warm, not: { deed: $deed } }
          say: *risk-goats-butt
          do: *risk-goats-butted
        - when: change
          if: { at: $a, any: [{ flag: risk-goats-one }, { flag: risk-goats-two }], not: { deed: $deed } }
          say: *risk-goats-win
          do: *risk-goats-paid
        - when: [use risk-goats, play risk-goats, take risk-goats-prize]
          say: Open the oak hutch, the elm hutch or the pine hutch.
        - when: [smell risk-goats-oak, smell risk-goats-elm, smell risk-goats-pine, listen to risk-goats-oak, listen to risk-goats-elm, listen to risk-goats-pine, knock on risk-goats-oak, knock on risk-goats-elm, knock on risk-goats-pine]
          say: Silence, and a general air of goat. You would learn more by looking.

  # Timing. It turns only on `wait`, so that walking past it is free in a proof.
  risk-clock:
    deed: Took something from a clock, at a good time.
    variants:
      - { first: woodcutter, second: blacksmith, third: baker, ripe: second, pause: examine town clock }
      - { first: blacksmith, second: woodcutter, third: baker, ripe: second, pause: examine town clock }
      - { first: baker, second: woodcutter, third: blacksmith, ripe: third, pause: wait }
      - { first: baker, second: blacksmith, third: woodcutter, ripe: third, pause: wait }
    solution: [$a, $pause, wait, reach into town clock]
    world:
      flags: [risk-clock-second, risk-clock-third]
      verbs: *risk-reach
      things:
        # A name outranks an alias, so "clock" means this one when another is carried in.
        risk-clock:
          name: clock
          aliases: [town clock, clockwork, works]
          in: $a
          fixed: true
          picture: bell
          here:
            - if: { deed: $deed }
              text: A town clock is keeping much better time.
              else: The $prize_name is caught in a town clock. Reach in for **25 health**, or **10** if well timed.
            - &risk-clock-first { if: { not: { any: [{ deed: $deed }, { flag: risk-clock-second }, { flag: risk-clock-third }] } }, text: The $first is out. }
            - &risk-clock-second { if: { flag: risk-clock-second, not: { deed: $deed } }, text: The $second is out. }
            - &risk-clock-third { if: { flag: risk-clock-third, not: { deed: $deed } }, text: The $third is out. }
          description:
            - if: { deed: $deed }
              text: It has lost forty years, and is making them up as fast as it can.
              else: It goes only while you **wait**. Out come the $first, the $second and the $third, in turn, and an arm in the works is struck by whoever comes *next*. Each is armed according to his trade.
            - *risk-clock-first
            - *risk-clock-second
            - *risk-clock-third
        risk-clock-woodcutter: { name: clockwork woodcutter, aliases: [ax, axe], in: $a, scenery: true, description: "His ax is small, but he has kept it nice." }
        risk-clock-blacksmith: { name: clockwork blacksmith, aliases: [smith], in: $a, scenery: true, description: He has worn out three bells with that hammer. }
        risk-clock-baker: { name: clockwork baker, aliases: [loaf], in: $a, scenery: true, description: He strikes the hour with a loaf. Nobody has ever heard it. }
        risk-clock-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: Wedged between ten to and five to. $prize_does
      rules:
        - after: wait
          if: { at: $a, not: { deed: $deed } }
          do:
            - if: { flag: risk-clock-second }
              then: [{ say: "The clock whirs. In goes the $second, and out comes the $third." }, { clear: risk-clock-second }, { set: risk-clock-third }]
              else:
                if: { flag: risk-clock-third }
                then: [{ say: "The clock whirs. In goes the $third, and out comes the $first." }, { clear: risk-clock-third }]
                else: [{ say: "The clock whirs. In goes the $first, and out comes the $second." }, { set: risk-clock-second }]
        - when: [touch risk-clock, reach "in", reach "inside", reach "inside clock", open risk-clock, use risk-clock, take risk-clock-prize, touch risk-clock-prize, pull risk-clock-prize]
          if: { at: $a, not: { deed: $deed } }
          hint: Wait until the baker is the next to come out, and then reach into the clock.
          do:
            - if: { flag: risk-clock-$ripe }
              then: [{ say: "Out comes the baker, and strikes one. It is yesterday's loaf, but you have had worse, and you have the $prize_name." }, { hurt: 10 }]
              else: [{ say: "Out comes somebody who is not the baker, and it turns out to be noon. Around the ninth stroke you get hold of the $prize_name." }, { hurt: 25 }]
            - { move: risk-clock-prize, to: nowhere }
            - { move: $prize, to: player }
            - { deed: $deed }
        - when: [turn risk-clock, adjust risk-clock, push risk-clock, stop risk-clock]
          say: The town clock is municipal, and cannot be hurried. You will have to wait.

  # A sum cuts the price, and nothing says whether it is right until the price is paid.
  risk-scales:
    deed: Lifted something from a pair of scales.
    variants:
      - { gross: eleven, each: two, net: "7", word: seven }
      - { gross: fourteen, each: three, net: "8", word: eight }
      - { gross: thirteen, each: four, net: "5", word: five }
      - { gross: fifteen, each: three, net: "9", word: nine }
      - { gross: sixteen, each: five, net: "6", word: six }
    solution: [$b, read packing slip, $a, set counterpoise to $net, take scales prize]
    world:
      flags: [risk-scales-true]
      verbs:
        risk-poise:
          words: [set counterpoise to, set counterpoise, move counterpoise to, slide counterpoise to, set scales to, set scales, set to]
          reply: That takes scales, and a number.
          help: Set a pair of scales.
      things:
        risk-scales:
          name: freight scales
          article: some
          aliases: [scales, scale, counterpoise, counterweight, sandbag]
          in: $a
          fixed: true
          picture: thing
          here:
            if: { deed: $deed }
            text: Some freight scales are weighing nothing, very accurately.
            else: The $prize_name sits on some freight scales. Taking it costs **25 health**, or **10** if they are set right.
          description:
            if: { deed: $deed }
            text: The sandbag has been hauled up again, and is enjoying the view.
            else: You can **set the counterpoise to** any number of pounds. A sandbag comes down regardless, but the prize's true weight slows it. The paperwork has gone to $b_name, as paperwork will.
        risk-scales-prize:
          name: $prize_name
          aliases: [prize, scales prize]
          in: $a
          scenery: true
          description: Unpacked, and heavier than you would think. $prize_does
        risk-scales-slip:
          name: packing slip
          aliases: [slip, paperwork]
          in: $b
          fixed: true
          picture: scroll
          here: A packing slip has been pasted up here, for good.
          description: &risk-scales-slip '"To the scales, $a_name: one $prize_name, packed between two bricks for safety. Weight in all, $gross pounds. Bricks, $each pounds each, kept by the packer."'
          text: *risk-scales-slip
      rules:
        # The parser takes a near miss for the first rule that names the scales, so that must not be the answer.
        - when: set risk-scales to 0
          if: { not: { deed: $deed } }
          say: The counterpoise slides back to nothing. It wants a number, as in **set counterpoise to 3**.
          do: { clear: risk-scales-true }
        - when:
            - set risk-scales to $net
            - set risk-scales to $word
            - set risk-scales to $net pounds
            - set risk-scales to $word pounds
            - set counterpoise to $net
            - set counterpoise to "$word"
            - set counterpoise to "$net pounds"
            - set counterpoise to "$word pounds"
            - set counterpoise to "$net lb"
            - set counterpoise to "$net lbs"
          if: { at: $a, not: { deed: $deed } }
          say: &risk-scales-set The counterpoise slides along, and clicks. The sandbag's face gives nothing away.
          do: { set: risk-scales-true }
        - when: [set risk-scales to anything, set counterpoise to anything]
          if: { at: $a, not: { deed: $deed } }
          say: *risk-scales-set
          do: { clear: risk-scales-true }
        - when: [take risk-scales-prize, lift risk-scales-prize, pull risk-scales-prize]
          if: { not: { deed: $deed } }
          hint: Take the bricks from the weight on the packing slip, and set the counterpoise to what is left.
          do:
            - if: { flag: risk-scales-true }
              then: [{ say: "You lift the $prize_name. The scales barely notice, and the sandbag sits on you like a tired child." }, { hurt: 10 }]
              else: [{ say: "You lift the $prize_name. The scales find a discrepancy, and the sandbag brings it to your attention." }, { hurt: 25 }]
            - { move: risk-scales-prize, to: nowhere }
            - { move: $prize, to: player }
            - { deed: $deed }
        - when: [adjust risk-scales, use risk-scales, move risk-scales, weigh risk-scales-prize]
          if: { not: { deed: $deed } }
          say: It wants a number, as in **set counterpoise to 3**.

  # Health, or less health and the purse. No condition reads money, so an empty purse is a bargain.
  risk-leech:
    deed: Consulted a specialist.
    solution: [$a, talk to Doctor Sipp, "1"]
    world:
      things:
        risk-leech-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: Left by the last patient, who felt suddenly too light to carry things. $prize_does
      characters:
        risk-leech:
          kind: person
          name: Doctor Sipp
          article: none
          aliases: [sipp, dr sipp, doctor, leech]
          in: $a
          dialogue: risk-leech
          here: Talk to Doctor Sipp, a leech, to get the $prize_name for **25 health**, or **10 and all your money**.
          description: He began in medicine as the equipment, and worked his way up.
          topics:
            fee: { aliases: [price, prize, $prize_name, health, money], do: { dialogue: risk-leech } }
      dialogues:
        risk-leech:
          say: '"You have a touch of blood," says the doctor. "I can have that out for you, and the $prize_name is for being brave. Private patients get the short straw, and pay whatever they have on them. I never count it."'
          choices:
            - text: Go as a charity case (25 health).
              hint: The doctor takes health, or less health and whatever money you have left.
              say: He tucks in a napkin. Some time later he hands over the $prize_name, and rolls away to his next appointment.
              do: [{ hurt: 25 }, &risk-leech-gone { move: [risk-leech, risk-leech-prize], to: nowhere }, { move: $prize, to: player }, { deed: $deed }]
            - text: Go private (10 health, and all your money).
              say: He takes a sip, praises the year, and draws off your purse with the same straw. You get the $prize_name, and he goes to play golf.
              do: [{ hurt: 10 }, { pay: 9999 }, *risk-leech-gone, { move: $prize, to: player }, { deed: $deed }]
            - text: Say that you feel fine.
              say: '"That is how it starts," says the doctor.'
      rules:
        - when: [take risk-leech-prize, buy risk-leech-prize, pay risk-leech, pay, feed risk-leech]
          if: { here: risk-leech }
          do: { dialogue: risk-leech }

  # A hard fight, which a word makes easy.
  risk-winkle:
    deed: Went the distance with Battling Winkle.
    variants:
      - { word: vinegar, also: malt vinegar, more: salt and vinegar, fear: "It was wine once, and his mother was last seen in it" }
      - { word: garlic, also: clove of garlic, more: garlic butter, fear: "It was on the breath of the Frenchman who ate his cousin" }
      - { word: butter, also: melted butter, more: garlic butter, fear: "His uncle was last seen sitting in it, and it had been in a cow on Tuesday" }
      - { word: seagull, also: gull, more: seagulls, fear: "One carried off his father from the pier, and came back for the fries" }
    solution: [$b, read sporting page, $a, say $word, challenge Battling Winkle]
    world:
      flags: [risk-winkle-rattled]
      verbs:
        risk-challenge: { words: [challenge, box, spar with], reply: Nobody takes you up on it., help: Offer somebody a bout. }
      things:
        risk-winkle-prize:
          name: $prize_name
          aliases: [prize]
          in: $a
          scenery: true
          description: Defended ninety times, often against people who had died of waiting. $prize_does
        risk-winkle-page:
          name: sporting page
          aliases: [page]
          in: $b
          fixed: true
          picture: scroll
          here: A sporting page is stuck to the floor by a silvery trail.
          description: &risk-winkle-page '"WINKLE UNBEATEN ($a_name). But the champ goes to pieces if you **say** one word, which we cannot print. $fear."'
          text: *risk-winkle-page
      characters:
        risk-winkle:
          name: Battling Winkle
          article: none
          aliases: [winkle, snail, champ, boxer, shell, gloves]
          in: $a
          style: brute
          rank: warden
          weapon: boxing gloves
          here: Battling Winkle, a boxing snail, has staked the $prize_name. Challenge him for a **hard fight**.
          description: Ninety bouts, and never once knocked off his foot. He is much tougher than what prowls this floor, but the press has found a weakness, and printed it in $b_name.
          talk: '"Any time you like, postie. And don''t go reading nothing in $b_name. It''s lies, and I was tired."'
          says:
            wind-up: He begins a left hook. There is time to read about it.
            smash: The left hook is arriving, with the whole house behind it.
            falter: He has punched himself in the eye, which was out on its stalk.
            strike: He jabs, by his standards.
          phases:
            - { if: { flag: risk-winkle-rattled }, weak: [blows, spells] }
      rules:
        - when: [say $word, say $also, say $more, say $word to risk-winkle]
          if: { here: risk-winkle, not: { any: [{ flag: risk-winkle-rattled }, { defeated: risk-winkle }] } }
          say: '"Who told you that?" Battling Winkle goes gray, and comes halfway out of his shell. Everything will now hurt him **twice as much**.'
          do: [{ set: risk-winkle-rattled }, { stun: risk-winkle }]
        - when: [challenge risk-winkle, challenge, take risk-winkle-prize]
          if: { here: risk-winkle, not: { defeated: risk-winkle } }
          say: '"Seconds out," says Battling Winkle. "Minutes, in my case."'
          do: { anger: risk-winkle }
        - after: { defeat: risk-winkle }
          if: { not: { deed: $deed } }
          say: He counts himself out, hands over the $prize_name, and goes home, which takes no time at all.
          do: [{ move: risk-winkle-prize, to: nowhere }, { move: $prize, to: player }, { deed: $deed }]
