# A top C will break the glass, but the soprano can only sing to the right house. One wizard hides and shows people, the hero too.
puzzles:
  unseen:
    kind: wizard
    deed: Arranged an audience.
    # Each of $mother, $maestro and $hero is the key of a condition: `all` for unseen, `not` for seen. $singer is `all` if she must be unseen, or else `any`.
    variants:
      - { mother: not, maestro: all, hero: all, singer: any, one: mother, two: maestro, three: ask maestro to cast on me, secret: "I could do it if Mother's were the only face that I could see." }
      - { mother: all, maestro: all, hero: all, singer: any, one: maestro, two: me, three: look, secret: "I did it today, in the bath. I could do it anywhere, if only the room looked empty." }
      - { mother: not, maestro: not, hero: not, singer: all, one: mother, two: Elsie, three: look, secret: "I could do it if I could see everybody who was listening, and none of them could see me." }
      - { mother: not, maestro: not, hero: all, singer: any, one: mother, two: me, three: look, secret: "I could do it with everyone who loves me in plain view, and not one stranger." }
      - { mother: not, maestro: all, hero: not, singer: any, one: mother, two: maestro, three: look, secret: "I could do it for two faces, no more and no fewer, so long as neither of them knew anything about music." }
    bars:
      if: { flag: unseen-broken }
      else: The way is sealed with a wall of crystal, marked IN EMERGENCY, SING. It would take a top C, and there is a soprano right here.
    solution: [$a, read practice diary, $gate, ask maestro to cast on $one, ask maestro to cast on $two, $three, ask Elsie for a song]
    world:
      flags: [unseen-broken]
      spells:
        unseen-hide: { name: exit, steps: [vanish] }
        unseen-show: { name: entrance, steps: [reveal] }
      verbs:
        unseen-ask: { words: [ask elsie to sing, tell elsie to sing, ask soprano to sing, ask girl to sing, ask her to sing], reply: She is not here., help: Call for a song. }
      things:
        unseen-wall:
          name: wall of crystal
          aliases: [crystal, crystal wall, glass, glitter]
          in: $gate
          fixed: true
          picture: mirror
          here:
            if: { flag: unseen-broken }
            text: The way $way is open, and ankle deep in glitter.
            else: A wall of crystal seals the way $way.
          description: &unseen-wall
            if: { flag: unseen-broken }
            text: It went all at once, like a good review.
            else: '"IN EMERGENCY, SING." It is a foot thick, and tuned to top C.'
          text: *unseen-wall
        unseen-diary:
          name: practice diary
          aliases: [diary]
          in: $a
          picture: book
          spent: { flag: unseen-broken }
          here: A practice diary lies open, a little tearstained.
          description: &unseen-diary >-
            "Elsie's, PRIVATE. Monday, B flat. Tuesday, B flat. Mother is tone deaf, and has herself made invisible so as
            not to put me off. The Maestro is a dear, but winces. **$secret**"
          text: *unseen-diary
      characters:
        unseen-elsie:
          kind: person
          name: Elsie
          article: none
          aliases: [elsie, soprano, singer, girl, helmet]
          in: $gate
          here: Elsie, a soprano, is trying to get inside her own helmet.
          description: She has a voice that could strip a ship, and would rather that it had gone to somebody else.
          talk: >-
            "I do have a top C. It's just a matter of who I can see, and who can see me. I couldn't possibly *say*. I put it
            in my diary, and then I left that in $a_name. Ask me for a song, when it's right."
          topics:
            diary:
              aliases: [nerves, audience, stage fright, secret]
              say: '"In $a_name. Please don''t read it. It''s the part in heavy ink."'
            song:
              - name: a song
                aliases: &unseen-song [song, sing, singing, top c, c, note, aria, break the crystal]
                if: &unseen-house
                  - $mother: { invisible: unseen-mother }
                  - $maestro: { invisible: unseen-maestro }
                  - $hero: { invisible: player }
                  - $singer: [{ invisible: unseen-elsie }, { at: $gate }]
                hint: The diary says who must be seen and who must not. The Maestro can cast on anyone, including you and himself.
                say: &unseen-top-c >-
                  Elsie looks about her, and her shoulders come down. The note begins somewhere under the floor. The crystal
                  holds out for a moment, from pride, and then comes down like sugar.
                do: &unseen-break
                  - { set: unseen-broken }
                  - { if: { invisible: player }, then: { cast: unseen-show, on: player } }
                  - say: '"Was that it?" says her mother. "Very nice." The three of them go off to have something with honey in it.'
                  - { move: [unseen-elsie, unseen-mother, unseen-maestro], to: nowhere }
              - say: &unseen-b-flat >-
                  Elsie looks about her, gulps, and produces a B flat with a corner on it. It goes through your back teeth.
                  "It's who's showing," she whispers. "It isn't how I put it in my diary."
                do: { hurt: 5 }
        unseen-mother:
          kind: person
          name: Mrs. Quaver
          article: none
          aliases: [mother, quaver, mom, mum, knitting, needles]
          in: $gate
          invisible: true
          here: Her mother, Mrs. Quaver, is knitting.
          description:
            if: { invisible: unseen-mother }
            text: A clicking of needles, and a strong sense of being somebody's mother.
            else: She has been to every lesson, and has got eleven scarves out of it.
          talk: '"I''m her mother, dear, but take no notice. The Maestro pops me in and out as required. It all sounds the same to me."'
        unseen-maestro:
          kind: wizard
          name: Maestro Sordino
          article: none
          aliases: [maestro, sordino, wizard, teacher, baton, himself]
          in: $gate
          power: 3
          spell: unseen-hide
          here: Her teacher, the wizard Maestro Sordino, taps his baton.
          description: He took up vanishing after his pupils' first recital, and has found it a great comfort.
          talk: >-
            "Once to vanish, and again to come back! Ask me to cast on the girl, on her mother, on you, or on the
            Maestro himself. Which does she want? She tells only the diary."
          topics:
            spell:
              aliases: [vanishing, invisibility, invisible, magic, elsie, mother, diary]
              say: '"You say, for example, *ask Maestro to cast on mother*. The diary is in $a_name. A gentleman does not look, but you are the post."'
      rules:
        - { when: ask elsie to sing, if: [{ here: unseen-elsie }, { all: *unseen-house }], say: *unseen-top-c, do: *unseen-break }
        - { when: ask elsie to sing, if: { here: unseen-elsie }, say: *unseen-b-flat, do: { hurt: 5 } }
        - when: ask unseen-maestro to cast on player
          say: The baton flicks at you.
          do: { if: { invisible: player }, then: { cast: unseen-show, on: player }, else: { cast: unseen-maestro, on: player } }
        - when: ask unseen-maestro to cast on unseen-elsie
          say: The baton makes a small, kind circle.
          do: { if: { invisible: unseen-elsie }, then: { cast: unseen-show, on: unseen-elsie }, else: { cast: unseen-maestro, on: unseen-elsie } }
        - when: ask unseen-maestro to cast on unseen-mother
          say: The baton points at a clicking of needles.
          do: { if: { invisible: unseen-mother }, then: { cast: unseen-show, on: unseen-mother }, else: { cast: unseen-maestro, on: unseen-mother } }
        - when: ask unseen-maestro to cast on unseen-maestro
          say: The Maestro raps himself smartly on the head.
          do: { if: { invisible: unseen-maestro }, then: { cast: unseen-show, on: unseen-maestro }, else: { cast: unseen-maestro, on: unseen-maestro } }
        - when: ask unseen-maestro to cast on anything
          say: '"One at a time, and only the company: Elsie, her mother, you or me. The rest she does not notice."'
        - when: [sing, sing to unseen-wall]
          if: { at: $gate, not: { flag: unseen-broken } }
          say: You have a good voice for calling through letter boxes. The crystal is unmoved. Ask Elsie for a song.
        - when: [break unseen-wall, knock on unseen-wall, push unseen-wall, open unseen-wall]
          say:
            if: { flag: unseen-broken }
            text: It is as broken as it can be.
            else: It rings, very high up, to show you the note that it has in mind.
