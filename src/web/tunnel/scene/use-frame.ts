import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { Frame } from './scenery/layout.js';

/** The size of the scene, and how much of it the footer covers. It is known before the first paint. */
export function useFrame(
  scene: RefObject<HTMLElement | null>,
  footer: RefObject<HTMLElement | null>,
): Frame | undefined {
  const [frame, setFrame] = useState<Frame>();
  useLayoutEffect(() => {
    const [whole, foot] = [scene.current, footer.current];
    if (!whole || !foot) return undefined;
    const measure = (): void => {
      const [width, height, covered] = [whole.clientWidth, whole.clientHeight, foot.clientHeight];
      if (width > 0 && height > 0) setFrame({ width, height, covered });
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(whole);
    observer.observe(foot);
    // The observer is not told when the page is laid out for paper.
    const paper = matchMedia('print');
    paper.addEventListener('change', measure);
    return () => {
      observer.disconnect();
      paper.removeEventListener('change', measure);
    };
  }, []);
  return frame;
}
