# A knight will not try a trapped door on his last life. His insurers pay if he has fallen, and do not say how.
puzzles:
  spare:
    kind: knight
    deed: Got a life out of an insurance company.
    variants:
      - truth: love
        entry: Slept badly. Paid the armorer in full. Nice letter from Mother. The farrier said "Mind your feet" to me again, and I have had it engraved
      - truth: debt
        entry: Slept badly. Nice letter from Mother. Am quite over the farrier. The armorer has called again with two large friends, and taken back the trousers
      - truth: mother
        entry: Slept badly. Paid the armorer in full. Am quite over the farrier. Told Mother what I think of her trifle, and my things are on the lawn
      - truth: asleep
        entry: Paid the armorer in full. Nice letter from Mother. Am quite over the farrier. Blinked on sentry duty, and it was Friday, and the castle had gone
    bars:
      if: { flag: spare-sprung }
      else: '"Don''t touch it!" Sir Prudent is between you and the booby-trapped door. "That is a job for a knight with a life to spare."'
    solution: [$gate, talk to Sir Prudent, $b, read pocket diary, $a, talk to Miss Proviso, $truth, $gate, give spare life to Sir Prudent]
    world:
      flags: [spare-asked, spare-paid, spare-sprung, spare-love, spare-debt, spare-mother, spare-asleep]
      things:
        spare-door:
          name: booby-trapped door
          aliases: [door, trap, anvil, string]
          in: $gate
          fixed: true
          picture: door
          here:
            if: { flag: spare-sprung }
            text: The booby-trapped door hangs open to the $way, beside an anvil.
            else: A booby-trapped door bars the way $way, under an anvil on a string.
          description:
            if: { flag: spare-sprung }
            text: It has had its fun.
            else: The string goes from the latch to the anvil. It is not a subtle trap, but it has never needed to be.
        spare-policy:
          name: insurance policy
          aliases: [policy, insurance]
          picture: scroll
          spent: { any: [{ flag: spare-paid }, { flag: spare-sprung }] }
          description: &spare-policy >-
            "The Errant Mutual will pay ONE LIFE if the holder has FALLEN. Claims to Miss Proviso, $a_name. False claims
            will be stamped on." It does not say fallen how.
          text: *spare-policy
        spare-diary:
          name: pocket diary
          aliases: [diary]
          in: $b
          picture: book
          spent: { any: [{ flag: spare-paid }, { flag: spare-sprung }] }
          here: A pocket diary has been left here, for safety.
          description: &spare-diary '"SIR PRUDENT, HIS WEEK. Avoided a battle. $entry."'
          text: *spare-diary
        spare-life:
          name: spare life
          aliases: [life, envelope]
          picture: scroll
          spent: { flag: spare-sprung }
          description: It comes in a brown envelope, addressed to Sir Prudent, and is warm. At last, something that you are trained for.
      characters:
        spare-knight:
          kind: knight
          name: Sir Prudent
          aliases: [prudent, knight]
          in: $gate
          lives: 1
          follows: false
          strength: 2
          weapon: a sword with a cork on it
          here: Sir Prudent is keeping well back from the anvil.
          description: He wears a cushion over his armor, and a smaller cushion over that. He had three lives, and lost two to the same ladder.
          talk: &spare-talk
            if: { flag: spare-paid }
            text: '"Is that for me? Give it here. Gently! Mind the corners."'
            else: >-
              "I'd try that door like a shot, with a life to spare. I am insured for one, but they only pay if I've
              *fallen*, and I never go near a battle. Nothing happens to me at all. It's all in my diary, which I left in
              $b_name."
          topics:
            policy:
              aliases: [life, lives, spare life, insurance, door, anvil, trap, diary]
              hidden: true
              say: *spare-talk
              do:
                if: { not: { flag: spare-asked } }
                then: &spare-hand [{ say: "He hands you his insurance policy, blunt end first." }, { set: spare-asked }, { move: spare-policy, to: player }]
        spare-clerk:
          kind: person
          name: Miss Proviso
          aliases: [proviso, assessor, clerk, stamp]
          in: $a
          here: Miss Proviso of the Errant Mutual is inking a large stamp.
          description: She goes by the exact wording, wherever it leads. The stamp says REJECTED, weighs four pounds, and is applied to the claimant.
          dialogue: spare-claim
          topics:
            claim: { aliases: [policy, insurance, life, spare life, prudent, sir prudent, knight], hidden: true, do: { dialogue: spare-claim } }
      dialogues:
        spare-claim:
          say:
            - if: { any: [{ flag: spare-paid }, { flag: spare-sprung }] }
              text: '"That file is closed. We are having the wording looked at."'
            - if: { not: { any: [{ flag: spare-asked }, { flag: spare-sprung }] } }
              text: '"Claims? I shall need the policy. Speak to the holder. Ours is in $gate_name, not doing anything."'
            - if: &spare-open { flag: spare-asked, not: { any: [{ flag: spare-paid }, { flag: spare-sprung }] } }
              text: '"Sir Prudent. And you say that he has fallen?" She raises the stamp. "In what sense? I do check."'
          choices:
            - text: He has fallen in love.
              if: *spare-open
              hint: &spare-hint Sir Prudent's diary tells in what sense he has fallen. Tell Miss Proviso.
              do:
                - set: spare-love
                - &spare-verdict
                  if: { flag: spare-$truth }
                  then:
                    - say: She reads the policy twice, and a small muscle goes in her cheek. "It does only say *fallen*." She hands you a spare life, in an envelope.
                    - set: spare-paid
                    - { move: spare-life, to: player }
                  else:
                    - say: '"He has not." The stamp comes down on your hand. "Claimants often find it helpful to consult a diary."'
                    - hurt: 6
                - clear: spare-love
            - { text: He has fallen into debt., if: *spare-open, hint: *spare-hint, do: [{ set: spare-debt }, *spare-verdict, { clear: spare-debt }] }
            - { text: He has fallen out with his mother., if: *spare-open, hint: *spare-hint, do: [{ set: spare-mother }, *spare-verdict, { clear: spare-mother }] }
            - { text: He has fallen asleep on duty., if: *spare-open, hint: *spare-hint, do: [{ set: spare-asleep }, *spare-verdict, { clear: spare-asleep }] }
            - { text: I had better check., if: *spare-open, say: '"Do. We are open until you need us."' }
      rules:
        - after: talk to spare-knight
          if: { not: { flag: spare-asked } }
          hint: Ask Sir Prudent what he is waiting for.
          do: *spare-hand
        - when: [give spare-policy to spare-clerk, show spare-policy to spare-clerk]
          do: { dialogue: spare-claim }
        - when: [give spare-diary to spare-clerk, show spare-diary to spare-clerk]
          say: '"We do not read diaries. We are told things, and then we are difficult." You will have to talk to her.'
        - when: [give spare-diary to spare-knight, show spare-diary to spare-knight]
          say: '"Keep it. The edges are sharp. You won''t find that I''ve fallen anywhere in there, except in a manner of speaking."'
        - when: [give spare-life to spare-knight, show spare-life to spare-knight]
          if: { has: spare-life }
          hint: Deliver the spare life to Sir Prudent.
          say: He signs for it, and opens it away from his face.
          do:
            - { move: spare-life, to: nowhere }
            - { cast: give-life, on: spare-knight }
            - say: &spare-sprung >-
                He shuts his eyes and lifts the latch. The anvil comes down, bounces off both cushions, and rolls into a
                corner. "Not a scratch," he says slowly. "I could have done that in *March*." He goes off to run with some scissors.
            - { set: spare-sprung }
            - { move: spare-knight, to: nowhere }
        - after: cast give-life on spare-knight
          say: *spare-sprung
          do: [{ set: spare-sprung }, { move: spare-knight, to: nowhere }]
        - when: [open spare-door, push spare-door, pull spare-door, cut spare-door, untie spare-door, knock on spare-door]
          say:
            if: { flag: spare-sprung }
            text: It is open, and out of anvils.
            else: '"Not you! You haven''t even got a cushion." Sir Prudent will do it himself, as soon as he has a life to spare.'
        - when: [push spare-knight, kick spare-knight]
          say: He rocks, and comes upright again. He will have to have fallen in some other sense.
        - when: [open spare-life, eat spare-life]
          say: It is somebody else's mail, and you would only waste it on work.
