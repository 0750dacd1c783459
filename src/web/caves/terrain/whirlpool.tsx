import type { JSX } from 'preact';

const ARM = 'M.2-.7C1.6-1.3 2.5.2 1.9 1.5 1.2 3-.8 3.6-2.7 2.7-.9 3 .7 2.4 1.3 1.2 1.7.3 1.3-.6.2-.7z';

interface WhirlpoolProps {
  /** From the rim to the eye. */
  depths: readonly [string, string, string, string];
  /** Two of the arms have each. */
  foam: readonly [string, string];
}

/** What every teleport has in common, round the origin. */
export function Whirlpool({ depths, foam }: WhirlpoolProps): JSX.Element {
  return (
    <g class="plain">
      {depths.map((fill, ring) => (
        <circle key={fill} r={4.2 - ring} fill={fill} stroke={ring === 0 ? depths[3] : undefined} />
      ))}
      {[0, 1, 2, 3].map((arm) => (
        <path key={arm} fill={foam[arm % 2]} transform={`rotate(${90 * arm})`} d={ARM} />
      ))}
    </g>
  );
}
