# The laundry where lost socks end up, and ghosts send their sheets.
themes:
  wash:
    name: the Great Wash
    picture: wash-banner
    arrival: >-
      Warm steam rolls over you, and takes the crease out of your trousers. This is the Great Wash, where every ghost sends
      its sheet and every lost sock turns up. People always said that it would all come out here.

    entry:
      name: Bag Drop
      description: >-
        A chute in the ceiling lets fall one sock at a time. Bundles of sheets wait by a brass scale, moaning softly, under
        a notice.
      scenery:
        sock chute, ceiling: The other end is behind every washing machine in the world. You envy it the coverage.
        sock, socks, time: Still warm. Somewhere, a man is about to be late for work.
        bundles, bundle, sheets, sheet: One is marked "Blood NOT to be removed. Needed for Friday."
        brass scale, scale: The charge is by weight, so the ghosts sit in the pan until the last moment.
        laundry notice: '"PLEASE MAKE SURE THAT YOU ARE NOT STILL IN IT."'

    stairs:
      name: The Plughole
      description: >-
        The floor dips to a vast plughole, and iron steps wind down it with the last of the suds. The plug
        hangs overhead on an anchor chain.
      scenery:
        floor: Everything ends up here. It saves sweeping.
        plughole, hole, drain: It gurgles in a way that suggests that it has had postal workers before.
        iron steps, steps, step, stairs: They go clockwise. In the southern branch they go the other way, or so people will tell you.
        last, suds: They go around three times, putting it off.
        plug, anchor chain, chain: Four tons of rubber, and it has never quite fitted.

    rooms:
      wash-singles:
        name: The Singles Lounge
        description: >-
          Odd socks stand about, pretending to enjoy the music. In the middle of the dance floor, an argyle is
          going on and on to a gym sock about its ex.
        scenery:
          odd socks, socks, sock: Each would like to meet somebody exactly like itself. It is a common mistake.
          music: A slow number, for washboard.
          dance floor, floor: Wonderful for sliding on.
          argyle, ex: They went everywhere together, a step apart.
          gym sock: It is not looking for anything serious, and can be smelled from here.
      wash-waiting:
        name: While-U-Wait
        description: >-
          A bench is full of ghosts whose sheets are being done. There is nothing whatever to see, but they are all hiding
          behind magazines.
        scenery:
          bench: You go to sit down, and somebody very cold says, "Do you *mind*."
          ghosts, ghost, nothing: You look tactfully at the wall, which is easy.
          sheets, sheet: They were promised for midnight. Nobody said which.
          magazines, magazine: '*House and Graveyard*. They are older than some of the readers.'
      wash-eyeholes:
        name: Eyeholes
        description: >-
          Two spools of black thread and a pastry cutter lie on a worktable. A pattern card shows the styles, and a jar holds
          all the bits that have been cut out.
        scenery:
          spools, spool, black thread, thread: For invisible mending. The customers supply the invisible.
          pastry cutter, cutter: It was once swapped for the star-shaped one, and a castle in Wales has not been frightening since.
          worktable, table: Somebody measured once and cut twice, which here is correct.
          pattern card, card, styles, style, eyeholes: Baleful, Woeful, Reproachful and Bifocal.
          jar of bits, bits: They follow you around the room.
      wash-pockets:
        name: Things Left in Pockets
        description: >-
          Trays of coins and conkers are laid out like a museum. A drift of white shreds has buried the whole of one wall, and
          a small plaque says who did it.
        scenery:
          trays, tray, coins, coin, museum: All foreign, and all very clean. The staff are tired of the joke.
          conkers, conker: Boiled, spun and baked. They are barred from competition.
          drift, white shreds, shreds, whole, wall, tissue: It was one tissue.
          small plaque, plaque: '"KEVIN. He said that he had checked."'
      wash-hot:
        name: The Hot Wash
        description: >-
          A vat seethes under a thermometer that has fainted. Beside it, a rail of very small sweaters is waiting for somebody
          to own up.
        scenery:
          vat: A bedspread went in this morning, and is coming along nicely as a coaster.
          thermometer: It is marked WARM, HOT, BOIL and OH NO.
          rail, very small sweaters, sweaters, sweater: The end one was a giant's. A wren is coming about it on Tuesday.
      wash-spin:
        name: Final Spin
        description: >-
          A huge machine is walking slowly across the floor, screaming. Its display says that there is one
          minute left. A picnic has been set out by those who believed it.
        scenery:
          machine: It has been making for the coast since it was plumbed in.
          floor: Scored with the tracks of earlier attempts.
          display, minute: You watch it closely. It changes to two.
          picnic: Their grandchildren keep it up.
      wash-lint:
        name: The Lint Trap
        description: >-
          Gray fluff lies knee deep, and deadens every sound. A mesh screen is propped on a stick over a saucer of crumbs, and
          the smaller lint is edging toward it.
        scenery:
          gray fluff, fluff, sound: Whatever color goes in, this is what comes off. It is thought to be what things are really made of.
          mesh screen, screen, mesh, stick, trap: It is the humane kind. They are let go in navels.
          saucer, crumbs: From the corners of pockets. They cannot resist it.
          smaller lint, lint: It is too young to know.
      wash-symbols:
        name: The Hall of Symbols
        description: >-
          A triangle, a circle and a crossed-out square are carved on a great slab. A professor has been lost in thought here
          for thirty years, holding a blouse.
        scenery:
          triangle: Either "bleach" or "the king is displeased".
          circle: It has a P in it. Two universities are no longer speaking.
          crossed-out square, square: Whatever it is, you must on no account do it.
          great slab, slab, symbols, symbol: It says the same thing in three scripts, and scratches the back of your neck.
          professor: She thinks that she may risk it on Cool.
          blouse: It has been out of fashion twice, and is just coming back.
      wash-airing:
        name: The Airing Cupboard
        description: >-
          Slatted shelves rise around a fat tank in a red quilt. The best towels are at the top. Lower down, a few old
          grievances have been put out to air.
        scenery:
          slatted shelves, shelves, shelf, cupboard: There is a cat on one of them. Nobody has ever seen it, but there always is.
          fat tank, tank, red quilt, quilt: It rumbles, and says that it must have been something it heated.
          best towels, towels, towel: They are for visitors. You ask, but no, proper visitors.
          few old grievances, grievances, grievance: They have been turned and let out several times, and have years of wear in them.
      wash-ironing:
        name: The Ironing Board
        description: >-
          Six irons sit around a long padded table, hissing at an agenda. Behind them is the pile, which goes up out of sight
          and has snow on it.
        scenery:
          irons, iron, board: They have been meeting since March, and have smoothed over everything.
          long padded table, table: Any member may move that it be folded up, but none has ever found the catch.
          agenda: '"1. Pressing matters. 2. Any other creases."'
          pile, snow, sight: There is a toga at the bottom. Somebody is going to get to it on Sunday.

    foes:
      wash-mangle:
        name: rogue mangle
        aliases: [mangle, wringer, rollers, roller]
        weapon: its rollers
        here: A rogue mangle is pawing the floor with one caster, and grinding its rollers.
        description: Three hundredweight of cast iron. It has only ever had one idea, but it has found that it applies to everything.
        talk: It takes your remark in at one side, and hands it back much longer and with no meaning left in it.
        style: brute
        resists: [paper-cut]
        says:
          wind-up: Its handle begins to go around, with nobody on the end.
          smash: It means to put you through, and you will come out suitable for a letter box.
          falter: It has caught a corner of its own cover, and is having to reverse.
          strike: It snaps at your fingers.
        beaten: The mangle wrings its own handle, and trundles off to be a planter outside a tea shop.
        deed: Retired a mangle.
        bane:
          name: enormous toggle
          aliases: [toggle]
          picture: club
          description: Solid horn, off a duffel coat. It is what buttons hope to be when they grow up.
          clue: It swallows whatever it is offered. The chip in one roller was done by a shirt button.
          also: [put wash-mangle-bane in wash-mangle, put wash-mangle-bane on wash-mangle, feed wash-mangle, throw wash-mangle-bane, show wash-mangle-bane]
          say: The mangle takes the toggle in one gulp. There is a thoughtful pause, and then it rains cogs for some time.
      wash-horse:
        name: wild clothes horse
        aliases: [horse, clothes horse, clotheshorse, airer]
        weapon: a wooden hoof
        here: A wild clothes horse is rearing, and showing the whites.
        description: Fourteen hands, all of them pinched. It has thrown everybody who ever tried to put it up.
        talk: It snorts, and a damp washcloth slides off its nose.
        style: berserker
        says:
          guard: It folds flat, and pretends to be behind a door.
          strike: It nips you in a hinge.
          wind-up: It rears, in a great clatter of dowels.
          smash: It is about to collapse on you, with the whole week's load.
          falter: Its legs have gone four different ways, as they do.
        beaten: The clothes horse lowers its head, and lets you hang one sock on it. Then it walks off, steaming, to stand in a hall.
        deed: Tamed a clothes horse.
        bane:
          name: bag of pegs
          aliases: [pegs, peg, clothespins]
          picture: food
          description: The old wooden kind, with plenty of roughage.
          clue: Its ribs are showing. It has been trying to graze along the washing line.
          also: [feed wash-horse, put wash-horse-bane on wash-horse, tie wash-horse-bane to wash-horse, shake wash-horse-bane, wave wash-horse-bane, show wash-horse-bane]
          say: The clothes horse buries its face in the pegs, and wanders off crunching. It will be pinched inside by evening.
      wash-shirt:
        name: stuffed shirt
        aliases: [shirt]
        weapon: a starched cuff
        here: A stuffed shirt is looking down on you.
        description: It has been starched so often that it no longer needs anybody inside. It sits on several committees.
        talk: '"Tradesmen," it says, "at the *back*." It crackles slightly on the italics.'
        style: turtle
        weak: [pierces]
        says:
          guard: It buttons itself up to the top, and presents a front.
          strike: It is going to cuff you.
          wind-up: It swells until the studs creak.
          smash: It is about to give you a dressing-down, with both sleeves.
          falter: It has come untucked.
        beaten: The shirt says that it will be writing to somebody, and folds, with the arms behind.
        deed: Got a stuffed shirt to unbend.
        bane:
          name: capful of softener
          aliases: [softener, capful, fabric softener]
          picture: potion
          description: Meadow Whisper. Towels that have had it cannot stand up for days.
          clue: Stiffness is all that holds it up, and it has always avoided the final rinse.
          also: [pour wash-shirt-bane, pour wash-shirt-bane on wash-shirt, put wash-shirt-bane on wash-shirt, clean wash-shirt with wash-shirt-bane, water wash-shirt with wash-shirt-bane, throw wash-shirt-bane, show wash-shirt-bane]
          say: The shirt sags, undoes three buttons, and asks you to call it Gerry. It slopes off to learn the guitar.
      wash-stain:
        name: stubborn stain
        aliases: [stain, blot, spot]
        weapon: a splotch
        here: A stubborn stain has spread itself across the floor, and is not going to be shifted.
        description: It began as beet juice, at a wedding. The tablecloth wore out years ago, and it has carried on alone.
        talk: '"Shan''t," says the stain. You had not asked it anything yet.'
        style: mender
        says:
          strike: It goes for your front, where it will show.
          mend: It is starting to come back, as it dries.
          wind-up: It draws in its edges, and darkens.
          smash: It is going to get all over you, and set.
          falter: It has gone a bit faint in the middle.
        beaten: The stain comes out at last. You will always know where it was, but visitors won't.
        deed: Shifted a stubborn stain.
        bane:
          name: half a lemon
          article: none
          aliases: [lemon, half lemon]
          picture: food
          description: An old wives' remedy, with the pips still in.
          clue: It has seen off everything that comes in a bottle, but is nervous of grandmothers.
          also: [squeeze wash-stain-bane, rub wash-stain with wash-stain-bane, rub wash-stain-bane on wash-stain, clean wash-stain with wash-stain-bane, put wash-stain-bane on wash-stain, pour wash-stain-bane on wash-stain, wave wash-stain-bane, show wash-stain-bane]
          say: Out comes the lemon. "That's an old wives' tale," says the stain, and the last two words come from a clean floor.
      wash-fitted:
        name: fitted sheet
        aliases: [sheet, ghost, corners, corner]
        weapon: a length of elastic
        here: A ghost in a fitted sheet is coming at you, all bunched up at the bottom.
        description: He was sent the wrong one back, and cannot find the way out. It has between three and seven corners.
        talk: '"Woo," he says, muffled. "Is this the long side? Woo."'
        style: feinter
        says:
          wind-up: He stretches one corner a long way back.
          strike: A different corner pings off, at your ear.
          guard: He rolls into a ball, and hopes that it will pass for folded.
          smash: All the elastic is about to let go at once.
          falter: He has got it on sideways again.
        beaten: You do what everybody does, and stuff him in a pillowcase. "Actually, this is better," he says, and hops away.
        deed: Got the better of a fitted sheet.
        bane:
          name: folding diagram
          aliases: [folding instructions]
          picture: scroll
          description: Nineteen steps, by which something with no true corners becomes a square.
          clue: He cannot rest until he has been put away neatly, and nobody knows how it is done.
          also: [fold wash-fitted, read wash-fitted-bane, follow wash-fitted-bane, wave wash-fitted-bane, show wash-fitted-bane]
          say: He tucks corner into corner, turns through a direction that you had not noticed before, and is a neat square, at peace.

    # She hides among washing of her own color, and changes the load in each third of the fight. Socks that run, alone or
    # mixed, turn her a color that is not on the lines.
    boss:
      id: wash-boss
      deed: Made the Head Laundress's colors run.
      errand: >-
        Today's is for the late Mrs. Dolly, Head Laundress of the Great Wash. It is soft, with a lump at one end, and has been
        in the post for two hundred years.
      ending: |-
        Mrs. Dolly signs, damply, and opens it. "Dear Madam, We have had the old boiler out, and found this down the back. Is it anybody's?"

        It is a small gray sock. She says nothing for a while. Then she lifts her hem an inch, and there is one small gray sock, and one cold foot.

        "I sent for every lost sock in the world," she says. "I thought it was bound to turn up." She puts it on. A great soft light opens overhead, and there is singing.

        "Not now," says Mrs. Dolly. "I've a load in."
      room:
        name: The Drying Ground
        description: >-
          Lines of washing run on pulleys from wall to muddy brown wall, hundreds of sheets deep. All of them billow, and all of
          them have eyeholes.
        scenery:
          pulleys, pulley: One haul, and she has a whole new load to hide in.
          muddy brown wall, wall, walls: The color that you get by mixing everything.
          eyeholes, eyehole: You try to catch one blinking.
          dead letter, letter: It has to be signed for, and you will have to find her first.
      # The second load lacks only $mix, which is $keep and $other. The third lacks only $keep.
      variants:
        - { keep: red, other: yellow, spare: blue, mix: orange, second: "red, yellow, green, blue and purple", third: "orange, yellow, green, blue and purple" }
        - { keep: red, other: blue, spare: yellow, mix: purple, second: "red, orange, yellow, green and blue", third: "orange, yellow, green, blue and purple" }
        - { keep: yellow, other: red, spare: blue, mix: orange, second: "red, yellow, green, blue and purple", third: "red, orange, green, blue and purple" }
        - { keep: yellow, other: blue, spare: red, mix: green, second: "red, orange, yellow, blue and purple", third: "red, orange, green, blue and purple" }
        - { keep: blue, other: red, spare: yellow, mix: purple, second: "red, orange, yellow, green and blue", third: "red, orange, yellow, green and purple" }
        - { keep: blue, other: yellow, spare: red, mix: green, second: "red, orange, yellow, blue and purple", third: "red, orange, yellow, green and purple" }
      tricks: [push $keep sock, push $other sock, pull $other sock, pull $spare sock]
      scale: { health: 1.15, strength: 1.1 }
      solution: []
      world:
        flags: &wash-socks [wash-red, wash-yellow, wash-blue]
        # The right answers so far. Each costs her a move, once and in its turn.
        counters: { wash-shown: 3 }
        spells:
          wash-boil: { name: boil wash, steps: [restore] }
          wash-run-red: { name: red wash, steps: [restore, { dye: white, to: red }] }
          wash-run-orange: { name: orange wash, steps: [restore, { dye: white, to: orange }] }
          wash-run-yellow: { name: yellow wash, steps: [restore, { dye: white, to: yellow }] }
          wash-run-green: { name: green wash, steps: [restore, { dye: white, to: green }] }
          wash-run-blue: { name: blue wash, steps: [restore, { dye: white, to: blue }] }
          wash-run-purple: { name: purple wash, steps: [restore, { dye: white, to: purple }] }
          wash-run-brown: { name: brown wash, steps: [restore, { dye: white, to: brown }] }
        things:
          wash-tub:
            name: washtub
            aliases: [tub, wash tub, wash, water, rim, suds]
            in: $gate
            fixed: true
            picture: wash-tub
            here: A steaming washtub has a wash-day rota nailed to it, and the hem of one sheet trailing in it.
            description: >-
              However far she drifts, her hem stays in the water, and soaks up whatever is there. The rim is stenciled NO
              COLORED SOCKS, and under that, AND CERTAINLY NOT TWO AT ONCE.
          wash-rota:
            name: wash-day rota
            aliases: [rota, schedule, loads, load]
            in: $gate
            scenery: true
            picture: scroll
            description: &wash-rota |-
              "FIRST LOAD: whites.

              SECOND LOAD: white, $second.

              THIRD LOAD: white, $third."

              Neither of the last two is quite a whole rainbow.
            text: *wash-rota
          wash-lines:
            name: lines of washing
            article: the
            aliases: [lines, line, washing, sheets, sheet, laundry]
            in: $gate
            scenery: true
            picture: ghost
            description: Any of them might be her, so long as any of them is her color. The rota says what goes up when.
          wash-red-sock:
            name: red sock
            aliases: [red, sock, socks]
            in: $gate
            fixed: true
            picture: wash-red-sock
            here:
              if: { flag: wash-red }
              text: The red sock is **in the washtub**, running, until it is taken out.
              else: A huge red sock hangs on the rim.
            description: A giant's football sock. It has ruined the shirts of eleven men at a stroke. Put it in the washtub and it will run, until you take it out.
          wash-yellow-sock:
            name: yellow sock
            aliases: [yellow, sock, socks]
            in: $gate
            fixed: true
            picture: wash-yellow-sock
            here:
              if: { flag: wash-yellow }
              text: The yellow sock is **in the washtub**, running, until it is taken out.
              else: A huge yellow sock hangs on the rim.
            description: A giant's golfing sock. It comes off on you if you look at it for long. Put it in the washtub and it will run, until you take it out.
          wash-blue-sock:
            name: blue sock
            aliases: [blue, sock, socks]
            in: $gate
            fixed: true
            picture: wash-blue-sock
            here:
              if: { flag: wash-blue }
              text: The blue sock is **in the washtub**, running, until it is taken out.
              else: A huge blue sock hangs on the rim.
            description: A giant's fishing sock. It is why the sea is that color. Put it in the washtub and it will run, until you take it out.
        characters:
          wash-boss:
            name: Mrs. Dolly
            article: none
            aliases: [dolly, laundress, head laundress, ghost, hem, tongs]
            in: $gate
            boss: true
            rank: boss
            weapon: { name: her tongs, damage: 0 }
            here: Mrs. Dolly, the Head Laundress, is the ghost with the tongs. She keeps slipping in among the washing.
            description: >-
              She is mostly sheet, and hides among the others, so that your blows land on the laundry. She would be easy to
              hit if she were **a color that is not on the lines**. Her hem is in the washtub, and those socks would run if anybody
              put one in.
            talk: >-
              "Sign? With wet hands? I have three loads to get through, and it's all on the rota. And mind those socks. Put one of
              them in my tub, and I should stick out like a sore thumb."
            resists: [blows, spells]
            tactics: &wash-whites
              - { move: strike, say: One white sheet among hundreds is about to flick you. If only she were some other color. }
              - { move: wind-up, say: "Somewhere among the whites, a sheet is twisting itself into a rope." }
              - { move: smash, say: &wash-beat "She is going to beat you on a rock, the old way." }
              - { move: strike, say: The tongs come out from among the whites. Her hem is still in the washtub. }
            phases:
              - if: { flag: [wash-red, wash-yellow, wash-blue] }
                say: All three together make mud. She backs against the muddy brown wall, and is gone. A sock will have to come out.
                tactics:
                  - { move: strike, say: A piece of the brown wall is about to clip your ear. }
                  - { move: wind-up, say: The brown wall rolls up its sleeves. Three socks is too many. }
                  - { move: smash, say: *wash-beat }
                  - { move: strike, say: "The tongs come out of the wall, brown on brown." }
              - if: { flag: wash-$keep, not: { any: [{ flag: wash-$other }, { flag: wash-$spare }] } }
                below: 33
                hint: The third load has nothing $keep in it. Leave only the $keep sock in the washtub.
                say: There is nothing $keep in the third load, and no fourth load. "Two hundred years," she says, "and never so much as *cream*."
                resists: []
                tactics:
                  - { move: falter, say: She hauls on the pulley. There is nothing left on it but a peg. }
                  - { move: strike, say: She comes at you with the soap. }
                  - { move: wind-up, say: "She starts to spin, and the whole floor shakes." }
                  - { move: smash, say: She has reached twelve hundred a minute. You are going to be done on Heavy Soil. }
              - below: 33
                say: >-
                  She melts into the third load. It has white, **$third**. One plain color is missing.
                tactics:
                  - { move: strike, say: "The tongs dart out from the $third." }
                  - { move: wind-up, say: "Something is winding itself up among the $third." }
                  - { move: smash, say: *wash-beat }
                  - { move: strike, say: "She could be any of the $third. One sock alone would show her up." }
              - if: { flag: [wash-$keep, wash-$other] }
                below: 66
                hint: The second load has nothing $mix in it. Have just the $keep sock and the $other sock in the washtub.
                say: The second load has not one $mix sheet in it, except the one that is swearing. You can hardly miss her.
                resists: []
                tactics: &wash-seen
                  - { move: falter, say: "She is holding very still, with a peg on her head." }
                  - { move: wind-up, say: She wrings herself out from the top down. }
                  - { move: smash, say: "She is going to come untwisted, all at once, in your direction." }
                  - { move: strike, say: She goes to do behind your ears. }
              - below: 66
                say: >-
                  She melts into the second load. It has white, **$second**. One color is missing, and it would have to be mixed.
                tactics:
                  - { move: strike, say: "The tongs dart out from the $second." }
                  - { move: wind-up, say: "Something is winding itself up among the $second." }
                  - { move: smash, say: *wash-beat }
                  - { move: strike, say: "She could be any of the $second. Two socks would make something else." }
              - if: { any: &wash-any [{ flag: wash-red }, { flag: wash-yellow }, { flag: wash-blue }] }
                hint: She is hiding among white sheets. Put a sock in the washtub.
                say: '"My *whites!*" She shows up among them like jam on a bishop. Your blows will find her, until she changes the load.'
                resists: []
                tactics: *wash-seen
              - if: { at: $gate }
                say: She is a white sheet among white sheets, with her hem in the washtub. Your blows would mostly hit laundry.
                tactics: *wash-whites
        verbs:
          wash-add: { words: [add], reply: It adds nothing., help: Add something to the wash. }
          wash-fish: { words: [fish, fish out], reply: Nothing bites., help: Fish something out of the wash. }
          wash-dye: { words: [dye], reply: You would need something that runs., help: Change the color of something. }
        rules:
          - after: { arrive: $gate }
            if: { counter: wash-shown }
            say: She has had the socks out, and boiled herself.
            do: [{ clear: *wash-socks }, { reset: wash-shown }, { cast: wash-boil, on: wash-boss }]
          - when: &wash-red-in [push wash-red-sock, put wash-red-sock in wash-tub, throw wash-red-sock at wash-tub, throw wash-red-sock at wash-boss, lower wash-red-sock, lower wash-red-sock in wash-tub, dip wash-red-sock, dip wash-red-sock in wash-tub, clean wash-red-sock, add wash-red-sock, add wash-red-sock with wash-tub, dye wash-boss with wash-red-sock, use wash-red-sock on wash-tub, use wash-red-sock on wash-boss, drop wash-red-sock, use wash-red-sock, move wash-red-sock]
            if: { not: { flag: wash-red } }
            say: The red sock slides into the washtub, and runs like a hare.
            do:
              - set: wash-red
              - &wash-tint
                if: { flag: wash-red }
                then:
                  if: { flag: wash-yellow }
                  then:
                    if: { flag: wash-blue }
                    then: { cast: wash-run-brown, on: wash-boss }
                    else: { cast: wash-run-orange, on: wash-boss }
                  else:
                    if: { flag: wash-blue }
                    then: { cast: wash-run-purple, on: wash-boss }
                    else: { cast: wash-run-red, on: wash-boss }
                else:
                  if: { flag: wash-yellow }
                  then:
                    if: { flag: wash-blue }
                    then: { cast: wash-run-green, on: wash-boss }
                    else: { cast: wash-run-yellow, on: wash-boss }
                  else:
                    if: { flag: wash-blue }
                    then: { cast: wash-run-blue, on: wash-boss }
                    else: { cast: wash-boil, on: wash-boss }
              - &wash-shown
                if:
                  any:
                    - { counter: wash-shown, equals: 0, any: *wash-any }
                    - { counter: wash-shown, equals: 1, flag: [wash-$keep, wash-$other], not: { flag: wash-$spare } }
                    - { counter: wash-shown, equals: 2, flag: wash-$keep, not: { any: [{ flag: wash-$other }, { flag: wash-$spare }] } }
                then: [{ add: wash-shown }, { stun: wash-boss }]
          - when: [pull wash-red-sock, take wash-red-sock, remove wash-red-sock, lift wash-red-sock, fish wash-red-sock, use wash-red-sock, move wash-red-sock]
            if: { flag: wash-red }
            say: You haul the red sock back onto the rim, and its color boils away.
            do: [{ clear: wash-red }, *wash-tint, *wash-shown]
          - when: *wash-red-in
            say: The red sock is in already. It could be taken out.
          - when: [pull wash-red-sock, take wash-red-sock]
            say: It is out of the water, and too heavy to carry. It could be put in.
          - when: &wash-yellow-in [push wash-yellow-sock, put wash-yellow-sock in wash-tub, throw wash-yellow-sock at wash-tub, throw wash-yellow-sock at wash-boss, lower wash-yellow-sock, lower wash-yellow-sock in wash-tub, dip wash-yellow-sock, dip wash-yellow-sock in wash-tub, clean wash-yellow-sock, add wash-yellow-sock, add wash-yellow-sock with wash-tub, dye wash-boss with wash-yellow-sock, use wash-yellow-sock on wash-tub, use wash-yellow-sock on wash-boss, drop wash-yellow-sock, use wash-yellow-sock, move wash-yellow-sock]
            if: { not: { flag: wash-yellow } }
            say: The yellow sock slides into the washtub, and runs like a hare.
            do:
              - set: wash-yellow
              - *wash-tint
              - *wash-shown
          - when: [pull wash-yellow-sock, take wash-yellow-sock, remove wash-yellow-sock, lift wash-yellow-sock, fish wash-yellow-sock, use wash-yellow-sock, move wash-yellow-sock]
            if: { flag: wash-yellow }
            say: You haul the yellow sock back onto the rim, and its color boils away.
            do: [{ clear: wash-yellow }, *wash-tint, *wash-shown]
          - when: *wash-yellow-in
            say: The yellow sock is in already. It could be taken out.
          - when: [pull wash-yellow-sock, take wash-yellow-sock]
            say: It is out of the water, and too heavy to carry. It could be put in.
          - when: &wash-blue-in [push wash-blue-sock, put wash-blue-sock in wash-tub, throw wash-blue-sock at wash-tub, throw wash-blue-sock at wash-boss, lower wash-blue-sock, lower wash-blue-sock in wash-tub, dip wash-blue-sock, dip wash-blue-sock in wash-tub, clean wash-blue-sock, add wash-blue-sock, add wash-blue-sock with wash-tub, dye wash-boss with wash-blue-sock, use wash-blue-sock on wash-tub, use wash-blue-sock on wash-boss, drop wash-blue-sock, use wash-blue-sock, move wash-blue-sock]
            if: { not: { flag: wash-blue } }
            say: The blue sock slides into the washtub, and runs like a hare.
            do:
              - set: wash-blue
              - *wash-tint
              - *wash-shown
          - when: [pull wash-blue-sock, take wash-blue-sock, remove wash-blue-sock, lift wash-blue-sock, fish wash-blue-sock, use wash-blue-sock, move wash-blue-sock]
            if: { flag: wash-blue }
            say: You haul the blue sock back onto the rim, and its color boils away.
            do: [{ clear: wash-blue }, *wash-tint, *wash-shown]
          - when: *wash-blue-in
            say: The blue sock is in already. It could be taken out.
          - when: [pull wash-blue-sock, take wash-blue-sock]
            say: It is out of the water, and too heavy to carry. It could be put in.
          - when: [dye wash-boss, clean wash-boss, water wash-boss, use wash-tub]
            say: Her hem is in the washtub already. It only wants a sock put in with it.
          - when: [mix wash-red-sock with anything, mix wash-yellow-sock with anything, mix wash-blue-sock with anything]
            say: They will mix in the washtub, if you put them both in.
          - when: [pour wash-tub, push wash-tub, kick wash-tub, move wash-tub]
            say: It holds a ton of water, and stays put. The socks can be put in and taken out one at a time.
          - when: [pull wash-lines, take wash-lines, cut wash-lines, search wash-lines, attack wash-lines, move wash-lines, burn wash-lines]
            say: There are hundreds more behind. It would be quicker to change her color than theirs.
          - when: [give $gate.dead-letter to wash-boss, show $gate.dead-letter to wash-boss]
            say: You offer it to a sheet, at some length. "Over here," says Mrs. Dolly, "and no." She will have to be beaten first.
