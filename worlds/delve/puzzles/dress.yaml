# Two dyers, each of whom can only work on certain colors. The order of the dips decides the result.
puzzles:
  dress:
    kind: wizard
    deed: Met a dress code, in several coats.
    # Four dips, of which the last is the first sister's again. Woad turns $wa to $wb, $wc to $wd and $we to $wf, and Madder likewise.
    # Steps run in order, so none may make a hue that a later one dyes. The hero has some yellow already, so nothing dyes that.
    variants:
      - { code: teal, first: Madder, second: Woad, third: Woad, wa: purple, wb: yellow, wc: green, wd: purple, we: pink, wf: green, ma: purple, mb: teal, mc: blue, md: yellow, me: green, mf: blue }
      - { code: purple, first: Woad, second: Madder, third: Madder, wa: green, wb: purple, wc: pink, wd: yellow, we: teal, wf: pink, ma: green, mb: yellow, mc: teal, md: green, me: blue, mf: teal }
      - { code: green, first: Woad, second: Woad, third: Madder, wa: teal, wb: green, wc: purple, wd: yellow, we: blue, wf: purple, ma: teal, mb: pink, mc: purple, md: teal, me: blue, mf: yellow }
      - { code: teal, first: Madder, second: Madder, third: Woad, wa: green, wb: blue, wc: purple, wd: green, we: pink, wf: yellow, ma: green, mb: teal, mc: purple, md: yellow, me: pink, mf: purple }
      - { code: green, first: Woad, second: Madder, third: Madder, wa: teal, wb: green, wc: pink, wd: yellow, we: purple, wf: pink, ma: teal, mb: yellow, mc: purple, md: teal, me: blue, mf: purple }
      - { code: purple, first: Madder, second: Madder, third: Woad, wa: teal, wb: blue, wc: green, wd: teal, we: pink, wf: yellow, ma: teal, mb: purple, mc: green, md: yellow, me: pink, mf: green }
    bars:
      if: { any: [{ flag: dress-admitted }, { dyed: player, color: $code }] }
      else:
        - if: { dyed: player }
          text: '"A brave choice," says Mr. Fuller, "but it is not $code. The dyers may be able to go on from there. If not, ask me to cast on you, and begin again."'
          else: '"Not in that," says Mr. Fuller, and does not unhook the cordon. "The ball is strictly $code. There are dyers in $a_name."'
    solution: [$gate, talk to Fuller, $a, examine shade chart, ask $first to cast on me, ask $second to cast on me, ask $third to cast on me, ask $first to cast on me]
    world:
      flags: [dress-admitted]
      spells:
        dress-woad-dip: { name: cold dip, steps: [{ dye: $wa, to: $wb }, { dye: $wc, to: $wd }, { dye: $we, to: $wf }, { dye: gray, to: blue }] }
        dress-madder-dip: { name: hot dip, steps: [{ dye: $ma, to: $mb }, { dye: $mc, to: $md }, { dye: $me, to: $mf }, { dye: gray, to: pink }] }
        dress-rinse: { name: good rinse, steps: [restore] }
      verbs:
        dress-ask-woad: { words: [ask woad to dye me, ask woad to dip me, ask miss woad to dye me], reply: She is not here., help: Have a cold dip. }
        dress-ask-madder: { words: [ask madder to dye me, ask madder to dip me, ask miss madder to dye me], reply: She is not here., help: Have a hot dip. }
        dress-ask-fuller: { words: [ask fuller to rinse me, ask fuller to wash me, ask fuller to clean me], reply: He is not here., help: Have a rinse. }
      things:
        dress-cordon:
          name: velvet cordon
          aliases: [cordon, velvet rope, placard, dress code, ball]
          in: $gate
          fixed: true
          picture: rope
          here:
            if: { flag: dress-admitted }
            text: A velvet cordon lies unhooked beside the way $way.
            else: A velvet cordon with a placard bars the way $way.
          description: &dress-placard >-
            "DYERS' ANNUAL BALL. Dress: $code. No exceptions, no gray, no spurs." The cordon is only knee high, and no
            army has ever got past one.
          text: *dress-placard
        dress-chart:
          name: shade chart
          aliases: [chart, shades]
          in: $a
          fixed: true
          picture: scroll
          here: A shade chart is covered in thumbprints.
          description: &dress-chart |-
            "MISS WOAD turns gray to blue, $wa to $wb, $we to $wf, and $wc to $wd.
            MISS MADDER turns gray to pink, $mc to $md, $ma to $mb, and $me to $mf.
            One dip at a time. For regrets, see Mr. Fuller, $gate_name."
          text: *dress-chart
        dress-prints:
          name: thumbprints
          article: some
          in: $a
          scenery: true
          description: Two sets. Each has been pressed, quite hard, on the other one's name.
      characters:
        dress-fuller:
          kind: wizard
          name: Mr. Fuller
          article: none
          aliases: [fuller, mr fuller, wizard, white wizard, doorman, sponge, himself]
          in: $gate
          spell: dress-rinse
          here: Mr. Fuller, a spotless wizard, is eyeing your outfit.
          description: His robe is so white that it hums. He once got a stain out of a family's honor.
          talk:
            if: { flag: dress-admitted }
            text: '"Somebody might have told me," he says. "I have been turning people away all week."'
            else: >-
              "The ball is strictly $code, and you were issued in gray. The Misses Woad and Madder will dye you, in
              $a_name. I only take things out. Should you go wrong, ask me to cast on you."
          topics:
            ball:
              aliases: [dress code, code, color, colour, dress, $code]
              say: '"It is $code this year. Last year it was plaid, and we lost two members."'
            dyers:
              aliases: [woad, madder, dye, sisters]
              say: '"In $a_name. Neither can get you to $code alone, and neither will admit it."'
            rinse:
              name: a rinse
              aliases: [rinse, wash, rinse me, wash me, clean me, gray, regrets]
              say: He wrings out the sponge, and advances.
              do: { cast: dress-fuller, on: player }
        dress-woad:
          kind: wizard
          name: Miss Woad
          article: none
          aliases: [woad, wizard, dyer, sister, elbows, herself]
          in: $a
          power: 3
          spell: dress-woad-dip
          here: Miss Woad, wizard and dyer, is blue to the elbows.
          description: The elder sister, long and cold, like a wet week. Her colors never run, and nor does she.
          talk: '"Read the chart, and ask me to cast on you. If you must go to my sister as well, don''t tell me."'
          topics:
            dip:
              name: a dip
              aliases: [dip, dye, dye me, dip me, dyeing]
              say: She takes you by the collar, and says a short, wet word.
              do: { cast: dress-woad, on: player }
            colors: &dress-colors
              aliases: [color, colour, chart, ball, dress code, gray, blue, pink, green, teal, purple, yellow]
              say: '"It is all on the shade chart. Find the color that you want, and work back to gray."'
            sister:
              name: her sister
              aliases: [sister, madder]
              say: '"She makes a useful undercoat."'
        dress-madder:
          kind: wizard
          name: Miss Madder
          article: none
          aliases: [madder, wizard, dyer, sister, herself]
          in: $a
          power: 2
          spell: dress-madder-dip
          here: Her sister, Miss Madder, is steaming gently.
          description: She has not been her own color since she was six, and could not now pick it out of a row.
          talk: '"Just ask me to cast on you, dear! Some shades take both of us, and more than once."'
          topics:
            dip:
              name: a dip
              aliases: [dip, dye, dye me, dip me, dyeing]
              say: '"Hold your nose, dear."'
              do: { cast: dress-madder, on: player }
            colors: *dress-colors
            sister:
              name: her sister
              aliases: [sister, woad]
              say: '"Madder than whom, people ask. Well, there she is."'
      rules:
        - after: { arrive: $beyond }
          if: { not: { flag: dress-admitted } }
          hint: Find $code on the shade chart, and work back to gray. Ask the sisters to cast on you in that order.
          say: >-
            Mr. Fuller announces you, and looks in. The ball was last week. He sponges you down without a word, and far
            away two sisters shut up shop, each blaming the other.
          do:
            - { set: dress-admitted }
            - { cast: dress-rinse, on: player }
            - { move: [dress-woad, dress-madder], to: nowhere }
        - when: [open dress-cordon, climb dress-cordon, jump over dress-cordon, lift dress-cordon, untie dress-cordon, cut dress-cordon, pull dress-cordon, take dress-cordon]
          say:
            if: { flag: dress-admitted }
            text: Unhooked, it is only a rope, and would like to be left alone.
            else: Mr. Fuller raises an eyebrow, and you find that you can't. Be $code, and simply walk $way.
        - when: [pay dress-fuller, bribe dress-fuller]
          say: '"Money," says Mr. Fuller, "is the wrong color."'
        - { when: ask woad to dye me, if: { here: dress-woad }, do: { cast: dress-woad, on: player } }
        - { when: ask madder to dye me, if: { here: dress-madder }, do: { cast: dress-madder, on: player } }
        - { when: ask fuller to rinse me, if: { here: dress-fuller }, do: { cast: dress-fuller, on: player } }
