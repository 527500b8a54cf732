# A lending library that sank, and did not close.
themes:
  stacks:
    name: the Sunken Stacks
    picture: stacks-banner
    arrival: >-
      Cold water closes over your ankles. The Borough Lending Library sank ninety years ago, in the middle of an afternoon,
      and nobody inside liked to say anything.

    entry:
      name: Returns
      description: >-
        A long counter stands in the shallows, under a sign that says NO SPLASHING. Books come back on the tide, and nudge
        at the returns slot until it lets them in.
      scenery:
        long counter: Mahogany above, mussels below.
        shallows, water, tide: It goes out for three weeks at a time, and may be renewed.
        splashing sign: It used to say NO TALKING. That is now taken as read.
        books, book: Each has swollen to twice its length, like a sequel.
        returns slot, slot: A letter box, really. You give it a professional nod.

    stairs:
      name: Further Reading
      description: >-
        A staircase has been built out of encyclopedias, one volume to a step. Water trickles over them in alphabetical
        order. The banister is borrowed.
      scenery:
        staircase, stairs, encyclopedias, encyclopedia, volume, step, steps: Mind the gap after MOLLUSK to OBOE. Somebody has it out.
        water: By the bottom it is extremely well informed.
        banister: It is due back at the town hall on the ninth.

    rooms:
      stacks-catalog:
        name: The Card Catalog
        description: >-
          Nine hundred little drawers go up into the gloom. The lower ones have been let to shrimps, who have filed
          themselves under Prawns in hope of promotion.
        scenery:
          little drawers, drawer, lower ones, catalog, cards: You try one. "FLOOD, see Window."
          gloom: Cross-referenced with Murk.
          shrimps, shrimp, prawns: They stand as tall as they can.
      stacks-periodicals:
        name: Periodicals
        description: >-
          Leather armchairs drift about, bumping gently and begging pardon. One has an old gentleman in it, who has had
          the crossword since before the flood.
        scenery:
          leather armchairs, armchairs, armchair, chair, chairs: They circulate, as the rules require.
          old gentleman, man: He has lifted his feet, and put away his ear trumpet.
          crossword: Six across is "Excess of water (5)". He has put GRAVY.
          flood: It was in all the papers, and still is.
      stacks-romance:
        name: Romance
        description: >-
          This was the dampest section even before. The novels have warped toward one another, and two snails are
          crossing a shelf with every sign of a misunderstanding ahead.
        scenery:
          dampest section, section: About a third of the water here is salt.
          novels, novel, books, book: Each has a duke on the front, whose shirt has at last got an excuse.
          snails, snail, misunderstanding, sign: He is proud. She has a house of her own. They should meet by Thursday.
          shelf: It heaves.
      stacks-juniors:
        name: The Children's Corner
        description: >-
          Tadpoles sit in rows on a sunken rug, waiting for story time. The pop-up books have all gone off at once, and
          make a sort of reef.
        scenery:
          tadpoles, tadpole, rows: They have been told to cross their legs, and are working on it.
          sunken rug, rug: It has a picture of a pond on it, which now seems unnecessary.
          pop-up books, books, book, sort, reef: A paper giraffe marks the channel.
      stacks-maps:
        name: The Map Room
        description: >-
          The blue has run, and the atlases now show a world that is mostly sea. A globe bobs in the corner with its
          heaviest country underneath.
        scenery:
          blue, sea, world: Several long wars have been settled by it.
          atlases, atlas, maps: One says YOU ARE HERE, and underneath, in pencil, "sorry".
          corner: One of the four, according to the older atlases.
          globe, heaviest country, country: You turn it over. It rolls back, with a glug of national pride.
      stacks-bindery:
        name: The Bindery
        description: >-
          Books with broken spines lie in a row of small beds. A glue pot simmers, and one slim volume of verse is in
          traction and enjoying it.
        scenery:
          books, book, spines, spine: They were left face down on the arm of a chair. They don't like to talk about it.
          row, small beds, beds, bed: The chart on the nearest says "Appendix out."
          glue pot, glue, pot: It smells of a horse that had hoped to go into publishing.
          slim volume, volume, verse, traction: It has got eleven sonnets out of the food.
      stacks-crime:
        name: Crime
        description: >-
          A chalk outline on the shelf shows where a book used to be. The other books have been asked not to leave. Some
          herrings are hanging about, looking as red as they can.
        scenery:
          chalk outline, outline, chalk, shelf: Octavo, about three hundred pages, no known enemies.
          books, book: One of them has a jacket that does not fit, and was not in its place on Tuesday.
          herrings, herring: You follow them for a while. It comes to nothing.
      stacks-large-print:
        name: Large Print
        description: >-
          THE CEILING IS HIGH HERE, to make room for the capitals. A single sentence runs along one wall, and a comma has
          come off and is being used as a canoe.
        scenery:
          ceiling, room, capitals: A pair of swallows has nested in a Q.
          single sentence, sentence, wall: '"IT WAS A." The story continues in the next building.'
          comma, canoe: Whoever paddles it has to stop every so often, briefly.
      stacks-self-help:
        name: Self-Help
        description: >-
          The bookcases have been left to put themselves up, and are lying in the water, visualizing it. A poster shows a
          sunrise.
        scenery:
          bookcases, bookcase, shelves, books, book: '*You Are Not Drowning, You Are Hydrating* has been borrowed twice.'
          water: It is up to halfway, or down to halfway. There is a chapter on this.
          poster, sunrise: It has been hung upside down, and is a sunset with a lot to prove.
      stacks-local-history:
        name: Local History
        description: >-
          A glass case holds a model of the library, correct in every detail. It has sunk through the bottom of the case.
          A visitors' book lies open on a lectern.
        scenery:
          glass case, case, glass: Presented by the architect, shortly before he moved abroad.
          model, library, detail: If you put your eye to the hole, you can see a tiny postal carrier, bending over.
          visitors' book, visitors book, book: The last forty entries are the same wet print, and "Nice and quiet. An Otter."
          lectern: The brass eagle has given up, and become a cormorant.

    foes:
      stacks-worm:
        name: bookworm
        aliases: [worm]
        here: A bookworm as long as a sofa is glaring at you over its spectacles.
        description: It has been through all the great authors, and come out at the back with opinions.
        talk: '"I preferred the early work," it says. "More rag in the paper."'
        weapon: its back end
        style: feinter
        weak: [paper-cut]
        says:
          wind-up: It coils up, with a good deal of foreshadowing.
          strike: It makes a cutting remark, with its teeth.
          guard: It withdraws behind a hard cover.
          smash: Here comes the twist, and all nine feet of it will land on you.
          falter: It has lost its place.
        beaten: The bookworm says that it found you unconvincing as a character, and goes off to eat something light.
        deed: Spoiled a bookworm's dinner.
        bane:
          name: torn-out last page
          aliases: [last page, page, whodunit]
          picture: scroll
          description: It ends, "and so it was the curate all along."
          clue: It is halfway through a long meal, and has its suspicions of the butler.
          say: '"The *curate?*" says the bookworm. It had four hundred pages to go. It pushes its plate away, and leaves.'
          also: [read stacks-worm-bane, wave stacks-worm-bane, feed stacks-worm, say curate, say the curate]
      stacks-crab:
        name: reference crab
        aliases: [crab, hermit crab, hermit, dictionary]
        here: A reference crab is clicking its claws, under the dictionary that it lives in.
        description: Neither crab nor dictionary is to be taken out, and many have tried.
        talk: '"Crabby," it says. "Adjective. See also *go away*."'
        weapon: a well-read claw
        style: turtle
        weak: [pierces]
        says:
          guard: It shuts itself up, somewhere in the M's.
          strike: It takes a short extract from your leg.
          wind-up: It heaves the dictionary open, very wide.
          smash: The whole language is about to slam shut on you.
          falter: It is at a loss for words.
        beaten: The crab looks up "defeat", disputes the second sense, and leaves sideways.
        deed: Got a reference crab to circulate.
        bane:
          name: empty slipcase
          aliases: [slipcase]
          picture: book
          description: Dry and roomy. It was made for all twenty volumes.
          clue: It has grown since it moved in, and this is only the Concise.
          say: The crab measures the slipcase twice, asks you to look away, and moves house. It goes off to show its sister.
          also: [drop stacks-crab-bane, open stacks-crab-bane, put stacks-crab in stacks-crab-bane, put stacks-crab-bane on stacks-crab]
      stacks-binder:
        name: bookbinding octopus
        aliases: [octopus, binder, bookbinder]
        here: A bookbinding octopus is threading a needle, and sizing up your spine.
        description: She thinks that you would last much longer in half calf. She makes her own ink, when startled.
        talk: '"Who did your stitching?" she says. "No, don''t tell me. Hold still."'
        weapon: a bone folder
        style: mender
        says:
          strike: She goes to trim your edges.
          mend: She reaches for the paste, and starts tipping herself back in.
          wind-up: Six arms spin the screw of the big press.
          smash: She is going to press you flat, and leave you overnight.
          falter: She has glued two of her arms together.
        beaten: The octopus lists you as "poor, shaken, some foxing", and pours herself away down a drain.
        deed: Made a bookbinder come unglued.
        bane:
          name: reel of sticky tape
          aliases: [sticky tape, tape, reel]
          picture: ring
          description: The kind that goes brown. It mends anything, for about a year.
          clue: She has seen what amateurs do to a torn page, and still wakes up screaming.
          say: You pull out a few inches, with that noise. The octopus goes white, then plaid, and has to be helped home by herself.
          also: [pull stacks-binder-bane, wave stacks-binder-bane, put stacks-binder-bane on stacks-binder, tie stacks-binder-bane to stacks-binder, tie stacks-binder with stacks-binder-bane, fix stacks-binder with stacks-binder-bane]
      stacks-novel:
        name: dog-eared novel
        aliases: [novel, dog, dog eared novel, paperback]
        here: A dog-eared novel is growling, with its ears back and its blurb bared.
        description: It has had sixty owners, three weeks each, and has trust issues from about chapter four.
        talk: It barks. The dialogue was never its strong point.
        weapon: a stiff corner
        style: scrapper
        says:
          strike: It goes for your ankle. It knows a postal uniform when it sees one.
          falter: It stops to chase its own epilogue.
        beaten: The novel rolls over, and falls open at the good bit. You scratch it there, and it trots off.
        deed: Got to the end of a dog-eared novel.
        bane:
          name: leather bookmark
          aliases: [bookmark, tassel]
          picture: rope
          description: Well chewed, and nicely balanced. It always comes back wet.
          clue: Whenever you lift an arm, it looks hopefully into the distance.
          say: You throw the bookmark as far as you can. The novel tears after it, ears streaming, toward a happy ending.
          also: [throw stacks-novel-bane, wave stacks-novel-bane, put stacks-novel-bane in stacks-novel]
      stacks-browser:
        name: browsing manatee
        aliases: [manatee, browser, sea cow]
        here: A browsing manatee in a cardigan is standing exactly where you want to be.
        description: He came in out of the rain in the year of the flood. He has never borrowed anything, and weighs half a ton.
        talk: '"Just looking, thank you," he says, with menace.'
        weapon: a wet flipper
        style: brute
        resists: [please-wait]
        says:
          wind-up: He takes a step back, to see the top shelf.
          smash: He is going to sit down, all of him, and you are where the chair would be.
          falter: He has tipped his head sideways to read a spine, and is slowly capsizing.
          strike: He reaches across you, and partly through.
        beaten: The manatee says that he may come back for it another time, and drifts away.
        deed: Moved a manatee along.
        bane:
          name: HAPPY TO HELP badge
          article: a
          aliases: [badge, help badge]
          picture: coin
          description: It makes the wearer look about to come over.
          clue: He has lasted this long by never catching the eye of the staff.
          say: '"Can I help you at all?" you say. "No, no, I was just," says the manatee, and leaves a wake.'
          also: [wear stacks-browser-bane, wave stacks-browser-bane, point at stacks-browser-bane, say can i help you]

    # She hears blows coming. Each third of the fight she follows another of the hero's sounds, and only its like will cover it.
    boss:
      id: stacks-boss
      deed: Got a signature out of the Head Librarian, quietly.
      errand: >-
        Today's is for Miss Olm, Head Librarian of a library that sank. It is in crayon, though the crayon has been gone
        over lately in a shaky fountain pen.
      ending: |-
        Miss Olm signs, and has you read it to her, in a whisper.

        "Dear Miss, I have still got *The Big Book of Newts*. I came to bring it back but the library had gone down." The fountain pen goes on: "I am now ninety-six, and Professor of Newts. It was all your doing. Please say what I owe."

        She works it out. It comes to rather more than the building. Then she feels for her stamp, inks it, and brings it down so that the whole dome rings.

        "Renewed," she says, out loud.
      room:
        name: The Silent Reading Room
        description: >-
          Under the great dome, the water lies as flat as a page. It is so quiet that you can hear your own hair. The
          desks are all empty, which is how she likes them.
        scenery:
          great dome, dome: It would have a splendid echo, but the echo has been spoken to.
          water, page: A drip hangs over it, not daring.
          desks, desk: Somebody has carved "shh" in one, very softly.
          gills, frills: Pink, feathery, and able to hear a page being thought about.
          hair: It creaks a bit.
          shoes, buckles, mailbag, heart: You had never noticed what a racket you are.
          dead letter, letter: It has to be signed for, and she will have to be beaten to it.
      variants:
        - { first: squeak, second: jingle, third: thump, fourth: rustle, heard_first: &stacks-squeak "your wet shoes, squeaking", heard_second: &stacks-jingle "the buckles on your mailbag, jingling", heard_third: &stacks-thump "your heart, thumping" }
        - { first: rustle, second: squeak, third: jingle, fourth: thump, heard_first: &stacks-rustle "the letter in your bag, rustling", heard_second: *stacks-squeak, heard_third: *stacks-jingle }
        - { first: jingle, second: rustle, third: thump, fourth: squeak, heard_first: *stacks-jingle, heard_second: *stacks-rustle, heard_third: *stacks-thump }
        - { first: squeak, second: thump, third: rustle, fourth: jingle, heard_first: *stacks-squeak, heard_second: *stacks-thump, heard_third: *stacks-rustle }
        - { first: jingle, second: thump, third: squeak, fourth: rustle, heard_first: *stacks-jingle, heard_second: *stacks-thump, heard_third: *stacks-squeak }
      tricks: [push book trolley, shake fines box, shake newspapers, use date stamper]
      solution: []
      world:
        flags: [stacks-squeak, stacks-jingle, stacks-rustle, stacks-thump]
        # How many of her three sounds have been covered, in order. Each costs her a move, once.
        counters: { stacks-covered: 3 }
        things:
          stacks-trolley:
            name: book trolley
            aliases: [trolley, cart, wheel, wheels]
            in: $gate
            fixed: true
            picture: chest
            here:
              if: { flag: stacks-squeak }
              text: A book trolley is squeaking around and around the room.
              else: A book trolley with a bad wheel waits to be pushed.
            description: One push, and that wheel would squeak like a whole regiment in wet shoes.
          stacks-fines:
            name: fines box
            aliases: [box, fines, pennies, chain]
            in: $gate
            fixed: true
            picture: coin
            here:
              if: { flag: stacks-jingle }
              text: The fines box is swinging on its chain, and jingling.
              else: The fines box hangs on a chain, where anyone might shake it.
            description: Ninety years of pennies. Shake it, and nobody could pick out any other jingle.
          stacks-papers:
            name: rack of newspapers
            aliases: [newspapers, newspaper, papers, rack]
            in: $gate
            fixed: true
            picture: scroll
            here:
              if: { flag: stacks-rustle }
              text: A rack of newspapers is rustling like a wood in a gale.
              else: A rack of newspapers has been kept perfectly crisp.
            description: The only dry paper in the building. Give them a shake, and they would rustle for minutes.
            text: '"NEW LIBRARY ''QUITE SAFE,'' SAYS MAN."'
          stacks-stamper:
            name: date stamper
            aliases: [stamper, stamp, date stamp, clockwork]
            in: $gate
            fixed: true
            picture: hammer
            here:
              if: { flag: stacks-thump }
              text: A clockwork date stamper is thumping its way into next year.
              else: A clockwork date stamper has been left wound up.
            description: For busy Saturdays. Start it, and it thumps about seventy times a minute.
        characters:
          stacks-boss:
            name: Miss Olm
            article: none
            aliases: [olm, spectacles, librarian, head librarian, salamander]
            in: $gate
            boss: true
            rank: boss
            weapon: her disapproval
            here: Miss Olm, the Head Librarian, is twelve feet of pale salamander. She has no eyes, and her gills are pointing straight at you.
            description: >-
              She wears the spectacles for the sake of the chain. She does everything by ear, and hears a blow coming
              before you have quite decided on it. Whichever sound of yours she is following, you would have to hide it in
              a louder one of the same kind.
            talk: >-
              "Sign? With a *pen?* Have you any idea how they scratch?" She barely breathes it. "I have kept this room
              silent for ninety years, so that nothing can creep up on me. And kindly do not touch the equipment."
            resists: [blows, spells]
            tactics:
              - { move: strike, say: She tuts. }
              - { move: wind-up, say: &stacks-breath "She draws a long, long breath." }
              - { move: smash, say: &stacks-shush "Here comes the SHUSH. It has been known to strip varnish." }
              - { move: strike, say: She tuts again. }
            phases:
              - if: { flag: stacks-$third, counter: stacks-covered, at-least: 3 }
                below: 33
                hint: &stacks-hint Something in the room makes the same sound as the one that she is following.
                say: The $third swallows up the last of you. "This," says Miss Olm, to a pillar, "is a *library*."
                resists: []
                tactics:
                  - { move: falter, say: She is giving the pillar a final warning. }
                  - { move: strike, say: She throws the book at you. It is a guess. }
                  - { move: wind-up, say: She breathes in until the water level drops. }
                  - { move: smash, say: "She is going to shush the entire room, with you in it." }
              - if: { any: [{ flag: stacks-$first }, { flag: stacks-$fourth }], counter: stacks-covered, at-least: 2 }
                below: 33
                say: '"That is not a $third," says Miss Olm. She can still hear **$heard_third**.'
                tactics: &stacks-third
                  - { move: strike, say: "She aims straight at $heard_third." }
                  - { move: wind-up, say: "She draws a long breath, and listens to $heard_third." }
                  - { move: smash, say: *stacks-shush }
                  - { move: strike, say: "Only another $third would put her off her aim." }
              - if: { counter: stacks-covered, at-least: 2 }
                below: 33
                say: Her gills flush, and swivel. She has sorted the $second from you, and shelved it. Now she has **$heard_third**.
                tactics: *stacks-third
              - if: { flag: stacks-$second, counter: stacks-covered, at-least: 2 }
                below: 66
                hint: *stacks-hint
                say: One $second is very like another. She has lost you again, and says a word from the locked cabinet.
                resists: []
                tactics: &stacks-lost
                  - { move: falter, say: She is telling off the furniture. }
                  - { move: wind-up, say: *stacks-breath }
                  - { move: smash, say: "She is going to shush in all directions, hard enough to break windows." }
                  - { move: strike, say: She sweeps her tail about on the off chance. }
              - if: { any: [{ flag: stacks-$third }, { flag: stacks-$fourth }], counter: stacks-covered, at-least: 1 }
                below: 66
                say: '"That is not a $second," says Miss Olm. She can still hear **$heard_second**.'
                tactics: &stacks-second
                  - { move: strike, say: "She aims straight at $heard_second." }
                  - { move: wind-up, say: "She draws a long breath, and listens to $heard_second." }
                  - { move: smash, say: *stacks-shush }
                  - { move: strike, say: "Only another $second would put her off her aim." }
              - if: { counter: stacks-covered, at-least: 1 }
                below: 66
                say: She stands still, and listens past the $first. "*There* you are." She has picked out **$heard_second**.
                tactics: *stacks-second
              - if: { flag: stacks-$first }
                hint: *stacks-hint
                say: Your own small $first is lost in the big one. Her gills turn this way and that. She will not hear a blow coming now.
                resists: []
                tactics: *stacks-lost
              - if: { any: [{ flag: stacks-$second }, { flag: stacks-$third }, { flag: stacks-$fourth }] }
                say: '"That is not a $first," says Miss Olm. She can still hear **$heard_first**.'
                tactics: &stacks-first
                  - { move: strike, say: "She aims straight at $heard_first." }
                  - { move: wind-up, say: "She draws a long breath, and listens to $heard_first." }
                  - { move: smash, say: *stacks-shush }
                  - { move: strike, say: "Only another $first would put her off her aim." }
              - if: { at: $gate }
                say: '"I know just where you are," whispers Miss Olm. She can hear **$heard_first**.'
                tactics: *stacks-first
        verbs:
          stacks-sound: { words: [rustle, jingle, squeak, jangle], reply: It makes no noise worth the name., help: Get a noise out of something. }
        rules:
          - after: { arrive: $gate }
            do: { clear: &stacks-noises [stacks-squeak, stacks-jingle, stacks-rustle, stacks-thump], reset: stacks-covered }
          - when: [push stacks-trolley, squeak stacks-trolley, pull stacks-trolley, move stacks-trolley, use stacks-trolley, kick stacks-trolley, shake stacks-trolley, turn stacks-trolley, switch on stacks-trolley, enter stacks-trolley, attack stacks-trolley]
            say: You give the trolley a shove. It sets off around the room, squeaking, and you can hear nothing else.
            do:
              - clear: *stacks-noises
              - set: stacks-squeak
              - &stacks-newly-right
                if:
                  any:
                    - { flag: stacks-$first, counter: stacks-covered, equals: 0 }
                    - { flag: stacks-$second, counter: stacks-covered, equals: 1 }
                    - { flag: stacks-$third, counter: stacks-covered, equals: 2 }
                then: [{ add: stacks-covered }, { stun: stacks-boss }]
          - when: [shake stacks-fines, jingle stacks-fines, ring stacks-fines, push stacks-fines, pull stacks-fines, move stacks-fines, use stacks-fines, kick stacks-fines, knock on stacks-fines, attack stacks-fines]
            say: You set the box swinging. Ninety years of pennies jingle over every other sound.
            do: [{ clear: *stacks-noises }, { set: stacks-jingle }, *stacks-newly-right]
          - when: [shake stacks-papers, rustle stacks-papers, push stacks-papers, pull stacks-papers, move stacks-papers, use stacks-papers, kick stacks-papers, turn stacks-papers, open stacks-papers, fold stacks-papers, wave stacks-papers, break stacks-papers, attack stacks-papers]
            say: You shake out the newspapers, like forty fathers at breakfast. The rustle fills the dome.
            do: [{ clear: *stacks-noises }, { set: stacks-rustle }, *stacks-newly-right]
          - when: [switch on stacks-stamper, use stacks-stamper, push stacks-stamper, pull stacks-stamper, turn stacks-stamper, shake stacks-stamper, kick stacks-stamper, knock on stacks-stamper, attack stacks-stamper]
            say: The stamper starts up, and drowns out the rest. Thump, Monday. Thump, Tuesday.
            do: [{ clear: *stacks-noises }, { set: stacks-thump }, *stacks-newly-right]
          - when: [shout, sing, cough, laugh, bow, jump, dance, shout at stacks-boss, sing to stacks-boss]
            if: { at: $gate }
            say: '"Thank you," says Miss Olm, who now knows your height as well. The noise had better come from something that is not you.'
          - when: [hide, listen]
            if: { at: $gate }
            say: You keep as quiet as you can, and turn out to be a small orchestra. You cannot stop a sound, but you might cover it.
          - when: [give $gate.dead-letter to stacks-boss, show $gate.dead-letter to stacks-boss]
            say: '"Put that away," she whispers. "It crackles." She will not sign while she can still shush.'
