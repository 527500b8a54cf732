# Three fallen claimants, and one free life. Waste it, and the next costs mana.
puzzles:
  heir:
    kind: knight
    deed: Settled an estate out of court.
    variants:
      - { sin: gone into poetry, right: fish, wrong: ladle, other: turnip, claimant: Sir Osric, eldest: &heir-fish "a monster of the deep, battered", middle: &heir-ladle "an engine of soup, rampant", youngest: &heir-turnip "a root of the field, uprooted and glum" }
      - { sin: sold the spoons, right: ladle, wrong: fish, other: turnip, claimant: Dame Maud, eldest: *heir-fish, middle: *heir-ladle, youngest: *heir-turnip }
      - { sin: taken up the bagpipes, right: turnip, wrong: fish, other: ladle, claimant: Sir Wilf, eldest: *heir-ladle, middle: *heir-fish, youngest: *heir-turnip }
      - { sin: gone into poetry, right: ladle, wrong: fish, other: turnip, claimant: Dame Maud, eldest: *heir-ladle, middle: *heir-turnip, youngest: *heir-fish }
      - { sin: sold the spoons, right: turnip, wrong: fish, other: ladle, claimant: Sir Wilf, eldest: *heir-ladle, middle: *heir-turnip, youngest: *heir-fish }
      - { sin: taken up the bagpipes, right: fish, wrong: ladle, other: turnip, claimant: Sir Osric, eldest: *heir-turnip, middle: *heir-ladle, youngest: *heir-fish }
    bars:
      if: { flag: heir-settled }
      else: The ancestral door opens to its heir, in person and standing up. There is a will nailed to it.
    solution: [$gate, read last will, $a, read roll of arms, $b, take knight tonic, $gate, give knight tonic to $claimant]
    world:
      flags: [heir-settled, heir-drunk]
      things:
        heir-door:
          name: ancestral door
          aliases: [door, oak]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: heir-settled }
            text: The ancestral door stands open to the $way, under new management.
            else: An ancestral door bars the way $way, with a last will nailed to it.
          description: Oak, and all that was left after the lawyers. It knows its owner's hand, provided that there is a pulse in it.
        heir-will:
          name: last will
          aliases: [will, testament]
          in: $gate
          scenery: true
          picture: scroll
          description: &heir-will >-
            "I, Baron Quarrel, being of sound mind and sick of the lot of them, leave my door to the eldest of my children
            who has not $sin." A lawyer has added: "See Roll of Arms, $a_name."
          text: *heir-will
        heir-roll:
          name: roll of arms
          aliases: [roll, arms]
          in: $a
          picture: scroll
          spent: { flag: heir-settled }
          here: A herald has dropped a roll of arms.
          description: &heir-roll >-
            "QUARREL, three children. The ELDEST bears $eldest; has sold the spoons, and taken up the bagpipes. The SECOND
            bears $middle; has taken up the bagpipes, and gone into poetry. The YOUNGEST bears $youngest; has never done
            anything at all."
          text: *heir-roll
        heir-tonic:
          name: knight tonic
          article: some
          aliases: [tonic, bottle, label, dose]
          in: $b
          picture: potion
          spent: { any: [{ flag: heir-settled }, { flag: heir-drunk, knows: give-life }] }
          here: A bottle of knight tonic is fizzing to itself.
          description:
            if: { flag: heir-drunk }
            text: Empty. You can still read the label.
            else: There is one dose left, so it had better be the right knight. There is a label to read.
          text: '"DR. PERK''S, for the Run-Down and Run-Through. One dose, one life. When empty, cast GIVE LIFE yourself, and see why we charge."'
      # The game ends each `here` with "Sir Osric is lying fallen", and lets the fallen talk only by rule.
      characters:
        heir-fish:
          kind: knight
          name: Sir Osric
          aliases: [osric, knight, shield, haddock, fish]
          in: $gate
          lives: 0
          follows: false
          strength: 2
          here: Under a haddock shield,
          description: He fell in a three-sided duel, which all three won. The haddock on his shield has been dipped in something.
        heir-ladle:
          kind: knight
          name: Dame Maud
          aliases: [maud, knight, shield, ladle]
          in: $gate
          lives: 0
          follows: false
          strength: 2
          here: Under a ladle shield,
          description: She has the family chin, and has been hit on it by the family. The ladle on her shield is rearing up.
        heir-turnip:
          kind: knight
          name: Sir Wilf
          aliases: [wilf, knight, shield, turnip]
          in: $gate
          lives: 0
          follows: false
          strength: 2
          here: Under a turnip shield,
          description: He has fallen slightly on to the others' side, on purpose. The turnip on his shield is a good likeness.
      rules:
        - after: read heir-tonic
          if: { not: { knows: give-life } }
          hint: The tonic's label teaches a spell that does the same job.
          do: { teach: give-life }
        - when:
            - give heir-tonic to heir-fish
            - give heir-tonic to heir-ladle
            - give heir-tonic to heir-turnip
            - pour heir-tonic on heir-fish
            - pour heir-tonic on heir-ladle
            - pour heir-tonic on heir-turnip
          if: { flag: heir-drunk }
          say: The bottle is empty. The label says what to do about that, and is smug.
        - when: [give heir-tonic to heir-$right, pour heir-tonic on heir-$right]
          if: { has: heir-tonic }
          hint: The will says which child, the roll of arms says which shield, and the tonic does the rest.
          say: You tip the dose through the visor. Steam comes out at the knees.
          do:
            - { set: heir-drunk }
            - { cast: give-life, on: heir-$right }
            - say: >-
                $claimant lays a hand on the door, and it swings open with a sob. "Mine! All mine!" There is a pause. It is,
                after all, a door. The heir takes the others by an ankle each, and hauls them home to supper.
            - { set: heir-settled }
            - { move: [heir-fish, heir-ladle, heir-turnip], to: nowhere }
        - when: [give heir-tonic to heir-$wrong, pour heir-tonic on heir-$wrong]
          if: { has: heir-tonic }
          say: You tip the only dose through the visor.
          do:
            - { set: heir-drunk }
            - { cast: give-life, on: heir-$wrong }
            - say: &heir-lost >-
                The claimant lays a hand on the door, which has never been so shut in its life. "Worth a try," says the
                claimant, and goes to find a lawyer. That was not the heir, and the next life will have to be cast.
            - { move: heir-$wrong, to: nowhere }
        - when: [give heir-tonic to heir-$other, pour heir-tonic on heir-$other]
          if: { has: heir-tonic }
          say: You tip the only dose through the visor.
          do:
            - { set: heir-drunk }
            - { cast: give-life, on: heir-$other }
            - { say: *heir-lost }
            - { move: heir-$other, to: nowhere }
        - after: cast give-life on heir-$right
          if: { not: { flag: heir-settled } }
          hint: Cast give life on the child whom the will and the roll of arms point to.
          say: >-
            $claimant lays a hand on the door, and it swings open with a sob. "Mine! All mine!" There is a pause. It is,
            after all, a door. The heir gathers up what is left of the family, and goes home to supper.
          do: [{ set: heir-settled }, { move: [heir-fish, heir-ladle, heir-turnip], to: nowhere }]
        - after: cast give-life on heir-$wrong
          say: &heir-cast The door will have nothing to do with this one, who says that it was worth a try, and goes to find a lawyer.
          do: { move: heir-$wrong, to: nowhere }
        - after: cast give-life on heir-$other
          say: *heir-cast
          do: { move: heir-$other, to: nowhere }
        - when: [open heir-door, push heir-door, pull heir-door, knock on heir-door, unlock heir-door]
          say:
            if: { flag: heir-settled }
            text: It is open, and there is inheritance tax to pay on the draft.
            else: It can tell that you are no relation, and seems to envy you. It wants the heir, alive.
        - when: [drink heir-tonic, taste heir-tonic]
          say: It is for knights. The smell alone gives you an urge to rescue somebody.
        - when: [lift heir-fish, lift heir-ladle, lift heir-turnip, wake heir-fish, wake heir-ladle, wake heir-turnip, pull heir-fish, pull heir-ladle, pull heir-turnip]
          say: '"Favoritism!" says somebody. It will take a life, and there is a tonic for that in $b_name.'
        - when: [talk to heir-fish, ask heir-fish about anything]
          say: '"It is my door. Father always said that I would come to it. Find me a life, and don''t listen to those two, they''re dead."'
        - when: [talk to heir-ladle, ask heir-ladle about anything]
          say: '"Mine, obviously. One does not ask a lady her age, or about spoons. There is some tonic in $b_name, and only enough for me."'
        - when: [talk to heir-turnip, ask heir-turnip about anything]
          say: '"They started it. Look it up in the roll of arms, if you like. Only don''t read the bit about me."'
