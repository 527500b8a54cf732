pictures:
  trader-mole:
    colors:
      "#": dark-black
      "b": black
      "l": blue
      "r": brown
      "o": dark-brown
      "a": dark-gray
      "n": dark-orange
      "i": dark-pink
      "e": dark-red
      "g": gray
      "B": light-black
      "L": light-blue
      "R": light-brown
      "G": light-gray
      "E": light-green
      "O": light-orange
      "P": light-pink
      "W": light-white
      "Y": light-yellow
      "c": orange
      "p": pink
      "d": red
    rows: |
      ..........#####.................
      .........#BBBB##................
      ........#Bggbbb##...............
      .......#Bgbbbbbb##..............
      ......#Bbbbbbbbbb##.............
      ......#Bbbbbbbbbb##.............
      ....###ddddddddddd###...........
      ...###################..........
      ....#################...........
      .....#Gggggggggggga#....##......
      ....#Gggggggg###ggg###.#Pi#.....
      ....#Ggggggg#LLL#ggggg#Pppi#....
      ...#Gggggggg#L#L#ggggg#ippi#....
      ...#Ggggggggg###ggggggg#ii#.....
      ..#Ggggggggggggggggggg####......
      ..#Gggggggggggg#######..........
      .#Gggggg######gggW#############.
      .#Gggg##RRRRRo##g#OOOOOOOOOOOOn#
      .#Ggg#RRrWddWrRo##Occcccccccccn#
      .#Gg#RrrrWddWrrro#Oceeeeeeeeecn#
      .###Rrrrrrddrrrrr#OceleeeeYYecn#
      .#Pi#rrrrrddr###r#OcllleEeYeYcn#
      #Pppi#rrrrdr#PPi##OclLleEEeYecn#
      #Pppi#rrrrr#Ppppi#nnllleEEeYYnn#
      #ippi#rrrrr#ipppi##############.
      .#ii#rrrrrrr#iii#OOoOOOOOOOOoOn#
      ..###orrrrrrr####OcocccYYcccocn#
      ....##oorrrrrroo#OcocccYYcccocn#
      ...#PP##oooooo###Ococcccccccocn#
      ...#Pppp######pp#Ococcccccccocn#
      ...#iiiiiii##iii#nnonnnnnnnnonn#
      ....#######..##################.

  trader-trolley:
    colors:
      "#": dark-black
      "r": dark-brown
      "a": dark-gray
      "i": dark-pink
      "u": dark-purple
      "e": dark-red
      "n": dark-tan
      "l": dark-teal
      "h": dark-white
      "g": gray
      "B": light-brown
      "G": light-gray
      "P": light-pink
      "U": light-purple
      "R": light-red
      "T": light-tan
      "E": light-teal
      "W": light-white
      "p": pink
      "b": purple
      "d": red
      "t": tan
      "c": teal
      "w": white
      "y": yellow
    rows: |
      ......##.##.....................
      .....#Re#Re#............W.......
      ....##RdRde##..........W...W....
      ...#RRddWddRe#........W...W.....
      ...#RWdddddWe#........##........
      ..#eeeeeeeeeee#......#Ga#.......
      ..#############.....#Ggga#......
      .#Ub#Ttttttn#bu#...##Ggga##.....
      .#U#Ttttttttn#u#..#GGggggGa#....
      .#u#Tt#ttt#tn#u#..#GWggggga#....
      ..##Ttttttttn##...#yyyyyyyy#....
      ...#nptttttpn#....#GWggggga#....
      ....#Ttdddtn#.....#GWggggga#....
      ....#nntttnn#.....#GWggggg###...
      ....###nnn###.....#GWgggggyyy#..
      ...#EEc###cEl#....#GWggggg##y#..
      ..#Ecccccccccl#...#GWggggga####.
      .#EcccWWWWhcc####.#Ggggggga#WWW#
      .#EcccWwwwhc#TTTn##aaaaaaaa#WWW#
      #EcccWwwwwwh#nnnn##############.
      #EcccWwwwwwhc####BBBBBBBBBBBBBr#
      #EcccWwwwwwhcc#rrrrrrrrrrrrrrrr#
      #EcccWwpppwhccc################.
      #lcccWwpppwhcccl#g#..##d##..#g#.
      .#EccWwwwwwhccl##g#.#PPPPi#.#g#.
      .#lccWwwwwwhccl##g###iiiii###g#.
      ..#lchhhhhhhcl#.#gggg#####gggg#.
      ...#llcccccll#..#g###########g#.
      ....##lllll##....#Ga#.....#Ga#..
      ....#T#####n#...#agga#...#agga#.
      ....ddd#.#ddd....#aa#.....#aa#..
      .....##...##......##.......##...

  trader-skeleton:
    colors:
      "#": dark-black
      "r": dark-brown
      "e": dark-green
      "d": dark-red
      "h": dark-white
      "g": green
      "B": light-brown
      "G": light-green
      "W": light-white
      "Y": light-yellow
      "a": red
      "w": white
    rows: |
      ...............################.
      ..............#YYYYYYYYYYYYYYYY#
      ......####....#dYYYYdYYYddYdddY#
      ....##WWWh##..#dYYYdYdYdYYYYdYY#
      ...#WWwwwwWh#.#dYYYdddYYdYYYdYY#
      ..#Wwwwwwwwwh##dYYYdYdYYYdYYdYY#
      .#Wwwwwwwwwwwh#dddYdYdYddYYYdYY#
      .#Ww###ww###wh#YYYYYYYYYYYYYYYY#
      .#Ww#W#ww#W#wh#YYYYYYYYYYYYYYYY#
      .#hww##ww##wwh#YY###Y##Y##Y##YY#
      ..#hwww##wwwh##YYYYYYYYYYYYYYYY#
      ...#hwwwwwwh#.#YYY##Y###Y###YYY#
      ....#########.#YYYYYYYYYYYYYYYY#
      ....#W#w#w#h#.#YYYYYYYYYYYYYYYY#
      ....#hhhhhhh#..################.
      ..###aa###aa###......#Br#.......
      .#w#Waaadaaah#w#.....#Br#.......
      #ww#Waawwwaah#w##....####.......
      #ww#W###w###h#www####WWWh#......
      #ww#Wwwwwwwwh#wwwwww#Wwwh#......
      #ww#W###w###h###wwww#hhhh#......
      #ww#Wwwwwwwwh#..#########.......
      #ww###########.......#Br#.......
      #ww#GGGGGGGGe#.......#Br#.......
      .###Gggggggge#.......#Br#.......
      ...#Gggggggge#.......#Br#.......
      ...#eeeeeeeee#.......#Br#.......
      ....#########........#Br#.......
      ....#ww#.#ww#........#Br#.......
      ...##ww#.#ww##.......#Br#.......
      ..#wwww#.#wwww#......#rr#.......
      ...####...####........##........

  trader-snail:
    colors:
      "#": dark-black
      "r": dark-brown
      "e": dark-green
      "a": dark-orange
      "d": dark-red
      "g": green
      "B": light-blue
      "G": light-green
      "O": light-orange
      "R": light-red
      "W": light-white
      "Y": light-yellow
      "o": orange
      "p": pink
      "b": red
      "t": tan
    rows: |
      ................................
      ................................
      ........##..............###.....
      ..##...#WW#............#RRd#....
      .#WW#.#W#WW#...........#Rbd#....
      #W#WW##W#WW#......######Rbd#....
      #W#WW#.#WW#.....##OOOOOa##d#....
      .#WW#..###.....#OOooooooOa##....
      .###...#g#....#Ooorrrrroooa#....
      .#g#...#g#...#Oooroooooroooa#...
      .#g#####g#..#Oooroorrrooroooa#..
      .#g#GGG#g#.#Oooororooororooooa#.
      ..#Ggggg##.#Oooorororroorooooa#.
      .#Ggggggge##Oo##############oa#.
      #Ggggggggg#Oo#bbWWbbWWbbWWbb#oa#
      #Gbgggbggg#O#WbbWWbbWWbbWWbbW#a#
      #Ggbbbgggg##WWbbWWbbWWbbWWbbWW##
      #egggggggg##WWbbWWbbWWbbWWbbWW##
      .#egggggge#O##################a#
      ..#eggggge#aoo#rrrrrrrrrrrr#ooa#
      ...#Ggggge##Oo#rrBrrrprrrYr#oa#.
      ...#WggggW##Oo#rBBBrppprYYr#oa#.
      ...#GWgWWe##ao#rBBBrppprYYr#oa#.
      ...#GgWgge#.#a##############a#..
      ...#Ggggge####tttttttttttttt#...
      ...#GgggggGGGG###############...
      ..##Ggggggggggg#aaooooooaa#Ge##.
      .#GGgggggggggggg##aaaaaa##gggGe#
      .#eegggggggggggggg######gggggge#
      ..##eegggggggggggggggggggggggge#
      ....##eeeeeeeeeeeeeeeeeeeeeeeee#
      ......#########################.

  trader-scout:
    colors:
      "#": dark-black
      "b": brown
      "r": dark-brown
      "e": dark-green
      "d": dark-red
      "a": dark-tan
      "l": dark-yellow
      "g": green
      "B": light-brown
      "G": light-green
      "R": light-red
      "T": light-tan
      "E": light-teal
      "W": light-white
      "Y": light-yellow
      "p": purple
      "c": red
      "t": tan
      "y": yellow
    rows: |
      ..............####..............
      ............##BBBr##............
      ...........#BBbbbbBr#...........
      ..........#Bbbbbbbbbr#..........
      ..........#Bbbbbbbbbr#..........
      .......####yyyyyyyyyy####.......
      ......#rrrrrrrrrrrrrrrrrr#......
      ..############################..
      .#eGGGGGGGGggggggggggGGGGGGGGe#.
      ..#eegggggggYYggggYYgggggggee#..
      ...##eegggggY#gggg#Ygggggee##...
      .....##eeggggggeeggggggee##.....
      .......##egg#gggggg#gge##.......
      .........#Ggg######gge#.........
      .........#egggWggWggge#.........
      ....##....#eeggggggee#..........
      ...#Ge#....##eeeeee##..########.
      ...#Ge#####pp######Ta##RRRRRRRd#
      ...#Ge#GGe#pYppttttta##Rccccccd#
      ...#egGgge#Tpppptttta##RccYlccd#
      ....#eeeee#TtpYppttta###cYyylcd#
      .....######Tttpppptt#GGe#lyylcd#
      ..........#TtttpEppt#Gge#cllccd#
      ..........#Tttttpppp#eee#cccccd#
      .........#TttttttpRpp###ccccccd#
      .........#Ttttttttpppa#dddddddd#
      .........#aaaaaaaaaaaa#########.
      ..........############..........
      ..........#####..#####..........
      .........#BBBr#..#BBBr#.........
      .........#rrrr#..#rrrr#.........
      ..........####....####..........
