pictures:
  spare-knight:
    colors:
      "#": dark-black
      "A": light-brown
      "B": light-blue
      "F": light-tan
      "I": light-pink
      "P": light-purple
      "S": light-gray
      "W": light-white
      "a": brown
      "c": dark-tan
      "f": tan
      "i": pink
      "j": dark-pink
      "m": dark-purple
      "p": purple
      "q": dark-red
      "s": gray
      "x": dark-brown
      "y": yellow
      "z": dark-gray
    rows: |
      ................................
      ........y##############y........
      ........#IIIIIIIIIIIIIj#........
      ........#Iiiiiiiiiiiiij#........
      ........#Iiiiiiiiiiiiij#........
      ........#jjjjjjjjjjjjjj#...###..
      ........y##############y..#AAx#.
      .........#Ss########sz#...#Aax#.
      ........#Ss#FFFFFFFcBsz#..#Aax#.
      ........#Ss#FWffffWcBsz#..#xxx#.
      ........#Ss#W#ffff#W#sz#...###..
      ........#zs#Fffccffc#sz#...#S#..
      .........#S#Fffffffc#z#....#S#..
      .........#z#Ffqqqqfc#z#....#S#..
      ......######cccccccc######.#S#..
      .....#SSSz############SSSz##S#..
      ....#Ssy################ysz#S#..
      ....#zs#IIIIIIIIIIIIIIIj#sz#S#..
      .....#z#Iiiiiiiiiiiiiiij#z##S#..
      .....###Iiii########iiij####S#..
      .....#S#Iii#PPPPPPPm#iij#z##S#..
      .....#S#Iii#Pppppppm#iij#z##S#..
      .....#S#Iii#Pppypppm#iij#z#####.
      .....#S#Iii#Pppppppm#iij##yyyyy#
      .....#z#Iii#mmmmmmmm#iij#z#####.
      ......##Iiii########iiij##.#a#..
      .......#Iiiiiiiiiiiiiiij#..#a#..
      .......#jjjjjjjjjjjjjjjj#...#...
      .......y################y.......
      ........#SSSSSz##SSSSSz#........
      ........#zzzzzz##zzzzzz#........
      .........######..######.........

  spare-clerk:
    colors:
      "#": dark-black
      "A": light-brown
      "B": light-blue
      "F": light-tan
      "P": light-purple
      "S": light-gray
      "W": light-white
      "a": brown
      "c": dark-tan
      "f": tan
      "m": dark-purple
      "p": purple
      "q": dark-red
      "r": red
      "s": gray
      "v": dark-white
      "w": white
      "x": dark-brown
      "z": dark-gray
    rows: |
      ..............####..............
      .............#SSSz#.............
      ............########............
      ............#SSSSSz#............
      ...........#Sssssssz#.....###...
      ..........#Sss####ssz#...#AAx#..
      .........#Sss#FFFc#ssz#.#Aaaax#.
      ........#Sss#Fffffc#ssz##Aaaax#.
      ........#Ss#Fffffffc#sz##x###x#.
      ........#S############z#.#FFc#..
      ........#z##BB#ff#BB##z#.#Ffc#..
      .........##F##ffff##c##..#Ffc#..
      ..........#cffffffffc#..#######.
      ...........#cfqqqqfc#..#AAAAAAx#
      ...........##cffffc##.##Aaaaaax#
      ..........#PP#cccc#Pm#P#xxxxxxx#
      ......###.#Ppp####ppm#Pprrrrrrr.
      .....#PPm##PpWWWWWWpm#mmmmmm#...
      .....#Ppm#PpppWWWWpppm######....
      .....#Ppm#PpppWWWWpppm#.........
      ...#######PppppWWppppm#.........
      ..#WWWWWWv#ppppppppppm#.........
      ..#Wwwwwwv#pppppppppppm#........
      ..#Wzzzzzv#pppppppppppm#........
      ..#Wwwwwwv#pppppppppppm#........
      ..#Wrrrrrv#pppppppppppm#........
      ..#Wwwwwwv#ppppppppppppm#.......
      ..#vvvvvvv#mmmmmmmmmmmmm#.......
      ...#####################........
      ...........#xxx##xxx#...........
      ...........#xxx##xxx#...........
      ............###..###............
