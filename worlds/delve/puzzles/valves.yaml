# Two valves must match a diagram, which was not put up the right way.
puzzles:
  valves:
    kind: switch
    deed: Understood a plumber.
    variants:
      - { arrow: six, copper_drawn: nine, iron_drawn: three, copper: three, iron: nine, hung: upside down }
      - { arrow: six, copper_drawn: three, iron_drawn: twelve, copper: nine, iron: six, hung: upside down }
      - { arrow: six, copper_drawn: twelve, iron_drawn: nine, copper: six, iron: three, hung: upside down }
      - { arrow: three, copper_drawn: six, iron_drawn: nine, copper: three, iron: six, hung: sideways }
      - { arrow: nine, copper_drawn: six, iron_drawn: twelve, copper: nine, iron: three, hung: sideways }
      - { arrow: three, copper_drawn: nine, iron_drawn: twelve, copper: six, iron: nine, hung: sideways }
    bars:
      if: { flag: valves-off }
      else: The steam would have you done in four minutes, like an egg. There is a stopcock, and a diagram.
    solution: [$gate, examine plumbing diagram, $a, set copper valve to $copper, $b, set iron valve to $iron, $gate, turn main stopcock]
    world:
      flags: [valves-off, valves-copper-three, valves-copper-six, valves-copper-nine, valves-iron-three, valves-iron-six, valves-iron-nine]
      things:
        valves-stopcock:
          name: main stopcock
          aliases: [stopcock, steam, jet, pipe, tap]
          in: $gate
          fixed: true
          here:
            if: { flag: valves-off }
            text: The main stopcock is shut, and the way $way is merely damp.
            else: Steam roars from the main stopcock, across the way $way.
          description: &valves-sign
            if: { flag: valves-off }
            text: It drips once in a while, to keep the plumber in work.
            else: '"SET BOTH VALVES AS PER DIAGRAM, THEN TURN. OTHERWISE SPITS."'
          text: *valves-sign
        valves-diagram:
          name: plumbing diagram
          aliases: [diagram, arrow, rivets]
          in: $gate
          fixed: true
          picture: scroll
          here: A plumbing diagram is riveted up.
          description: &valves-diagram >-
            As it hangs, it shows the copper valve ($a_name) pointing to $copper_drawn o'clock, and the iron valve
            ($b_name) to $iron_drawn o'clock. In one corner is an arrow marked THIS WAY UP. That points to $arrow o'clock.
          text: *valves-diagram
        valves-copper:
          name: copper valve
          aliases: [valve, copper, pointer, dial]
          in: $a
          fixed: true
          here: A copper valve is ticking to itself, and could be turned.
          description:
            - Polished daily, by somebody who never asked what it does. Its pointer is at
            - { if: { flag: valves-copper-three }, text: three o'clock. }
            - { if: { flag: valves-copper-six }, text: six o'clock. }
            - { if: { flag: valves-copper-nine }, text: nine o'clock. }
            - { if: { not: { any: [{ flag: valves-copper-three }, { flag: valves-copper-six }, { flag: valves-copper-nine }] } }, text: twelve o'clock. }
        valves-iron:
          name: iron valve
          aliases: [valve, iron, pointer, dial]
          in: $b
          fixed: true
          here: An iron valve is sweating quietly, and could be turned.
          description:
            - It has been hit with a wrench so often that it flinches. Its pointer is at
            - { if: { flag: valves-iron-three }, text: three o'clock. }
            - { if: { flag: valves-iron-six }, text: six o'clock. }
            - { if: { flag: valves-iron-nine }, text: nine o'clock. }
            - { if: { not: { any: [{ flag: valves-iron-three }, { flag: valves-iron-six }, { flag: valves-iron-nine }] } }, text: twelve o'clock. }
      dialogues:
        valves-copper:
          say: The copper valve has four notches. Where do you point it?
          choices:
            - text: Nine o'clock.
              hint: &valves-hint The diagram was put up askew. Turn it in your head until its arrow is at twelve, and the pointers turn too.
              say: &valves-copper-nine-say The copper valve clicks to nine o'clock. Far off, something gargles.
              do: &valves-copper-nine { clear: [valves-copper-three, valves-copper-six], set: valves-copper-nine }
            - text: Twelve o'clock.
              hint: *valves-hint
              say: &valves-copper-twelve-say The copper valve clicks to twelve o'clock. The pipe sighs.
              do: &valves-copper-twelve { clear: [valves-copper-three, valves-copper-six, valves-copper-nine] }
            - text: Three o'clock.
              hint: *valves-hint
              say: &valves-copper-three-say The copper valve clicks to three o'clock. A knocking sets off along the pipe.
              do: &valves-copper-three { clear: [valves-copper-six, valves-copper-nine], set: valves-copper-three }
            - text: Six o'clock.
              hint: *valves-hint
              say: &valves-copper-six-say The copper valve clicks to six o'clock. The pipe clears its throat.
              do: &valves-copper-six { clear: [valves-copper-three, valves-copper-nine], set: valves-copper-six }
        valves-iron:
          say: The iron valve has four notches. Where do you point it?
          choices:
            - text: Nine o'clock.
              hint: *valves-hint
              say: &valves-iron-nine-say The iron valve clicks to nine o'clock. Far off, something gargles.
              do: &valves-iron-nine { clear: [valves-iron-three, valves-iron-six], set: valves-iron-nine }
            - text: Twelve o'clock.
              hint: *valves-hint
              say: &valves-iron-twelve-say The iron valve clicks to twelve o'clock. The pipe sighs.
              do: &valves-iron-twelve { clear: [valves-iron-three, valves-iron-six, valves-iron-nine] }
            - text: Three o'clock.
              hint: *valves-hint
              say: &valves-iron-three-say The iron valve clicks to three o'clock. A knocking sets off along the pipe.
              do: &valves-iron-three { clear: [valves-iron-six, valves-iron-nine], set: valves-iron-three }
            - text: Six o'clock.
              hint: *valves-hint
              say: &valves-iron-six-say The iron valve clicks to six o'clock. The pipe clears its throat.
              do: &valves-iron-six { clear: [valves-iron-three, valves-iron-nine], set: valves-iron-six }
      rules:
        - when: [turn valves-copper, turn valves-iron, turn valves-stopcock]
          if: { flag: valves-off }
          say: The first rule of plumbing is to leave while it is working.
        - when: &valves-shut [turn valves-stopcock, close valves-stopcock, use valves-stopcock, switch off valves-stopcock, stop valves-stopcock]
          if: { flag: [valves-copper-$copper, valves-iron-$iron], not: { flag: valves-off } }
          hint: Both valves are right. Turn the stopcock.
          say: The roar sinks to a whistle, and the whistle to an apology. Every letter in your bag has come unstuck, and you do not read one.
          do: { set: valves-off }
        - when: *valves-shut
          if: { not: { flag: valves-off } }
          say:
            sequence:
              - It spits down your sleeve. The valves are not as the diagram means, whatever it may show.
              - It spits down the other sleeve. You notice that you have to tilt your head to read THIS WAY UP.
              - It spits. The diagram is $hung. With its arrow at twelve, both pointers would have gone around too.
          do: { hurt: 6 }
        - when: [set valves-copper to three, set valves-copper to 3, set valves-copper to "three o'clock", set valves-copper to "3 o'clock"]
          hint: *valves-hint
          say: *valves-copper-three-say
          do: *valves-copper-three
        - when: [set valves-copper to six, set valves-copper to 6, set valves-copper to "six o'clock", set valves-copper to "6 o'clock"]
          hint: *valves-hint
          say: *valves-copper-six-say
          do: *valves-copper-six
        - when: [set valves-copper to nine, set valves-copper to 9, set valves-copper to "nine o'clock", set valves-copper to "9 o'clock"]
          hint: *valves-hint
          say: *valves-copper-nine-say
          do: *valves-copper-nine
        - when: [set valves-copper to twelve, set valves-copper to 12, set valves-copper to "twelve o'clock", set valves-copper to "12 o'clock"]
          hint: *valves-hint
          say: *valves-copper-twelve-say
          do: *valves-copper-twelve
        - when: [turn valves-copper, use valves-copper, adjust valves-copper, open valves-copper, close valves-copper]
          hint: *valves-hint
          do: { dialogue: valves-copper }
        - when: set valves-copper to anything
          say: Its notches are at three, six, nine and twelve.
        - when: [set valves-iron to three, set valves-iron to 3, set valves-iron to "three o'clock", set valves-iron to "3 o'clock"]
          hint: *valves-hint
          say: *valves-iron-three-say
          do: *valves-iron-three
        - when: [set valves-iron to six, set valves-iron to 6, set valves-iron to "six o'clock", set valves-iron to "6 o'clock"]
          hint: *valves-hint
          say: *valves-iron-six-say
          do: *valves-iron-six
        - when: [set valves-iron to nine, set valves-iron to 9, set valves-iron to "nine o'clock", set valves-iron to "9 o'clock"]
          hint: *valves-hint
          say: *valves-iron-nine-say
          do: *valves-iron-nine
        - when: [set valves-iron to twelve, set valves-iron to 12, set valves-iron to "twelve o'clock", set valves-iron to "12 o'clock"]
          hint: *valves-hint
          say: *valves-iron-twelve-say
          do: *valves-iron-twelve
        - when: [turn valves-iron, use valves-iron, adjust valves-iron, open valves-iron, close valves-iron]
          hint: *valves-hint
          do: { dialogue: valves-iron }
        - when: set valves-iron to anything
          say: Its notches are at three, six, nine and twelve.
        - when: [turn valves-diagram, take valves-diagram, adjust valves-diagram, pull valves-diagram, fix valves-diagram]
          say: It is on $hung for good, with nine rivets. You will have to turn it in your head.
