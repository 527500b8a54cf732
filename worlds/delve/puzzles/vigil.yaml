# A vow in two parts, with a loophole in each.
puzzles:
  vigil:
    kind: knight
    deed: Kept a knight's vow for her, to the letter.
    variants:
      - { until: pigs fly, right: pig, prop: china money box, act: throw }
      - { until: snow falls underground, right: snow, prop: glass paperweight, act: shake }
      - { until: the sun rises underground, right: sun, prop: inn sign, act: lift }
    bars:
      if: { flag: vigil-relieved }
      else:
        if: { flag: vigil-kept }
        text: Dame Constance would let you by, but she cannot leave her post, and together they are a perfect fit. Talk to her.
        else: '"None shall pass," says Dame Constance. "I''m so sorry. It''s a vow. It is up in $a_name, if you want the wording."'
    solution: [$a, read framed vow, $b, take $prop, $gate, $act $prop, talk to Dame Constance, I am the Post]
    world:
      flags: [vigil-kept, vigil-relieved, vigil-pig-seen, vigil-snow-seen, vigil-sun-seen]
      verbs:
        lift: { words: [hold up] }
        throw: { words: [fly, launch] }
      things:
        vigil-post:
          name: sentry post
          aliases: [post]
          in: $gate
          fixed: true
          picture: staff
          here:
            if: { flag: vigil-relieved }
            text: A sentry post stands alone in the way $way, and is easily got around.
            else: A sentry post bars half of the way $way.
          description: An actual post. It is worn to a shine on one side, at about the height of a sigh.
        vigil-vow:
          name: framed vow
          aliases: [vow, frame, oath]
          in: $a
          fixed: true
          picture: scroll
          here: A framed vow has been put up here.
          description: &vigil-vow >-
            "I, Constance, swear that none shall pass until $until, and I see it. And that I will never leave the post.
            Sworn at the Christmas party." Nowhere does it say that anything has to be real.
          text: *vigil-vow
        vigil-pig:
          name: china money box
          aliases: [money box, box, pig, sow, piggy bank]
          in: $b
          spent: { flag: vigil-kept }
          description: A saddleback sow with a slot in her. She is empty, light, and surprisingly streamlined.
        vigil-snow:
          name: glass paperweight
          aliases: [paperweight, globe, snow globe, snow, flakes]
          in: $b
          spent: { flag: vigil-kept }
          description: There is a tiny village in it, with white flakes lying in the street. Nothing has shaken the place for years.
        vigil-sun:
          name: inn sign
          aliases: [sign, sun]
          in: $b
          spent: { flag: vigil-kept }
          description: A round yellow face with spikes, from a pub that went under. It would look better lifted up high.
      characters:
        vigil-knight:
          kind: knight
          name: Dame Constance
          aliases: [constance, knight]
          in: $gate
          lives: 1
          follows: false
          helps: shields
          strength: 2
          weapon: a well-rested halberd
          here:
            if: { flag: vigil-relieved }
            text: Dame Constance is keeping close to you.
            else: Dame Constance bars the other half.
          description:
            if: { flag: vigil-relieved }
            text: She keeps looking at her knees, which she had forgotten could do that.
            else: Eleven years at attention. A spider has raised a family between her ear and her halberd, and they have moved away.
          dialogue: vigil-talk
          topics:
            vow: { aliases: [oath, post, passing, wording], hidden: true, do: { dialogue: vigil-talk } }
      dialogues:
        vigil-talk:
          say:
            - if: { not: { flag: vigil-kept } }
              text: >-
                "None shall pass until a certain thing happens, and I mayn't prompt. The vow is up in $a_name. I am
                bound by the letter of it." She looks at you very hard. "Only the *letter*."
            - if: { flag: vigil-kept, not: { flag: vigil-relieved } }
              text: '"You may pass, if you can get by. But I did swear never to leave the post. I don''t suppose that anything can be done about that?"'
            - if: { flag: vigil-relieved }
              text: '"Lead on. Is it all like this? One place, and then a different one?"'
          choices:
            - text: Nobody would ever know.
              if: &vigil-half { flag: vigil-kept, not: { flag: vigil-relieved } }
              say: '"I should. I am here all day, I''d be bound to notice."'
              next: vigil-talk
            - text: Bring it along with you.
              if: *vigil-half
              say: '"It goes down forty feet. If only there were some other sort. One that got about."'
              next: vigil-talk
            - text: I am the Post.
              if: *vigil-half
              hint: She swore never to leave the post. Tell her whom you work for.
              say: >-
                She looks at your cap. She looks at your bag. Her lips move. "Then if you were to walk off," she says, "I
                should be *forsworn* not to come." She takes one step, with a noise like a drawer of forks, and falls in beside you.
              do: [{ set: vigil-relieved }, { follow: vigil-knight }]
      rules:
        - when: [throw vigil-pig, throw vigil-pig at vigil-knight, throw vigil-pig at vigil-post]
          if: { at: $gate, has: vigil-pig, not: { flag: vigil-kept } }
          hint: &vigil-hint Make it so that $until, after a fashion, where Dame Constance can see.
          say: The sow crosses the room at head height, with a calm expression. You just get there in time to catch her.
          do:
            - set: vigil-pig-seen
            - &vigil-verdict
              if: { flag: vigil-$right-seen }
              then:
                - say: >-
                    "I saw that," breathes Dame Constance. "That *counts*. You may pass!" She does not move. "Oh, bother.
                    There's the other half. Might I have a word?"
                - set: vigil-kept
              else:
                - say: '"A marvel," says Dame Constance, "but not the one I swore to." She salutes it anyway, and the halberd comes down on your foot. The wording is in $a_name.'
                - hurt: 5
            - clear: vigil-pig-seen
        - when: [shake vigil-snow, turn vigil-snow]
          if: { at: $gate, has: vigil-snow, not: { flag: vigil-kept } }
          hint: *vigil-hint
          say: Snow falls, thickly, over an area of three inches. The village is cut off.
          do: [{ set: vigil-snow-seen }, *vigil-verdict, { clear: vigil-snow-seen }]
        - when: [lift vigil-sun, wave vigil-sun, hang vigil-sun on vigil-post, put vigil-sun on vigil-post]
          if: { at: $gate, has: vigil-sun, not: { flag: vigil-kept } }
          hint: *vigil-hint
          say: You bring the sun up slowly from behind your mailbag, and do a little birdsong.
          do: [{ set: vigil-sun-seen }, *vigil-verdict, { clear: vigil-sun-seen }]
        - when: [throw vigil-pig, shake vigil-snow, lift vigil-sun]
          say:
            if: { flag: vigil-kept }
            text: One miracle a day is plenty, at your grade.
            else: That would be a wonder, if you had it in your hand and a knight were watching.
        - when: [give vigil-pig to vigil-knight, show vigil-pig to vigil-knight, use vigil-pig]
          say: It is a pig, undeniably. So far it has not left the ground.
        - when: [give vigil-snow to vigil-knight, show vigil-snow to vigil-knight, use vigil-snow]
          say: It is snow, of a sort. But it is lying there, and not falling.
        - when: [give vigil-sun to vigil-knight, show vigil-sun to vigil-knight, use vigil-sun]
          say: It is the sun, near enough. But it shows no sign of rising by itself.
        - when: [pull vigil-post, push vigil-post, lift vigil-post, take vigil-post, cut vigil-post]
          say: It goes down forty feet. It is not the only kind of post that there is.
        - when: [push vigil-knight, pull vigil-knight, recruit vigil-knight]
          if: { not: { flag: vigil-relieved } }
          say: '"I should love to," she says, not budging. "Do talk to me about it."'
