/**
 * The shell folder holds the parts of the app that all games share. It has the bar at the top of the screen and the
 * dialogs of that bar's menu, and it opens dropped files.
 */
import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../art/icon.js';
import { IconButton } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { late } from '../ui/late.js';
import { Menu, type MenuItem } from '../ui/lists.js';
import { changeSettings, settings } from '../ui/settings.js';
import styles from './top-bar.module.css';

const SavedGames = late(async () => (await import('./saved-games.js')).SavedGames);
const SettingsForm = late(async () => (await import('./settings-form.js')).SettingsForm);
const Credits = late(async () => (await import('./credits.js')).Credits);

export const SHARED_ITEMS: readonly MenuItem[] = [
  { icon: 'folder-open', label: 'Saved games', act: () => showDialog('Saved games', <SavedGames />) },
  { icon: 'settings', label: 'Settings', act: () => showDialog('Settings', <SettingsForm />) },
  { icon: 'info', label: 'Credits', act: () => showDialog('Credits', <Credits />) },
];

interface TopBarProps {
  title: string;
  subtitle: ComponentChildren;
  menu: readonly MenuItem[];
  /** The arrow leads to this page. By default it leads to the home page. */
  back?: { label: string; hash: string };
  children?: ComponentChildren;
}

const HOME = { label: 'All games', hash: '#/' };

export function TopBar({ title, subtitle, menu, back = HOME, children }: TopBarProps): JSX.Element {
  const { sound } = settings.value;
  const openMenu = (): void => showDialog(title, <Menu items={[...menu, ...SHARED_ITEMS]} />);
  return (
    <div class={clsx('row', styles.topBar)}>
      <a class="button bare square" href={back.hash} aria-label={back.label} title={back.label}>
        <Icon name="chevron-left" />
      </a>
      <div class={styles.heading}>
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </div>
      {children}
      <IconButton
        icon={sound ? 'volume-2' : 'volume-x'}
        label={sound ? 'Mute' : 'Unmute'}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon="ellipsis-vertical" label="Menu" onClick={openMenu} />
    </div>
  );
}
