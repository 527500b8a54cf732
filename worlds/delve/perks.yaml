# Perks are worth about 3 each, counted as gear is in loot.yaml. A trait counts 2, or 3 for parleys.
# The generator gives each trader a room and wares.

perks:
  perk-heavy-goods:
    build: arms
    tier: 1
    name: Heavy Goods
    description: Somebody on your round is getting an anvil collection by installments.
    gives: { strength: 3 }
  perk-first-collection:
    build: arms
    tier: 1
    name: First Collection
    description: You call before people have their teeth in. Does not stack with a quick weapon.
    gives: { strength: 1, trait: quick }
  perk-return-to-sender:
    build: arms
    tier: 2
    name: Return to Sender
    description: That blow is not known at this address. Does not stack with a parrying weapon.
    gives: { strength: 1, trait: parries }
  perk-do-not-bend:
    build: arms
    tier: 2
    name: Do Not Bend
    description: You have read it so often that you took it personally. Does not stack with a steady weapon.
    gives: { strength: 1, trait: steady }
  perk-double-knock:
    build: arms
    tier: 3
    name: Double Knock
    description: You always come when they are in the middle of something. Does not stack with an interrupting weapon.
    gives: { strength: 1, trait: interrupts }
  perk-unpaid-overtime:
    build: arms
    tier: 3
    name: Unpaid Overtime
    description: You have just worked out what this comes to by the hour.
    gives: { strength: 1, trait: rages }

  perk-block-capitals:
    build: spells
    tier: 1
    name: Block Capitals
    description: You cast clearly, and press hard enough for three copies.
    gives: { magic: 9 }
  perk-spare-inkwell:
    build: spells
    tier: 1
    name: Spare Inkwell
    description: Nobody has ever asked what is under the cap.
    gives: { mana: 30 }
  perk-second-class:
    build: spells
    tier: 2
    name: Second Class
    description: It goes in the same van. You are not supposed to tell people. Does not stack with a weapon that halves costs.
    gives: { mana: 10, trait: channels }
  perk-full-postcode:
    build: spells
    tier: 2
    name: Full Postcode
    description: Your spells no longer go to a man of the same name in Dither.
    gives: { magic: 6, mana: 10 }
  perk-green-ink:
    build: spells
    tier: 3
    name: Green Ink
    description: You underline things twice, and go on up the margin.
    gives: { magic: 12, mana: -10 }
  perk-postscript:
    build: spells
    tier: 3
    name: Postscript
    description: And another thing.
    gives: { magic: 3, mana: 20 }

  perk-turned-out-nice:
    build: talk
    tier: 1
    name: Turned Out Nice
    description: Nobody can hit you and agree about the weather at once. Even down here, they look up.
    gives: { trait: parleys }
  perk-mustnt-grumble:
    build: talk
    tier: 1
    name: Mustn't Grumble
    description: It is only a leg. Some people have it in both.
    gives: { armor: 2, skill: 1 }
  perk-just-a-sliver:
    build: talk
    tier: 2
    name: Just a Sliver
    description: Forty kitchens a day, and you have never hurt anyone's feelings.
    gives: { armor: 1, trait: feasts }
  perk-postcard-reader:
    build: talk
    tier: 2
    name: Postcard Reader
    description: You would never look. You just happen to know about everybody's knee.
    gives: { skill: 3 }
  perk-long-story:
    build: talk
    tier: 3
    name: Long Story
    description: People come away from it exhausted. You feel marvelous. Does not stack with a draining weapon.
    gives: { skill: 1, trait: drains }
  perk-complaints-desk:
    build: talk
    tier: 3
    name: Complaints Desk
    description: You covered it for one week in December. Nothing has hurt since.
    gives: { armor: 3 }

traders:
  trader-mole:
    kind: person
    name: Mr. Undercroft
    article: none
    aliases: [undercroft, mr undercroft, mole, trader, salesman, shopkeeper]
    here: Mr. Undercroft, a mole, has come up to do business.
    description: A commercial traveler in a bowler hat. He has never seen his stock, and speaks very highly of it.
    talk: '"Good morning, sir, madam or pillar. Everything is guaranteed for as long as I can find you."'
  trader-trolley:
    kind: person
    name: Doreen
    article: none
    aliases: [trolley, tea lady, lady, woman, trader, shopkeeper]
    here: Doreen has put the brake on her trolley, and is open.
    description: She wheeled her trolley into the wrong elevator nineteen years ago, and has built up a nice little round.
    talk: '"Anything off the trolley, my love? I can''t do change, sympathy or stairs."'
  trader-skeleton:
    kind: person
    name: late Mr. Tibbs
    article: the
    aliases: [tibbs, mr tibbs, skeleton, trader, shopkeeper]
    here: The late Mr. Tibbs is holding a closing-down sale.
    description: A skeleton in a shop coat. "Last few days" was true at the time, but he has never liked to turn away custom.
    talk: '"Everything must go," he says. "I did. Have a browse, I''ve cut my prices to the... well."'
  trader-snail:
    kind: person
    name: Madame Presto
    article: none
    aliases: [presto, madame, snail, shell, shop, trader, shopkeeper]
    here: Madame Presto, a snail, has opened her shell for business.
    description: She lives over the shop, and also under it. She is on her way to a fair that your grandmother enjoyed.
    talk: '"Quickly, dear, I can''t stop," she says. You have until about Thursday.'
  trader-scout:
    kind: person
    name: Pipkin
    article: none
    aliases: [goblin, scout, goblin scout, badges, badge, sash, trader, shopkeeper]
    here: Pipkin, a goblin scout, is selling things toward a badge.
    description: She already has Lurking, Knots and Advanced Lurking. There is a space on the sash for Retail.
    talk: '"It''s for a good cause," she says. "It''s for the people we got it all from."'
