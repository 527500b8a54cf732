pictures:
  dash-plunger:
    colors:
      "#": dark-black
      "R": light-red
      "S": light-gray
      "q": dark-red
      "r": red
      "s": gray
      "z": dark-gray
    rows: |
      ................
      .....######.....
      ...##RRRRRq##...
      ..#RRrrrrrrRq#..
      .#qrrrrrrrrrrq#.
      ..#qqrrrrrrqq#..
      ...##qqqqqq##...
      .....######.....
      ......#Sz#......
      ...##########...
      ..#SSSSSSSSSz#..
      ..#Sssssssssz#..
      ..#Sssssssssz#..
      ..#Sssssssssz#..
      ..#zzzzzzzzzz#..
      ...##########...

  dash-timer:
    colors:
      "#": dark-black
      "A": light-brown
      "S": light-gray
      "W": light-white
      "a": brown
      "r": red
      "s": gray
      "x": dark-brown
      "z": dark-gray
    rows: |
      ...##########...
      ..#zSSSSSSSSz#..
      ...#zssssssz#...
      ....#Sssssz#....
      ....#zssssz#....
      ...###zzzz###...
      ..#AAA####AAx#..
      ..#Aaa#WW#aax#..
      ..#Aa#W#WW#ax#..
      ..#A#WW#WWW#x#..
      ..#A#WW#rrW#x#..
      ..#Aa#WWWW#ax#..
      ..#Aaa#WW#aax#..
      ..#Aaaa##aaax#..
      ..#xxxxxxxxxx#..
      ...##########...

  dash-custard:
    colors:
      "#": dark-black
      "S": light-gray
      "W": light-white
      "Y": light-yellow
      "k": dark-yellow
      "r": red
      "y": yellow
      "z": dark-gray
    rows: |
      ................
      ...##########...
      ..#SSSSSSSSSz#..
      ..#zzzzzzzzzz#..
      ...##########...
      ...#Yyyyyyyk#...
      ...#Yyyyyyyk#...
      ...#rrrrrrrr#...
      ...#rrWWWWrr#...
      ...#rrrrrrrr#...
      ...#rrrrrrrr#...
      ...#Yyyyyyyk#...
      ...#Yyyyyyyk#...
      ...#Yyyyyyyk#...
      ...#kkkkkkkk#...
      ....########....

  dash-cake:
    colors:
      "#": dark-black
      "A": light-brown
      "W": light-white
      "a": brown
      "r": red
      "v": dark-white
      "w": white
      "x": dark-brown
    rows: |
      ................
      ................
      ................
      .#######r######.
      #WWWWWWWWWWWWWv#
      #Wwwwwwwwwwwwwv#
      #vvvvvvvvvvvvvv#
      ################
      #Aaaaaaaaaaaaax#
      #Aaaraa#aaaa#ax#
      #Aaaaaaaaaraaax#
      #Aa#aa#aaaaaaax#
      #xxxxxxxxxxxxxx#
      .##############.
      ................
      ................
