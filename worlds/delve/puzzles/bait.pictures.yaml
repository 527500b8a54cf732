pictures:
  bait-troll:
    hand: [16, 22]
    colors:
      "#": dark-black
      "a": dark-green
      "b": dark-red
      "c": green
      "d": light-green
      "e": light-red
      "f": light-white
      "g": light-yellow
      "h": red
      "i": yellow
    rows: |
      ..........############..........
      .........#eeeeeeeeeeeb#.........
      .........#ehhhhgghhhhb#.........
      .........#ehhhhhhhhhhb#.........
      .........#bbbbbbbbbbbb#.........
      .........iiiiiiiiiiiiii.........
      ..........#ddccccccda#..........
      .......###dcccccccccca###.......
      ......#d#dcfffccccfffca#a#......
      .....#ac#dcf#fcddcf#fca#ca#.....
      .##.###a#dcccccddccccca#a###.##.
      #da#da###dccccaaaacccca###da#da#
      #da#da#.#acfccccccccfca#.#da#da#
      #da#da#..#af########fa#..#da#da#
      #dcdcca#.##aaccccccaa##.#dccdca#
      #dcccca##ee##aaaaaa##eb##dcccca#
      #dcccca##ehhh######hhhb##dcccca#
      #dcccca##iiihhhhhhhhiii##dcccca#
      #dcccca##ehhhhhhhhhhhhb##dcccca#
      #aaaaaa##ehhhghhhhghhhb##aaaaaa#
      .######b#ehhhhhhhhhhhhb#b######.
      ....#####ehhhhhhhhhhhhb#####....
      ........#ehhhghhhhghhhb#........
      ........#ehhhhhhhhhhhhb#........
      ........#ehhhhhhhhhhhhb#........
      ........#ehhhghhhhghhhb#........
      ........#ehhhhhhhhhhhhb#........
      ........#bbbbbbbbbbbbbb#........
      .......#d##############a#.......
      ......#accccccc#accccccca#......
      .......#aaaaaaa##aaaaaaa#.......
      ........#######..#######........

  bait-pumpkin:
    colors:
      "#": dark-black
      "a": dark-green
      "b": dark-orange
      "c": light-green
      "d": light-orange
      "e": orange
    rows: |
      ......##......
      .....#ca#.....
      .....#ca#.....
      ....######....
      ..##dddddb##..
      .#ddeeeebedb#.
      .#debeeebeeb#.
      #deebeeebeeeb#
      #deebeeebeeeb#
      #beebeeebeeeb#
      .#debeeebeeb#.
      .#bbeeeebebb#.
      ..##bbbbbb##..
      ....######....

  bait-accordion:
    colors:
      "a": brown
      "#": dark-black
      "b": dark-gray
      "c": dark-red
      "d": dark-white
      "e": light-red
      "f": light-white
      "g": red
      "h": white
    rows: |
      ..............
      ...aaaaaaaa...
      .#a#.......a#.
      #eec#######ec#
      #egc#bfbfb#ec#
      #efc#bhbhb#ec#
      #egc#bhbhb#ec#
      #efc#bhbhb#ec#
      #egc#bhbhb#ec#
      #efc#bhbhb#ec#
      #egc#bdbdb#ec#
      #ccc#######cc#
      .###.......##.
      ..............

  bait-deckchair:
    colors:
      "a": blue
      "#": dark-black
      "b": dark-brown
      "c": dark-white
      "d": light-brown
      "e": light-white
      "f": white
    rows: |
      ..##......##..
      .#db######db#.
      .#d#aaeeaa#b#.
      .#d#aaffaa#b#.
      .#d#aaffaa#b#.
      .#d#aaffaa#b#.
      .#d#aaffaa#b#.
      .#d#aaffaa#b#.
      .#d#aaffaa#b#.
      .#d#aaccaa#b#.
      .#db######db#.
      .#db#....#db#.
      .#bb#....#bb#.
      ..##......##..

  bait-bust:
    colors:
      "#": dark-black
      "a": dark-gray
      "b": dark-white
      "c": gray
      "d": light-white
      "e": white
    rows: |
      ......##......
      .....#db#.....
      ....#deeb#....
      ...#deeeeb#...
      ...#d#ee#b#...
      ...#beeeeb#...
      ....#cccc#....
      ...###bb###...
      ..#ddd##ddb#..
      .#beeeeeeeeb#.
      ..#bbbbbbbb#..
      ..##########..
      ..#aaaaaaaa#..
      ...########...
