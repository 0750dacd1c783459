// A mod with a terrain, a fourth member who keeps a count, and two boards for them.
//   underhall web --mod glacier.ts
import { type Cave, type CavesEvent, type CavesMod, Character, type ModTerrain } from 'underhall/caves';

const ice: ModTerrain = {
  sign: '~',
  rule: 'Whoever steps onto ice slides on, until he leaves it or something stops him.',
  picture: '<rect width="10" height="10" fill="#a5dcf2"/><path d="M2 6l4-4M4 8l4-4" stroke="#fff" stroke-width=".6"/>',
  arrive({ member, direction }) {
    const slide = member.move(direction);
    return slide.ok ? slide.events : [];
  },
};

class Gritter extends Character {
  readonly name = 'Gritter';
  readonly letter = 'G';
  override readonly picture = '🧂';
  override readonly rule = 'He grits the first ice that he steps onto, which leaves an open cave.';
  sacks = 1;

  protected override arrive(cave: Cave): CavesEvent[] {
    if (cave.kind !== 'ice' || this.sacks === 0) return super.arrive(cave);
    this.sacks--;
    cave.kind = 'open';
    return [{ type: 'acted', member: this.letter, text: 'grits the ice' }];
  }
}

const boards = `
; Black ice
A~~~.
.=~=.
.~~~G
==~==
==$==

; Somewhere to stop
A~~~~O
.~~~~=
G~~~~O
===~==
===$==
`;

export default { cast: { G: Gritter }, terrain: { ice }, boards } satisfies CavesMod;
