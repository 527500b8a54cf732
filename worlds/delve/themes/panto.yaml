# A theater that fell through its own trapdoor, in the middle of a pantomime that is still going on.
themes:
  panto:
    name: the Fallen Hippodrome
    picture: panto-banner
    arrival: >-
      Somewhere a tired band strikes up. Sixty Christmases ago the Hippodrome fell through its own trapdoor, halfway
      through the pantomime, and got such a laugh that they kept it in.

    entry:
      name: The Foyer
      description: >-
        A chandelier sits on the red carpet, where it landed. The box office has its blind down, and a poster promises
        POSITIVELY THE LAST WEEK.
      scenery:
        chandelier: It arrived a moment after the rest of the building, and stole the scene.
        red carpet, carpet: It has worn through on the way in, and is like new on the way out.
        box office, office, blind: A card says that latecomers will be admitted at a suitable break. There are cobwebs on the latecomers' bench.
        poster, last week, week: It has been pasted over three thousand others, and sticks out a yard from the wall.

    stairs:
      name: The Grand Walkdown
      description: >-
        A silver staircase was built for the finale, and is still under its dust sheets. Chalk marks show where everyone
        is to stand and be happy ever after.
      scenery:
        silver staircase, staircase, stairs, steps: It cannot be gone down without holding out both arms. People have tried.
        finale: It is said to be lovely. There is a wedding in it, and the bride is now eighty-one.
        dust sheets, sheets, sheet, dust: They have been there so long that they have been given dust sheets.
        chalk marks, marks, mark, chalk: The cat has a better one than the King.

    rooms:
      panto-pit:
        name: The Orchestra Pit
        description: >-
          The band has been playing the same four bars since the fall, until somebody is ready. The conductor is asleep,
          all but one arm. A drummer watches your feet, in case you trip.
        scenery:
          band, orchestra, same four bars, bars: Oom, pah, oom, pah. The second trombone is the son of the first, and was born during it.
          fall: It is in the score now, marked *diminuendo*.
          conductor, arm: It is twice the size of the other one.
          drummer, drum: He went deaf years ago, and does it all by eye.
          feet: You stumble a little, out of kindness. He gets it exactly.
      panto-stalls:
        name: The Orchestra Stalls
        description: >-
          A school party fills six rows, gray-haired and kicking the seats. Their teacher has said that nobody is to go
          anywhere until the end. One toffee is still being unwrapped.
        scenery:
          school party, party, children, audience: Several have married the person that they were told to hold hands with.
          rows, row, seats, seat: They tip up if you weigh too little. It is years since anybody did.
          teacher: She counts them every night, and lately gets more.
          toffee: It is being done very slowly, so as not to disturb anyone.
      panto-wardrobe:
        name: Wardrobe
        description: >-
          Enormous bloomers hang from a rail, like the flags of friendly nations. There is a frock shaped like a teapot,
          and a bin of sequins with a shovel in it.
        scenery:
          enormous bloomers, bloomers, flags, nations: Each pair has a smaller pair inside, with a ruder motto.
          rail: It sags in the middle, like the second act.
          frock, teapot, dress: It pours.
          bin, sequins, sequin: You only look. You will be finding them in your socks at Easter.
          shovel: For a quiet daytime effect, use one level shovel.
      panto-prompt:
        name: Prompt Corner
        description: >-
          A stool stands under a small blue bulb. The script lies open on a ledge, so swollen with extra business that it
          has to be held down with a stage weight.
        scenery:
          stool: The prompter went for a sandwich, on being told that nobody had used a line of it since the first night.
          small blue bulb, bulb: It is the only thing in the building that is not trying to be noticed.
          script, business, extra business: The last page has been torn out, by somebody with long red nails.
          ledge: Scratched into it is "The cow's name is DAISY, Gerald."
          stage weight, weight: Fifty-six pounds, and has been on twice as a pudding.
      panto-green:
        name: The Green Room
        description: >-
          It is brown. The Babes in the Wood are playing cribbage on a sofa, with their teeth in a glass, and an
          understudy sits by the loudspeaker, listening for coughs.
        scenery:
          babes, babe, wood: They are sixty-eight and seventy, and may still not speak to strangers.
          cribbage: One of them owes the other four million pounds.
          sofa: It has been told everything, darling, and has never repeated a word.
          teeth, glass: They smile at the back of the gallery, from habit.
          understudy: He knows every part, and leaves roller skates about.
          loudspeaker, coughs: Everyone sounds in wonderful health. It is very hard.
      panto-slosh:
        name: The Slosh Kitchen
        description: >-
          Custard pies are ranged on a trestle, by caliber. A plank, a bucket and a roll of wallpaper have been left
          close together, and you can feel them waiting.
        scenery:
          custard pies, pies, pie, custard, caliber: Shaving soap, on a paper plate. The mice here are thin, and very smooth.
          trestle: One leg is on a string.
          plank: You duck. It had not moved, but it appreciates working with a professional.
          bucket: Whitewash if it is thrown at the cast, and confetti if at the public. There has been only one mistake.
          roll of wallpaper, wallpaper: In twenty thousand performances, none of it has got onto a wall.
      panto-village:
        name: Merrie Village
        description: >-
          The cottages are painted on a cloth, and ripple when you breathe. Some villagers stand around a maypole in
          pairs, pretending to talk and pointing at things.
        scenery:
          cottages, cottage, cloth: One has smoke coming out of the chimney, and has never needed more coal.
          villagers, villager, pairs, things: They have mouthed "rhubarb" for so long that no other word gets in.
          maypole: It doubles as the beanstalk, and is quite grand about it.
      panto-royal:
        name: The Royal Box
        description: >-
          Two plaster cherubs hold up a velvet swag. Under it, a very minor royal is smiling and would like to go home,
          but cannot stand up without starting the anthem.
        scenery:
          plaster cherubs, cherubs, cherub: One has got his fingers into his ears, a little at a time.
          velvet swag, swag, velvet: It is the color of port, and about as good for moths.
          minor royal, royal, royalty: She was ninetieth in line when she sat down. She has learned to sleep like that.
          anthem: It has six verses, and the band is longing for a change.
      panto-props:
        name: The Property Room
        description: >-
          A string of sausages is coiled on a hook, like a fire hose. There is a shelf of golden eggs, and a crate of old
          lamps, each labeled NOT THIS ONE.
        scenery:
          string, sausages, sausage, fire hose, hose: Forty feet of stuffed stocking. It has been stolen nightly by the same dog's descendants.
          hook: It is the long kind, and was last used on a juggler.
          shelf, golden eggs, eggs, egg: Wood, painted. The goose has not been told.
          crate, old lamps, lamps, lamp: Each has been rubbed bright, all around the label.
      panto-transformation:
        name: The Transformation Scene
        description: >-
          The machinery jammed halfway, and this is a scullery up to the waist and fairyland above. Six ponies with
          whiskers are harnessed to a vegetable with one wheel.
        scenery:
          machinery: It is all done with gauze, and a man called Len.
          scullery, waist: Your knees feel that they will never go to the ball.
          fairyland: It smells of hot dust and glue, just as you always hoped.
          ponies, pony, whiskers: They will do anything for cheese.
          vegetable, wheel, coach: It has been one minute to midnight for so long that it has gone to seed.

    foes:
      panto-horse:
        name: pantomime horse
        aliases: [horse, front half, back half, halves]
        here: A pantomime horse is pawing the ground at one end, and has its legs crossed at the other.
        description: The two halves have not spoken since a remark about onions. You can never tell which of them is in charge.
        talk: '"Neigh," says the front. "Oh, *he* gets the line," says the back.'
        weapon: a hoof with a boot in it
        style: feinter
        says:
          wind-up: The front half rears. The back half asks what is going on.
          strike: The back half kicks out, on a hunch.
          guard: It sits down on its own lap.
          smash: Both halves have agreed on something at last, and it is you.
          falter: It has set off in two directions, and is getting longer.
        beaten: The horse comes apart at the buttons. Two elderly men look at each other, say "You've aged," and go for a drink.
        deed: Broke up a double act.
        bane:
          name: solitary sugar lump
          aliases: [sugar lump, sugar, lump]
          picture: gem
          description: The last in the bowl. It will not break in two.
          clue: Every treat goes in at the front, and the back half is keeping count.
          say: The front half takes the lump. "I *heard* that," says the back half. The horse chases itself out of the room.
          also: [feed panto-horse, wave panto-horse-bane]
      panto-dame:
        name: Widow Bombazine
        article: none
        aliases: [widow, bombazine, pantomime dame, dame, wig]
        here: Widow Bombazine is hitching up her bosom with both forearms, and looking for a volunteer.
        description: Six foot two, in a wig like a haystack on fire. She has buried four husbands, and two of them were only resting.
        talk: '"Ooh, a uniform! Is it a big parcel, dear, or is it just the way that it''s wrapped?"'
        weapon: a loaded handbag
        style: brute
        says:
          wind-up: She gathers up eleven petticoats, and backs off for a run.
          smash: She is going to faint into your arms, from a height.
          falter: She has stopped to wait for a laugh, and will wait as long as it takes.
          strike: She gives you a playful push. It has been known to move scenery.
        beaten: '"I have never been so insulted," says the Widow, "and I''ve played Grimsby." She sweeps off to change her frock.'
        deed: Parted from a widow, still single.
        bane:
          name: rich baron's visiting card
          aliases: [visiting card, baron's card, card]
          picture: scroll
          description: '"Baron Stoneybroke. Own castle. Dines alone. Very short-sighted."'
          clue: She has left room on the headstone for a fifth.
          say: She reads the card, and tucks it somewhere safe. "Coo-ee!" she calls, and goes through the wall beside the door.
          also: [wave panto-dame-bane, drop panto-dame-bane]
      panto-fairy:
        name: Good Fairy
        article: the
        aliases: [fairy, godmother, wand, wire]
        here: The Good Fairy hangs from a wire, slowly turning, and has had about enough of being good.
        description: She has been on that wire for sixty years. The star on her wand has been sharpened.
        talk: '"You get three wishes," she says, "and I hope that they are all for a doctor."'
        weapon: a sharpened wand
        style: mender
        says:
          strike: She goes to grant you something, hard, on the ear.
          mend: She is sprinkling herself with glitter, from a hip flask.
          wind-up: The wire hauls her back, and up, and farther back.
          smash: Here she comes, at the bottom of the swing, with both feet out.
          falter: She has turned to face the wall, and must wait to come around.
        beaten: The Good Fairy says a short word that is not magic, and is winched away in jerks.
        deed: Gave a fairy the night off.
        bane:
          name: basin of mustard and water
          aliases: [basin, footbath, foot bath, mustard]
          picture: potion
          description: Still steaming, and about ankle deep.
          clue: Nobody ever asks what she would wish for. Her slippers are two sizes too small.
          say: She is lowered into it, with a hiss. "You *shall* go to the ball," she sighs, and is flown out, bath and all.
          also: [drop panto-fairy-bane, put panto-fairy in panto-fairy-bane, soak panto-fairy in panto-fairy-bane, wash panto-fairy with panto-fairy-bane, pour panto-fairy-bane]
      panto-boy:
        name: principal boy
        aliases: [boy, principal, thigh, thighs]
        here: The principal boy is standing with her fists on her hips, and her legs go on for some time.
        description: She is a poor lad seeking his fortune, and a grandmother of five. One thigh has been slapped as hard as teak.
        talk: '"What ho! All this way, and still no sign of the plot!"'
        weapon: a tin sword
        style: scrapper
        says:
          strike: '"Have at you!" she cries, facing the front, and lunges sideways.'
          falter: She has slapped the wrong thigh, and her eyes are watering.
        beaten: '"Well fought, boys and girls!" says the principal boy, and strides off to put something on it.'
        deed: Sent a principal boy on her way.
        bane:
          name: canvas milestone
          aliases: [milestone]
          picture: shield
          description: It says LONDON 5, and weighs four ounces.
          clue: She cannot go back and be Lord Mayor until she knows how far she has come.
          say: '"Hark, the bells!" she says, and turns again. She turns again. She is still turning as she goes out of sight.'
          also: [drop panto-boy-bane, wave panto-boy-bane, lift panto-boy-bane, read panto-boy-bane, point at panto-boy-bane]
      panto-ghost:
        name: comic ghost
        aliases: [ghost, sheet, spook]
        here: There is a comic ghost. It's behind you.
        description: You turn to look, and it tiptoes around with you. By all accounts it is a sheet, with boots on.
        talk: '"Woo," it says, into the back of your neck. It has been eating peppermints.'
        weapon: a rubber mallet
        style: ambusher
        says:
          smash: '"BEHIND YOU!" scream the distant children. It has both arms up, and a mallet.'
          falter: It has trodden on its own hem.
          strike: It taps you on one shoulder, and gets ready at the other.
          wind-up: You cannot see it anywhere. There is a sound of tiptoeing.
        beaten: '"Well, we''ll have to do it again, then, won''t we," says the ghost, but its heart is not in it. It goes off to be ironed.'
        deed: Put a ghost behind you.
        bane:
          name: makeup mirror
          aliases: [mirror, make-up mirror]
          picture: mirror
          description: Ringed with little bulbs. You look tired in it, and so does the wall.
          clue: The act has never failed on anyone who can only see forward.
          say: You hold up the mirror, and meet its eyeholes. It has never been looked at before. It forgets its line, and runs.
          also: [examine panto-ghost-bane, search panto-ghost-bane, lift panto-ghost-bane, wave panto-ghost-bane, point panto-ghost-bane at panto-ghost]

    # He stops each couplet one word short. The word is the name of something hung over his head, and is the cue to drop it.
    boss:
      id: panto-king
      deed: Brought the house down on the Demon King, a piece at a time.
      errand: >-
        Today's is for the Demon King, care of the stage door, the Hippodrome. It is marked "To be opened after the
        performance", and has been waiting sixty years.
      ending: |-
        The Demon King signs, with love and best wishes. "It will be my notice," he says, in prose. "I saw it in the manager's hand on the first night. I thought, if we just don't finish."

        It is from the manager. "Dear Cyril, Best Demon we ever had. My own mother threw a shoe. Would you come back and do it again next year?"

        He reads it twice, and his eyebrows run. Then he nods to the wings, and the curtain comes down, with sixty years of dust. Behind it, nine hundred people are booing as if their hearts would break, and feeling for their coats.
      room:
        name: Center Stage
        description: >-
          Green smoke rolls over the boards, and beyond the footlights an audience is holding its breath. Up in the
          flies, a stagehand sits among his ropes, with one hand behind his ear.
        scenery:
          green smoke, smoke: It is the same smoke. They fold it up afterward.
          boards, trapdoor, trap: The trapdoor is two feet square. Nobody has ever worked out how the building got through.
          footlights: They light everyone from below, and you look as if you steam open letters.
          audience, breath: They all know the missing word, but they are too hoarse to shout it. Somebody else will have to.
          flies, ropes, rope: Everything up there is right over the Demon King. It has taken years to arrange.
          stagehand, len, man, hand, ear: This is Len. Say the name of anything that he has hung up, and if it finishes the rhyme, he lets go.
          curtain, curtains: It has been tied up with a great many knots, by somebody with long red nails.
          gilt fork, fork, cloak, horns: Hired by the week. He tries not to think about it.
          dead letter, letter: It has to be signed for, and he does not give autographs during the performance.
      variants:
        - first: moon
          first_name: plywood moon
          first_verse: &panto-moon "This show shall run till Christmas falls in June! I fear no earthly thing, except the"
          second: snake
          second_name: rubber snake
          second_verse: &panto-snake "Tremble, you gallery! You boxes, quake! I bow to nothing but a rubber"
          third: hinge
          third_name: door hinge
          third_verse: &panto-hinge "Rhyme this, and weep! My favorite fruit's the orange! There's nothing goes with that, unless a door"
        - first: bed
          first_name: brass bed
          first_verse: &panto-bed "No curtain falls while I have breath, I said! And nothing floors me but a falling"
          second: boat
          second_name: pirate boat
          second_verse: &panto-boat "No blow can pierce this sequined overcoat! I'd only stop if someone dropped a"
          third: piano
          third_name: upright piano
          third_verse: &panto-piano "I've outstayed every tenor and soprano! It's not as though you've got an old"
        - { first: boat, first_name: pirate boat, first_verse: *panto-boat, second: moon, second_name: plywood moon, second_verse: *panto-moon, third: kettle, third_name: giant's kettle, third_verse: &panto-kettle "Come, postal worm, and let us try your mettle! I'm proof against all weapons but the" }
        - { first: snake, first_name: rubber snake, first_verse: *panto-snake, second: kettle, second_name: giant's kettle, second_verse: *panto-kettle, third: piano, third_name: upright piano, third_verse: *panto-piano }
        - { first: kettle, first_name: giant's kettle, first_verse: *panto-kettle, second: bed, second_name: brass bed, second_verse: *panto-bed, third: hinge, third_name: door hinge, third_verse: *panto-hinge }
        - { first: piano, first_name: upright piano, first_verse: *panto-piano, second: boat, second_name: pirate boat, second_verse: *panto-boat, third: moon, third_name: plywood moon, third_verse: *panto-moon }
      tricks: [say $first, say $second, say $third]
      scale: { health: 1.1, strength: 1 }
      solution: []
      world:
        # How many of his couplets have been finished for him.
        counters: { panto-rhymes: 3 }
        things:
          panto-scenery:
            name: hanging scenery
            article: some
            aliases: [scenery, props]
            in: $gate
            fixed: true
            picture: rope
            here: Over the Demon King's head hang a **bed**, a **kettle**, a **moon**, a **door hinge**, a **boat**, a **piano** and a **snake**.
            description: A bed, a kettle, a moon, a door hinge, a boat, a piano and a snake. Say the one that finishes his rhyme, and down it comes.
          panto-bed: { name: brass bed, aliases: [bed], in: $gate, scenery: true, description: "Sleeping Beauty's. From the way that it hangs, she is still in it. To bring it down, you would *say bed*." }
          panto-kettle: { name: giant's kettle, aliases: [kettle], in: $gate, scenery: true, description: "It holds ninety gallons, and one for the pot. To bring it down, you would *say kettle*." }
          panto-moon: { name: plywood moon, aliases: [moon], in: $gate, scenery: true, description: "There is a hoofmark near the top. To bring it down, you would *say moon*." }
          panto-hinge: { name: door hinge, aliases: [hinge], in: $gate, scenery: true, description: "Off the giant's castle. Len has been saving it for years, in case of a certain fruit. To bring it down, you would *say hinge*." }
          panto-boat: { name: pirate boat, aliases: [boat], in: $gate, scenery: true, description: "It has only the one side, but that is oak. To bring it down, you would *say boat*." }
          panto-piano: { name: upright piano, aliases: [piano], in: $gate, scenery: true, description: "It has never been played. It is a dropping piano. To bring it down, you would *say piano*." }
          panto-snake: { name: rubber snake, aliases: [snake], in: $gate, scenery: true, description: "Thirty feet long, and solid all through. To bring it down, you would *say snake*." }
        characters:
          panto-king:
            name: Demon King
            article: the
            aliases: [demon, king, cyril, villain]
            in: $gate
            boss: true
            rank: boss
            weapon: his fork
            here: The Demon King has the middle of the stage, and is keeping it, with a gilt fork.
            description:
              - >-
                A villain cannot be properly hurt in the middle of a couplet, so he stops each one a word short. If
                somebody were to *say* the word that rhymes, the stagehand would take it as his cue.
              - { if: { counter: panto-rhymes, equals: 0 }, text: 'He has got as far as "$first_verse..."' }
            talk:
              - '"A letter? In the middle of my scene? I sign for nothing! Turn the limelight green!"'
              - if: { counter: panto-rhymes, equals: 0 }
                text: 'He flings out an arm. "$first_verse..." He glances up, and shuts his mouth. It needs somebody to say the last word.'
            resists: [blows, spells]
            tactics: &panto-first
              - { move: strike, say: "He prods you, sooner than finish the line." }
              - { move: wind-up, say: '"$first_verse..." The drums roll. Somebody should say the rhyme.' }
              - { move: smash, say: &panto-flash "He is going to go off in a flash of green fire, right where you are standing." }
              - { move: strike, say: '"$first_verse..." He glances overhead, and swings his fork instead.' }
            phases:
              - if: { counter: panto-rhymes, equals: 3 }
                hint: &panto-hint He leaves the last word off his couplet. Say the name of the thing overhead that rhymes.
                say: He has run out of verse. **There is nothing left to protect him.**
                resists: []
                tactics: &panto-flat
                  - { move: falter, say: "He is seeing stars, and resents their billing." }
                  - { move: strike, say: "He lashes out, in prose." }
                  - { move: wind-up, say: '"Oh no I''m not," he says, to the general opinion that he is beaten.' }
                  - { move: smash, say: "He has been chewing the scenery for years, and is about to throw what is left." }
              - if: { counter: panto-rhymes, equals: 2 }
                below: 33
                say: He climbs his own cloak, and is back in verse.
                tactics:
                  - { move: strike, say: '"$third_verse..." He dares you to say it, with the fork.' }
                  - { move: wind-up, say: '"$third_verse..." The whole house is mouthing the rhyme.' }
                  - { move: smash, say: *panto-flash }
                  - { move: strike, say: '"$third_verse..." He glances overhead, and goes for your shins.' }
              - if: { counter: panto-rhymes, equals: 2 }
                say: That is two couplets finished, and **he can be hit** until he thinks of a third.
                resists: []
                tactics: *panto-flat
              - if: { counter: panto-rhymes, equals: 1 }
                below: 66
                say: He shakes off the $first, and starts a fresh couplet.
                tactics:
                  - { move: strike, say: '"$second_verse..." He fills the pause with his fork.' }
                  - { move: wind-up, say: '"$second_verse..." The drums roll. Somebody should say the rhyme.' }
                  - { move: smash, say: *panto-flash }
                  - { move: strike, say: '"$second_verse..." He glances overhead, and swings his tail.' }
              - if: { counter: panto-rhymes, equals: 1 }
                say: His couplet is finished, and **he can be hit** until he thinks of another.
                resists: []
                tactics: *panto-flat
              - if: { at: $gate }
                say: '"$first_verse..." cries the Demon King, and stops one word short. Blows will not tell until somebody says it.'
                tactics: *panto-first
        verbs:
          panto-cue: { words: [cue, call for], reply: Nobody takes it as a cue., help: Call for a piece of scenery. }
          panto-boo: { words: [boo, hiss], reply: You feel better for it., help: Let a villain know how he is doing. }
        rules:
          - after: { arrive: $gate }
            do: { reset: panto-rhymes }
          - when: [say $first, say the $first, say a $first, say $first_name, cue panto-$first, call panto-$first, pull panto-$first, lower panto-$first, point at panto-$first, use panto-$first, untie panto-$first, drop panto-$first, put panto-$first on panto-king]
            if: { at: $gate, counter: panto-rhymes, equals: 0 }
            hint: *panto-hint
            say: '"...$first!" you shout. "Right you are," says Len, and the $first comes down on the Demon King like the end of a sentence.'
            do: [{ add: panto-rhymes }, { anger: panto-king }, { stun: panto-king }, { wound: panto-king, for: 10 }]
          - when: [say $second, say the $second, say a $second, say $second_name, cue panto-$second, call panto-$second, pull panto-$second, lower panto-$second, point at panto-$second, use panto-$second, untie panto-$second, drop panto-$second, put panto-$second on panto-king]
            if: { at: $gate, counter: panto-rhymes, equals: 1 }
            hint: *panto-hint
            say: '"...$second!" you shout, and the school party shouts it with you. The Demon King has just time to put up a very small parasol.'
            do: [{ add: panto-rhymes }, { anger: panto-king }, { stun: panto-king }, { wound: panto-king, for: 10 }]
          - when: [say $third, say the $third, say a $third, say $third_name, cue panto-$third, call panto-$third, pull panto-$third, lower panto-$third, point at panto-$third, use panto-$third, untie panto-$third, drop panto-$third, put panto-$third on panto-king]
            if: { at: $gate, counter: panto-rhymes, equals: 2 }
            hint: *panto-hint
            say: '"...$third!" roars the whole house. The Demon King takes a smart step to one side. Len has allowed for that.'
            do: [{ add: panto-rhymes }, { anger: panto-king }, { stun: panto-king }, { wound: panto-king, for: 10 }]
          - when:
              [
                say bed, say the bed, say a bed, say brass bed, cue panto-bed, call panto-bed, pull panto-bed, lower panto-bed, point at panto-bed, use panto-bed, untie panto-bed, drop panto-bed, put panto-bed on panto-king,
                say kettle, say the kettle, say a kettle, say giant's kettle, cue panto-kettle, call panto-kettle, pull panto-kettle, lower panto-kettle, point at panto-kettle, use panto-kettle, untie panto-kettle, drop panto-kettle, put panto-kettle on panto-king,
                say moon, say the moon, say a moon, say plywood moon, cue panto-moon, call panto-moon, pull panto-moon, lower panto-moon, point at panto-moon, use panto-moon, untie panto-moon, drop panto-moon, put panto-moon on panto-king,
                say hinge, say the hinge, say a hinge, say door hinge, cue panto-hinge, call panto-hinge, pull panto-hinge, lower panto-hinge, point at panto-hinge, use panto-hinge, untie panto-hinge, drop panto-hinge, put panto-hinge on panto-king,
                say boat, say the boat, say a boat, say pirate boat, cue panto-boat, call panto-boat, pull panto-boat, lower panto-boat, point at panto-boat, use panto-boat, untie panto-boat, drop panto-boat, put panto-boat on panto-king,
                say piano, say the piano, say a piano, say upright piano, cue panto-piano, call panto-piano, pull panto-piano, lower panto-piano, point at panto-piano, use panto-piano, untie panto-piano, drop panto-piano, put panto-piano on panto-king,
                say snake, say the snake, say a snake, say rubber snake, cue panto-snake, call panto-snake, pull panto-snake, lower panto-snake, point at panto-snake, use panto-snake, untie panto-snake, drop panto-snake, put panto-snake on panto-king,
              ]
            if: { at: $gate }
            say: The house groans. "That's not the rhyme he's on," says Len, and keeps hold of the rope.
          - when: [boo, boo panto-king, threaten panto-king]
            if: { at: $gate }
            say: He shuts his eyes, and lets it run all over him. It is what he has instead of meals.
          - when: [say behind you, say he's behind you, say it's behind you, look behind panto-king]
            if: { at: $gate }
            say: '"Nothing is behind me," says the Demon King. "It is all *above* me." He wishes that he had not said that.'
          - when: [say oh no it isn't, say oh yes it is, say oh no you don't, say oh yes you will]
            if: { at: $gate }
            say: He says the opposite. He once kept this up from one March to the next.
          - when: [pull $gate.flies, cut $gate.flies, untie $gate.flies, use $gate.flies, pull panto-scenery, lower panto-scenery, use panto-scenery, cue $gate.stagehand, call $gate.stagehand, talk to $gate.stagehand, shout, shout at $gate.stagehand]
            if: { at: $gate }
            say: '"Which one?" calls Len. "Say the word. It has to rhyme, mind."'
          - when: [pull $gate.curtain, lower $gate.curtain, untie $gate.curtain]
            say: Not while the villain is standing. There would be letters.
          - when: say anything
            if: { at: $gate }
            say: '"Haven''t got one of those," calls Len. "Just say the one word, and it has to be something that I''ve hung up."'
          - when: [give $gate.dead-letter to panto-king, show $gate.dead-letter to panto-king]
            say: He sees the handwriting, and goes pale under the red. "*After* the performance," he says.
