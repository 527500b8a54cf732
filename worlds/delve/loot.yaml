# What a delver finds and buys. The floor sets a weapon's damage, and the generator sets prices.
#
# Gear is worth 2, 3 or 4 by its floor. A point of strength, skill or armor counts 1, as do 3 of magic
# or 10 of mana. Food and drink restore about 30.

loot:
  weapons:
    loot-gong-beater:
      name: dinner-gong beater
      aliases: [beater, gong beater]
      picture: club
      trait: interrupts
      description: Nobody has ever finished a sentence in the same house.
    loot-warming-pan:
      name: warming pan
      aliases: [pan, bed warmer]
      picture: hammer
      trait: interrupts
      description: Whatever people were about to do, they feel that it can wait until morning.
    loot-flyswatter:
      name: veteran flyswatter
      aliases: [swatter, fly swatter]
      picture: club
      trait: quick
      description: It has ninety notches in the handle, and one for a vicar.
    loot-egg-whisk:
      name: egg whisk
      aliases: [whisk]
      picture: dagger
      trait: quick
      description: Unbeaten, which is more than can be said for its opponents.
    loot-hatpin:
      name: great-aunt's hatpin
      aliases: [hatpin, pin, hat pin]
      picture: dagger
      trait: pierces
      description: She traveled alone for sixty years, and always had the compartment to herself.
    loot-corkscrew:
      name: butler's corkscrew
      aliases: [corkscrew]
      picture: dagger
      trait: pierces
      description: It gets to the point, in a roundabout way.
    loot-curtain-rod:
      name: curtain rod
      aliases: [rod]
      picture: staff
      trait: channels
      description: It was sold as a wizard's staff, and nobody has had the heart to tell it.
    loot-jam-spoon:
      name: long jam spoon
      aliases: [spoon]
      picture: staff
      trait: channels
      description: It gets the last of the magic out of the corners.
    loot-umbrella:
      name: borrowed umbrella
      aliases: [umbrella, brolly]
      picture: spear
      trait: parries
      description: It returns everything but itself.
    loot-tea-tray:
      name: tin tea tray
      aliases: [tray]
      picture: shield
      trait: parries
      description: It has a view of a harbor, to which each owner has added a hill.
    loot-plunger:
      name: sink plunger
      aliases: [plunger]
      picture: club
      trait: drains
      description: It brings out the best in people, along with some hair.
    loot-baster:
      name: turkey baster
      aliases: [baster]
      picture: dagger
      trait: drains
      description: It takes from the rich gravy and gives to the poor.
    loot-flatiron:
      name: cold flatiron
      aliases: [flatiron, flat iron]
      picture: hammer
      trait: steady
      description: Whatever happens, it presses on.
    loot-table-leg:
      name: good table leg
      aliases: [leg]
      picture: club
      trait: steady
      description: It was never the one that wobbled, and it would like that known.
    loot-yard-broom:
      name: yard broom
      aliases: [broom]
      picture: staff
      trait: sweeps
      description: It is four feet long. The name is from when it was younger.
    loot-clothes-prop:
      name: clothes prop
      aliases: [prop]
      picture: spear
      trait: sweeps
      description: A nine-foot pole for holding up washing. When you turn around, everybody ducks.

  gear:
    # The first floor
    loot-pudding-basin:
      name: pudding basin
      aliases: [basin]
      picture: hat
      floor: 1
      slot: head
      gives: { armor: 3, skill: -1 }
      shown: on-pit-helmet
      description: It turns a blow, and any hair that shows can be cut off afterward.
    loot-icing-bag:
      name: icing-bag hat
      aliases: [hat, icing bag]
      picture: hat
      floor: 1
      slot: head
      gives: { magic: 9, armor: -1 }
      shown: on-dunce-cap
      description: Spells come out of the top, in rosettes.
    loot-butcher-bib:
      name: butcher's bib
      aliases: [bib]
      picture: cloak
      floor: 1
      slot: body
      gives: { strength: 3, mana: -10 }
      shown: on-floury-apron
      description: You find yourself seeing people with dotted lines on.
    loot-boiler-lagging:
      name: boiler jacket
      aliases: [jacket, lagging]
      picture: cloak
      floor: 1
      slot: body
      gives: { armor: 2 }
      shown: on-gambeson
      description: Tailored for a boiler. It is a little upsetting how well it fits.
    loot-draft-excluder:
      name: draft excluder
      aliases: [excluder, scarf]
      picture: rope
      floor: 1
      slot: neck
      gives: { mana: 20, armor: 1, skill: -1 }
      shown: on-knitted-muffler
      description: It stops the magic from getting out under your chin.
    loot-darts-medal:
      name: darts medal
      aliases: [medal]
      picture: coin
      floor: 1
      slot: neck
      gives: { skill: 2, strength: 1, magic: -3 }
      shown: on-sentry-whistle
      description: Second place. The hole in the middle was made by the winner.
    loot-bed-socks:
      name: pair of bed socks
      aliases: [socks, sock]
      picture: armor
      floor: 1
      slot: feet
      gives: { magic: 6, mana: 10, strength: -1 }
      shown: on-felt-slippers
      description: Ten steps on a carpet, and you can light a candle with your nose.
    loot-galoshes:
      name: pair of stout galoshes
      aliases: [galoshes, galosh]
      picture: armor
      floor: 1
      slot: feet
      gives: { strength: 1, armor: 1 }
      shown: on-waders
      description: They say their own name at every step.

    # The second floor
    loot-coal-scuttle:
      name: coal scuttle
      aliases: [scuttle, helmet]
      picture: hat
      floor: 2
      slot: head
      gives: { armor: 3, strength: 1, mana: -10 }
      shown: on-great-helm
      description: Somebody has cut eyeholes in it, and nearly emptied it.
    loot-tea-cozy:
      name: fortune-teller's tea cozy
      aliases: [cozy, cosy, tea cosy]
      picture: hat
      floor: 2
      slot: head
      gives: { magic: 9, mana: 10, armor: -1 }
      shown: on-towel-turban
      description: It leaves one ear out for the handle, and lets your ideas brew.
    loot-lollipop-coat:
      name: crossing guard's coat
      aliases: [coat]
      picture: cloak
      floor: 2
      slot: body
      gives: { armor: 3, skill: 1, magic: -3 }
      shown: on-oilskin
      description: Blows slow down as they approach, and some stop altogether.
    loot-housecoat:
      name: witch's housecoat
      aliases: [housecoat, robe]
      picture: cloak
      floor: 2
      slot: body
      gives: { magic: 6, mana: 20, strength: -1 }
      shown: on-bathrobe
      description: For curses that are not worth getting dressed for.
    loot-wisdom-tooth:
      name: ogre's wisdom tooth
      aliases: [tooth, necklace]
      picture: gem
      floor: 2
      slot: neck
      gives: { strength: 4, magic: -3 }
      shown: on-pike-tooth
      description: Unused.
    loot-cravat:
      name: conjuror's cravat
      aliases: [cravat]
      picture: rope
      floor: 2
      slot: neck
      gives: { magic: 6, skill: 1 }
      shown: on-school-tie
      description: Do not pull the end. It is tied to the flags of all nations.
    loot-spats:
      name: pair of dancing spats
      aliases: [spats, spat]
      picture: armor
      floor: 2
      slot: feet
      gives: { skill: 3, strength: 1, armor: -1 }
      shown: on-gaiters
      description: They insist on leading.
    loot-loaf-tins:
      name: pair of loaf tins
      aliases: [tins, tin]
      picture: armor
      floor: 2
      slot: feet
      gives: { armor: 2, strength: 2, skill: -1 }
      shown: on-hobnails
      description: Your feet come out in a very even shape.

    # The third floor
    loot-wedding-hat:
      name: mother-of-the-bride hat
      aliases: [hat, wedding hat]
      picture: hat
      floor: 3
      slot: head
      gives: { strength: 3, armor: 2, mana: -10 }
      shown: on-plumed-hat
      description: Nothing is going to spoil today.
    loot-pince-nez:
      name: auditor's pince-nez
      aliases: [pince-nez, pince nez, glasses, spectacles]
      picture: mirror
      floor: 3
      slot: head
      gives: { magic: 9, skill: 2, armor: -1 }
      shown: on-odd-spectacles
      description: Looking through them does nothing. The power is in looking over them.
    loot-clip-cardigan:
      name: paper-clip cardigan
      aliases: [cardigan]
      picture: armor
      floor: 3
      slot: body
      gives: { armor: 4, strength: 1, skill: -1 }
      shown: on-mail-shirt
      description: The life's work of a clerk who was thought to be doing the accounts.
    loot-seance-cloth:
      name: seance tablecloth
      aliases: [tablecloth, cloth]
      picture: cloak
      floor: 3
      slot: body
      gives: { magic: 12, mana: 10, armor: -1 }
      shown: on-opera-cape
      description: Worn as a poncho. It knocks once if it suits you.
    loot-best-bull:
      name: Best Bull medallion
      article: a
      aliases: [medallion]
      picture: coin
      floor: 3
      slot: neck
      gives: { strength: 5, skill: -1 }
      shown: on-mayoral-chain
      description: You feel that you must live up to it, and keep away from china.
    loot-bell-pull:
      name: wizard's bell pull
      aliases: [bell pull, bellpull, sash]
      picture: rope
      floor: 3
      slot: neck
      gives: { magic: 6, mana: 20 }
      shown: on-school-tie
      description: One tug, and somewhere a dark power puts down its newspaper.
    loot-league-boots:
      name: pair of seven-inch boots
      aliases: [boots, boot]
      picture: armor
      floor: 3
      slot: feet
      gives: { skill: 3, strength: 2, magic: -3 }
      shown: on-gaiters
      description: The cobbler could not run to leagues. Still, it is usually the right seven inches.
    loot-diver-clogs:
      name: pair of diver's clogs
      aliases: [clogs, clog]
      picture: armor
      floor: 3
      slot: feet
      gives: { armor: 3, mana: 20, skill: -1 }
      shown: on-hobnails
      description: Solid lead. You will stand your ground, whatever you had planned.

  food:
    loot-rock-cake:
      name: rock cake
      aliases: [cake]
      picture: food
      food: { health: 25 }
      description: Down here, it is as well to check.
    loot-scotch-egg:
      name: Scotch egg
      article: a
      aliases: [egg]
      picture: food
      food: { health: 30 }
      description: The best-wrapped parcel that you have seen all week.
    loot-pasty:
      name: miner's pasty
      aliases: [pasty]
      picture: food
      food: { health: 35 }
      description: Meat at one end, jam at the other, and a disputed border.
    loot-sandwich:
      name: curled sandwich
      aliases: [sandwich]
      picture: food
      food: { health: 25 }
      description: It has been waiting so long that it has started to smile.
    loot-fruitcake:
      name: forwarded fruitcake
      aliases: [fruitcake, cake]
      picture: food
      food: { health: 35 }
      description: It has been given to eleven households. You delivered it to nine.
    loot-crumpet:
      name: buttered crumpet
      aliases: [crumpet]
      picture: food
      food: { health: 30 }
      description: The butter went down the holes on Tuesday, and a party has been sent after it.
    loot-gingerbread:
      name: gingerbread wizard
      aliases: [gingerbread, cookie, biscuit]
      picture: food
      food: { health: 20, mana: 15 }
      description: It is kindest to start with the hat.
    loot-humbug:
      name: extra-strong humbug
      aliases: [humbug, mint, candy, sweet]
      picture: gem
      food: { mana: 30 }
      description: For a minute afterward you can feel the back of your own eyes.
    loot-stewed-tea:
      name: flask of stewed tea
      aliases: [flask, tea]
      picture: bottle
      potion: { health: 20, mana: 15 }
      description: The bag has been in so long that it has rights.
    loot-linctus:
      name: bottle of brown linctus
      aliases: [linctus, bottle, medicine]
      picture: potion
      potion: { health: 30 }
      description: People get better so as not to have a second spoonful.
    loot-burdock:
      name: dandelion and warlock
      article: some
      aliases: [dandelion, warlock, pop, soda]
      picture: potion
      potion: { mana: 30 }
      description: The bubbles go down. Burp away from anything that you would not like turned into a newt.
    loot-cocoa:
      name: jar of midnight cocoa
      aliases: [cocoa, jar]
      picture: bottle
      potion: { mana: 30 }
      description: The skin on top has most of the magic. There is no way around this.

  scrolls:
    loot-crisp-envelope:
      name: very crisp envelope
      aliases: [envelope]
      picture: scroll
      teaches: paper-cut
      description: There is something to read along the flap, right at the edge.
      say: You follow the words along the edge with one finger. Oh. *Oh.* So that is how it is done.
    loot-safety-leaflet:
      name: stationery safety leaflet
      aliases: [leaflet]
      picture: scroll
      teaches: paper-cut
      description: '"KNOW YOUR FOOLSCAP." It asks to be read by all staff.'
      say: '"On no account hold the sheet like this, flick the wrist like this, and say the following." There are diagrams.'
    loot-red-bill:
      name: bill in red ink
      aliases: [bill]
      picture: scroll
      teaches: final-demand
      description: It is warm to the touch. You could read it, since it is not for you.
      say: '"Dear Sir or Madam, UNLESS." The rest is scorched, but you have caught the tone.'
    loot-library-notice:
      name: ninth overdue notice
      aliases: [notice]
      picture: scroll
      teaches: final-demand
      description: The first eight were polite. This one should be read at arm's length.
      say: It begins "We note with regret," and goes on in a language older than libraries. You could do that voice.
    loot-counter-card:
      name: POSITION CLOSED card
      article: a
      aliases: [card]
      picture: scroll
      teaches: please-wait
      description: On the back is something for counter staff to read.
      say: '"Meet the eye. Raise one finger. Look at something else." You always wondered how they did it.'
    loot-queue-ticket:
      name: ticket number 904
      article: none
      aliases: [ticket, "904"]
      picture: scroll
      teaches: please-wait
      description: It has small print, for those who have run out of other things to read.
      say: '"Your wrath is important to us," it begins. You come to some time later, knowing it by heart.'
    loot-grape-label:
      name: label off some grapes
      aliases: [label]
      picture: scroll
      teaches: get-well
      description: The visitor ate the grapes, but left the patient something to read.
      say: It is four lines long, and rhymes "better" with "sweater". Annoyingly, it works.
    loot-doctor-note:
      name: doctor's note
      aliases: [note, prescription]
      picture: scroll
      teaches: get-well
      description: Nobody could read this who had not spent years on rural addresses.
      say: You try it upside down, and then as if it were a farm. "Buck up," it says, in Latin, three times daily.

spells:
  paper-cut:
    name: paper cut
    aliases: [papercut]
    cost: 10
    description: Does 14 harm, in the worst possible place.
    steps: [{ harm: 14 }]
  final-demand:
    name: final demand
    aliases: [demand]
    cost: 22
    description: Does 34 harm, payable at once.
    steps: [{ harm: 34 }]
  please-wait:
    name: please wait
    cost: 15
    description: Costs an angry foe its next move. Somebody will be with it shortly.
    steps: [stun]
  get-well:
    name: get well
    cost: 20
    description: Restores 28 health, from all of us at the office.
    steps: [{ heal: 28 }]
