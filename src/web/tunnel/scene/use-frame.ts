import type { RefObject } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { MineFrame } from './scenery/layout.js';

type ElementRef = RefObject<HTMLElement | null>;

/** Measures the scene, and how much of it the footer covers. It first measures before the page is painted. */
export function useFrame(scene: ElementRef, footer: ElementRef): MineFrame | undefined {
  const [frame, setFrame] = useState<MineFrame>();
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
