import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { Button } from '../ui/buttons.js';
import type { MenuItem } from '../ui/lists.js';
import { PlayArea, type PlayAreaProps } from '../ui/play-area.js';
import styles from './layout.module.css';

/** Lays out a puzzle or the editor from a `TopBar`, the game's picture in a `.stage-box`, and a `Panel`. */
export function PuzzleArea(props: PlayAreaProps): JSX.Element {
  return <PlayArea {...props} class={styles.puzzle} keepsScroll />;
}

/** The panel holds the message and the controls. Pass `wide` if the game's picture is long and low, as a tunnel is. */
export function Panel({ wide, children }: { wide?: boolean; children: ComponentChildren }): JSX.Element {
  return (
    <div class={clsx('stack', styles.panel)} data-wide={wide || undefined}>
      {children}
    </div>
  );
}

export interface Tool extends MenuItem {
  readonly off?: boolean;
  readonly class?: string | false;
}

export function ToolRow({ tools }: { tools: readonly Tool[] }): JSX.Element {
  return (
    <div class={styles.tools}>
      {tools.map(({ icon, label, off, act, class: extra }) => (
        <Button key={icon} class={clsx('bare', extra)} icon={icon} off={off} onClick={act}>
          {label}
        </Button>
      ))}
    </div>
  );
}

/** These CSS classes style a box that replaces a panel's controls, such as the result of a game. */
export const panelCard: string = clsx('stack', styles.card);
