# A family crypt that takes in paying guests, and would rather that you did not put it like that.
themes:
  crypt:
    name: Mon Repos
    picture: crypt-banner
    arrival: >-
      It smells of lilies and boiled cabbage. This is Mon Repos, the Lychgate family crypt, which takes a few paying
      guests of the better sort. All along the passage, lids lift an inch, see that it is nobody, and close.

    entry:
      name: The Tradesmen's Entrance
      description: >-
        A notice in the fanlight says NO VACANCIES, NO HAWKERS, NO BREATHING AFTER TEN. An aspidistra stands beside
        the register.
      scenery:
        fanlight notice, vacancies, hawkers: Underneath, smaller, "Guests are asked to settle."
        fanlight: It looks out on six feet of clay, and is charged as a view.
        aspidistra, plant: It is the only thing here that is alive, and has the tact not to show it.
        register: There is a column for Arrived and a column for Departed. Everybody has put them in the other order.

    stairs:
      name: The Back Stairs
      description: >-
        The carpet goes down as far as can be seen from the landing, and there it stops. A family tree has been painted
        on the wall, to show how steeply everyone is descended.
      scenery:
        carpet: Eleven stair rods, and after that you are among people who would not appreciate it.
        landing, stairs, steps, stair rods: Guests meeting here give way in order of decease.
        family tree, tree, wall: It is a yew. Several branches have been sawn off for marrying dentists.

    rooms:
      crypt-dining:
        name: The Dining Vault
        description: >-
          Each little table has its own napkin ring and its own bottle of sauce, with the level marked in pencil. The menu
          is carved in marble, since it is not going to change.
        scenery:
          little table, table, tables: The one nearest the draft is for anybody who died after 1850.
          napkin ring, napkin: The napkins are changed every leap year, with each other.
          bottle of sauce, sauce, level, pencil: Nobody here has a stomach. It is the principle.
          menu, marble: '"Brown Soup. Cold Shoulder. Remains."'
      crypt-lounge:
        name: The Residents' Lounge
        description: >-
          Six tombs have been drawn up to a fire with one coal in it. The effigies lie with their hands together and their
          eyes shut, waiting for somebody else to put on another.
        scenery:
          tombs, tomb: Each has an antimacassar. The one with the footstool is a baronet.
          fire, coal, grate: It was lit for a coronation, and blown out again after the anthem.
          effigies, effigy, hands, eyes: Two of them have not been on speaking terms since 1611. It took the rest a century to notice.
      crypt-bathroom:
        name: The Shared Bathroom
        description: >-
          A sarcophagus on claw feet has a line painted around the inside, two inches up. Behind a screen, someone has
          been nearly finished since the old king's time. There is a queue.
        scenery:
          sarcophagus, bath, claw feet, feet: Roman, with later taps.
          line, inside: Water above this line is extra. Warm water is a matter for the next world.
          screen, someone, old king, king: '"Two hundred and four," says a voice, and a small scrubbing begins. "Two hundred and five."'
          queue: Five dressing gowns, and in each a little heap of patience.
      crypt-urns:
        name: The Single Rooms
        description: >-
          The cremated gentlemen live here, one to a niche, in reduced circumstances. Each leaves a pair of shoes outside
          his jar at night, so that people will not guess.
        scenery:
          cremated gentlemen, gentlemen, gentleman, ashes, circumstances: They are never at home to callers, and find a smaller place so much easier to manage.
          niche, niches: Described in the brochure as "compact, with use of ledge".
          pair of shoes, shoes: The soles are like new.
          jars, jar: One of them times eggs, on the quiet, to help with the rent.
      crypt-linen:
        name: The Shroud Cupboard
        description: >-
          The winding sheets are stacked by rank, with lavender between. A laundry list is tacked to the shelf, and a moth
          is going through it like a wine list.
        scenery:
          winding sheets, sheets, shrouds, shroud, rank: They have been turned sides to middle so often that some guests haunt with their eyeholes at the back.
          lavender: It passed away peacefully, among friends.
          laundry list, list, wine list, shelf: '"Sheets worn outdoors, or on battlements, will be charged as two."'
          moth: He is thinking of the '48, with the monogram.
      crypt-ossuary:
        name: The Box Room
        description: >-
          Bones that are not wanted every day are kept here, in labeled hatboxes. A poor relation has been put on top of
          the wardrobe, and has gone to sleep so as not to be in the way.
        scenery:
          bones, bone: Mostly best legs, for putting forward.
          labeled hatboxes, hatboxes, hatbox, labels: '"Uncle Gervase (summer)." "Uncle Gervase (evening)." "Not Uncle Gervase?"'
          poor relation, relation, cousin: She only came for the funeral, and did not like to be a trouble about the cab.
          wardrobe: Every good family keeps a skeleton in one. This one has a waiting list.
      crypt-music:
        name: The Music Vault
        description: >-
          A harmonium wheezes to itself under a wreath. The program for Thursday's concert is up, and a late composer, stone
          deaf, is rubbing out his symphonies.
        scenery:
          harmonium: It is the only organ left in the house, and is made a great fuss of.
          wreath: '"From all who heard you play." It came some weeks before the death.'
          program, concert: '"8:00, A Minute''s Silence. 8:01, The Same, by request."'
          late composer, composer, symphonies: There is a word for what he is doing, and guests are fined for saying it.
      crypt-cards:
        name: The Whist Vault
        description: >-
          Four dowagers sit in silence around a slab, joined by cobwebs. It is somebody's lead. The scorepad is in Roman numerals,
          and was not being quaint.
        scenery:
          dowagers, dowager, somebody, lead: Each knows whose lead it is, and would sooner crumble than say.
          whist slab, cards, whist: Spades are never trumps here. They bring back memories.
          cobwebs, cobweb: The spider has seen all four hands, and can hardly bear it.
          scorepad, numerals: The one by the wall owes the one with the fan most of Gaul.
      crypt-conservatory:
        name: The Sun Parlor
        description: >-
          Wicker coffins face a grating, through which a sunbeam is said to have come. The invalids doze in them under
          rugs, feeling slightly better.
        scenery:
          wicker coffins, coffins, coffin: They creak, which saves the occupants the trouble.
          grating, sunbeam: It was in June 1902. There were complaints about the upholstery.
          invalids, invalid: They all told people that they were ill. It is a great satisfaction to them.
          rugs, rug: Tucked in by a mason.
      crypt-writing:
        name: The Writing Room
        description: >-
          Guests come here to revise their epitaphs. There is a bureau, with a chisel on a string, and a wastebasket full
          of crumpled granite.
        scenery:
          guests, epitaphs, epitaph: '"BELOVED" has been altered to "WELL CONNECTED".'
          bureau, desk: A tipping table is provided for writing home. Knock once for yes, and twice for "we are not at home".
          chisel, string: Like all public chisels, it has run out.
          wastebasket, crumpled granite, granite: You smooth one out. "HERE LIES." The author seems to have felt that it was too frank.

    foes:
      crypt-colonel:
        name: very late colonel
        aliases: [colonel, late colonel, monocle]
        weapon: a spare shinbone
        here: A very late colonel is bristling at you. He is all bone.
        description: He has had the same room for two hundred years, and thinks that you are after it. His monocle keeps falling in.
        talk: '"Pulse, eh?" he says. "Had one myself. Grew out of it."'
        style: berserker
        weak: [final-demand]
        says:
          guard: He forms a square, which takes some rearranging.
          strike: He shows you where the cavalry was, on your shin.
          wind-up: He has no blood to boil, and is managing without.
          smash: He is going to charge, in no particular order of bones.
          falter: His jaw has gone on ahead, and he has to wait for it.
        beaten: The colonel falls out. He numbers off from the left, comes to one short, and goes to write to the papers.
        deed: Gave a colonel his marching orders.
        bane:
          name: toy bugle
          aliases: [bugle]
          picture: bell
          description: It plays only Lights Out.
          clue: He has never disobeyed a call, and is only up because nobody has sounded bedtime.
          also: [blow crypt-colonel-bane, play crypt-colonel-bane, wave crypt-colonel-bane, show crypt-colonel-bane]
          say: You manage most of Lights Out. The colonel salutes, folds himself in three, and is carried off by his own feet.
      crypt-mummy:
        name: somebody's mummy
        article: none
        aliases: [mummy, somebodys mummy, bandages]
        weapon: a rope of pearls
        here: Somebody's mummy wants to know who your people are.
        description: Hers is a really old family. She thinks of the Lychgates as having arrived last week, by bus.
        talk: '"We had a little place on the Nile," she says. "Quite simple. It came to a point."'
        style: mender
        weak: [paper-cut]
        says:
          strike: She offers you two fingers, at speed.
          mend: She turns aside to tuck in an end.
          wind-up: She winds herself up, from the ankles.
          smash: Here comes a curse that has been in the family for four thousand years.
          falter: She has caught on a nail, and is getting thinner.
        beaten: The mummy says that she has come all undone, and must go and be wrapped up in herself.
        deed: Put somebody's mummy in her place.
        bane:
          name: museum label
          aliases: [label]
          picture: scroll
          description: '"Case 12. Person of no importance. Late period. Possibly a copy."'
          clue: She spent some years behind glass, and dreads anybody learning how she was described.
          also: [read crypt-mummy-bane, put crypt-mummy-bane on crypt-mummy, tie crypt-mummy-bane to crypt-mummy, wave crypt-mummy-bane, show crypt-mummy-bane]
          say: '"*Late* period?" she says. She looks to see who else has read it, and leaves in profile.'
      crypt-cherub:
        name: marble cherub
        aliases: [cherub, angel, baby]
        weapon: a dimpled foot
        here: A marble cherub has got down off a monument, and is spoiling for it.
        description: He has had to look sorry about an archdeacon since 1790. He is three years old, and weighs as much as a piano.
        talk: '"*My* archdeacon had a bigger funeral than *your* archdeacon," he says.'
        style: turtle
        weak: [pierces]
        says:
          guard: He hides his face in his hands, beautifully.
          strike: He kicks you with a dimpled foot.
          wind-up: The little wings whir, and against all reason he goes up.
          smash: The little wings have stopped. He is directly overhead.
          falter: A pigeon that he once knew has crossed his mind.
        beaten: The cherub bursts into real tears, is astonished at how it is done, and runs to show the archdeacon.
        deed: Got a cherub to run along.
        bane:
          name: scrubbing brush
          aliases: [brush]
          picture: club
          description: Stiff, wet and carbolic. It smells of Saturday night.
          clue: There is moss behind his ears, and he means to keep it.
          also: [clean crypt-cherub, clean crypt-cherub with crypt-cherub-bane, rub crypt-cherub with crypt-cherub-bane, threaten crypt-cherub with crypt-cherub-bane, wave crypt-cherub-bane, show crypt-cherub-bane]
          say: '"I had one *last* century!" howls the cherub, and is off down the passage like a dropped cannonball.'
      crypt-butler:
        name: headless butler
        aliases: [butler, salver, head]
        weapon: his salver
        here: A headless butler is holding his salver high, so that he can look down on you from it.
        description: He lost it in the service of the family, who stopped it out of his wages.
        talk: '"I shall ascertain whether anyone is at rest," says the head. The body does not go anywhere.'
        style: feinter
        resists: [please-wait]
        says:
          wind-up: He coughs, and the cough takes a moment to get across.
          strike: He takes your coat, with you in it.
          guard: He puts the cover over his head, and is not at home.
          smash: He is about to serve the head, overarm.
          falter: He has set himself down somewhere, and is feeling along the ledges.
        beaten: The butler gives a month's notice, tucks himself under his arm, and withdraws.
        deed: Got ahead of a butler.
        bane:
          name: paper doily
          aliases: [doily]
          picture: ring
          description: Imitation lace, ten for a penny. It has never been seen in a good house.
          clue: He has borne the ax and the grave, but could not bear anything common on his salver.
          also: [put crypt-butler-bane on crypt-butler, wave crypt-butler-bane, threaten crypt-butler with crypt-butler-bane, show crypt-butler-bane]
          say: You slip the doily under his chin. "I have been with *dukes*," whispers the butler, and carries himself out.
      crypt-bat:
        name: disapproving old bat
        aliases: [bat, old bat]
        weapon: her lorgnette
        here: A disapproving old bat is looking you down and up.
        description: She has the second floor ceiling. She sleeps upside down so as to be able to turn up her nose at the floor.
        talk: Her remarks are pitched too high for you to hear, but a long way off a dog is deeply hurt.
        style: ambusher
        says:
          smash: She is about to drop on you from a great social height.
          falter: She has heard an echo of herself, and stopped to agree with it.
          strike: She raps you with the lorgnette.
          wind-up: She gathers her shawl, and goes up in her own estimation.
        beaten: The old bat says that she was just leaving in any case, and flits, owing three weeks.
        deed: Saw off an old bat.
        bane:
          name: scrap of gossip
          aliases: [gossip, scrap]
          picture: scroll
          description: It concerns the belfry and a curate, and is too good to keep.
          clue: Nothing has shocked her for weeks, and she has had no excuse to pay calls.
          also: [read crypt-bat-bane, tell crypt-bat about crypt-bat-bane, ask crypt-bat about crypt-bat-bane, say gossip, show crypt-bat-bane]
          say: '"*No*," says the old bat. "In the *belfry?*" She has forty calls to pay, and is gone before the echo.'

    # She stands on an ancestor in each third of the fight. His portrait gives away his real trade, which has only to be said.
    boss:
      id: crypt-boss
      deed: Took Lady Lychgate down three pegs.
      errand: >-
        Today's is for "Our Aggie, Mon Repos". It has been sent back eleven times, marked NO SUCH PERSON, in the
        handwriting of the proprietress, Lady Agatha Lychgate.
      ending: |-
        Lady Lychgate looks both ways, and signs. It is quite a short signature, without the hyphens.

        "Dear Aggie, We are all up here in the churchyard, along the wall where it gets the sun. Nobody is anybody. There are daisies, and Dad does the voices off the headstones. We have kept you a bit next to Mum. No need to dress. Your loving sister, Flo."

        "One could not possibly," says Lady Lychgate. "One has the guests." She reads it again, and takes off her tiara, and rubs the place.

        "Which wall?" she says.
      room:
        name: The Private Sitting Vault
        description: >-
          Everything here is too good to use. A coat of arms hangs over the mantelpiece, and the sofa has a rope across it.
        scenery:
          coat of arms, arms, motto: The motto is *Quis Es?*, or "And You Are?" The paint is not quite dry.
          mantelpiece, mantel: It is crowded with invitations to funerals, all of them the best.
          sofa, rope: It is being kept for the Last Trump, in case he should want to sit down.
          dead letter, letter: It is the only dead thing that she has ever turned away.
      variants:
        - { first: Admiral, first_trade: baker, first_clue: &crypt-baker "His wig is powdered, and so are his forearms. He wears thirteen medals, which the label calls a dozen, and each has a currant in it.", second: Bishop, second_trade: plumber, second_clue: &crypt-plumber "He is shown lying under a sink, sucking his teeth. His staff of office has a rubber cup on the end.", third: Judge, third_trade: butcher, third_clue: &crypt-butcher "He wears a striped apron, and rests one thumb on the scales. His chain of office, when you look closely, is sausages." }
        - { first: Judge, first_trade: barber, first_clue: &crypt-barber "He leans on a red and white pole, with a comb behind his ear. He is holding up a mirror, to show you the back of your head.", second: Admiral, second_trade: tailor, second_clue: &crypt-tailor "He sits cross-legged, with his mouth full of pins. His sash is marked off in inches, and his eyes follow your inside leg around the room.", third: Bishop, third_trade: cobbler, third_clue: &crypt-cobbler "He has somebody else's boot upside down on his knee. The label says that he saved many souls, but it is not spelled that way." }
        - { first: Bishop, first_trade: butcher, first_clue: *crypt-butcher, second: Judge, second_trade: cobbler, second_clue: *crypt-cobbler, third: Admiral, third_trade: plumber, third_clue: *crypt-plumber }
        - { first: Admiral, first_trade: plumber, first_clue: *crypt-plumber, second: Judge, second_trade: baker, second_clue: *crypt-baker, third: Bishop, third_trade: barber, third_clue: *crypt-barber }
        - { first: Judge, first_trade: tailor, first_clue: *crypt-tailor, second: Bishop, second_trade: barber, second_clue: *crypt-barber, third: Admiral, third_trade: baker, third_clue: *crypt-baker }
        - { first: Bishop, first_trade: cobbler, first_clue: *crypt-cobbler, second: Admiral, second_trade: butcher, second_clue: *crypt-butcher, third: Judge, third_trade: tailor, third_clue: *crypt-tailor }
      tricks: [say $first_trade, say $second_trade, say $third_trade]
      solution: []
      world:
        # The ancestors who have been found out.
        flags: [crypt-first-out, crypt-second-out, crypt-third-out]
        things:
          crypt-portraits:
            name: family portraits
            article: the
            aliases: [portraits, portrait, paintings, painting, pictures, picture, ancestors, ancestor, family]
            in: $gate
            fixed: true
            picture: mirror
            here: Three family portraits repay a close look. They are the **Admiral**, the **Bishop** and the **Judge**.
            description:
              - The titles were added later, but nobody thought to paint out the rest.
              - { if: { flag: crypt-first-out }, text: "The $first has turned his face to the wall.", else: "**The $first.** $first_clue" }
              - { if: { flag: crypt-second-out }, text: "The $second has turned his face to the wall.", else: "**The $second.** $second_clue" }
              - { if: { flag: crypt-third-out }, text: "The $third has turned his face to the wall.", else: "**The $third.** $third_clue" }
          crypt-first:
            name: $first
            article: the
            aliases: [$first portrait, "$first's portrait", portrait of the $first]
            in: $gate
            scenery: true
            description:
              if: { flag: crypt-first-out }
              text: He has turned his face to the wall. His prices are on the back.
              else: $first_clue You could **say** what trade he was really in.
          crypt-second:
            name: $second
            article: the
            aliases: [$second portrait, "$second's portrait", portrait of the $second]
            in: $gate
            scenery: true
            description:
              if: { flag: crypt-second-out }
              text: He has turned his face to the wall. His prices are on the back.
              else: $second_clue You could **say** what trade he was really in.
          crypt-third:
            name: $third
            article: the
            aliases: [$third portrait, "$third's portrait", portrait of the $third]
            in: $gate
            scenery: true
            description:
              if: { flag: crypt-third-out }
              text: He has turned his face to the wall. His prices are on the back.
              else: $third_clue You could **say** what trade he was really in.
          crypt-directory:
            name: trade directory
            aliases: [directory, trades, trade]
            in: $gate
            fixed: true
            picture: book
            here: A trade directory has been pushed not quite under the sofa.
            description: &crypt-directory >-
              It falls open at six pages: BAKER, BARBER, BUTCHER, COBBLER, PLUMBER and TAILOR. In the margin she has
              written, "If anyone were to **say** one of these out loud, I should die again."
            text: *crypt-directory
        characters:
          crypt-boss:
            name: Lady Lychgate
            article: none
            aliases: [lychgate, lady, agatha, lady agatha, aggie, ladyship, her ladyship, landlady, proprietress, ghost]
            in: $gate
            boss: true
            rank: boss
            weapon: her fan
            here: Lady Lychgate, the proprietress, is a ghost. She is looking at the place where you would be if you were anyone.
            description: >-
              She stands on her ancestry, which keeps her a yard off the floor, and most of any blow is simply beneath her.
              She begins with the $first, and has two more to fall back on. Examine the one that she is standing on, and
              **say what his trade really was**, and she would come down with a bump.
            talk: >-
              "There is no *Aggie* here. I am descended from an admiral, a bishop and a judge, and not one of them was ever
              in **trade**. I should like to hear anybody say otherwise. Kindly do not examine the portraits."
            resists: [blows, spells]
            tactics:
              - { move: strike, say: '"The $first would have had you flogged," she says, from well above your reach.' }
              - { move: wind-up, say: "She draws herself up. The $first, in his portrait, is trying to hide something." }
              - { move: smash, say: &crypt-cut "She is going to cut you dead." }
              - { move: strike, say: '"Nobody can say that the $first was in trade," she remarks, though nobody had.' }
            phases:
              - if: { flag: crypt-third-out }
                below: 33
                hint: &crypt-hint Examine the ancestor that she boasts of, and say what his trade really was. The trade directory lists six.
                say: The $third will not bear her weight, and **she has run out of ancestors**. She rolls up her sleeves. "Right," she says, in quite another accent.
                resists: []
                tactics:
                  - { move: falter, say: "She has dropped an aitch, and is looking for it." }
                  - { move: strike, say: She fetches you one around the ear. }
                  - { move: wind-up, say: She gives her tiara to the sofa to hold. }
                  - { move: smash, say: "She was the eldest of nine, and you are about to find out how." }
              - below: 33
                say: '"The $second was only by marriage. One thinks of oneself as coming from the **$third**." Up she goes again, where blows hardly reach.'
                tactics:
                  - { move: strike, say: '"I have the $third''s nose," she says, and looks down it.' }
                  - { move: wind-up, say: "She draws herself up, and tries to stand in front of the $third's portrait." }
                  - { move: smash, say: *crypt-cut }
                  - { move: strike, say: '"Say what you like, the $third never had a trade."' }
              - if: { flag: crypt-second-out }
                below: 66
                say: There is no standing on a $second_trade. **She is down on your level**, and can be hit like anybody.
                resists: []
                tactics: &crypt-down
                  - { move: falter, say: "She is feeling for her smelling salts, and for something to smell them with." }
                  - { move: strike, say: She lays about her with the fan. }
                  - { move: wind-up, say: She begins adding up your extras. }
                  - { move: smash, say: "Here comes the total, with use of cruet." }
              - below: 66
                say: '"We never counted the $first. I take after the **$second**." She steps up onto him, where blows hardly reach.'
                tactics:
                  - { move: strike, say: '"The $second never spoke to a postal person in his life," she says, overhead.' }
                  - { move: wind-up, say: "She draws herself up. The $second, in his portrait, will not meet your eye." }
                  - { move: smash, say: *crypt-cut }
                  - { move: strike, say: '"And I defy you to say what trade the $second was in."' }
              - if: { flag: crypt-first-out }
                say: The $first goes from under her, and she meets the floor for the first time in years. **She is down on your level**, and can be hit like anybody.
                resists: []
                tactics: *crypt-down
        verbs:
          crypt-accuse: { words: [accuse, expose, denounce, unmask], reply: You look as if you knew something., help: Bring up somebody's past. }
        rules:
          - when: &crypt-first-named
              - say $first_trade
              - say a $first_trade
              - say he was a $first_trade
              - say he is a $first_trade
              - say $first was a $first_trade
              - say the $first was a $first_trade
              - say $first is a $first_trade
              - say the $first is a $first_trade
              - say $first $first_trade
              - say your ancestor was a $first_trade
              - say you are descended from a $first_trade
              - accuse "$first of being a $first_trade"
            if: { at: $gate, not: { flag: crypt-first-out } }
            hint: *crypt-hint
            say: '"The $first was a **$first_trade**," you say. All over the crypt, lids creak open to listen. The portrait turns its face to the wall.'
            do: [{ set: crypt-first-out }, { anger: crypt-boss }, { stun: crypt-boss }]
          - when: *crypt-first-named
            if: { at: $gate }
            say: Everybody knows about the $first by now. It is the talk of the crypt.
          - when: &crypt-second-named
              - say $second_trade
              - say a $second_trade
              - say he was a $second_trade
              - say he is a $second_trade
              - say $second was a $second_trade
              - say the $second was a $second_trade
              - say $second is a $second_trade
              - say the $second is a $second_trade
              - say $second $second_trade
              - say your ancestor was a $second_trade
              - say you are descended from a $second_trade
              - accuse "$second of being a $second_trade"
            if: { at: $gate, not: { flag: crypt-second-out } }
            hint: *crypt-hint
            say: '"The $second was a **$second_trade**," you say. "And a good one," says the portrait, before it can stop itself.'
            do: [{ set: crypt-second-out }, { anger: crypt-boss }, { stun: crypt-boss }]
          - when: *crypt-second-named
            if: { at: $gate }
            say: Everybody knows about the $second by now. It is the talk of the crypt.
          - when: &crypt-third-named
              - say $third_trade
              - say a $third_trade
              - say he was a $third_trade
              - say he is a $third_trade
              - say $third was a $third_trade
              - say the $third was a $third_trade
              - say $third is a $third_trade
              - say the $third is a $third_trade
              - say $third $third_trade
              - say your ancestor was a $third_trade
              - say you are descended from a $third_trade
              - accuse "$third of being a $third_trade"
            if: { at: $gate, not: { flag: crypt-third-out } }
            hint: *crypt-hint
            say: '"The $third was a **$third_trade**," you say. The portrait sighs, touches its forelock, and asks whether there will be anything else.'
            do: [{ set: crypt-third-out }, { anger: crypt-boss }, { stun: crypt-boss }]
          - when: *crypt-third-named
            if: { at: $gate }
            say: Everybody knows about the $third by now. It is the talk of the crypt.
          - when: [say aggie, say our aggie]
            if: { at: $gate }
            say: Her head begins to turn, and she makes it into a stretch. It is her ancestors that she is standing on.
          - when: [say baker, say barber, say butcher, say cobbler, say plumber, say tailor]
            if: { at: $gate }
            say: '"There has never been one of *those* in the family," she says, with real relief, and rounds on you.'
            do: { anger: crypt-boss }
          - when: say anything
            if: { at: $gate }
            say: She contrives not to follow you. One word would do, if it were the trade that a portrait gives away.
          - when: [accuse, accuse anything]
            if: { at: $gate }
            say: Of what? Examine the portrait, and then **say** the trade.
          - when: [ask crypt-boss about crypt-portraits, ask crypt-boss about crypt-first, ask crypt-boss about crypt-second, ask crypt-boss about crypt-third, ask crypt-boss about crypt-directory]
            say: '"Gentlemen, all three. Anything that they may be holding was put in by the artist."'
          - when: ask crypt-boss about anything
            say: '"One does not answer questions." If you know what trade somebody was in, you will have to **say** it outright.'
          - when: [talk to crypt-first, talk to crypt-second, talk to crypt-third, talk to crypt-portraits]
            say: '"Who''s next, please?" says a painted voice, and is glared at. Somebody has only to **say** the trade.'
          - when: [attack crypt-first, attack crypt-second, attack crypt-third, attack crypt-portraits, break crypt-first, break crypt-second, break crypt-third, break crypt-portraits, turn crypt-first, turn crypt-second, turn crypt-third, turn crypt-portraits]
            say: Damage only makes a family look older. It would hurt far more to **say** what trade they were in.
          - when: [give $gate.dead-letter to crypt-boss, show $gate.dead-letter to crypt-boss]
            say: '"No such person," she says, without looking. She will have to be brought down a good way before she is Aggie.'
