# An underground station where no train has come. Its master runs as three trains in turn, and each
# has one road that it cannot take.
themes:
  halt:
    name: Nether Halt
    picture: halt-banner
    arrival: >-
      There is a smell of metal polish and cold pastry. A voice regrets the delay to the first train, which is
      now forty-one years, and thanks you for your patience.
    entry:
      name: The Booking Hall
      description: >-
        A tiled hall, ready for the rush. The ribbon from the opening ceremony has not been cut, and everybody has got
        used to ducking. A big clock says that it is nearly time.
      scenery:
        hall, tiles, tile: Green and cream. They spell NETHER HALT, in case anyone should ever see it go by.
        rush: It is expected hourly.
        ribbon, opening ceremony: The mayor said that he would just wait for the train. His grandson looks in now and then.
        big clock, time: It has no numbers, only NEARLY, ANY MINUTE and SURELY.
    stairs:
      name: The Head of the Escalator
      description: >-
        An escalator has been saving itself for the passengers, and is meanwhile stairs. A sign says DOGS MUST BE CARRIED,
        and there is a basket for borrowing one.
      scenery:
        escalator, stairs, steps: A hundred and twelve steps, each of which was told that it would travel.
        passengers: They are shown in the plans, very small, pointing at things.
        sign: Underneath, in pencil, "Waived for the post."
        basket, dog, dogs: Empty. He was carried up and down for eleven years, and has retired with his feet as good as new.
    rooms:
      halt-waiting:
        name: The General Waiting Room
        description: >-
          The benches have worn to the shapes of particular people. Somebody who came in with an acorn has had to move
          along to make room for the tree.
        scenery:
          benches, bench, shapes, people: One hollow is large, one is small, and between them is a very small one that was not there at first.
          tree, acorn: An oak. It is traveling on a child's fare, and dreads the inspector.
      halt-buffet:
        name: The Refreshment Room
        description: >-
          Under a glass dome on the counter sits the bun. The menu has been shortened over the years, and now says BUN,
          with a line through it.
        scenery:
          glass dome: It is there to protect the public.
          counter: Marble, and the softest thing on offer.
          bun: It is the last one, so nobody likes to. One of the currants has a pension.
          menu, line, years: You can still make out SOUP, from the time when the roof leaked.
      halt-platform:
        name: Platform Two
        description: >-
          The rails still have the tissue paper on. A yellow line runs along the platform, and has been stood behind
          so hard that the flagstones dip.
        scenery:
          rails, rail, track, tissue paper: They are unwrapped once a year, looked at, and wrapped up again.
          yellow line: Nobody has ever been past it. There is a theory that it is warmer there.
          platform, flagstones: There is no Platform One. It was felt that this would raise hopes.
      halt-luggage:
        name: Left Luggage
        description: >-
          Suitcases go up the racks in order of size. They have been left alone together for a long time, and on the
          lowest shelf there is a litter of purses.
        scenery:
          suitcases, suitcase, cases: Packed for a weekend. Everything in them has been out of fashion and in again twice.
          racks, rack, lowest shelf: Left luggage is on the left. The right is kept clear, to avoid argument.
          litter, purses: Six, with their clasps not yet open. It would be wrong to take one from its mother.
          time: It is charged for by the day, and nobody dares do the sum.
      halt-announcer:
        name: The Announcer's Booth
        description: >-
          A speaking trumpet hangs over a stool. Beside it lie a card index of excuses, and the sock through which
          they are read.
        scenery:
          speaking trumpet: You put your ear to it, and hear the sea being apologized for.
          stool: Still warm. The announcer has been delayed by an earlier announcer.
          card index, index, excuses: '"Leaves on the line. Line on the leaves. The wrong kind of Thursday."'
          announcer's sock, sock: Gray wool, double thickness. It takes out the consonants.
      halt-lamps:
        name: The Lamp Room
        description: >-
          Two hundred lamps stand trimmed on the shelves. The red ones are worn thin with use. The green one is still
          in its box, with the receipt.
        scenery:
          lamps, red ones, red lamps: They have stopped nothing for forty-one years, without one getting by.
          shelves, shelf: Oil has soaked so far into them that the woodworm cannot get a grip.
          green one, green lamp, box: It has been saved for best.
          receipt: '"May be exchanged if not wanted." Somebody has had it out and folded it a good many times.'
      halt-garden:
        name: The Station Garden
        description: >-
          Mushrooms have been bedded out to spell WELCOME. A row of trophies records that this is the Best Kept
          Station on the line, there being nothing to disturb it.
        scenery:
          mushrooms, mushroom, welcome: They spread. By autumn it says WELL, COME ON.
          row, trophies, trophy: Forty of them. The judges have to walk here, and would give it anything for a chair.
          line, station: The other stations are believed in, but not dwelt on.
      halt-footbridge:
        name: The Footbridge
        description: >-
          An iron span, with a fine view of the tunnel not having anything in it. A train spotter has left his notebook
          on the parapet, open at the first page.
        scenery:
          iron span, span, bridge, parapet: Soot has been put on the underside by hand, with a small brush.
          fine view, tunnel: Look for long enough and you see a light. The locals call this "being new."
          notebook, first page: It has the date, underlined twice, and "1."
          train spotter: He has popped out for two minutes, and is sick with worry.
      halt-porters:
        name: The Porters' Mess
        description: >-
          The porters keep in training with a hatbox full of bricks. A chart on the wall shows the five ways to hold
          out a palm while appearing not to.
        scenery:
          porters, porter: Out on maneuvers, being nowhere to be found.
          hatbox, bricks: It is marked FRAGILE, so that they can work on their distance.
          porters' chart, wall, ways, palm: Number four, the Startled Waiter, is not to be tried without supervision.
      halt-bookstall:
        name: The Bookstall
        description: >-
          The stall sells novels for the journey, and everybody finished them years ago. Its revolving stand now
          offers memoirs, by customers, of reading the novels.
        scenery:
          book stall, novels, novel, books: Nine murders, all on trains. Readers come for the trains.
          journey: Twenty minutes, it is said, with a view of a gasworks.
          revolving stand, memoirs, customers: '"Still Here," by A Passenger, and its sequel.'
    foes:
      halt-commuter:
        name: late commuter
        aliases: [commuter, skeleton]
        weapon: a rolled newspaper
        style: turtle
        here: A late commuter, all bones and bowler, glares at you over a newspaper.
        description: He has stood where the doors will be for so long that he is late in both senses. You look to him like somebody who pushes in.
        talk: The newspaper rises an inch. He has not spoken to a fellow passenger yet, and he married one.
        says:
          guard: He goes behind the financial pages.
          strike: He sharpens an elbow.
          wind-up: He begins to roll the newspaper, very tight.
          smash: Here comes the whole weekend edition, with the supplements in.
        beaten: He looks at his watch, says "Well, this is ridiculous," and walks to work. It is four hundred yards.
        deed: Ended a commuter's wait.
        bane:
          name: yellowed clipping
          aliases: [clipping, solution, answers]
          picture: scroll
          description: 'From the next day''s paper: half a forecast, and a small checkered square with its letters in.'
          clue: He will not go home with nine across still blank.
          say: '"LOCOMOTIVE," he reads. "Never heard of it." He inks it in, sighs through every rib, and goes home.'
          also: [read halt-commuter-bane, wave halt-commuter-bane]
      halt-gap:
        name: Gap
        article: the
        aliases: [gap, hole]
        weapon: both edges
        style: ambusher
        resists: [pierces]
        here: The Gap lies across the floor, with its teeth showing.
        description: It should be between the train and the platform. With only the one side to keep it in, it has taken to wandering.
        talk: There is a pause in the conversation. That is it talking.
        says:
          smash: It opens wide, exactly where you were about to stand.
          falter: It has swallowed a glove, and is thinking about it.
          strike: It edges toward your ankle.
          wind-up: It narrows, and tries to look like a crack.
        beaten: The Gap closes, with a small hiccup, and returns somebody's glove.
        deed: Closed the Gap.
        bane:
          name: stiff complaint
          aliases: [complaint]
          picture: scroll
          description: '"Sir, I object in the strongest terms." It goes on for six pages, and does not say to what.'
          clue: Everybody is told to mind it, and nobody ever has.
          say: You post the complaint into it. Somebody minds! The Gap fills up, as anyone might, and is floor.
          also: [put halt-gap-bane in halt-gap, fill halt-gap with halt-gap-bane, drop halt-gap-bane, read halt-gap-bane]
      halt-trunk:
        name: unattended trunk
        aliases: [trunk, luggage]
        weapon: a brass corner
        style: brute
        weak: [pierces]
        here: An unattended trunk is breathing heavily through its lid.
        description: It was told to stay there and not go off with anyone. It has gone feral, but has kept everything folded.
        talk: It growls. Somewhere inside, a traveling clock growls too.
        says:
          wind-up: It heaves itself up on one end.
          smash: Two hundred pounds of winter things begin to topple your way.
          falter: It has landed on its back, and its casters are spinning.
          strike: It goes for your shins, as luggage will.
        beaten: It bursts, and is mortified. It gathers up a quantity of long underwear and drags itself away.
        deed: Attended to a trunk.
        bane:
          name: pink stub
          aliases: [stub, cloakroom stub]
          picture: scroll
          description: Torn down one side. What is left says 1.
          clue: It looks up whenever anyone passes. What is left of its label says 6.
          say: It sniffs the stub. Number 61, claimed! It runs around you three times, wagging a strap, and bounds off to wait at your house.
          also: [wave halt-trunk-bane, put halt-trunk-bane on halt-trunk, tie halt-trunk-bane to halt-trunk]
      halt-pigeon:
        name: deep pigeon
        aliases: [pigeon, bird]
        weapon: its beak
        style: scrapper
        weak: [sweeps]
        here: A deep pigeon, as big as a calf, has one orange eye on you.
        description: Every station gets them, even at this depth. It has never seen the sky, and would walk if it had.
        talk: '"Coo," it says, unimpressed.'
        says:
          strike: It has decided that you may be a crumb.
          falter: It sets off to walk around you, and loses the thread.
        beaten: It remembers that it is a homing pigeon, and, with a guilty start, homes.
        deed: Found a pigeon somewhere else to be.
        bane:
          name: small bronze general
          aliases: [general, statuette, statue]
          picture: knight
          description: Nine inches high, with the plinth. His hat is perfectly clean.
          clue: Nobody down here is important enough to stand on.
          say: Something ancient stirs in the pigeon. It carries the general off to a quiet corner, and you do not watch.
          also: [drop halt-pigeon-bane, wave halt-pigeon-bane, lift halt-pigeon-bane, put halt-pigeon on halt-pigeon-bane]
      halt-urn:
        name: buffet urn
        aliases: [urn, tea urn]
        weapon: a jet of tea
        style: mender
        resists: [drains]
        here: A buffet urn stands on three bent legs, coming to the boil.
        description: It has been topped up daily since the opening, and never emptied. What is in there now has opinions.
        talk: '"Sssugar?" it says. It is not an offer.'
        says:
          strike: It spits.
          mend: It tops itself up.
          wind-up: Its lid begins to chatter.
          smash: It tips forward, to pour you forty-one years of tea.
        beaten: It goes off the boil, and hangs a small CLOSED on its own spout.
        deed: Took an urn off the boil.
        bane:
          name: small dry leaf
          aliases: [leaf, tea leaf]
          picture: food
          description: Just the one, from Assam. It has never been wet.
          clue: Only water has ever been added. The other ingredient is very tired.
          say: It takes the leaf under its lid, and goes very quiet. It totters off to brew, and asks not to be disturbed until spring.
          also: [put halt-urn-bane in halt-urn, fill halt-urn with halt-urn-bane, dip halt-urn-bane in halt-urn]
    boss:
      id: halt-master
      scale: { health: 0.9, strength: 1 }
      deed: Terminated the Stationmaster here.
      errand: >-
        The letter is for Mr. Tarry, Stationmaster of Nether Halt. It is forty-one years old, and the postmark is
        only half a mile from the address.
      ending: >-
        Mr. Tarry signs, and puts the time. The letter is from the driver of the first train. "Dear Sir, We are just outside,
        at your red signal. Do not hurry. We know that you will want everything nice."


        He looks at his station for a long moment. He straightens one fire bucket. Then he goes to fetch the green lamp, and
        far up the tunnel somebody puts down some knitting and sounds a whistle.
      room:
        name: The Junction
        description: >-
          Everything here shines, and the main line has been dusted. In the tunnel, a signal stands at red over a
          fire bucket.
        scenery:
          main line, line, rails, track: Dead level and dead straight. Anything running on it would be very hard to stop.
          tunnel: Swept as far as the broom will reach.
          signal: He will change it as soon as the station is quite ready. There is always some little thing.
          elbows: They are the pistons.
          fire bucket: It is very slightly crooked.
      variants:
        - { first: Anvil Goods, first_road: bank, first_fate: &halt-stalls "takes the bank with all that imaginary weight behind him, slows, stops, and rolls back in a heap", second: Giraffe Special, second_road: bridge, second_fate: &halt-ducks "sees the low bridge, thinks of everything that he is carrying on top, and throws himself flat", third: Flying Dentist, third_road: curve, third_fate: &halt-spills "comes to the curve at a ninety of his own reckoning, and goes straight on without it", heavy: &halt-anvils "ANVIL GOODS, sixty wagons, and can barely pull them on the flat", tall: &halt-giraffes "GIRAFFE SPECIAL, open cars, passengers standing", fast: &halt-dentist "FLYING DENTIST, ninety miles an hour, slows for nothing" }
        - { first: Flying Dentist, first_road: curve, first_fate: *halt-spills, second: Anvil Goods, second_road: bank, second_fate: *halt-stalls, third: Giraffe Special, third_road: bridge, third_fate: *halt-ducks, heavy: *halt-anvils, tall: *halt-giraffes, fast: *halt-dentist }
        - { first: Coast Excursion, first_road: bridge, first_fate: *halt-ducks, second: Milk Train, second_road: curve, second_fate: *halt-spills, third: Music Special, third_road: bank, third_fate: *halt-stalls, heavy: "MUSIC SPECIAL, two hundred pianos, one small engine", tall: "COAST EXCURSION, conveys a lighthouse, upright", fast: "MILK TRAIN, flat out, before it turns" }
        - { first: Coast Excursion, first_road: curve, first_fate: *halt-spills, second: Music Special, second_road: bridge, second_fate: *halt-ducks, third: Milk Train, third_road: bank, third_fate: *halt-stalls, heavy: "MILK TRAIN, ninety wagons of what is now solid cheese", tall: "MUSIC SPECIAL, conveys a cathedral organ, pipes up", fast: "COAST EXCURSION, top speed throughout, to catch the tide" }
        - { first: Music Special, first_road: bank, first_fate: *halt-stalls, second: Milk Train, second_road: curve, second_fate: *halt-spills, third: Coast Excursion, third_road: bridge, third_fate: *halt-ducks, heavy: "MUSIC SPECIAL, two hundred pianos, one small engine", tall: "COAST EXCURSION, conveys a lighthouse, upright", fast: "MILK TRAIN, flat out, before it turns" }
      tricks: [pull bank lever, pull curve lever, pull bridge lever]
      solution: []
      world:
        # The road that the points are set for.
        flags: [halt-bank, halt-curve, halt-bridge]
        # How many of his three trains have been stopped, in order. Each costs him a move, once.
        counters: { halt-stopped: 3 }
        things:
          halt-timetable:
            name: timetable
            aliases: [time table, schedule, trains, train, services]
            in: $gate
            fixed: true
            picture: scroll
            here: >-
              The points lead up a steep **bank**, around a sharp **curve** or under a low **bridge**. There is a lever for
              each, and a timetable.
            description: &halt-timetable >-
              "TODAY'S TRAINS. $tall. $heavy. $fast. Each has ONE road that it cannot take. On no account pull that lever."
            text: *halt-timetable
          halt-points:
            name: points
            article: the
            aliases: [point, levers, switch, roads, road]
            in: $gate
            scenery: true
            description:
              - Pull the bank lever, the curve lever or the bridge lever, and whatever is running goes that way.
              - { if: { flag: halt-bank }, text: They are set for the bank. }
              - { if: { flag: halt-curve }, text: They are set for the curve. }
              - { if: { flag: halt-bridge }, text: They are set for the bridge. }
          halt-bank-lever:
            name: bank lever
            aliases: [bank, steep bank, hill, lever]
            in: $gate
            scenery: true
            description: Pull it to send a train up the steep bank. Nothing heavy would get to the top.
          halt-curve-lever:
            name: curve lever
            aliases: [curve, sharp curve, bend, lever]
            in: $gate
            scenery: true
            description: Pull it to send a train around the sharp curve. Nothing fast would stay on.
          halt-bridge-lever:
            name: bridge lever
            aliases: [bridge, low bridge, lever]
            in: $gate
            scenery: true
            description: Pull it to send a train under the low bridge. Nothing tall would come out as tall.
        characters:
          halt-master:
            name: Mr. Tarry
            article: none
            aliases: [tarry, mr tarry, mister tarry, stationmaster, station master, master, mole]
            in: $gate
            boss: true
            rank: boss
            weapon: his buffers
            here: Mr. Tarry, the Stationmaster, is a very large mole. He is shunting up and down with his elbows going.
            description: >-
              Somebody has to keep the timetable, so he runs every train in it himself, on foot, beginning with the $first. He
              believes in each completely. Blows glance off while he has a clear run, but set the points for the one road
              that his train cannot take, and he will be the first to admit it.
            talk: >-
              "Mail comes by train. If I sign for a letter that walked here, I am as good as saying that there isn't going to
              be one. Now stand clear, I am the $first. And don't touch those levers without reading the timetable."
            resists: [blows, spells, interrupts]
            tactics:
              - { move: strike, say: '"The $first!" he cries. He has a clear run, and nobody at the levers.' }
              - { move: wind-up, say: The $first backs up for a longer run. The timetable would say which road it can't take. }
              - { move: smash, say: '"The $first does not stop at this postal worker!"' }
              - { move: strike, say: The rest of the $first is still going by. }
            phases:
              - if: { flag: halt-$third_road, counter: halt-stopped, at-least: 3 }
                below: 33
                hint: &halt-hint He says which train he is. Read the timetable, and pull the lever for the road which that train cannot take.
                say: The $third $third_fate. **That was the last train**, and he is wide open.
                resists: [interrupts]
                tactics: &halt-wrecked
                  - { move: falter, say: 'He lies there, regretting any inconvenience.' }
                  - { move: strike, say: He lays about him with a replacement bus. }
                  - { move: wind-up, say: He takes out the accident book. }
                  - { move: smash, say: 'It is a very thick book, and he has it in both hands.' }
              - if: { counter: halt-stopped, at-least: 2 }
                below: 33
                say: He climbs back on the rails, with his hat smoking. "All change! I am now the **$third**." The points are no trouble to that.
                tactics:
                  - { move: strike, say: 'The $third pulls out, and is aimed at you.' }
                  - { move: smash, say: '"The $third is running through! Stand well back from yourself!"' }
                  - { move: strike, say: The $third is making up time. }
                  - { move: wind-up, say: The $third whistles for the road. }
              - if: { flag: halt-$second_road, counter: halt-stopped, at-least: 2 }
                below: 66
                hint: *halt-hint
                say: The $second $second_fate. **He is off the rails**, and can be hit like anyone else.
                resists: [interrupts]
                tactics: *halt-wrecked
              - if: { counter: halt-stopped, at-least: 1 }
                below: 66
                say: He is on the rails, and has turned his collar around. "All change! I am now the **$second**." The points are no trouble to that.
                tactics:
                  - { move: strike, say: The $second is now approaching. }
                  - { move: smash, say: '"The $second, calling at your ribs only!"' }
                  - { move: strike, say: 'The $second has a clear run, and is enjoying it.' }
                  - { move: wind-up, say: The $second gets up steam. }
              - if: { flag: halt-$first_road }
                hint: *halt-hint
                say: The $first $first_fate. **He is off the rails**, and can be hit like anyone else.
                resists: [interrupts]
                tactics: *halt-wrecked
        rules:
          - after: { arrive: $gate }
            do: { clear: [halt-bank, halt-curve, halt-bridge], reset: halt-stopped }
          - when: &halt-to-bank [pull halt-bank-lever, push halt-bank-lever, use halt-bank-lever, switch on halt-bank-lever, throw halt-bank-lever, adjust halt-bank-lever, turn halt-bank-lever, set halt-points to bank]
            if: { not: { flag: halt-bank } }
            say: The points clank over for the steep bank, which will stop a train only if it is heavy.
            do:
              - clear: [halt-curve, halt-bridge]
              - set: halt-bank
              - &halt-newly-right
                if:
                  any:
                    - { flag: halt-$first_road, counter: halt-stopped, equals: 0 }
                    - { flag: halt-$second_road, counter: halt-stopped, equals: 1 }
                    - { flag: halt-$third_road, counter: halt-stopped, equals: 2 }
                then: [{ add: halt-stopped }, { stun: halt-master }]
          - when: *halt-to-bank
            say: The points are set for the steep bank already.
          - when: &halt-to-curve [pull halt-curve-lever, push halt-curve-lever, use halt-curve-lever, switch on halt-curve-lever, throw halt-curve-lever, adjust halt-curve-lever, turn halt-curve-lever, set halt-points to curve]
            if: { not: { flag: halt-curve } }
            say: The points clank over for the sharp curve, which will stop a train only if it is fast.
            do: [{ clear: [halt-bank, halt-bridge] }, { set: halt-curve }, *halt-newly-right]
          - when: *halt-to-curve
            say: The points are set for the sharp curve already.
          - when: &halt-to-bridge [pull halt-bridge-lever, push halt-bridge-lever, use halt-bridge-lever, switch on halt-bridge-lever, throw halt-bridge-lever, adjust halt-bridge-lever, turn halt-bridge-lever, set halt-points to bridge]
            if: { not: { flag: halt-bridge } }
            say: The points clank over for the low bridge, which will stop a train only if it is tall.
            do: [{ clear: [halt-bank, halt-curve] }, { set: halt-bridge }, *halt-newly-right]
          - when: *halt-to-bridge
            say: The points are set for the low bridge already.
          - when: [pull halt-points, push halt-points, use halt-points, switch on halt-points, adjust halt-points, turn halt-points, set halt-points to anything]
            say: For which road? Pull the bank lever, the curve lever or the bridge lever.
          - when: [pull $gate.signal, use $gate.signal, switch on $gate.signal, adjust $gate.signal]
            say: Only the Stationmaster may touch the signal. The levers are anybody's.
