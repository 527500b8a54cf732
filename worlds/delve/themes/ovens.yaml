# A bakery that took one large order a hundred years ago, and is getting on with it.
themes:
  ovens:
    name: the Undercrust Bakery
    picture: ovens-banner
    arrival: >-
      Warm air comes up to meet you, smelling of every morning there has ever been. The Undercrust Bakery took an order for
      a banquet a hundred years ago, and is now well on with the rolls.

    entry:
      name: The Shop Front
      description: >-
        A bell tinkles over a counter with nothing on it but a doily. The shelves are crammed to the roof with loaves, and
        every one has a ticket that says RESERVED.
      scenery:
        bell: It tinkles "with you in a minute". It has worn quite thin.
        counter: Somebody's elbows have made two dents in it. He only wanted a small white, sliced.
        doily: The holes are original.
        shelves, shelf, roof: The shelves gave way years ago. The early loaves are holding up the roof.
        loaves: You can tell their age by cutting one and counting the rings.
        ticket, tickets: '"RESERVED. Party name of Pettifer."'

    stairs:
      name: The Lower Tiers
      description: >-
        You are on top of the centerpiece, which goes down through the floor in tiers. Steps have been piped around it, with
        a handrail of barley sugar.
      scenery:
        centerpiece, tiers, tier: They began at the bottom. The top is expected to come up in somebody's lawn next spring.
        floor: It was cut to fit, and everybody had a piece.
        steps, step, stairs, staircase, icing: Royal icing, forty years set. It has worn out three masons.
        handrail, rail, barley sugar, sugar: It is thinner at about the height of an apprentice.

    rooms:
      ovens-drifts:
        name: The Flour Drifts
        description: >-
          Flour falls softly from a chute, and has buried a wheelbarrow. A line of poles marks the path. A Saint Bernard is
          asleep on a little keg.
        scenery:
          flour, drifts, drift: The deep part is self-rising, and has to be weighted.
          flour chute: There is a miller at the top of it, the fourth of his line, who sometimes wonders.
          wheelbarrow, barrow: Only the handles show. They are still moving along, slowly.
          line, poles, pole, path: Breadsticks. The path gets shorter around eleven each morning.
          saint bernard, bernard, dog: When awake, he digs you out, licks you, and leaves you covered in paste.
          little keg, keg: Milk, and one beaten egg.
      ovens-proving:
        name: The Proving Room
        description: >-
          Mounds of dough lie under damp cloths, breathing. One has been left so long that it has got hold of a blackboard
          and some chalk.
        scenery:
          mounds, mound, dough: You press one with a finger. After some thought, it presses you.
          damp cloths, cloths, cloth: They were handkerchief size when they were put on, and are doing their best.
          blackboard, board, proof: It has proved that there is no largest loaf.
          chalk: It was put in the bread at one time, and is glad of honest work.
      ovens-doughnuts:
        name: The Hole Store
        description: >-
          This is where they keep the holes for the doughnuts, graded by size. The racks look empty, but a ledger says that
          they are dangerously full.
        scenery:
          holes, hole, size: You pick one up, and it goes straight through your pocket.
          doughnuts, doughnut, donuts, donut: Those are put on afterward.
          racks, rack: They creak under the lack of weight.
          ledger: '"Stocktaking. Nothing missing. Police informed."'
      ovens-jam:
        name: The Jam Face
        description: >-
          Pit props hold up a glistening seam of raspberry. A tub stands on the rails, and a hornet in a cage is kept to give
          warning of marmalade.
        scenery:
          pit props, props: They have not been needed since it set.
          glistening seam, seam, raspberry, jam, face: The pips are put in later, by hand, so that people will believe it.
          tub, rails, rail: It has been stuck here for years, with eleven more behind it. There is a word for that.
          hornet, cage, warning: The door is open. He has been asked several times to take a vacation.
          marmalade: It lies deeper, and comes in thick and thin seams. Good men have gone into it before breakfast.
      ovens-eggs:
        name: The Separating Room
        description: >-
          Eggs roll down a gutter to a small desk, where a hen lectures them without pause. The yolks
          leave by one funnel and the whites by another.
        scenery:
          eggs, yolks, yolk: The yolk generally keeps the shell.
          gutter: It is long, so that they have time to reconsider.
          small desk, desk: There is a box of tissues on it.
          hen, chicken: She asks each whether it has really thought this over, and never waits to hear.
          funnel, funnels, whites: The left one leads to the meringues, where the whites have never felt lighter.
      ovens-puff:
        name: The Folding Floor
        description: >-
          A single sheet of pastry has been folded in three every morning for a century. A steamroller is parked on it,
          beside a fence to keep off geologists.
        scenery:
          single sheet, sheet, pastry, floor, layers: It has more layers than there are things. It is to be one sausage roll.
          morning, century: They missed a day once, and you can see the place.
          steamroller, roller: Lightly floured.
          fence: '"DANGER. WHEN BAKED, THIS ROOM WILL BE ELEVEN MILES HIGH."'
          geologists, geologist: One got in, and found a currant from the early period.
      ovens-napkins:
        name: The Napkin Mere
        description: >-
          The napkins were folded into swans too early, and have bred. They glide about on a tablecloth, among reeds made of
          cheese straws.
        scenery:
          napkins, napkin, swans, swan: One of them can break a man's arm, and then dab it.
          mere, tablecloth: It is ironed every evening, when the ripples have died down.
          reeds, reed, cheese straws, straws, straw: There is a nest in there, with four gray cocktail napkins.
      ovens-table:
        name: Part of the Table
        description: >-
          The table comes in through one wall and goes out through another, laid all the way. A milestone stands among the
          forks. A waiter is fast asleep beside it.
        scenery:
          table, part: Both ends have been seen, though not by the same person.
          walls, wall: They were told that it would only be one extra leaf.
          milestone: '"SALT 3."'
          forks, fork: You start from the outside, and should allow a day.
          waiter: He set out as a boy with the mustard. He hopes that his son will get there.
      ovens-sprinkles:
        name: Hundreds and Thousands
        description: >-
          Clerks on high stools are counting sprinkles into jars, with tweezers and earplugs. A notice on the wall gives the number of
          days since the last sneeze.
        scenery:
          clerks, clerk: Somebody once said "Good morning" to one, and he had to tip the jar back out.
          high stools, stools, stool: The senior men do the thousands.
          sprinkles, sprinkle, jars, hundreds, thousands: There is a green one that nobody can account for.
          tweezers, earplugs: Presented for fifty years' service, with a request to carry on.
          clerks' notice, wall, number, days, last sneeze, sneeze: It says 0. The wall is very pretty.
      ovens-tasting:
        name: The Scraping Room
        description: >-
          Enormous mixing bowls are brought here to be licked. The children who won the job are dozing along
          a bench, with their long white beards tucked in.
        scenery:
          mixing bowls, bowls, bowl: One has a ladder in it, and a rota.
          children, child, job: They were told that it would spoil their dinner, and are waiting to find out.
          bench: Nobody has been able to get up from it for some time, for two reasons.
          long white beards, beards, beard: Vanilla, mostly.

    foes:
      ovens-sourdough:
        name: sourdough starter
        aliases: [sourdough, starter, dough]
        weapon: a sticky fist
        here: A sourdough starter has climbed out, and wants feeding.
        description: It has been fed twice a day for a hundred years, and has never once been anything but sour about it.
        talk: '"You never visit," it bubbles. "Nine million loaves I have raised, and not a card."'
        style: mender
        resists: [pierces]
        says:
          strike: It aims a tangy slap.
          mend: It is finding a warm place, and means to double in size.
          wind-up: It rises, and goes on rising.
          smash: It has been knocked back often enough, and now it is your turn.
          falter: It lets out a long, beery sigh.
        beaten: The starter sinks back into its crock, saying not to mind it, it will just sit here in the dark.
        deed: Got past the starter.
        bane:
          name: scoop of salt
          aliases: [salt, scoop]
          picture: bottle
          description: Far more than a pinch. Nothing would get above itself after that.
          clue: On doctor's orders, it is kept away from tears and sea air.
          also: [pour ovens-sourdough-bane, pour ovens-sourdough-bane on ovens-sourdough, put ovens-sourdough-bane on ovens-sourdough, put ovens-sourdough-bane in ovens-sourdough, shake ovens-sourdough-bane, throw ovens-sourdough-bane, feed ovens-sourdough, show ovens-sourdough-bane]
          say: One look at the salt, and the starter remembers that it is not as young as it was. It pulls its lid on after it.
      ovens-bun:
        name: hot cross bun
        aliases: [bun, cross bun]
        weapon: a hot currant
        here: A hot cross bun is stamping about, and getting hotter and crosser.
        description: It was told that it would be wanted by Easter. Nobody said which.
        talk: '"*Two* a penny!" it shouts. "Do I look like two a penny?"'
        style: berserker
        weak: [pierces]
        says:
          guard: It glazes over, and counts to ten.
          strike: It spits a currant, very hard.
          wind-up: Steam whistles out of it. That was the last straw.
          smash: It is coming at you with all its mixed peel showing.
          falter: It is too cross to move.
        beaten: The bun cools, and says that it doesn't know what came over it. It was flour and water, in a cross shape.
        deed: Took the crossness out of a bun.
        bane:
          name: pat of best butter
          aliases: [butter, best butter, pat]
          picture: food
          description: It has a cow stamped on it, and would soften anybody up.
          clue: It is very dry, and has never had flattery, or anything else, laid on thick.
          also: [put ovens-bun-bane on ovens-bun, rub ovens-bun with ovens-bun-bane, rub ovens-bun-bane on ovens-bun, throw ovens-bun-bane, show ovens-bun-bane]
          say: '"For *me?*" says the bun. It tries to stay cross, but the butter has got right in, and it goes off to lie down on a plate.'
      ovens-baguette:
        name: stale baguette
        aliases: [baguette, duelist, french stick]
        weapon: a bread knife
        here: A stale baguette is demanding satisfaction.
        description: He was at his best for about twenty minutes, in the first year. He has been getting harder to live with since.
        talk: '"You have called me *yesterday''s*, monsieur, with your eyes."'
        style: feinter
        weak: [interrupts]
        says:
          wind-up: He salutes, at such length that it must be a trick.
          strike: He lunges. It is a bread knife, which took some nerve.
          guard: He turns his crust to you. Knives have broken on it.
          smash: He is going to show you what the French mean by "pain".
          falter: He has dropped some crumbs, and is pretending that they are yours.
        beaten: The baguette declares that honor is satisfied, bows, and snaps. Both halves leave without speaking.
        deed: Saw off yesterday's bread.
        bane:
          name: decoy duck
          aliases: [duck, decoy]
          picture: goose
          description: Only wood, but it has a hungry look, and smells of the pond.
          clue: He fears no man, but he knows how his kind end, and will not walk through the park.
          also: [wave ovens-baguette-bane, point ovens-baguette-bane at ovens-baguette, threaten ovens-baguette with ovens-baguette-bane, squeeze ovens-baguette-bane, throw ovens-baguette-bane, feed ovens-baguette-bane, give ovens-baguette to ovens-baguette-bane, show ovens-baguette-bane]
          say: '"Not the pond," whispers the baguette. You make the duck look at him. He is out of the room in one bound.'
      ovens-pie:
        name: blackbird pie
        aliases: [pie, blackbird, blackbirds, birds, bird]
        weapon: two dozen beaks
        here: A blackbird pie is sidling toward you on forty-eight legs.
        description: They were to burst out and sing when it was opened. They have been holding the first breath ever since.
        talk: '"Is that the king?" says somebody inside. "No." "Then get his nose."'
        style: ambusher
        weak: [sweeps]
        says:
          smash: The lid lifts. All four and twenty have heard their cue.
          falter: They are going back in, and there is a dispute about who was by the gravy.
          strike: A beak comes out of the steam hole, at about nose height.
          wind-up: It goes very still. Somebody inside is counting them in.
        beaten: The pie falls open, and the birds begin to sing. It is not very good, but they are glad to have it over with.
        deed: Met a blackbird pie, and kept your nose.
        bane:
          name: pocketful of rye
          aliases: [rye, pocketful, grain]
          picture: food
          description: It comes with the pocket, and would go into two dozen small helpings.
          clue: 'They are owed their wages: sixpence, and whatever comes next in the song.'
          also: [feed ovens-pie, pay ovens-pie, pay ovens-pie with ovens-pie-bane, bribe ovens-pie with ovens-pie-bane, pour ovens-pie-bane, pour ovens-pie-bane on ovens-pie, throw ovens-pie-bane, show ovens-pie-bane]
          say: You pay out the rye. It is counted, divided by twenty-four, and carried off, with the pie still on.
      ovens-trifle:
        name: serious trifle
        aliases: [trifle, sponge, dessert]
        weapon: a ladyfinger
        here: A serious trifle, six feet deep, is swaying in your direction.
        description: Every year somebody tops up the sherry, in case it was forgotten. It has never been given its finishing touch.
        talk: '"*Mere*," it says thickly. "Thass what they call me. Come here and say *mere*."'
        style: brute
        resists: [interrupts]
        says:
          wind-up: It leans a long way back. The layers follow one at a time.
          smash: It has decided that you are its best friend, and is going to fall on your neck.
          falter: It has stopped, but the wobble has not.
          strike: It swings a ladyfinger at the middle one of you.
        beaten: The trifle says that you are a lovely, lovely postman, or woman, and slides under a table.
        deed: Trifled with a trifle.
        bane:
          name: candied cherry
          aliases: [cherry]
          picture: gem
          description: Small, red and sticky. It is the last thing that anybody needs.
          clue: There is a little round dent in the cream, right at the top.
          also: [put ovens-trifle-bane on ovens-trifle, put ovens-trifle-bane in ovens-trifle, throw ovens-trifle-bane, show ovens-trifle-bane]
          say: You put the cherry on top. The trifle stands up very straight, and goes away with tiny steps, so as not to spill it.

    # Her soufflé is in one of seven ovens. Each third of the fight she moves it on some days, and until the last a wrong door shows which way it lies.
    boss:
      id: ovens-boss
      scale: { health: 1.1, strength: 1.1 }
      deed: Opened the oven on the Master Baker's soufflé.
      errand: >-
        This one is for Mrs. Morrow, Master Baker, and is marked ABOUT MY ORDER, URGENT. It has spent a hundred years down
        the back of a radiator.
      ending: |-
        Mrs. Morrow signs, in flour, and holds the letter out at arm's length.

        "Dear Madam, I find that I stood a wet sherry glass on my order, several times, just after the figure. I am sure that you will not have taken the rings for zeros. It is tea for 2. Yours, E. Pettifer (Miss)."

        She looks for a long time at the miles of table. She looks at the soufflé, which has about a minute left in it, and has never been better. Then she looks at you, and at herself, and you see her count.

        "Sit down," she says, and gets two spoons.
      room:
        name: The Week of Ovens
        description: >-
          The heat leans on you like a cow. The floor is laid with quilts, and a sign begs you to be careful. The
          original order hangs in a frame.
        scenery:
          heat, cow: You are done on one side already.
          floor, quilts, quilt: Nobody has put a foot down here for years, except Mrs. Morrow, figuratively.
          sign: '"SOUFFLÉ IN PROGRESS. DO NOT OPEN THE OVEN. NEVER MIND WHICH."'
          original order, order, frame: '"Tea for 2,000,000." The zeros are large, brownish and beautifully round.'
          dead letter, letter: It has to be signed for, and she has not had a paw free in a century.
      variants:
        - { first: tuesday, second: friday, third: saturday, delay: three days, further: one day, day_one: Tuesday, day_two: Friday }
        - { first: friday, second: monday, third: wednesday, delay: three days, further: two days, day_one: Friday, day_two: Monday }
        - { first: wednesday, second: friday, third: tuesday, delay: two days, further: four days, day_one: Wednesday, day_two: Friday }
        - { first: saturday, second: monday, third: thursday, delay: two days, further: three days, day_one: Saturday, day_two: Monday }
        - { first: tuesday, second: saturday, third: wednesday, delay: four days, further: four days, day_one: Tuesday, day_two: Saturday }
        - { first: monday, second: thursday, third: saturday, delay: three days, further: two days, day_one: Monday, day_two: Thursday }
        - { first: saturday, second: tuesday, third: thursday, delay: three days, further: two days, day_one: Saturday, day_two: Tuesday }
      tricks: [open monday, open tuesday, open wednesday, open thursday, open friday, open saturday, open sunday]
      solution: []
      world:
        # The door that is open, and each day that it comes after.
        flags: &ovens-doors
          - ovens-monday
          - ovens-tuesday
          - ovens-wednesday
          - ovens-thursday
          - ovens-friday
          - ovens-saturday
          - ovens-sunday
          - ovens-after-monday
          - ovens-after-tuesday
          - ovens-after-wednesday
          - ovens-after-thursday
          - ovens-after-friday
          - ovens-after-saturday
        # The right answers so far. Each costs her a move, once and in its turn.
        counters: { ovens-found: 3 }
        things:
          ovens-range:
            name: range
            article: the
            aliases: [ovens, seven ovens, doors, oven doors, row, week, days]
            in: $gate
            fixed: true
            picture: door
            here:
              - Seven ovens stand in a row, named **Monday** to **Sunday**. You could open any of them.
              - { if: { flag: ovens-monday }, text: Monday is open. }
              - { if: { flag: ovens-tuesday }, text: Tuesday is open. }
              - { if: { flag: ovens-wednesday }, text: Wednesday is open. }
              - { if: { flag: ovens-thursday }, text: Thursday is open. }
              - { if: { flag: ovens-friday }, text: Friday is open. }
              - { if: { flag: ovens-saturday }, text: Saturday is open. }
              - { if: { flag: ovens-sunday }, text: Sunday is open. }
            description: >-
              Monday, Tuesday, Wednesday, Thursday, Friday, Saturday, Sunday, and then around to Monday again. Opening one shuts
              the rest. The soufflé is in one of them, and she could not help guarding that end of the week.
          ovens-souffle:
            name: soufflé
            article: the
            aliases: [souffle]
            in: $gate
            scenery: true
            description: It is the thirty-six thousandth, as one is always kept just ready. Open its oven, and she would need both paws to hold it up.
          ovens-monday-oven:
            name: Monday
            article: none
            aliases: [monday oven, monday door, mon]
            in: $gate
            scenery: true
            description: It is slow to get going, and nobody likes it. Its door has no window.
          ovens-tuesday-oven:
            name: Tuesday
            article: none
            aliases: [tuesday oven, tuesday door, tue, tues]
            in: $gate
            scenery: true
            description: There has never been anything to say about it. Its door has no window.
          ovens-wednesday-oven:
            name: Wednesday
            article: none
            aliases: [wednesday oven, wednesday door, wed]
            in: $gate
            scenery: true
            description: It has a hump in the middle. Its door has no window.
          ovens-thursday-oven:
            name: Thursday
            article: none
            aliases: [thursday oven, thursday door, thu, thurs]
            in: $gate
            scenery: true
            description: It is halfway along the row, which makes it a good place to start. Its door has no window.
          ovens-friday-oven:
            name: Friday
            article: none
            aliases: [friday oven, friday door, fri]
            in: $gate
            scenery: true
            description: It smells faintly of fish, and goes out early. Its door has no window.
          ovens-saturday-oven:
            name: Saturday
            article: none
            aliases: [saturday oven, saturday door, sat]
            in: $gate
            scenery: true
            description: It is the hottest, especially toward night. Its door has no window.
          ovens-sunday-oven:
            name: Sunday
            article: none
            aliases: [sunday oven, sunday door, sun]
            in: $gate
            scenery: true
            description: It is a slow oven, and has been seen to have a nap after lunch. Its door has no window.
        characters:
          ovens-boss:
            name: Mrs. Morrow
            article: none
            aliases: [morrow, mrs morrow, master baker, baker, bear, peel]
            in: $gate
            boss: true
            rank: boss
            weapon: { name: her baker's peel, damage: 0 }
            here: Mrs. Morrow, the Master Baker, is a white bear. She was a brown one when the order came in.
            description: >-
              She turns blows aside with a ten-foot baker's peel, and would drop it for nothing but the soufflé. Open its
              oven, and she will have to hold it up. Open a wrong one, and watch which way she moves: she is no good at
              secrets. When she is hurt, she puts it off to another day.
            talk: >-
              "If that's from Miss Pettifer, she'll be wanting to know where it's got to, and I'm not signing until I can say
              *ready*. There's a soufflé in. Don't you open a door, not so much as a Thursday."
            resists: [blows, spells]
            tactics:
              - { move: strike, say: She prods you to see if you are done. }
              - { move: wind-up, say: &ovens-flours "She flours a space on the floor, about your size." }
              - { move: smash, say: &ovens-kneads "She is going to knead you until smooth and elastic." }
              - { move: strike, say: She goes to crimp your edges. }
            phases:
              - if: { flag: ovens-$third }
                below: 33
                say: '**There it is**, and there is nowhere left to put it off to. "It only wants another minute," she pleads, with her arms full.'
                resists: []
                tactics:
                  - { move: falter, say: "She is singing to the soufflé, under her breath." }
                  - { move: strike, say: She has got a spatula in her teeth. }
                  - { move: wind-up, say: "She turns her back, and looks over her shoulder to take aim." }
                  - { move: smash, say: "She is going to sit on you, very smoothly, so as not to jog it." }
              - if: { any: [{ flag: ovens-$second }, &ovens-shut { not: { any: [{ flag: ovens-monday }, { flag: ovens-after-monday }] } }] }
                below: 33
                say: '"Not ready! It can''t be $day_two. It will have to be **$further later**!" There is a blur, and a clang. The soufflé is in another oven, and she has the peel back.'
                tactics:
                  - { move: strike, say: '"Just $further more," she says, and goes to score your top.' }
                  - { move: wind-up, say: *ovens-flours }
                  - { move: smash, say: *ovens-kneads }
                  - { move: strike, say: "She jabs with the peel, and does not look at the oven $further after $day_two." }
              - below: 33
                say: No soufflé, and she has learned to keep still. You will have to count **$further on from $day_two**.
                tactics:
                  - { move: strike, say: "She jabs with the peel. That is not $further after $day_two." }
                  - { move: wind-up, say: *ovens-flours }
                  - { move: smash, say: *ovens-kneads }
                  - { move: strike, say: "She prods you, and tries not to think about $further after $day_two." }
              - if: { flag: ovens-$second }
                below: 66
                say: '**There it is**, and it feels the draft. "Were you born in a *field?*" She drops the peel, and dives to hold it up.'
                resists: []
                tactics: &ovens-holding
                  - { move: falter, say: She is telling the soufflé that it is a big brave boy. }
                  - { move: wind-up, say: She hooks one foot around a sack of flour. }
                  - { move: smash, say: "Here comes the sack, two hundredweight, strong plain." }
                  - { move: strike, say: She kicks out behind her. }
              - if: { any: [{ flag: ovens-$first }, *ovens-shut] }
                below: 66
                say: '"Not ready! It can''t be $day_one. It will have to be **$delay later**!" There is a blur, and a clang. The soufflé is in another oven, and she has the peel back.'
                tactics:
                  - { move: strike, say: '"What''s $delay, after all this time?" she says, and goes to prick your base.' }
                  - { move: wind-up, say: *ovens-flours }
                  - { move: smash, say: *ovens-kneads }
                  - { move: strike, say: "She jabs with the peel, and does not look at the oven $delay after $day_one." }
              - if: { flag: ovens-after-$second }
                below: 66
                say: &ovens-wrong-second No soufflé. She has put it off for $delay from $day_one.
                tactics: &ovens-earlier
                  - { move: strike, say: "She jabs at you, and edges in front of the days earlier in the week than that." }
                  - { move: wind-up, say: "She rolls up her fur, with her back to the days earlier than the open one." }
                  - { move: smash, say: "She is going to knead you, well away from the days earlier than the open one." }
                  - { move: strike, say: She shoos you from the days earlier than the open one. }
              - below: 66
                say: *ovens-wrong-second
                tactics: &ovens-later
                  - { move: strike, say: "She jabs at you, and edges in front of the days later in the week than that." }
                  - { move: wind-up, say: "She rolls up her fur, with her back to the days later than the open one." }
                  - { move: smash, say: "She is going to knead you, well away from the days later than the open one." }
                  - { move: strike, say: She shoos you from the days later than the open one. }
              - if: { flag: ovens-$first }
                hint: Open an oven, and see whether she guards the days earlier or later. When she puts the soufflé off, count on from its last oven. Monday follows Sunday.
                say: '**There is the soufflé**, a yard high and starting to sigh. She drops the peel, and holds it up with both paws. Now she can be hit.'
                resists: []
                tactics: *ovens-holding
              - if: { flag: ovens-after-$first }
                say: &ovens-wrong-first No soufflé. But she has moved, without meaning to.
                tactics: *ovens-earlier
              - if: { not: *ovens-shut }
                say: *ovens-wrong-first
                tactics: *ovens-later
        rules:
          - after: { arrive: $gate }
            say: '"Nobody is to **open an oven**," says Mrs. Morrow, twirling her peel. "One draft on that soufflé, and I should have my hands full."'
            do: { clear: *ovens-doors, reset: ovens-found }
          - when: &ovens-open-monday [open ovens-monday-oven, pull ovens-monday-oven, use ovens-monday-oven, search ovens-monday-oven, pry ovens-monday-oven, shake ovens-monday-oven, kick ovens-monday-oven, knock on ovens-monday-oven, attack ovens-monday-oven]
            if: { not: { flag: ovens-monday } }
            say: You open Monday. It groans.
            do:
              - clear: *ovens-doors
              - set: ovens-monday
              - anger: ovens-boss
              - &ovens-found
                if:
                  any:
                    - { counter: ovens-found, equals: 0, flag: ovens-$first }
                    - { counter: ovens-found, equals: 1, flag: ovens-$second }
                    - { counter: ovens-found, equals: 2, flag: ovens-$third }
                then: [{ add: ovens-found }, { stun: ovens-boss }]
          - when: *ovens-open-monday
            say: Monday is open already.
          - when: &ovens-open-tuesday [open ovens-tuesday-oven, pull ovens-tuesday-oven, use ovens-tuesday-oven, search ovens-tuesday-oven, pry ovens-tuesday-oven, shake ovens-tuesday-oven, kick ovens-tuesday-oven, knock on ovens-tuesday-oven, attack ovens-tuesday-oven]
            if: { not: { flag: ovens-tuesday } }
            say: You open Tuesday, which was not expecting anyone.
            do: [{ clear: *ovens-doors }, { set: [ovens-tuesday, ovens-after-monday] }, { anger: ovens-boss }, *ovens-found]
          - when: *ovens-open-tuesday
            say: Tuesday is open already.
          - when: &ovens-open-wednesday [open ovens-wednesday-oven, pull ovens-wednesday-oven, use ovens-wednesday-oven, search ovens-wednesday-oven, pry ovens-wednesday-oven, shake ovens-wednesday-oven, kick ovens-wednesday-oven, knock on ovens-wednesday-oven, attack ovens-wednesday-oven]
            if: { not: { flag: ovens-wednesday } }
            say: You get Wednesday open, and feel that the worst is over.
            do: [{ clear: *ovens-doors }, { set: [ovens-wednesday, ovens-after-monday, ovens-after-tuesday] }, { anger: ovens-boss }, *ovens-found]
          - when: *ovens-open-wednesday
            say: Wednesday is open already.
          - when: &ovens-open-thursday [open ovens-thursday-oven, pull ovens-thursday-oven, use ovens-thursday-oven, search ovens-thursday-oven, pry ovens-thursday-oven, shake ovens-thursday-oven, kick ovens-thursday-oven, knock on ovens-thursday-oven, attack ovens-thursday-oven]
            if: { not: { flag: ovens-thursday } }
            say: You open Thursday, with a sound like far-off thunder.
            do: [{ clear: *ovens-doors }, { set: [ovens-thursday, ovens-after-monday, ovens-after-tuesday, ovens-after-wednesday] }, { anger: ovens-boss }, *ovens-found]
          - when: *ovens-open-thursday
            say: Thursday is open already.
          - when: &ovens-open-friday [open ovens-friday-oven, pull ovens-friday-oven, use ovens-friday-oven, search ovens-friday-oven, pry ovens-friday-oven, shake ovens-friday-oven, kick ovens-friday-oven, knock on ovens-friday-oven, attack ovens-friday-oven]
            if: { not: { flag: ovens-friday } }
            say: You open Friday. It can hardly wait.
            do: [{ clear: *ovens-doors }, { set: [ovens-friday, ovens-after-monday, ovens-after-tuesday, ovens-after-wednesday, ovens-after-thursday] }, { anger: ovens-boss }, *ovens-found]
          - when: *ovens-open-friday
            say: Friday is open already.
          - when: &ovens-open-saturday [open ovens-saturday-oven, pull ovens-saturday-oven, use ovens-saturday-oven, search ovens-saturday-oven, pry ovens-saturday-oven, shake ovens-saturday-oven, kick ovens-saturday-oven, knock on ovens-saturday-oven, attack ovens-saturday-oven]
            if: { not: { flag: ovens-saturday } }
            say: You fling Saturday wide open.
            do: [{ clear: *ovens-doors }, { set: [ovens-saturday, ovens-after-monday, ovens-after-tuesday, ovens-after-wednesday, ovens-after-thursday, ovens-after-friday] }, { anger: ovens-boss }, *ovens-found]
          - when: *ovens-open-saturday
            say: Saturday is open already.
          - when: &ovens-open-sunday [open ovens-sunday-oven, pull ovens-sunday-oven, use ovens-sunday-oven, search ovens-sunday-oven, pry ovens-sunday-oven, shake ovens-sunday-oven, kick ovens-sunday-oven, knock on ovens-sunday-oven, attack ovens-sunday-oven]
            if: { not: { flag: ovens-sunday } }
            say: You open Sunday, though it is against the bylaws.
            do: [{ clear: *ovens-doors }, { set: [ovens-sunday, ovens-after-monday, ovens-after-tuesday, ovens-after-wednesday, ovens-after-thursday, ovens-after-friday, ovens-after-saturday] }, { anger: ovens-boss }, *ovens-found]
          - when: *ovens-open-sunday
            say: Sunday is open already.
          - when: [open ovens-range, pull ovens-range, use ovens-range, search ovens-range, open ovens-souffle]
            say: Which day? Try "open Thursday", or any other from Monday to Sunday.
          - when: [close ovens-range, close ovens-monday-oven, close ovens-tuesday-oven, close ovens-wednesday-oven, close ovens-thursday-oven, close ovens-friday-oven, close ovens-saturday-oven, close ovens-sunday-oven]
            say: The doors see to that themselves. Opening one shuts the rest.
          - when: [take ovens-souffle, eat ovens-souffle, taste ovens-souffle, attack ovens-souffle, touch ovens-souffle, blow ovens-souffle]
            say: You came to deliver a letter, not to be a monster. A draft from the right door is all that it needs.
          - when: [shout, jump, cough, sing, dance]
            if: { at: $gate }
            say: The quilts soak it up, and the ovens are a foot thick. You would have to open one.
          - when: [smell, listen, smell ovens-range, listen to ovens-range, smell ovens-souffle]
            if: { at: $gate }
            say: It is all one warm, ticking sweetness. Open any oven, and she will tell you more than she means to.
          - when: [give $gate.dead-letter to ovens-boss, show $gate.dead-letter to ovens-boss]
            say: '"Not with these paws," she says. "Ask me when it''s ready." She will have to be beaten, like everything else here.'
