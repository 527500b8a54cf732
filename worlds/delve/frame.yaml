frame:
  world:
    author: the Trollgate project
    hero: { name: Postie, picture: postie }
    money: { name: shillings, start: 3 }
    penalties: { rest: 50, death: 150 }

  words:
    blurb: "One dead letter, three floors down: $floors."
    intro: |-
      You have drawn the Dead Letter round. $errand

      The address is three floors down. Head Office gives points for whatever you get done on the way, and docks **$rest for each rest** and **$death for dying**, which it regards as a long rest.

      Safety notice: in a fight, **examining is free**, but reading, dressing and the like are not. Armor makes a strike likelier to miss, and does nothing to a smash.

      $arrival
    warden: There will be no going down until this is settled.
    guarded: Not while it is guarded. This one will have to be beaten.
    champion: This one is a champion, and has something worth winning. Nobody says that you must.
    scroll: "**Read** it to learn a spell."
    ending:
      - "$ending\n\n"
      - if: { deaths: { equals: 0 } }
        text: Head Office notes that you came back in the condition in which you were issued.
        else: Head Office notes that you died, and asks whether it was on a break.

  purse:
    name: unclaimed postal order
    aliases: [money]
    picture: coin
    description: Payable to the bearer, who has only to bear it.

  # A prowler's figures on each floor, what a weapon found there does, and the level of its perk.
  depths:
    - { health: 42, strength: 12, skill: 10, armor: 1, damage: 5, money: 2, perk: 1 }
    - { health: 74, strength: 17, skill: 14, armor: 3, damage: 8, money: 3, perk: 7 }
    - { health: 104, strength: 21, skill: 17, armor: 5, damage: 11, money: 4, perk: 14 }

  ranks:
    prowler: { health: 1, strength: 1, money: 1 }
    warden: { health: 1.4, strength: 1.2, money: 2 }
    champion: { health: 1.6, strength: 1.3, money: 2 }
    boss: { health: 3.6, strength: 1.4, money: 0 }

  # They come to 1,000.
  points: { prowler: 25, warden: 40, champion: 70, boss: 170, stairs: 30, vault: 50, risk: 50 }

  # For each floor of depth.
  prices: { food: 3, gear: 7 }

  styles:
    brute: { tactics: [strike, wind-up, smash, falter, strike], health: 1.2, strength: 1.1 }
    scrapper: { tactics: [strike, strike, strike, falter], health: 0.8, strength: 1 }
    turtle: { tactics: [guard, strike, strike, wind-up, smash], health: 0.9, strength: 1, armor: 4 }
    mender: { tactics: [strike, strike, mend, wind-up, smash], health: 0.9, strength: 1 }
    ambusher: { tactics: [smash, strike, falter, strike, wind-up], health: 0.9, strength: 1 }
    feinter: { tactics: [wind-up, strike, guard, smash, strike, falter], health: 1, strength: 1.1 }
    berserker: { tactics: [strike, guard, strike], hurt-tactics: [wind-up, smash, smash, falter], health: 1.1, strength: 0.9 }
