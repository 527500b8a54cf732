# Three statements, and orders elsewhere that say how many are lies. Each variant has one answer.
puzzles:
  sentries:
    kind: lock
    deed: Found out who was in charge.
    variants:
      - { liars: two sentries will lie, rest: other one, right: mustache, officer: Whiskers, bellows: Purl is in charge., whiskers: Bellows is lying., purl: Whiskers is not in charge. }
      - { liars: one sentry will lie, rest: other two, right: knitting, officer: Purl, bellows: I am in charge., whiskers: Bellows is lying., purl: I am in charge. }
      - { liars: one sentry will lie, rest: other two, right: bassoon, officer: Bellows, bellows: Purl is not in charge., whiskers: Bellows is not in charge., purl: Bellows is telling the truth. }
      - { liars: two sentries will lie, rest: other one, right: knitting, officer: Purl, bellows: Purl is not in charge., whiskers: Bellows is not in charge., purl: Bellows is telling the truth. }
      - { liars: two sentries will lie, rest: other one, right: mustache, officer: Whiskers, bellows: Whiskers is in charge., whiskers: Bellows is in charge., purl: Whiskers is telling the truth. }
      - { liars: one sentry will lie, rest: other two, right: bassoon, officer: Bellows, bellows: Whiskers is in charge., whiskers: Bellows is in charge., purl: Whiskers is telling the truth. }
    bars:
      if: { flag: sentries-open }
      else: The three sentries close ranks. Their sandwich board says to salute the one in charge, and they will each tell you who that is.
    solution: [$a, read daily orders, $gate, talk to Bellows, talk to Whiskers, talk to Purl, salute $officer]
    world:
      flags: [sentries-open]
      things:
        sentries-board:
          name: sandwich board
          aliases: [board, sign]
          in: $gate
          fixed: true
          picture: scroll
          here:
            if: { flag: sentries-open }
            text: The way $way is guarded by a sandwich board, which says BACK IN FIVE MINUTES.
            else: Three sentries bar the way $way, behind a sandwich board.
          description: &sentries-board
            if: { flag: sentries-open }
            text: The "five" has been chalked over a "ninety."
            else: >-
              "To pass, salute the sentry in charge. The stripes are in the wash, so you will have to talk to all three. For
              reasons of security, there will be lying. For how much, see Daily Orders ($a_name)."
          text: *sentries-board
        sentries-orders:
          name: daily orders
          article: some
          aliases: [orders]
          in: $a
          picture: scroll
          spent: { flag: sentries-open }
          here: Some daily orders have been left out for the enemy.
          description: &sentries-orders >-
            "1. One sentry will be in charge. 2. To confuse the enemy, *exactly $liars* today, and the $rest will tell the
            truth. 3. Being in charge does not excuse you from lying. 4. Whoever has the colonel's spoon is to put it back."
          text: *sentries-orders
      characters:
        sentries-bassoon:
          kind: person
          name: Bellows
          article: none
          aliases: [sentry, guard, bassoon]
          in: $gate
          here: Bellows is presenting a bassoon.
          description: He joined the band, and the band left. Nobody has liked to tell him that it isn't loaded.
          talk: &sentries-bellows Bellows takes the reed out of his mouth. "$bellows"
          topics:
            charge: { name: who is in charge, hidden: true, aliases: &sentries-asks [charge, in charge, officer, lying, liar, truth, orders, bellows, whiskers, purl], say: *sentries-bellows }
        sentries-mustache:
          kind: person
          name: Whiskers
          article: none
          aliases: [sentry, guard, mustache, moustache]
          in: $gate
          here: Whiskers is behind his mustache.
          description: The mustache has seen action twice. He was on leave at the time.
          talk: &sentries-whiskers The mustache lifts a little. "$whiskers"
          topics:
            charge: { name: who is in charge, hidden: true, aliases: *sentries-asks, say: *sentries-whiskers }
        sentries-knitting:
          kind: person
          name: Purl
          article: none
          aliases: [sentry, guard, knitting]
          in: $gate
          here: Purl is knitting, by numbers.
          description: It began as a sock, but she has had no order to stop.
          talk: &sentries-purl Purl finishes the row. "$purl"
          topics:
            charge: { name: who is in charge, hidden: true, aliases: *sentries-asks, say: *sentries-purl }
      rules:
        - when: [salute sentries-$right, point at sentries-$right]
          hint: Suppose that each sentry in turn is in charge, and count the lies. Only one count agrees with the daily orders.
          say: >-
            $officer returns the salute, blushing. "Guard! For tea, fall *out!*" They march off in step, assuring one
            another that they hate tea.
          do: [{ set: sentries-open }, { move: [sentries-bassoon, sentries-mustache, sentries-knitting], to: nowhere }]
        - when: [salute sentries-bassoon, salute sentries-mustache, salute sentries-knitting, point at sentries-bassoon, point at sentries-mustache, point at sentries-knitting]
          say: '"Saluting a private! Twenty push-ups!" You do them with the mailbag on. Somebody says that you are doing very well, but it may be one who lies.'
          do: { hurt: 10 }
        - when: bow
          if: { at: $gate, not: { flag: sentries-open } }
          say: It goes over all three heads. Salute one of them, by name.
        - when: [attack sentries-bassoon, attack sentries-mustache, attack sentries-knitting, push sentries-bassoon, push sentries-mustache, push sentries-knitting]
          say: They have been drilled in standing still, and are better at it than you are at this. Try a salute.
        - when: [bribe sentries-bassoon, bribe sentries-mustache, bribe sentries-knitting]
          say: Bribes go to the one in charge, so you would be no further on.
