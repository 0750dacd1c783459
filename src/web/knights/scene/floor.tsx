import type { JSX } from 'preact';

/** Where each course of flagstones begins. They deepen toward the viewer. */
const COURSES = [0, 5, 12, 21, 32, 45, 61, 80, 100];

/** Flagstones in perspective, stretched to any shape. */
export function Floor(): JSX.Element {
  const corner = (column: number, y: number): string => `${50 + column * (8 + y * 0.13)} ${y}`;
  const flags = (every: number): string =>
    COURSES.slice(1)
      .flatMap((near, row) =>
        Array.from({ length: 15 }, (_, index) => {
          const [left, far] = [index - 7 - (row % 2) / 2, COURSES[row] ?? 0];
          const corners = [corner(left, far), corner(left + 1, far), corner(left + 1, near), corner(left, near)];
          return (index * 3 + row * row) % every === 0 ? `M${corners.join(' ')}Z` : '';
        }),
      )
      .join('');
  return (
    <div class="hall-floor" aria-hidden="true">
      <svg viewBox="0 0 100 100" preserveAspectRatio="none" aria-hidden="true">
        <path d={flags(1)} />
        <path class="pale" d={flags(5)} />
      </svg>
    </div>
  );
}
