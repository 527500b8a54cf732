# The Forecaster is always wrong, so only the weather that he has not forecast can catch him out.
# He revises the forecast with each third of his health. The flags say only which chain is down.
themes:
  weather:
    name: the Weather Depot
    picture: weather-banner
    arrival: >-
      Your ears pop. This is the Weather Depot, where it is all kept between uses. You had often thought that you had
      seen that drizzle somewhere before.
    entry:
      name: Weather Returns
      description: >-
        Used weather is handed in at this counter, to be wrung out and shelved. Last Tuesday is still dripping on the
        scales. A placard explains about refunds.
      scenery:
        counter: Bleached at one end, and warped at the other.
        used weather, weather, last tuesday, tuesday: You were out in that. You recognize the bit that went down your neck.
        counter scales: Tuesday has come back four ounces light. You have those at home, in your other shoes.
        placard, refunds: '"NO REFUNDS ON WEATHER THAT HAS BEEN TALKED ABOUT."'
    stairs:
      name: The Deep Depression
      description: >-
        The isobars crowd together here, and wind downward, so the staff use them as stairs. Somebody has put up a
        handrail and an encouraging poster.
      scenery:
        isobars, stairs, steps, staircase: Each has its number painted on the edge. They get lower, and so do you.
        handrail, rail: Cold, damp, and there for you.
        encouraging poster, poster: '"THIS TOO SHALL MOVE AWAY EASTWARD."'
        staff: They come here on their breaks, to sigh.
    rooms:
      weather-cloud-loft:
        name: The Cloud Loft
        description: >-
          Clouds hang from the rafters by size. A seamstress's dummy wears one inside out, while its silver
          lining is replaced.
        scenery:
          clouds, cloud: One is very like a whale. It is booked up for years.
          rafters: They are not holding the clouds up so much as holding them down.
          seamstress's dummy, dummy, seamstress: Round, vague, and a different size whenever she comes back from lunch.
          silver lining, lining: Plate, these days.
      weather-snow-room:
        name: Snowflake Inspection
        description: >-
          Each snowflake is checked at this bench against a register of all the others. The inspector's stool is
          overturned. Two flakes lie side by side under the lens.
        scenery:
          snowflake, snowflakes, flakes, flake: You look from one to the other for some time. Oh dear.
          bench: Kept cold, and so is the coffee.
          register: Volume nine million. The last entry goes off the edge of the page.
          inspector's stool, stool, inspector: He is lying down in a dark room, and is expected to recover.
          lens: It has been wiped, and wiped, and wiped again.
      weather-wind-stalls:
        name: The Wind Stalls
        description: >-
          The winds are stabled in loose boxes, with their names chalked up. A retired gale has its head over the
          partition, and is chewing somebody's washing.
        scenery:
          winds, wind, loose boxes, boxes: They were tight boxes to begin with.
          names, chalk: Sirocco, Mistral, Chinook, and one that gets in under doors, called Keith.
          retired gale, gale, head: It was a nine in its day. Now it gives rides to children's kites.
          partition: It has been put back more often than it was put up.
          washing, laundry: A nightshirt, last seen heading out to sea.
      weather-rain-cellar:
        name: The Rain Cellar
        description: >-
          Rain is laid down here in casks, by year. The great vintages, each of which stopped a royal picnic, have a rack
          to themselves. There is a thimble for tasting.
        scenery:
          rain, casks, cask: Mizzle, drizzle, stair-rods, and That Fine Stuff That Soaks You Through.
          great vintages, vintages, rack, year: The '09 is said to have got into a bishop's vest.
          royal picnic, picnic: A paper napkin is nailed up, as one might a pair of antlers.
          thimble: It smells of slate, wet dog and disappointment, with a long finish.
      weather-rainbow-shop:
        name: The Rainbow Bendery
        description: >-
          Rainbows arrive straight, and are steamed over a wooden form. The floor is ankle deep in offcuts, nearly all
          indigo.
        scenery:
          rainbows, rainbow: Unbent, one looks like something to keep a crowd behind.
          wooden form, form, steam: Half a circle. The other half was cut from the budget.
          floor, offcuts, indigo: It was ordered to make the number up to seven, and nobody has ever asked for it.
      weather-thunder-alley:
        name: The Thunder Alley
        description: >-
          Thunder is rolled along this gallery weekly, to keep it from going flat. The lightning is stored in its own
          locker, five seconds away.
        scenery:
          thunder: Great black cheeses of it, muttering.
          gallery: There is a groove in it, and nine very nervous skittles.
          skittles: They have never been hit. It is all noise.
          lightning, locker: Sorted into sheets and forks, like a wedding list.
      weather-summer-safe:
        name: The Summer Strongroom
        description: >-
          The summers of everybody's childhood are kept here, behind thick glass. They really were longer. One wasp goes
          with the set.
        scenery:
          summers, summer, childhood, set: You find yours. Somebody is calling you in, and it is still light.
          thick glass, glass: Warm, and smudged at the height of a grown-up's nose.
          summer wasp: It remembers you too.
      weather-frost-studio:
        name: The Frost Studio
        description: >-
          Windowpanes stand about on easels, waiting for winter. Every one has been painted with ferns. A memo from the
          management asks whether the artist has ever seen anything else.
        scenery:
          windowpanes, panes, pane, easels, easel, frost, winter: Up all night over each, and the public breathes on them.
          ferns, fern: They are, to be fair, extremely good ferns.
          memo, management, artist: A reply has been added at the bottom. It is a fern.
      weather-fog-laundry:
        name: The Fog Laundry
        description: >-
          Blankets of fog are boiled here, and put through what is probably a mangle. A heap of things found in the folds
          includes a lighthouse.
        scenery:
          blankets, blanket, fog, folds: It comes up lovely. You cannot see a mark on it, or your hand.
          mangle: It has a handle. Unless that is somebody's arm, in which case you apologize.
          heap, things: Gloves, sheep, and most of a walking tour.
          lighthouse: It has been here a month, and is too embarrassed to say anything.
      weather-oddments:
        name: Unusual Precipitation
        description: >-
          Frogs doze on a long pew, wearing very small parachutes. They have been next since the spring before last. The
          herring have given up, and started a card school.
        scenery:
          frogs, frog, spring: They have asked to be woken if it looks like them.
          long pew, pew: Damp, by request.
          small parachutes, parachutes, parachute: The union won those.
          herring, herrings, card school, school: They are playing Go Person.
    foes:
      weather-thunderhead:
        kind: monster
        name: thunderhead
        aliases: [thundercloud, storm, storm cloud]
        weapon: { name: a clap, damage: 0 }
        here: A thunderhead hangs at about the height of your face, glowering.
        description: Forty tons of water with a grievance. It was got ready for a garden party, and then they moved the party indoors.
        talk: It flashes. You count to four. "NO," it says.
        style: brute
        weak: [pierces]
        says:
          wind-up: Your hair stands up, and your buckles begin to hum.
          smash: It has picked out the tallest thing in the room, and here comes the lightning.
          falter: It waits for its own thunder to catch up.
          strike: It spits on a hailstone, and takes aim.
        beaten: The thunderhead has a good cry, feels much better, and drifts off as a small white puff.
        deed: Cleared the air.
        bane:
          name: gilt-edged invitation
          aliases: [invitation]
          picture: scroll
          description: '"Three o''clock, on the lawn. Best hats. There is no tent."'
          clue: It has not been asked anywhere since.
          also: [read weather-thunderhead-bane, wave weather-thunderhead-bane, show weather-thunderhead-bane]
          say: The thunderhead reads as far as "no tent," and goes quite pink at the edges. It leaves at once, so as to be early.
      weather-cold-snap:
        kind: monster
        name: cold snap
        aliases: [snap, snapper, turtle]
        weapon: { name: a nip, damage: 0 }
        here: A cold snap squats here, working its jaw.
        description: A sort of turtle, made of February and icicles. It lives on early blossom and the ends of ears.
        talk: '"Put your tomatoes out," it whispers. "Go on. It''s nearly May."'
        style: turtle
        resists: [drains]
        says:
          guard: It pulls in its head, and freezes over.
          strike: There is a nip in the air, and it is coming this way.
          wind-up: The temperature drops. So does its lower jaw.
          smash: Here is the snap. It has burst iron pipes with this.
        beaten: The cold snap turns mild, and is led away in a bucket.
        deed: Brought on a thaw.
        bane:
          name: hot brick in flannel
          aliases: [hot brick, brick, flannel]
          picture: thing
          description: Fresh from the bottom of somebody's bed.
          clue: Nobody has ever tucked it in, and its feet are like ice.
          also: [put weather-cold-snap-bane on weather-cold-snap, cook weather-cold-snap with weather-cold-snap-bane, burn weather-cold-snap with weather-cold-snap-bane, throw weather-cold-snap-bane, show weather-cold-snap-bane]
          say: The cold snap climbs onto the hot brick, says "Oh," and is presently a puddle with a contented expression.
      weather-pea-souper:
        kind: monster
        name: pea-souper
        aliases: [pea souper, souper, smog, peasouper, fog]
        weapon: { name: a clammy coil, damage: 0 }
        here: A pea-souper fills one corner, thick and green.
        description: A fog of the old school, with ham in it. It once had a whole city walking into the river, and keeps the clippings.
        talk: '"You could stand a spoon in me," it says. "People did. You don''t get that with a mist."'
        style: mender
        weak: [sweeps]
        says:
          strike: Something clammy is feeling for your collar.
          mend: It stirs in a little flour, and thickens.
          wind-up: It gathers up near the ceiling, and comes to a simmer.
          smash: The whole tureenful is about to come down on you, scalding.
        beaten: The pea-souper lifts. From somewhere overhead, it says that it was going to by lunchtime anyway.
        deed: Lifted a fog.
        bane:
          name: bag of croutons
          aliases: [croutons, crouton]
          picture: food
          description: Too hard to eat dry. They want something to float in.
          clue: It is touchy about being taken for lunch, and is one garnish away from it.
          also: [put weather-pea-souper-bane in weather-pea-souper, put weather-pea-souper-bane on weather-pea-souper, pour weather-pea-souper-bane, pour weather-pea-souper-bane in weather-pea-souper, throw weather-pea-souper-bane, show weather-pea-souper-bane]
          say: The croutons bob about in it. "Well, now I'm just a first course," says the pea-souper, and goes to find a bowl.
      weather-march:
        kind: monster
        name: March lamb
        article: the
        aliases: [lamb, march, lion, mane, fleece]
        weapon: { name: a bluster, damage: 0 }
        here: The March lamb is here, with some mane showing under its fleece.
        description: It comes in as one thing and goes out as the other, and has lost track of which. Hurt it, and you will meet the lion.
        talk: '"Baa," it says, and dust falls from the ceiling.'
        style: berserker
        says:
          guard: It looks mild, and woolly, and hard to hit.
          strike: It skips at you, forehead first.
          wind-up: The fleece slips. It shakes out the mane, and breathes in.
          smash: It is going out like a lion, by way of you.
          falter: It tries to roar and bleat at once, and gets hiccups.
        beaten: March goes out, like something that has left its hat behind and is not coming back for it.
        deed: Saw March out.
        bane:
          name: calendar page for April
          aliases: [calendar, calendar page, april]
          picture: scroll
          description: It has a picture of a duck in a shower, and begins with a fool.
          clue: It only goes on because nobody has told it that its thirty-one days are up.
          also: [read weather-march-bane, wave weather-march-bane, turn weather-march-bane, tell weather-march about weather-march-bane, say april, show weather-march-bane]
          say: It reads the page twice. Then it unbuttons the fleece, and the mane, and a small tired hare goes home to bed.
      weather-vane:
        kind: monster
        name: weathercock
        aliases: [weathervane, weather vane, vane, rooster]
        weapon: { name: a tin beak, damage: 0 }
        here: A weathercock creaks about, taking every side in turn.
        description: Gilt, and a quarter of an inch thick. It has always believed that it points, and the wind does as it is told.
        talk: '"I have never changed my position," it says, over its shoulder, and then to your face.'
        style: feinter
        says:
          wind-up: It swings around to the north, meaningly.
          strike: It veers, and pecks.
          guard: It turns edge on, and there is hardly anything to hit.
          smash: It is spinning like a saw blade, and leaning your way.
          falter: It has stuck at south-southwest.
        beaten: The weathercock declares that it was on your side from the start, and hops off to tell everyone.
        deed: Brought a weathercock around.
        bane:
          name: pair of parlor bellows
          aliases: [parlor bellows, bellows]
          picture: thing
          description: Good for one small puff, in any direction you like.
          clue: It has no opinions, and would go along with the least breath of one.
          also: [blow weather-vane-bane, squeeze weather-vane-bane, push weather-vane-bane, switch on weather-vane-bane, point weather-vane-bane at weather-vane, show weather-vane-bane]
          say: You give one puff toward the way out. "Just what I was about to propose," says the weathercock, and proposes it all down the passage.
    boss:
      id: weather-forecaster
      deed: Caught the Chief Forecaster out.
      errand: >-
        The letter is for the Chief Forecaster, at the Weather Depot. It has been rained on a good deal, always on days
        when he said that it would not be.
      ending: |-
        "I shan't sign," says the Chief Forecaster, signing. "And it will be a complaint."

        It is from the Valley Washerwomen's Guild. *Dear Sir, For forty years we have listened to you every morning and done the opposite, and we have never once had a sheet rained on. You are the only thing in this valley that can be relied upon. Please do not ever improve.*

        He reads it twice, and blows his beak. "Remaining dry," he says.
      room:
        name: The Forecast Office
        description: >-
          Three hoppers of weather hang from the roof, with chains to pull. A wall chart shows forty years of
          forecasts, and a motto has been left by the staff.
        scenery:
          hoppers, hopper, chains, weather, roof: Rain, snow and sunshine. Pull a chain, and that is the weather in here until you pull another.
          wall chart, chart, forecasts, years: >-
            Fourteen thousand forecasts, and fourteen thousand red crosses. He is only ever caught out by what he leaves
            out, or rules out.
          motto, staff: '"HE DRESSES FOR WHAT HE FORECASTS. GIVE HIM THE OTHER THING."'
          dead letter, letter: It has to be signed for, and is still a little damp.
      variants:
        - { first: rain, second: snow, third: sunshine, last: sunshine, decoy: rain }
        - { first: rain, second: sunshine, third: snow, last: rain, decoy: snow }
        - { first: snow, second: rain, third: sunshine, last: snow, decoy: sunshine }
        - { first: snow, second: sunshine, third: rain, last: rain, decoy: snow }
        - { first: sunshine, second: rain, third: snow, last: snow, decoy: sunshine }
        - { first: sunshine, second: snow, third: rain, last: sunshine, decoy: rain }
      tricks: [pull rain chain, pull snow chain, pull sunshine chain]
      solution: []
      world:
        flags: &weather-chains [weather-is-rain, weather-is-snow, weather-is-sunshine]
        # The right answers so far. Each costs him a move, once and in its turn.
        counters: { weather-outs: 3 }
        things:
          weather-rain:
            name: rain chain
            aliases: [rain, chain, rain hopper]
            in: $gate
            fixed: true
            picture: rope
            description:
              - Rusty, with a drip on the end. Pull it for rain.
              - { if: { flag: weather-is-rain }, text: It is down. }
          weather-snow:
            name: snow chain
            aliases: [snow, chain, snow hopper]
            in: $gate
            fixed: true
            picture: rope
            description:
              - Pull it for snow. Somebody once licked it, and there is a small plaque.
              - { if: { flag: weather-is-snow }, text: It is down. }
          weather-sunshine:
            name: sunshine chain
            aliases: [sunshine, sun, sun chain, chain, sunshine hopper]
            in: $gate
            fixed: true
            picture: rope
            description:
              - Pull it for sunshine. It still has the shop's tag on.
              - { if: { flag: weather-is-sunshine }, text: It is down. }
        characters:
          weather-forecaster:
            kind: monster
            name: Chief Forecaster
            article: the
            aliases: [forecaster, chief, weatherman, heron, layers, forecast]
            in: $gate
            boss: true
            rank: boss
            weapon: { name: his pointer, damage: 0 }
            here: The Chief Forecaster, a heron in a great many layers, is rehearsing the forecast. "Some $second, turning to $third."
            description: >-
              He has never once been right. He dresses for whatever he forecasts, so thickly that blows hardly reach him,
              but the weather that he does *not* expect would go straight through. He began the day with $second,
              turning to $third. When hurt he revises it, and only **his latest forecast** counts.
            talk: >-
              "Sign for it? It will be a complaint. I can feel it in my knee. I said this morning that there would be no
              post, and that we should have $second, turning to $third, and I see no reason to doubt either."
            resists: [blows, spells, interrupts]
            tactics:
              - { move: strike, say: '"Today, $second, turning to $third," he says, and points it out on your ribs.' }
              - { move: wind-up, say: '"Spells of $second and $third. Pressure falling." The pointer rises.' }
              - { move: smash, say: '"Some $second, some $third, and dead calm." Everything loose in the room starts toward you.' }
              - { move: strike, say: '"Either $second or $third, and nobody will be poked."' }
            phases:
              - if: { flag: weather-is-$last }
                below: 33
                hint: He has forecast $second or $decoy, and he is always wrong. Pull the other chain.
                say: He stands in the $last with the last of his layers around his ankles. There turns out to be very little heron.
                resists: [interrupts]
                tactics: &weather-caught
                  - { move: falter, say: '"I have never felt steadier," he says, and his knees go the other way.' }
                  - { move: strike, say: '"This one will pass well to the north of you."' }
                  - { move: wind-up, say: '"The worst is now over." He rolls up a sleeve.' }
                  - { move: smash, say: '"A light breeze." He has the pointer in both wings, and is taking a run at it.' }
              - if: { flag: weather-is-$decoy }
                below: 33
                say: He forecast $decoy, and is dressed for it. You have made him hope.
                tactics: &weather-night
                  - { move: strike, say: '"Still $second all week, or failing that $decoy." The pointer sweeps in from the west.' }
                  - { move: wind-up, say: '"Both $second and $decoy, easing off." He is doing nothing of the kind.' }
                  - { move: smash, say: '"Tonight, $second or $decoy, and no damage to property." He picks up the desk.' }
                  - { move: strike, say: '"If not $second, then $decoy. No sharp intervals." Here is one.' }
              - below: 33
                say: >-
                  "The long-range forecast!" he cries, and struggles into yet another outfit. **"We shall have $second all
                  week. Failing that, $decoy."** Your blows are lost in the padding.
                tactics: *weather-night
              - if: { flag: weather-is-$second }
                below: 66
                hint: He has ruled out $second, which makes it a certainty. Pull that chain.
                say: '"This is not $second," he says, in the thick of it, tearing off all the wrong clothes. You can get at him again.'
                resists: [interrupts]
                tactics: *weather-caught
              - if: { flag: weather-is-$third }
                below: 66
                say: He is dressed for $third. It was $second that he was so sure about not having.
                tactics: &weather-noon
                  - { move: strike, say: '"Not the faintest chance of $second," he says, and underlines it on you.' }
                  - { move: wind-up, say: '"No $second. Becoming settled." He begins to flap.' }
                  - { move: smash, say: '"No $second, and no sudden heavy falls." He is directly above you.' }
                  - { move: strike, say: '"I stake my name on it: no $second." He stakes the pointer as well.' }
              - below: 66
                say: >-
                  "A revised forecast!" He dives into a fresh set of layers, as thick as the last. **"A lady has written
                  in to ask if there is $second on the way. There is not."**
                tactics: *weather-noon
              - if: { flag: weather-is-$first }
                hint: He has forecast $second and $third, and he is always wrong. Pull the other chain.
                say: He has dressed for everything but $first. His layers are worse than useless, and off they come. Blows will reach him now.
                resists: [interrupts]
                tactics: *weather-caught
              - if: { flag: weather-is-$second }
                say: He forecast $second, and is dressed for it. He is as well padded as ever.
              - if: { flag: weather-is-$third }
                say: He forecast $third, and is dressed for it. He is as well padded as ever.
        rules:
          - after: { arrive: $gate }
            if: { counter: weather-outs }
            say: He has wound the chains back up, and gone back to this morning's forecast.
            do: { clear: *weather-chains, reset: weather-outs }
          - when: [ask weather-forecaster about $gate.hoppers, ask weather-forecaster about weather-rain, ask weather-forecaster about weather-snow, ask weather-forecaster about weather-sunshine]
            say: '"I began the day with $second and $third, and I dressed accordingly."'
          - when: [give $gate.dead-letter to weather-forecaster, show $gate.dead-letter to weather-forecaster]
            say: '"No post is expected," he says. He will have to be beaten first.'
          - when: [pull weather-rain, use weather-rain, take weather-rain, lower weather-rain, open weather-rain, switch on weather-rain, untie weather-rain, make weather-rain]
            if: { not: { flag: weather-is-rain } }
            say: The hopper clanks, and it comes on to rain, indoors, with a will.
            do:
              - clear: *weather-chains
              - set: weather-is-rain
              - &weather-outs
                if:
                  any:
                    - { counter: weather-outs, equals: 0, flag: weather-is-$first }
                    - { counter: weather-outs, equals: 1, flag: weather-is-$second }
                    - { counter: weather-outs, equals: 2, flag: weather-is-$last }
                then: [{ add: weather-outs }, { stun: weather-forecaster }]
          - when: [pull weather-snow, use weather-snow, take weather-snow, lower weather-snow, open weather-snow, switch on weather-snow, untie weather-snow, make weather-snow]
            if: { not: { flag: weather-is-snow } }
            say: A winter's snow starts down, without troubling to separate into flakes.
            do: [{ clear: *weather-chains }, { set: weather-is-snow }, *weather-outs]
          - when: [pull weather-sunshine, use weather-sunshine, take weather-sunshine, lower weather-sunshine, open weather-sunshine, switch on weather-sunshine, untie weather-sunshine, make weather-sunshine]
            if: { not: { flag: weather-is-sunshine } }
            say: Sunshine slides out of the hopper, about an August's worth.
            do: [{ clear: *weather-chains }, { set: weather-is-sunshine }, *weather-outs]
          - when: [pull weather-rain, pull weather-snow, pull weather-sunshine, use weather-rain, use weather-snow, use weather-sunshine]
            say: That chain is down already. For a change in the weather, pull another.
          - when: [push weather-rain, push weather-snow, push weather-sunshine, climb weather-rain, climb weather-snow, climb weather-sunshine, shake weather-rain, shake weather-snow, shake weather-sunshine]
            say: It jingles. What it wants is a good pull.
