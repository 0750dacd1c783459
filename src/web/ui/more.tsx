import type { ComponentChildren, JSX, RefObject } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { Icon } from '../art/icon.js';
import styles from './more.module.css';

interface MoreProps {
  /** This box scrolls. The button lies over one edge of the box's parent. */
  box: RefObject<HTMLElement | null>;
  side: 'left' | 'right' | 'down';
  children?: ComponentChildren;
}

/** No button is shown for fewer hidden pixels than this. */
const SLACK = 16;

/** Shows that a box has more on one side, and scrolls there. A keyboard scrolls the box itself, so it skips this button. */
export function More({ box, side, children }: MoreProps): JSX.Element | undefined {
  const [hasMore, setHasMore] = useState(false);
  useEffect(() => {
    const it = box.current;
    if (!it) return;
    const measure = (): void => {
      const right = it.scrollWidth - it.clientWidth - it.scrollLeft;
      const down = it.scrollHeight - it.clientHeight - it.scrollTop;
      setHasMore({ left: it.scrollLeft, right, down }[side] > SLACK);
    };
    const observer = new ResizeObserver(measure);
    for (const each of [it, ...it.children]) observer.observe(each);
    it.addEventListener('scroll', measure);
    return () => {
      observer.disconnect();
      it.removeEventListener('scroll', measure);
    };
  });
  const scroll = (): void => {
    const { clientWidth = 0, clientHeight = 0 } = box.current ?? {};
    const across = (side === 'left' ? -0.6 : 0.6) * clientWidth;
    box.current?.scrollBy(side === 'down' ? { top: 0.8 * clientHeight } : { left: across });
  };
  if (!hasMore) return undefined;
  return (
    <button type="button" class={styles.more} data-side={side} tabIndex={-1} aria-hidden="true" onClick={scroll}>
      {children}
      <Icon name={`arrow-${side}`} />
    </button>
  );
}
