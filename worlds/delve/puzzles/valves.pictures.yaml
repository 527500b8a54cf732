pictures:
  valves-copper:
    colors:
      "#": dark-black
      "O": light-orange
      "W": light-white
      "o": orange
      "r": red
      "u": dark-orange
    rows: |
      ......####......
      .....#OOOu#.....
      ....#Ooooou#....
      ...#OooWWoou#...
      ..#OooWWWWoou#..
      ..#OoWWrrWWou#..
      ..#OoWWrrWWou#..
      ..#uooWWWWoou#..
      ...#uooWWoou#...
      ....#uoooou#....
      ######uuuu######
      OOOOOO####OOOOOu
      Ooooooooooooooou
      Ooooooooooooooou
      uuuuuuuuuuuuuuuu
      ################

  valves-iron:
    colors:
      "#": dark-black
      "S": light-gray
      "W": light-white
      "r": red
      "s": gray
      "z": dark-gray
    rows: |
      ......####......
      .....#SSSz#.....
      ....#Sssssz#....
      ...#SssWWssz#...
      ..#SssWWWWssz#..
      ..#SsWWrrWWsz#..
      ..#SsWWrrWWsz#..
      ..#zssWWWWssz#..
      ...#zssWWssz#...
      ....#zssssz#....
      ######zzzz######
      SSSSSS####SSSSSz
      Sssssssssssssssz
      Sssssssssssssssz
      zzzzzzzzzzzzzzzz
      ################

  valves-stopcock:
    colors:
      "#": dark-black
      "R": light-red
      "S": light-gray
      "Y": light-yellow
      "k": dark-yellow
      "q": dark-red
      "r": red
      "s": gray
      "z": dark-gray
    rows: |
      ................
      ...##########...
      ..#RRRRRRRRRq#..
      ..#Rrrrrrrrrq#..
      ..#qqqqqqqqqq#..
      ...##########...
      ......#Yk#......
      ......#Yk#......
      ......#Yk#......
      ......#Yk#......
      #######kk#######
      SSSSSSS##SSSSSSz
      Sssssssssssssssz
      Sssssssssssssssz
      zzzzzzzzzzzzzzzz
      ################
