# A shell game. The key has been moved by three swaps, and each of two notes tells only alternate days.
puzzles:
  keys:
    kind: lock
    deed: Found where the Fretwells keep the key.
    variants:
      - { mon: doormat, tue: doormat and the gnome, wed: flowerpot and the gnome, thu: churn and the doormat, right: flowerpot }
      - { mon: gnome, tue: flowerpot and the churn, wed: gnome and the flowerpot, thu: doormat and the flowerpot, right: doormat }
      - { mon: flowerpot, tue: churn and the flowerpot, wed: doormat and the gnome, thu: churn and the gnome, right: gnome }
      - { mon: doormat, tue: doormat and the flowerpot, wed: gnome and the flowerpot, thu: gnome and the churn, right: churn }
      - { mon: churn, tue: gnome and the churn, wed: gnome and the doormat, thu: churn and the doormat, right: churn }
      - { mon: churn, tue: churn and the flowerpot, wed: doormat and the flowerpot, thu: flowerpot and the churn, right: doormat }
    bars: { door: keys-door }
    solution: [$gate, read pinned message, $b, read kitchen calendar, $a, look under $right, $gate, unlock front door with latchkey]
    world:
      things:
        keys-door:
          name: front door
          aliases: [door, lock, keyhole, letterbox]
          key: keys-key
          picture: door
          description: The Fretwells', in a green chosen not to attract attention. The letterbox has been nailed shut, which you take personally.
        keys-message:
          name: pinned message
          aliases: [message, pinned note]
          in: $gate
          fixed: true
          picture: scroll
          here:
            if: { locked: keys-door }
            text: A front door with a pinned message bars the way $way.
            else: The Fretwells' front door is unlocked, to the $way. The pinned message flaps anxiously.
          description: &keys-message |-
            "*Monday.* Mabel: key is under the $mon ($a_name). Mousetraps under the other three. Arthur."

            "*Wednesday.* Could not sleep. Have swapped what was under the $wed. If you have been at it too, put it on the calendar ($b_name)."
          text: *keys-message
        keys-calendar:
          name: kitchen calendar
          aliases: [calendar]
          in: $b
          picture: scroll
          spent: { not: { locked: keys-door } }
          here: A worrier's kitchen calendar lies here.
          description: &keys-calendar |-
            "*Tuesday.* Arthur has told every burglar in the county. Swapped what was under the $tue. Mabel."

            "*Thursday.* A man looked at the house. Swapped what was under the $thu."

            "*Friday.* Neither of us can find it. Gone to my sister's."
          text: *keys-calendar
        keys-doormat:
          name: doormat
          aliases: [mat, door mat]
          in: $a
          fixed: true
          picture: cloak
          here: A doormat, a flowerpot, a gnome and a milk churn are trying to look innocent.
          description: It says WELCOME, and in smaller letters, WITHIN REASON. You could look under it.
        keys-flowerpot:
          name: flowerpot
          aliases: [pot, flower pot, geranium]
          in: $a
          scenery: true
          description: The geranium has been picked up and put down so often that it is seasick. You could look under it.
        keys-gnome:
          name: gnome
          aliases: [garden gnome]
          in: $a
          scenery: true
          description: Plaster. He knows, and has been painted with his mouth shut. You could look under him.
        keys-churn:
          name: milk churn
          aliases: [churn]
          in: $a
          scenery: true
          picture: bottle
          description: It has been cheese for some time. You could look under it.
        keys-key:
          name: latchkey
          aliases: [key, latch key, door key, tag]
          picture: key
          spent: { not: { locked: keys-door } }
          description: The tag says NOT THE KEY TO THE FRONT DOOR.
      rules:
        - when: [look under keys-$right, lift keys-$right, move keys-$right, search keys-$right, take keys-$right, push keys-$right, pull keys-$right, turn keys-$right]
          if: { is: keys-key, in: nowhere }
          hint: Follow the key from Monday to Thursday, by the message and the calendar in turn. A swap moves it only if it is under one of the two.
          say: You slide a hand under the $right, with your eyes shut. It closes on a latchkey, and nothing closes on it.
          do: { move: keys-key, to: player }
        - when: &keys-rummage
            - look under keys-doormat
            - look under keys-flowerpot
            - look under keys-gnome
            - look under keys-churn
            - lift keys-doormat
            - lift keys-flowerpot
            - lift keys-gnome
            - lift keys-churn
            - move keys-doormat
            - move keys-flowerpot
            - move keys-gnome
            - move keys-churn
            - search keys-doormat
            - search keys-flowerpot
            - search keys-gnome
            - search keys-churn
            - take keys-doormat
            - take keys-flowerpot
            - take keys-gnome
            - take keys-churn
            - push keys-doormat
            - push keys-flowerpot
            - push keys-gnome
            - push keys-churn
            - pull keys-doormat
            - pull keys-flowerpot
            - pull keys-gnome
            - pull keys-churn
            - turn keys-doormat
            - turn keys-flowerpot
            - turn keys-gnome
            - turn keys-churn
          if: { is: keys-key, in: nowhere }
          say: You slide a hand underneath. *Snap.* It is a good mousetrap, and resets itself while you are hopping about. The key has been moved more than once this week.
          do: { hurt: 8 }
        - when: *keys-rummage
          say: You have had the key. All that is left is mousetraps.
        - when: [break keys-doormat, break keys-flowerpot, break keys-gnome, break keys-churn, kick keys-doormat, kick keys-flowerpot, kick keys-gnome, kick keys-churn]
          say: The Post Office breaks only what it has been paid to carry. Choose one, and look under it.
        - when: knock on keys-door
          say: Nobody is in. You feel the old urge to leave a card and run.
        - when: [break keys-door, kick keys-door, pry keys-door]
          say: The Fretwells have been expecting that for thirty years. It will take the key, and the pinned message says where that was.
