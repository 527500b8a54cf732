# Three vain wizards, of whom one is expected. It is not enough to look like that one: the original must look like somebody else.
puzzles:
  double:
    kind: wizard
    deed: Was more like a wizard than the wizard was.
    variants:
      - { right: orm, other: quill, one: &double-beard Put out the long comb; last time there was soup in it for a week, two: &double-specs Serve nothing that steams or the guest will be blind until the cheese }
      - { right: quill, other: tuck, one: *double-specs, two: &double-bird Lay a saucer of seed and spread newspaper behind the chair }
      - { right: tuck, other: orm, one: *double-bird, two: *double-beard }
      - { right: orm, other: tuck, one: &double-chin Keep the candles well away from the chin, two: Let the cat stay; this guest brings nothing that it could eat }
      - { right: quill, other: orm, one: Shut the cat away or there will be feathers, two: No need for the long comb; this one has nothing to trail in the soup }
      - { right: tuck, other: quill, one: *double-chin, two: Dust properly; this one has perfect eyesight and needs no help with it }
    bars:
      if: { any: [{ flag: double-admitted }, { all: [{ disguised: player, as: double-$right }, { disguised: double-$right }] }] }
      else:
        - if: { disguised: player, as: double-$right }
          text: >-
            "Ah, you are expected," says the footman, and then looks over your shoulder. "But so is that one, who was you
            first. There is only the one chop. I can do nothing while the original is going about with that face."
          else: >-
            "One guest is expected," says the footman, "and I know the face. It is not that one." Pressed, he admits that
            the housekeeper left a memorandum in $a_name.
    solution: [$a, read memorandum, $gate, ask $right to cast on me, ask $other to cast on $right]
    world:
      flags: [double-admitted]
      spells:
        double-as-orm: { name: touch of Orm, steps: [{ disguise: double-orm }] }
        double-as-quill: { name: touch of Quill, steps: [{ disguise: double-quill }] }
        double-as-tuck: { name: touch of Tuck, steps: [{ disguise: double-tuck }] }
        double-off: { name: own face, steps: [restore] }
      things:
        double-memo:
          name: housekeeper's memorandum
          aliases: [memorandum, memo]
          in: $a
          fixed: true
          picture: scroll
          here: A housekeeper's memorandum is pinned up here.
          description: &double-memo >-
            "ONE wizard to dinner. $one. $two. Impostors to be shown the boot scraper."
          text: *double-memo
      characters:
        double-footman:
          kind: person
          name: footman
          aliases: [servant, flunky, wig]
          in: $gate
          here: A footman fills the way $way, expecting somebody.
          description: He has been about to announce dinner for nine years. There is a second, smaller coat of dust on the powder of his wig.
          talk: >-
            "One of these three is expected, and it is not my place to say which. None will go in ahead of the others. I go
            entirely by faces, so I should admit anyone who had the right one, provided that its owner hadn't."
          topics:
            guest:
              aliases: [expected, who, dinner, wizards, wizard, face, faces, memorandum, housekeeper]
              say: '"I could not say. The housekeeper could, and has, in $a_name. You might then look closely at the company."'
        double-orm:
          kind: wizard
          name: Doctor Orm
          article: none
          aliases: [orm, doctor, wizard, beard, spectacles]
          in: $gate
          spell: double-as-orm
          here: Doctor Orm, a wizard, says "After you."
          description:
            - By nature he has a beard to his belt and thick spectacles. He keeps no pets, apart from theories.
          talk: '"I have only the one spell, but then it makes people look like me. Ask me to cast it on you, or on anyone. My colleagues could do with it."'
          topics:
            disguise:
              name: a disguise
              aliases: [disguise, disguise me, face, his face]
              say: '"A wise choice."'
              do: { cast: double-orm, on: player }
            dinner: &double-dinner
              aliases: [guest, footman, expected, invitation]
              say: '"Oh, I am the one expected, naturally. That is why I can afford to go last."'
        double-quill:
          kind: wizard
          name: Dean Quill
          article: none
          aliases: [quill, dean, wizard, spectacles, canary, bird, herself]
          in: $gate
          power: 3
          spell: double-as-quill
          here: Dean Quill says "No, after *you*."
          description:
            - By nature she has round spectacles, a bare and pointed chin, and a canary on her hat, which takes the minutes.
          talk: '"I can make anybody look like me. It is my way of giving something back. Ask me to cast on you, or on one of these poor creatures."'
          topics:
            disguise:
              name: a disguise
              aliases: [disguise, disguise me, face, her face]
              say: '"Try to live up to it."'
              do: { cast: double-quill, on: player }
            dinner: *double-dinner
        double-tuck:
          kind: wizard
          name: Provost Tuck
          article: none
          aliases: [tuck, provost, wizard, beard, parrot, bird]
          in: $gate
          power: 2
          spell: double-as-tuck
          here: Provost Tuck would not dream of it.
          description:
            - By nature he has a great ginger beard, the naked eye of a hawk, and a parrot on his shoulder. The parrot also says "After you."
          talk: '"Seems a shame that there''s only one of me, what? Ask me to cast on you. Or on either of them: I''ve been itching to for years."'
          topics:
            disguise:
              name: a disguise
              aliases: [disguise, disguise me, face, his face]
              say: '"That''s the spirit!"'
              do: { cast: double-tuck, on: player }
            dinner: *double-dinner
      rules:
        - when: go $way
          if: { at: $gate, disguised: player, not: { any: [{ flag: double-admitted }, { disguised: player, as: double-$right }] } }
          say: >-
            "That is not the face that is expected," says the footman, and shows you the boot scraper, from quite close.
            "The housekeeper's memorandum is in $a_name."
          do: { hurt: 6 }
        - after: { arrive: $beyond }
          if: { not: { flag: double-admitted } }
          hint: The memorandum describes one wizard. Ask that one to cast on you, and ask another to cast on that one.
          say: >-
            Somebody has gone first! Three wizards stampede past you in search of one chop, with the footman behind them,
            announcing. One of them takes the face back in passing.
          do:
            - { set: double-admitted }
            - { cast: double-off, on: player }
            - { move: [double-footman, double-orm, double-quill, double-tuck], to: nowhere }
        - when: [pay double-footman, bribe double-footman]
          say: He looks at the face on the coin, and says that it is not expected either.
