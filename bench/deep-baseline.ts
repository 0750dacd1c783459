const BARRED: Readonly<Record<string, string>> = { A: ' =#O', M: ' =O*$', F: ' =#*$' };

const put = (text: string, at: number, sign: string): string => text.slice(0, at) + sign + text.slice(at + 1);

/** Par by plain breadth-first search. A position is two strings: the ground, and what stands on it. */
export function deepParOverStrings(rows: readonly string[]): number | undefined {
  const signs = rows.join(' ');
  const stride = (rows[0]?.length ?? 0) + 1;
  const sides = [1, -1, stride, -stride];
  const queue = [{ ground: signs.replace(/[AMF@]/g, '.'), top: signs.replace(/[^AMF@]/g, '.'), moves: 0 }];
  const seen = new Set<string>();
  for (const { ground, top, moves } of queue) {
    for (const member of [...'AMF'].filter((each) => top.includes(each))) {
      for (const side of sides) {
        const next = step(ground, top, member, side);
        if (!next || seen.has(next.ground + next.top)) continue;
        if (next.ground[next.top.indexOf('A')] === '$') return moves + 1;
        seen.add(next.ground + next.top);
        queue.push({ ...next, moves: moves + 1 });
      }
    }
  }
  return undefined;
}

function step(
  ground: string,
  before: string,
  member: string,
  side: number,
): { ground: string; top: string } | undefined {
  const from = before.indexOf(member);
  const to = from + side;
  const [kind = ' ', ahead = ' '] = [ground[to], ground[to + side]];
  const top = put(before, from, '.');
  if (BARRED[member]?.includes(kind) || !'.@'.includes(top.charAt(to))) return undefined;
  if (kind === '|' && ![...ground].some((sign, cave) => sign === '_' && top[cave] !== '.')) return undefined;
  const moved = put(top, to, member);
  if (top[to] === '@') {
    if (!'._O'.includes(ahead) || top[to + side] !== '.') return undefined;
    return ahead === 'O'
      ? { ground: put(ground, to + side, '.'), top: moved }
      : { ground, top: put(moved, to + side, '@') };
  }
  if (kind !== '1' || member === 'A')
    return { ground: '#O'.includes(kind) ? put(ground, to, '.') : ground, top: moved };
  const far = put(ground, to, '.').indexOf('1');
  return far === from ? undefined : { ground, top: put(put(top, to, top.charAt(far)), far, member) };
}
