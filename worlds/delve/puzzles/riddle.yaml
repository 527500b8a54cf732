# One riddle of twelve. A crib elsewhere lists every answer, so that nobody is stuck for the word.
puzzles:
  riddle:
    kind: lock
    deed: Answered a door.
    variants:
      - answer: stamp
        also: postage stamp
        or: stamps
        riddle: I see the world from one corner, and have to be licked before I will go.
        clue: You have sold me by the sheet.
      - answer: kettle
        also: teakettle
        or: tea kettle
        riddle: I sit on the fire without a word, and scream when I have what you wanted.
        clue: Tea comes into it.
      - answer: pillow
        also: cushion
        or: pillows
        riddle: I have feathers and have never flown. I take your head every night, and give it back with a crease in it.
        clue: You turn me over for the cold side.
      - answer: ladder
        also: stepladder
        or: step ladder
        riddle: I am mostly holes, and lean on others. People tread all over me, and go up in the world.
        clue: It is bad luck to walk under me.
      - answer: soap
        also: bar of soap
        or: soap bar
        riddle: The harder you hold me, the sooner I leave. I do your dirty work, and am the less for it.
        clue: I was last seen in the bath.
      - answer: onion
        also: shallot
        or: onions
        riddle: I wear nine coats and never go out. You take a knife to me, and you are the one who wants sympathy.
        clue: I am often in a pickle.
      - answer: snowman
        also: snow man
        or: snowmen
        riddle: I was born in the garden, fully grown. Give me a warm welcome, and all you will have is a wet scarf.
        clue: My nose is one of your vegetables.
      - answer: snore
        also: snoring
        or: snores
        riddle: You make me all night, and have never heard me. The neighbors have, and you call them liars.
        clue: An elbow in the ribs will stop me.
      - answer: scissors
        also: pair of scissors
        or: shears
        riddle: Put your fingers in my eyes, and I open my mouth. Whatever I bite, there are two of.
        clue: Never run with me.
      - answer: broom
        also: brush
        or: broomstick
        riddle: I stand in the corner on my beard, and come out only to dance with the dirt.
        clue: Witches commute on me.
      - answer: hiccup
        also: hiccups
        or: hiccough
        riddle: I interrupt you with your own mouth. Your friends cure me by frightening you.
        clue: Try holding your breath.
      - answer: bread
        also: loaf
        or: dough
        riddle: I am punched, left alone, and rise above it. Then I am shut in the heat, and you come and butter me up.
        clue: I end up as toast.
    bars:
      if: { flag: riddle-open }
      else: >-
        "Riddle first," says the oak door. "*$riddle* What am I? Say it, and mind the wasp."
    solution: [$gate, talk to oak door, say $answer]
    world:
      flags: [riddle-open]
      things:
        riddle-door:
          name: oak door
          aliases: [door, face, riddle, mouth]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: riddle-open }
            text: The oak door hangs open to the $way, working on new material.
            else: An oak door bars the way $way, with a riddle on its lips and a wasp in its keyhole.
          description: &riddle-asked
            if: { flag: riddle-open }
            text: It is muttering. So far it has "What has hinges," and is worried that this gives it away.
            else: >-
              It wanted to be a sphinx, but was the wrong shape. It clears its throat. "*$riddle* What am I? Say your answer.
              Or knock, if you need a clue, and I shall try not to look pleased."
          text: *riddle-asked
        riddle-wasp:
          name: keyhole wasp
          aliases: [wasp, keyhole]
          in: $gate
          scenery: true
          picture: spider
          description: She does the marking.
        riddle-crib:
          name: crib sheet
          aliases: [crib, sheet, answers]
          in: $a
          picture: scroll
          spent: { flag: riddle-open }
          here: A crib sheet lies here, smelling of ointment.
          description: &riddle-crib >-
            "That door only knows these: BREAD, BROOM, CANDLE, GOOSE, HICCUP, KETTLE, LADDER, MOON, ONION, PILLOW, SCISSORS, SNORE, SNOWMAN, SOAP, STAMP, TROUSERS.
            Do not just go through them in order." The writing swells toward the end.
          text: *riddle-crib
      rules:
        - when:
            - say $answer
            - say a $answer
            - say an $answer
            - say the $answer
            - say $also
            - say a $also
            - say an $also
            - say the $also
            - say $or
            - say a $or
            - say an $or
            - say the $or
            - say you are $answer
            - say you are a $answer
            - say you are an $answer
            - say it is a $answer
            - say it is an $answer
          if: { at: $gate, not: { flag: riddle-open } }
          hint: Knock on the oak door for a clue, and say the answer. It is one of the words on the crib sheet.
          say: '"You have heard it before," says the door bitterly, and swings open. The wasp puts herself away.'
          do: { set: riddle-open }
        # It follows the words and does not replace them, so that another password can be said in this room.
        - after: say anything
          if: { at: $gate, not: { flag: riddle-open } }
          say: '"No!" says the oak door, delighted, and the wasp comes out and marks you. "One word will do. Knock, if you want a clue."'
          do: { hurt: 5 }
        - when: [knock on riddle-door, ask riddle-door about clue, ask riddle-door about hint, knock]
          if: { at: $gate, not: { flag: riddle-open } }
          say: >-
            "A clue? Already? *$clue* And I know nothing about any crib sheet ($a_name)."
        - when: [talk to riddle-door, listen to riddle-door, ask riddle-door about anything, open riddle-door, unlock riddle-door, push riddle-door, pull riddle-door, knock on riddle-door]
          say: *riddle-asked
        - when: [attack riddle-wasp, take riddle-wasp, catch riddle-wasp, touch riddle-wasp, talk to riddle-wasp]
          say: She backs into the keyhole, business end last. She deals only with the door.
