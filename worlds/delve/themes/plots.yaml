# Community gardens with no sun. The boss grows back after two swings, and wants a different cut each time.
themes:
  plots:
    name: the Sunless Plots
    picture: plots-banner
    arrival: >-
      It smells of wet earth and rivalry. These are the Sunless Plots, where people have gardened in the dark for two
      hundred years, and still blame the weather.
    entry:
      name: The Members' Wicket
      description: >-
        Pale vegetables stand in rows under a roof full of glowworms. A wicket fence keeps out nothing, and has the
        bylaws nailed all along it.
      scenery:
        pale vegetables, vegetables, rows: They have heard of green, and think it showy.
        roof, glowworms, glowworm: They do dawn at six, by uncovering one at a time.
        wicket fence, fence, wicket: It was extended last year, to make room for more bylaws.
        bylaws, bylaw: '"No. 311: Members shall not refer to the sun, as it upsets the tomatoes."'
    stairs:
      name: The Double Digging
      description: >-
        Somebody set out to dig a trench for celery, and was not told when to stop. Steps have been cut in the clay. A
        spade stands at the brink, with a robin on it.
      scenery:
        trench, brink: It is generally agreed to be deep enough.
        celery: One seedling, in a pot, still waiting.
        steps, stairs, clay: You will be two inches taller by the bottom, all of it underfoot.
        spade: Worn down to about a teaspoon.
        robin: He followed the spade from the surface, and is too proud to ask the way back.
    rooms:
      plots-rhubarb:
        name: The Rhubarb Forcing House
        description: >-
          Rhubarb creaks under tall clay pots, by the light of one stub of tallow. A poster insists that nobody here is
          being forced, only strongly encouraged.
        scenery:
          rhubarb: If you listen, it sounds like a crowd in a play.
          clay pots, pots: One is rising slowly off the ground, on pink legs.
          stub, tallow, light: The rhubarb has been told that this is June.
          poster: It is signed by a stick of rhubarb, in a shaky hand.
      plots-shed:
        name: The Potting Shed
        description: >-
          It has never rained here, but a gardener must have a shed to go and sit in. The deck chair is worn through. The
          trowel still has its price on.
        scenery:
          shed: Built of other sheds.
          deck chair, chair: It has taken a cast of its owner, accurate to the loose change.
          trowel, price: Ninepence, and he means to get around to it.
          gardener: He has gone to his other shed, to get away from it all.
      plots-compost:
        name: The Compost Bays
        description: >-
          Three heaps steam behind planks, marked THIS YEAR, LAST YEAR and VINTAGE. The worms work their way along as they
          are promoted.
        scenery:
          heaps, heap, compost, bays, steam: Peelings go in at one end, and come out at the other with no hard feelings.
          planks, vintage: '"Dark and crumbly, with notes of cabbage and a long finish."'
          worms, worm: The senior one has turned, but it was only to see who you were.
      plots-mushrooms:
        name: The Mushroom Beds
        description: >-
          Button mushrooms lie in bunks, six high, tucked up in straw. A night-light has been left on for the little ones.
        scenery:
          button mushrooms, mushrooms, mushroom, little ones: There are more than when you began looking.
          bunks, beds: Everybody wanted the bottom.
          straw: It has been through a horse, which they find cozy.
          night-light, light: It gives off a small, reassuring darkness.
      plots-sundial:
        name: The Sundial Lawn
        description: >-
          A sundial stands on a lawn of white moss, and has never been wrong. A bench faces the spot where the view
          would go.
        scenery:
          sundial: The motto is I COUNT ONLY THE SUNNY HOURS. Under it somebody has chalked "0".
          lawn, white moss, moss: Mown in stripes, which you must take on trust.
          bench: '"In memory of Edna, who could not see the attraction."'
          spot, view: Rock. On a clear day, more of it.
      plots-show:
        name: The Show Tent
        description: >-
          Leeks lie in state along a trestle, each combed. Every rosette says SECOND, since the judge has to go on living
          here.
        scenery:
          leeks, leek: One is two leeks, very neatly sewn.
          trestle: It has been bribed to lean toward the third entry.
          rosette, rosettes: Each has been worn as a grievance.
          judge: He left under the canvas, at some speed.
          tent, canvas: Put up in case of rain, by an optimist.
      plots-taproots:
        name: Under the Carrots
        description: >-
          Carrots hang through the ceiling from some farm overhead. The members reach them by stepladder, and eat the
          bottom halves. The farmer thinks that he has a short variety.
        scenery:
          carrots, carrot, halves, variety: As you watch, one is pulled up out of sight. There is a faint, disappointed noise.
          ceiling, farm: Good loam. Now and then a plow goes by, and everybody ducks.
          stepladder: It is kept ready to fold at the sound of boots.
          members, farmer: They have never met, and it is the secret of their long association.
      plots-beans:
        name: The Bean Rows
        description: >-
          With no sky to aim for, the runner beans have had to guess. Most have gone along the floor. The poles stand
          bare, pointing out the answer.
        scenery:
          runner beans, beans, bean: One has gone around in a circle, and thinks that it has met somebody.
          poles, pole, rows, answer: Up. It could hardly be plainer.
          floor: There is said to be a very small giant at the far end of it.
          sky: The beans' grandmother saw it once, from the packet.
      plots-boundary:
        name: The Disputed Inch
        description: >-
          Two strings run side by side between two plots, an inch apart. In the gap grows a radish, which neither party
          may touch until the appeal is heard.
        scenery:
          strings, string: Each is moved a little every night, and they have twice changed sides.
          plots, plot, party: Both have gone to weeds. Who has the time?
          gap, inch: It has cost about as much as a farm.
          radish: Eleven years old, and a ward of court.
          appeal: It is down for the spring. They do not get springs.
      plots-glasshouse:
        name: The Optimist's Greenhouse
        description: >-
          Every pane is spotless, in case. A tomato plant leans toward a painting of the sun, and has put out one gray
          tomato to show willing.
        scenery:
          pane, panes, greenhouse: They let in all the dark that there is.
          tomato plant, plant, gray tomato, tomato: It blushes when praised, and this is how they hope to ripen it.
          painting, sun: Done from a description. It has too many legs.
    foes:
      plots-slug:
        name: senior slug
        aliases: [slug]
        weapon: one enormous foot
        style: mender
        weak: paper-cut
        here: A senior slug is going over the ground, and leaving remarks.
        description: He has eaten every lettuce here since the founding, and thinks of the members as staff.
        talk: '"Last year''s," he says, at length, "were crisper."'
        says:
          strike: He lashes out. You have time to read about it.
          mend: He oozes thoughtfully back into his dents.
          wind-up: He begins to rear. There is a lot of him still to come.
          smash: All of him is overhead, and starting to topple.
        beaten: The slug storms out. You look away, to spare him, for some time.
        deed: Saw off a senior slug, eventually.
        bane:
          name: saucer of stout
          aliases: [saucer, beer]
          picture: bottle
          description: Flat, warm and served at floor level.
          clue: It is thirsty work, and he has never been able to reach a bar.
          say: '"Just the one," says the slug. He follows the saucer into a corner, and is soon telling it about his first lettuce.'
          also: [drop plots-slug-bane, pour plots-slug-bane, wave plots-slug-bane]
      plots-marrow:
        name: prize marrow
        aliases: [marrow, squash, zucchini]
        weapon: its blunt end
        style: brute
        weak: pierces
        here: A prize marrow is throwing its weight about.
        description: It was a zucchini until its owner went away for the weekend. Nobody has dared to tell it that it tastes of nothing.
        talk: '"Guess," it says. "Go on. Guess what I weigh. Higher."'
        says:
          wind-up: It rolls back to get a run at you.
          smash: Four hundred pounds of vegetable is coming, and cannot steer.
          falter: It has stopped on its flat side, and is rocking.
          strike: It swings around, stalk and all.
        beaten: The marrow rolls off to leave itself on a neighbor's doorstep.
        deed: Got rid of a marrow, which is never easy.
        bane:
          name: chutney recipe
          aliases: [recipe, chutney]
          picture: scroll
          description: '"Take vinegar, raisins and whatever you have far too much of. Peel and dice."'
          clue: It knows what becomes of the runners-up, and cannot look at a jar.
          say: You get as far as "and dice." The marrow is already a long way off, trying to look like a cucumber.
          also: [read plots-marrow-bane, wave plots-marrow-bane, say chutney]
      plots-scarecrow:
        name: unemployed scarecrow
        aliases: [scarecrow]
        weapon: a stuffed sleeve
        style: feinter
        resists: pierces
        here: An unemployed scarecrow is keeping his hand in.
        description: No crow has ever come down this far. He would like to take the credit, but it gnaws at him.
        talk: '"Boo," he says. "Be honest. If you were a crow?"'
        says:
          wind-up: He flaps both arms. It is mostly sleeve.
          strike: One of the sleeves has a stick in it.
          guard: He stands stock still, as he was trained to.
          smash: He spins on his pole, and the whole crossbar comes howling around.
          falter: Some of his stomach has dropped out.
        beaten: The scarecrow gathers up his insides, and goes to retrain as a mattress.
        deed: Retired a scarecrow.
        bane:
          name: black bath toy
          aliases: [toy, bath toy, black duck]
          picture: bat
          description: It was a duck until somebody tarred it. It falls over at the least thing.
          clue: One success would do, and his eyes are only buttons.
          say: '"Boo?" says the scarecrow. You let the duck fall over. He stares, wipes one button, and goes out at the top of his profession.'
          also: [squeeze plots-scarecrow-bane, drop plots-scarecrow-bane, wave plots-scarecrow-bane, lift plots-scarecrow-bane]
      plots-mole:
        name: subsidence mole
        aliases: [mole]
        weapon: both shovels
        style: ambusher
        weak: interrupts
        here: A subsidence mole has come up in the middle of things, and is squinting at them.
        description: He has hands like shovels, and has been under the impression for six years that this is the surface.
        talk: '"Lovely day," he tells a spot just to the left of you. "Get off my ceiling."'
        says:
          smash: The ground bulges between your feet. He is coming up at full speed.
          falter: He is giving a piece of his mind to a stone.
          strike: He swipes at the larger of the two blurs.
          wind-up: He dives. A ridge of earth begins to circle you.
        beaten: The mole goes away to make a mountain out of it.
        deed: Got a mole off the premises.
        bane:
          name: toy windmill
          aliases: [windmill, pinwheel]
          picture: staff
          description: On a stick, for planting. One breath sets it chattering.
          clue: He feels every tick through the soil, and came here for the quiet.
          say: You blow. It goes tick-tick-tick. "There goes the neighborhood," says the mole, and moves to the suburbs.
          also: [blow plots-mole-bane, spin plots-mole-bane, shake plots-mole-bane, wave plots-mole-bane, plant plots-mole-bane, play plots-mole-bane]
      plots-puffball:
        name: touchy puffball
        aliases: [puffball, fungus]
        weapon: a faceful of spores
        style: berserker
        weak: sweeps
        here: A touchy puffball is holding it all in.
        description: It is fine. It has seven trillion children to think of, and nobody helps, but it is perfectly fine.
        talk: '"Nothing," it says, swelling. "If you don''t know, I''m not going to tell you."'
        says:
          guard: It goes very tight and quiet.
          strike: It lets out a short, pointed huff.
          wind-up: That does it. It takes a very long breath.
          smash: It is going off, and bringing up everything since last fall.
          falter: It sags, and asks if you are happy now.
        beaten: The puffball subsides to the size of a bun, says that it feels much better, and blows away.
        deed: Cleared the air with a puffball.
        bane:
          name: plump cushion
          aliases: [cushion, kneeler]
          picture: thing
          description: A gardener's kneeler, embroidered THERE, THERE.
          clue: Nobody has ever offered it a seat, or two kind words.
          say: The puffball settles on the cushion, and lets it all out in one long sigh. When the air clears, both have gone.
          also: [drop plots-puffball-bane, put plots-puffball on plots-puffball-bane, say there there]
    boss:
      id: plots-rambler
      deed: Pruned Mrs. Rambler, and got her signature.
      errand: >-
        The letter is for Mrs. Rambler, Plot One, the Sunless Plots. It is from the Garden Committee, and three carriers
        have brought it back with their sleeves in ribbons.
      ending: >-
        Mrs. Rambler signs with a thorn, and has you read it out, so that she can be brave. It is not an eviction. "Dear
        Madam: One of your shoots has come up through a well in the village, and has been flowering there for nine
        summers. Two people have got engaged under it. We thought that you would like to know that you are yellow."


        "Yellow," says Mrs. Rambler. "I *thought* that one foot felt warm."
      variants:
        - { first: red, second: striped, third: black, first_fault: dead, second_fault: diseased, third_fault: crossing, red: &plots-dead "Nobody will hear a word against it now, and its buds have been through the will.", striped: &plots-diseased "It has been brought grapes, and asked not to breathe on the others.", black: &plots-crossing "It has looked left, then right, then left again." }
        - { first: striped, second: black, third: red, first_fault: crossing, second_fault: dead, third_fault: diseased, red: *plots-diseased, striped: *plots-crossing, black: *plots-dead }
        - { first: black, second: red, third: striped, first_fault: diseased, second_fault: crossing, third_fault: dead, red: *plots-crossing, striped: *plots-dead, black: *plots-diseased }
        - { first: red, second: black, third: striped, first_fault: crossing, second_fault: diseased, third_fault: dead, red: *plots-crossing, striped: *plots-dead, black: *plots-diseased }
        - { first: striped, second: red, third: black, first_fault: diseased, second_fault: dead, third_fault: crossing, red: *plots-dead, striped: *plots-diseased, black: *plots-crossing }
        - { first: black, second: striped, third: red, first_fault: dead, second_fault: crossing, third_fault: diseased, red: *plots-diseased, striped: *plots-crossing, black: *plots-dead }
      tricks: [cut $first stem, cut $second stem, cut $third stem]
      solution: []
      scale: { health: 1.1, strength: 0.95 }
      room:
        name: Plot One
        description: >-
          This was a tidy plot once, and there is a trellis in it somewhere. The tenant has filled it to the roof, and is
          wearing a good many postal sleeves.
        scenery:
          plot, roof, tenant: Ten yards by five, and the tenant is forty by thirty.
          trellis: It gave her a start in life, and she still carries it everywhere.
          postal sleeves, sleeves, sleeve: One has a stripe on it. They sent a supervisor.
          chain: Long enough to reach any stem, and too short to borrow.
      world:
        verbs:
          cut: { words: [prune, lop, clip, sever, shear, cut back, cut off] }
        # The swings that are left before the thicket closes, and which of the three cuts is due.
        counters: { plots-gap: 2, plots-due: 2 }
        things:
          plots-guide:
            name: pruning guide
            aliases: [guide]
            in: $gate
            fixed: true
            picture: book
            here: A pruning guide hangs on a chain, with a pair of shears.
            description: &plots-guide >-
              "Cut out the **$first_fault** stem, then the **$second_fault**, then the **$third_fault**, and begin again.
              Each cut is good for two swings."
            text: *plots-guide
          plots-shears:
            name: pair of shears
            aliases: [shears, secateurs, pruners]
            in: $gate
            scenery: true
            picture: dagger
            description: Oiled, sharp and never used. You have only to say which stem to cut.
          plots-thicket:
            name: thicket
            aliases: [briars, briar, thorns, stems]
            in: $gate
            fixed: true
            picture: plots-thicket
            here:
              if: { counter: plots-gap }
              text: The thicket lies slack around a red stem, a striped stem and a black stem.
              else: A thicket springs from among three stems, one red, one striped and one black.
            description: It would take half the force out of any blow. Each stem has its own troubles, if you look.
          plots-red:
            name: red stem
            aliases: [red, stem, red cane, red one]
            in: $gate
            scenery: true
            description: $red
          plots-striped:
            name: striped stem
            aliases: [striped, stem, striped cane, striped one]
            in: $gate
            scenery: true
            description: $striped
          plots-black:
            name: black stem
            aliases: [black, stem, black cane, black one]
            in: $gate
            scenery: true
            description: $black
        characters:
          plots-rambler:
            name: Mrs. Rambler
            article: none
            aliases: [rambler, mrs rambler, rose, bush]
            in: $gate
            rank: boss
            boss: true
            weapon: a yard of thorns
            here: Mrs. Rambler, a white rose of great age, looks out from the middle of herself.
            description:
              - She has never seen the sun, and has gone a long way in every direction looking for it.
              - if: { counter: plots-gap }
                text: "Her thicket is down, and every swing at her brings it on. Swings left: {plots-gap}."
                else: Blows get lost in her thicket, which springs from three stems. It wants pruning, by the book.
            talk: >-
              "From the Committee? Then it says that I am over my boundary, and must be dug up. If I don't sign, I haven't
              been told. Hack away, dear, it only makes me bushier. And don't you go reading that guide."
            resists: blows
            tactics:
              - { move: guard, say: She is busy knitting her thicket together. }
              - { move: strike, say: A briar goes for your sleeves. }
              - { move: mend, say: '"Hacking is so good for one," she says, budding. "It''s pruning I can''t bear."' }
              - { move: smash, say: 'The whole thicket rears to the roof, trellis and all, and starts to come down.' }
            phases:
              - if: { counter: plots-gap }
                hint: The pruning guide gives the order of the cuts. Examine each stem, to see what is the matter with it.
                say: Mrs. Rambler stands in her bare stalk, feeling the draft.
                resists: []
                tactics:
                  - { move: wind-up, say: '"The idea," she says, and bends back like a catapult.' }
                  - { move: smash, say: 'She lets go of herself, and two hundred years of hardwood comes whistling over.' }
                  - { move: strike, say: She has kept one thorn for emergencies. }
                  - { move: guard, say: She folds what leaves she has across her front. }
        rules:
          - when: [cut plots-$first, use plots-shears on plots-$first, attack plots-$first, break plots-$first, pull plots-$first, dig plots-$first]
            if: { counter: plots-due, equals: 0, not: { counter: plots-gap } }
            say: Snip. Out comes the $first_fault stem, and the thicket slumps. That is good for **two swings**.
            do: [{ add: plots-due }, { add: plots-gap, by: 2 }, { anger: plots-rambler }, { stun: plots-rambler }]
          - when: [cut plots-$second, use plots-shears on plots-$second, attack plots-$second, break plots-$second, pull plots-$second, dig plots-$second]
            if: { counter: plots-due, equals: 1, not: { counter: plots-gap } }
            say: Snip. Out comes the $second_fault stem, and the thicket slumps. That is good for **two swings**.
            do: [{ add: plots-due }, { add: plots-gap, by: 2 }, { anger: plots-rambler }, { stun: plots-rambler }]
          - when: [cut plots-$third, use plots-shears on plots-$third, attack plots-$third, break plots-$third, pull plots-$third, dig plots-$third]
            if: { counter: plots-due, equals: 2, not: { counter: plots-gap } }
            say: Snip. Out comes the $third_fault stem, and the thicket slumps. That is good for **two swings**.
            do: [{ reset: plots-due }, { add: plots-gap, by: 2 }, { anger: plots-rambler }, { stun: plots-rambler }]
          - when: &plots-any-cut
              [
                cut plots-red, use plots-shears on plots-red, attack plots-red, break plots-red, pull plots-red, dig plots-red,
                cut plots-striped, use plots-shears on plots-striped, attack plots-striped, break plots-striped, pull plots-striped, dig plots-striped,
                cut plots-black, use plots-shears on plots-black, attack plots-black, break plots-black, pull plots-black, dig plots-black,
              ]
            if: { counter: plots-gap }
            say: The thicket is down already. Swing while you can.
          - when: *plots-any-cut
            say:
              - It grows back at once, through your glove.
              - { if: { counter: plots-due, equals: 0 }, text: That was not the $first_fault one. }
              - { if: { counter: plots-due, equals: 1 }, text: That was not the $second_fault one. }
              - { if: { counter: plots-due, equals: 2 }, text: That was not the $third_fault one. }
            do: { hurt: 8 }
          - when:
              - cut plots-thicket
              - cut plots-thicket with plots-shears
              - use plots-shears on plots-thicket
              - attack plots-thicket
              - pull plots-thicket
              - cut plots-rambler
              - cut plots-rambler with plots-shears
              - use plots-shears on plots-rambler
              - use plots-shears
              - take plots-shears
            say: "The shears will reach on their chain, but you must pick a stem to cut: red, striped or black."
          - when: smell plots-rambler
            say: Cold tea and cellars, and a long way behind them, summer.
          - after: attack plots-rambler
            if: { counter: plots-gap, not: { defeated: plots-rambler } }
            do:
              - { add: plots-gap, by: -1 }
              - if: { counter: plots-gap }
                then: { say: New shoots spring up. One swing is left. }
                else: { say: "**The thicket closes.** It is time for the next cut." }
