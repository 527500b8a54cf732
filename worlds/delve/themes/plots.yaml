# Community gardens with no sun. The boss grows back after three swings, so each had better be a good one.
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
          judge, tent: There is a judge-shaped bulge in the canvas, keeping very still.
          bulge, canvas: '"They are all lovely," it whispers.'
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
          description: Flat, warm and at ground level. To a slug, that is a good pub.
          clue: He has never been known to pass a saucer of stout.
          say: '"Just the one," says the slug. He follows the saucer into a corner, and is soon telling it about his first lettuce.'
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
        deed: Cut a prize marrow down to size.
        bane:
          name: chutney recipe
          aliases: [recipe, chutney]
          picture: scroll
          description: It begins, "Take one marrow, the bigger the better."
          clue: It turns pale at any mention of a chutney recipe.
          say: You get as far as "and dice." The marrow is already a long way off, trying to look like a cucumber.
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
        deed: Knocked the stuffing out of a scarecrow.
        bane:
          name: rubber crow
          aliases: [crow]
          picture: bat
          description: It has a squeak, and a look of being easily startled. A scarecrow could get somewhere with this.
          clue: He would retire happy if he could scare just one crow. Even a rubber one.
          say: '"Boo?" says the scarecrow. You let the crow fall over. He stares, wipes one button, and goes out at the top of his profession.'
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
        deed: Put a mole back.
        bane:
          name: toy windmill
          aliases: [windmill, pinwheel]
          picture: staff
          description: Gardeners swear that the rattle drives off moles. It has worked once in history, and is due.
          clue: He cannot abide the rattle of a toy windmill.
          say: You blow. It goes tick-tick-tick. "There goes the neighborhood," says the mole, and moves to the suburbs.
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
          name: sympathetic cushion
          aliases: [cushion, kneeler]
          picture: thing
          description: A gardener's kneeler, embroidered THERE, THERE. It would suit anything round that had been under pressure.
          clue: All that it really wants is a sit-down on a sympathetic cushion.
          say: The puffball settles on the cushion, and lets it all out in one long sigh. When the air clears, both have gone.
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
        - { sucker: red, spared: striped, other: black, count: seven, red: seven, striped: five, black: three }
        - { sucker: striped, spared: black, other: red, count: seven, red: three, striped: seven, black: five }
        - { sucker: black, spared: red, other: striped, count: five, red: seven, striped: three, black: five }
        - { sucker: red, spared: black, other: striped, count: three, red: three, striped: seven, black: five }
        - { sucker: striped, spared: red, other: black, count: five, red: three, striped: five, black: seven }
        - { sucker: black, spared: striped, other: red, count: three, red: five, striped: seven, black: three }
      tricks: [cut $sucker stem]
      solution: []
      scale: { health: 1.25, strength: 1 }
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
        # The swings that are left before the thicket closes.
        counters: { plots-gap: 3 }
        things:
          plots-guide:
            name: pruning guide
            aliases: [guide]
            in: $gate
            fixed: true
            picture: book
            here: A pruning guide hangs on a chain, with a pair of shears.
            description: &plots-guide >-
              "A rose's thicket all springs from one SUCKER, known by its **$count leaves** to the sprig. Cut that stem,
              and no other. Hacking only encourages her: **three swings**, and it has all grown back. Make them count,
              and prune while she is busy."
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
            aliases: [briars, briar, thorns, stems, leaves, sprigs, roots, sucker]
            in: $gate
            fixed: true
            picture: plots-thicket
            here:
              if: { counter: plots-gap }
              text: The thicket lies slack around a red stem, a striped stem and a black stem.
              else: A thicket springs from among three stems, one red, one striped and one black.
            description: >-
              It would take half the force out of any blow. At its roots, the red stem has $red leaves to the sprig, the
              striped stem has $striped, and the black stem has $black.
          plots-red:
            name: red stem
            aliases: [red, stem, red cane, red one]
            in: $gate
            scenery: true
            description: Flushed, as if it had been running. It has $red leaves to the sprig.
          plots-striped:
            name: striped stem
            aliases: [striped, stem, striped cane, striped one]
            in: $gate
            scenery: true
            description: It has been told that stripes are slimming. It has $striped leaves to the sprig.
          plots-black:
            name: black stem
            aliases: [black, stem, black cane, black one]
            in: $gate
            scenery: true
            description: It is going through a phase. It has $black leaves to the sprig.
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
                else: Blows get lost in her thicket, which all springs from one of three stems. The pruning guide says which to cut.
            talk: >-
              "From the Committee? Then it says that I am over my boundary, and must be dug up. If I don't sign, I haven't
              been told. Hack away, dear, it only makes me bushier. And don't you go reading that guide."
            resists: blows
            tactics:
              - { move: guard, say: She is busy knitting her thicket together. It all springs from one of three stems. }
              - { move: strike, say: A briar goes for your sleeves. }
              - { move: mend, say: '"Hacking is so good for one," she says, budding. "It''s pruning I can''t bear."' }
              - { move: smash, say: 'The whole thicket rears to the roof, trellis and all, and starts to come down.' }
            phases:
              - if: { counter: plots-gap }
                hint: The pruning guide says how many leaves the sucker has. Cut that stem, and again whenever it grows back.
                say: Mrs. Rambler stands in her bare stalk, feeling the draft.
                resists: []
                tactics:
                  - { move: wind-up, say: '"The idea," she says, and bends back like a catapult.' }
                  - { move: smash, say: 'She lets go of herself, and two hundred years of hardwood comes whistling over.' }
                  - { move: strike, say: She has kept one thorn for emergencies. }
                  - { move: guard, say: She folds what leaves she has across her front. }
                  - { move: falter, say: She has caught on herself. }
        rules:
          - when:
              - cut plots-$sucker
              - cut plots-$sucker with plots-shears
              - use plots-shears on plots-$sucker
              - attack plots-$sucker
              - break plots-$sucker
              - pull plots-$sucker
              - dig plots-$sucker
            hint: Cut the stem with $count leaves to the sprig.
            say:
              if: { counter: plots-gap }
              text: You nip off the new growth. That is good for **three swings** again.
              else: Snip. The $sucker stem parts, and the whole thicket slumps to the ground. That is good for **three swings**.
            do: [{ add: plots-gap, by: 3 }, { anger: plots-rambler }]
          - when:
              - cut plots-$spared
              - cut plots-$spared with plots-shears
              - use plots-shears on plots-$spared
              - attack plots-$spared
              - break plots-$spared
              - pull plots-$spared
              - dig plots-$spared
              - cut plots-$other
              - cut plots-$other with plots-shears
              - use plots-shears on plots-$other
              - attack plots-$other
              - break plots-$other
              - pull plots-$other
              - dig plots-$other
            say: That was not the sucker. It grows back at once, through your glove. The guide says to count the leaves.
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
          - when: [count plots-thicket, count plots-red, count plots-striped, count plots-black]
            say: The red stem has $red leaves to the sprig, the striped stem $striped, and the black stem $black.
          - when: smell plots-rambler
            say: Cold tea and cellars, and a long way behind them, summer.
          - after: attack plots-rambler
            if: { counter: plots-gap, not: { defeated: plots-rambler } }
            do:
              - { add: plots-gap, by: -1 }
              - if: { counter: plots-gap }
                then: { say: "New shoots spring up where you swung. Swings left: {plots-gap}." }
                else: { say: "The $sucker stem shoots up again, and **the thicket closes**. It needs pruning." }
