// A vault is the first three rows of a floor. It holds the team, and a prize (C) behind a small puzzle of Deep Caves.
//
// Each vault keeps two promises, whatever the rest of the floor holds. The puzzle takes exactly the number of moves that
// is written beside it. Digging round the puzzle takes at least six moves more. `second-floors.test.ts` proves both, with
// the rest of the floor all open and all bedrock. A seed picks a vault by its place in this list, so never change the list.

import type { TrickView } from '../model/view.js';

export interface Vault extends Pick<TrickView, 'kind' | 'moves'> {
  /** This has the map characters of the three rows, one row after another. */
  readonly signs: string;
}

const LIST = `
#.=O#.C ...@.O# .FM.#A# 6
.C#.O=O =.=FA=. OO.@.M. 6
M#@..OC .F.##A= .OOO... 6
OC.OMA. O#O.@.F #=O.O.= 6
..OC.#= .@M=#F. A=....= 7
=..#=C. #A@#MO# ..O=.#F 7
==.CO.= #OO.@.M #=.=FOA 7
===F#=. .CO.@.# #=#O#MA 7
.F...OC ..@..=O M.A#..= 8
=A#O.CM =.@.#=# #.=F.O# 8
F@..OC. OO.=#=# M.A.OO. 8
OCO..@M #.=.O.# F#.A... 8
#M.OC.= A@#=#.= .F...#. 9
.C##F.= =O..@O. #O.=MAO 9
COOO.@F =OA#=.. .=.MOOO 9
O.#.==C ##@..O# FM.#==A 9
==CO=.= .==#@A# O..FM.# 10
MO.OOOC .##@..O .#FA### 10
OM=.=#. F..OO#C OA#@..O 10
=CM.|AF .#..=_. .O###.= 7
.#.#O#F CM.|.=. ==OAO._ 7
C#.OM_. |F.=.O. ==A...= 7
O_.@OCO M.F.|O. .#..A#. 7
#C.O@#. #==|._M F##A.#. 7
F_.#C.. .#M|=O= .=OAO.. 7
#=M._.F #C|O.== A#.O=.. 8
C|F#==. #OAM#== O._=.OO 8
=_..O|C =#F@.#O OOM.A.= 8
=A_.|C. ..##O.. F.O#M=# 8
C|O#..= #=FO#O. ..A#._M 8
F.A.OO# #..M.|C _@.==.# 8
_OF.|.. =.A=.=C O.OO.MO 8
...=C=O _=M.#O# .F.=|.A 9
.=O..OC .@_OM|# F...#AO 9
.C=#O## .#|F.#M =AO_O.O 9
.MA#.=O =@.F|.C _..OO#O 9
.|#M#F= CO#_AOO =O.=.== 9
OC#|M_= .O.=.FO =.#.A=. 9
.=#.M=. A|_=C.= .O.F#=O 10
=..#..A CO_F|O. #O=OM=. 10
C#F.O.= OO@..M. #|_A..= 10
F.=OOC= ...M#|. A#._=O# 10
O|.F.=_ OC#=.AM .=#=.#O 10
.##.=O. CO.MF.O #1#1A.. 6
...OC=O #1M=#1. FA.==.. 6
1CO1FO= O=.=.OO AM#.... 6
#CO#=.M 1O##1.= .A.#O.F 7
C#M.#F= ##.=.O1 =1=#..A 7
C==OFM. O#.#..= 1..A1.# 7
O#O.#CO MA#O1#O 1.OF..= 7
.O#..O. =CO#F#= ==11A.M 8
=1O.C=O .=.#=AF .M.OO.1 8
==C#..M O1#1.F. ##AO##. 8
O#C=.#. 1.O##F. OM..#1A 8
#=CO#1O .1#=#.O FO.OOMA 9
.##.#OC #1.A#O. =MF.=1= 9
.1#C#=M .AO##F. O.==1.. 9
=C=O=.= 1O#.AF= M..=..1 9
##MO=C# .O#.O#O A1O#F1= 10
#.=1#.C M.FO.=# .A1=.#= 10
OC=.M#. 1#=.=.1 ..OA.FO 10
OO11OC= A.=F#=. .OOOM#= 10
`;

export const VAULTS: readonly Vault[] = LIST.trim()
  .split('\n')
  .map((line) => {
    const words = line.split(' ');
    const kind = line.includes('|') ? 'gate' : line.includes('@') ? 'boulder' : 'twins';
    return { kind, moves: Number(words.pop()), signs: words.join('') };
  });
