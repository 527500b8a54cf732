# A door opens only from inside, where a thief keeps his parcels. He stores each in defiance of its tag.
puzzles:
  smuggle:
    kind: theft
    deed: Mailed a locksmith.
    variants:
      - { right: cool, number: 1, spot: "on the wall just over the stove, where it must be too hot to touch for long" }
      - { right: warm, number: 2, spot: "behind the icebox, with an icicle on it" }
      - { right: high, number: 3, spot: "at the bottom of the coal hole, as far down as the room goes" }
      - { right: low, number: 4, spot: "above the top shelf, right up among the rafters" }
    bars:
      if: &smuggle-open { flag: smuggle-open }
      else:
        if: { holding: smuggle-troll }
        text: The depot door is still shut, but the sorter is squinting at your parcel. Wait, and see where it goes.
        else: The depot door opens only from inside. Nothing gets in but stolen parcels, by way of the hatch.
    solution: [$gate, examine parcel hatch, $a, take locksmith, $b, take empty-looking parcel, put locksmith in empty-looking parcel, use $right tag, $gate, wait, wait]
    world:
      flags: [smuggle-open]
      counters: { smuggle-tag: 4 }
      verbs:
        tie: { words: [tag, label] }
      things:
        smuggle-door:
          name: depot door
          aliases: [door, depot]
          in: $gate
          fixed: true
          picture: door
          here:
            if: *smuggle-open
            text: The depot door stands open to the $way, with a very small invoice pinned to it.
            else: A depot door with a parcel hatch bars the way $way.
          description:
            if: *smuggle-open
            text: It has been professionally opened.
            else: No handle. Whatever opens it is on the other side, so look through the hatch.
        smuggle-invoice:
          name: very small invoice
          aliases: [invoice]
          scenery: true
          picture: scroll
          description: &smuggle-invoice '"To call-out, one crumb. To being mailed, no charge, enjoyed it."'
          text: *smuggle-invoice
        smuggle-hatch:
          name: parcel hatch
          aliases: [hatch, latch, stove, icebox, coal hole, top shelf]
          in: $gate
          scenery: true
          picture: door
          description: &smuggle-view >-
            Stolen parcels are heaped in four places: on a stove, in an icebox, along a top shelf and down a coal hole. The
            latch that frees the door is $spot. Somebody small could work it, if delivered to the very spot.
        smuggle-mouse:
          name: locksmith
          aliases: [mouse, toolbag]
          in: $a
          picture: rat
          spent: *smuggle-open
          here: A locksmith, who is a mouse, waits to be picked up.
          description: &smuggle-mouse >-
            "Any latch, from the inside," she says. "Only I don't climb, not with these knees, so I'll want delivering right
            to it. And that sorter screams if he sees me. Have you nothing to put me in?"
        smuggle-parcel:
          name: empty-looking parcel
          aliases: [parcel, package, box, air holes, holes]
          in: $b
          picture: smuggle-parcel
          spent: *smuggle-open
          here: An empty-looking parcel has air holes in it.
          description:
            - if: { is: smuggle-mouse, in: nowhere }
              text: One of the air holes has a whisker coming out of it.
              else: There is room in it for somebody very small.
            - { if: { counter: smuggle-tag, equals: 0 }, text: It has no tag. }
            - { if: { counter: smuggle-tag, equals: 1 }, text: Its tag says KEEP COOL. }
            - { if: { counter: smuggle-tag, equals: 2 }, text: Its tag says KEEP WARM. }
            - { if: { counter: smuggle-tag, equals: 3 }, text: Its tag says STORE HIGH. }
            - { if: { counter: smuggle-tag, equals: 4 }, text: Its tag says STORE LOW. }
        smuggle-rack:
          name: rack of tags
          aliases: [rack, tags]
          in: $b
          fixed: true
          picture: scroll
          here: A rack of tags offers KEEP COOL, KEEP WARM, STORE HIGH and STORE LOW.
          description: &smuggle-rack KEEP COOL, KEEP WARM, STORE HIGH and STORE LOW, each with a string to tie it on by. The FRAGILE ones were withdrawn, as a provocation.
          text: *smuggle-rack
        smuggle-cool:
          name: KEEP COOL tag
          aliases: [cool tag, cool, tag]
          article: the
          in: $b
          scenery: true
          picture: scroll
          description: &smuggle-cool It has a picture of a penguin, coping. Tie it to a parcel.
          text: *smuggle-cool
        smuggle-warm:
          name: KEEP WARM tag
          aliases: [warm tag, warm, tag]
          article: the
          in: $b
          scenery: true
          picture: scroll
          description: &smuggle-warm It has a picture of a grandmother. Tie it to a parcel.
          text: *smuggle-warm
        smuggle-high:
          name: STORE HIGH tag
          aliases: [high tag, high, tag]
          article: the
          in: $b
          scenery: true
          picture: scroll
          description: &smuggle-high It has an arrow, full of hope. Tie it to a parcel.
          text: *smuggle-high
        smuggle-low:
          name: STORE LOW tag
          aliases: [low tag, low, tag]
          article: the
          in: $b
          scenery: true
          picture: scroll
          description: &smuggle-low It has an arrow that has been in the service longer. Tie it to a parcel.
          text: *smuggle-low
      characters:
        smuggle-troll:
          kind: troll
          name: sorter
          aliases: [troll, cap]
          in: $gate
          picture: smuggle-troll
          seeks: smuggle-parcel
          here: A troll sorter wears his THIS WAY UP cap upside down.
          description: >-
            He steals parcels and stows them through the hatch with one long arm. He reads every tag with great care, so as
            to do the exact opposite.
          talk: &smuggle-talk
            if: *smuggle-open
            text: '"Don''t go in," he says, and then, as you seem about to obey, "Go in."'
            else: >-
              "DO NOT BEND, it said. Lovely bend I got on that. Nobody tells me what to do with a parcel. There's one in
              $b_name I've had my eye on, and if I hear of any mice in $a_name, I'm resigning."
      rules:
        - when: [put smuggle-mouse in smuggle-parcel, use smuggle-mouse on smuggle-parcel, hide smuggle-mouse, bury smuggle-mouse in smuggle-parcel, fill smuggle-parcel with smuggle-mouse]
          if: { here: [smuggle-mouse, smuggle-parcel] }
          hint: The sorter will not have a mouse near the hatch, but he would steal a parcel with one in it.
          say: She climbs in, and pulls the flap shut behind her. "Mind how you tag me," says the parcel.
          do: { move: smuggle-mouse, to: nowhere }
        - when:
            - tie smuggle-cool to smuggle-parcel
            - tie smuggle-parcel with smuggle-cool
            - put smuggle-cool on smuggle-parcel
            - use smuggle-cool on smuggle-parcel
            - use smuggle-cool
            - take smuggle-cool
          if: { here: smuggle-parcel }
          hint: &smuggle-hint The sorter does the opposite of what a tag says. Look through the hatch to see where the parcel must end up.
          say: You tie it on. The parcel now says KEEP COOL, and nothing else.
          do: [{ reset: smuggle-tag }, { add: smuggle-tag, by: 1 }]
        - when:
            - tie smuggle-warm to smuggle-parcel
            - tie smuggle-parcel with smuggle-warm
            - put smuggle-warm on smuggle-parcel
            - use smuggle-warm on smuggle-parcel
            - use smuggle-warm
            - take smuggle-warm
          if: { here: smuggle-parcel }
          hint: *smuggle-hint
          say: You tie it on. The parcel now says KEEP WARM, and nothing else.
          do: [{ reset: smuggle-tag }, { add: smuggle-tag, by: 2 }]
        - when:
            - tie smuggle-high to smuggle-parcel
            - tie smuggle-parcel with smuggle-high
            - put smuggle-high on smuggle-parcel
            - use smuggle-high on smuggle-parcel
            - use smuggle-high
            - take smuggle-high
          if: { here: smuggle-parcel }
          hint: *smuggle-hint
          say: You tie it on. The parcel now says STORE HIGH, and nothing else.
          do: [{ reset: smuggle-tag }, { add: smuggle-tag, by: 3 }]
        - when:
            - tie smuggle-low to smuggle-parcel
            - tie smuggle-parcel with smuggle-low
            - put smuggle-low on smuggle-parcel
            - use smuggle-low on smuggle-parcel
            - use smuggle-low
            - take smuggle-low
          if: { here: smuggle-parcel }
          hint: *smuggle-hint
          say: You tie it on. The parcel now says STORE LOW, and nothing else.
          do: [{ reset: smuggle-tag }, { add: smuggle-tag, by: 4 }]
        - when: [take smuggle-cool, take smuggle-warm, take smuggle-high, take smuggle-low, use smuggle-cool, use smuggle-warm, use smuggle-high, use smuggle-low]
          say: A tag is no use without a parcel here to tie it to.
        - when: [take smuggle-rack, use smuggle-rack, use smuggle-rack on smuggle-parcel, tie smuggle-rack to smuggle-parcel, tie smuggle-parcel]
          say: One tag to a parcel. Take the cool tag, the warm, the high or the low.
        - when: [show smuggle-parcel to smuggle-troll, throw smuggle-parcel at smuggle-troll, put smuggle-parcel in smuggle-hatch, throw smuggle-parcel at smuggle-hatch, use smuggle-parcel on smuggle-hatch]
          if: { has: smuggle-parcel }
          say: The sorter steals it in midair, to keep his hand in.
          do: { move: smuggle-parcel, to: smuggle-troll }
        - when: [give smuggle-parcel to smuggle-troll, put smuggle-parcel in smuggle-hatch]
          if: { holding: smuggle-troll }
          say: He has stolen it already, and turns it over.
        - after: round
          if: { at: $gate, holding: smuggle-troll }
          hint: Let the sorter steal the parcel, with the locksmith in it and the wrong tag on it, and wait.
          say:
            - { if: { counter: smuggle-tag, equals: 0 }, text: '"No tag," says the sorter. "How am I to know what not to do?" He sends it back to $b_name, unsorted.' }
            - { if: { counter: smuggle-tag, equals: 1 }, text: '"Keep cool, is it?" The sorter reaches through the hatch, and sets the parcel on the stove.' }
            - { if: { counter: smuggle-tag, equals: 2 }, text: '"Keep warm, is it?" The sorter reaches through the hatch, and sets the parcel in the icebox.' }
            - { if: { counter: smuggle-tag, equals: 3 }, text: '"Store high, is it?" The sorter reaches through the hatch, and drops the parcel down the coal hole.' }
            - { if: { counter: smuggle-tag, equals: 4 }, text: '"Store low, is it?" The sorter reaches through the hatch, and lobs the parcel on to the top shelf.' }
          do:
            - { move: smuggle-parcel, to: $b }
            - if: { counter: smuggle-tag }
              then:
                if: { is: smuggle-mouse, in: nowhere }
                then:
                  if: { counter: smuggle-tag, equals: $number }
                  then:
                    - say: There is a rustle, a tiny intake of breath through the teeth, and a clack. The depot door swings open.
                    - set: smuggle-open
                    - { move: smuggle-invoice, to: $gate }
                    - { move: smuggle-parcel, to: nowhere }
                  else:
                    - say: >-
                        "Nowhere near the latch!" says the parcel. The sorter screams, and returns it to $b_name by way of
                        your forehead, with the locksmith still inside.
                    - hurt: 7
                else:
                  say: Nothing comes of it, as there is nobody inside. He fishes it out, feeling cheated, and sends it back to $b_name.
        - when: [put smuggle-mouse in smuggle-hatch, throw smuggle-mouse at smuggle-hatch, use smuggle-mouse on smuggle-hatch, use smuggle-mouse on smuggle-door, give smuggle-mouse to smuggle-troll, show smuggle-mouse to smuggle-troll]
          say: The sorter screams, and plugs the hatch with himself until you put her away. She will have to travel under cover.
        - when: [talk to smuggle-mouse, ask smuggle-mouse about anything, use smuggle-mouse]
          say: *smuggle-mouse
        - when: [open smuggle-hatch, search smuggle-hatch]
          say: *smuggle-view
        - when: [enter smuggle-hatch, climb smuggle-hatch, touch smuggle-hatch, pull smuggle-hatch]
          say: You get in as far as the elbow. It is a hatch for parcels, and for arms a great deal longer than yours.
        - when: [open smuggle-parcel, shake smuggle-parcel, talk to smuggle-parcel]
          say:
            if: { is: smuggle-mouse, in: nowhere }
            text: '"Occupied," says the parcel.'
            else: Nobody is in. Somebody small could be put there.
        - when: [open smuggle-door, push smuggle-door, pull smuggle-door, knock on smuggle-door, unlock smuggle-door]
          say:
            if: *smuggle-open
            text: It is open, and guaranteed for ninety days.
            else: It opens from inside, and only parcels are in. You would need to get a locksmith among them.
        - { when: ask smuggle-troll about anything, say: *smuggle-talk }
        - when: attack smuggle-troll
          say: '"Fight back," you tell him, so he won''t. Besides, his is the only arm that reaches.'
          do: { calm: smuggle-troll }
