/**
 * The shell folder holds the parts of the app that all games share. It opens the game that a link asks for, and handles
 * dropped files. It also has the bar at the top of the screen, and the dialogs of that bar's menu.
 */
import { clsx } from 'clsx';
import type { ComponentChildren, JSX } from 'preact';
import { Icon } from '../art/icon.js';
import { IconButton } from '../ui/buttons.js';
import { showDialog } from '../ui/dialog.js';
import { Choice, Toggle } from '../ui/fields.js';
import { Menu, type MenuItem } from '../ui/lists.js';
import { changeSettings, settings } from '../ui/settings.js';
import { Credits } from './credits.js';
import { SavedGames } from './saved-games.js';
import styles from './top-bar.module.css';

export const SHARED_ITEMS: readonly MenuItem[] = [
  { icon: 'folder-open', label: 'Saved games', act: () => showDialog('Saved games', <SavedGames />) },
  { icon: 'settings', label: 'Settings', act: () => showDialog('Settings', <SettingsForm />) },
  { icon: 'info', label: 'Credits', act: () => showDialog('Credits', <Credits />) },
];

interface TopBarProps {
  title: string;
  subtitle: string;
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

function SettingsForm(): JSX.Element {
  const { theme, motion, sound, warnWhenLost } = settings.value;
  return (
    <>
      <Choice
        label="Theme"
        value={theme}
        choices={{ system: 'Automatic', dark: 'Dark', light: 'Light' }}
        onChange={(theme) => changeSettings({ theme })}
      />
      <Choice
        label="Motion"
        value={motion}
        choices={{ system: 'Automatic', reduced: 'Reduced' }}
        onChange={(motion) => changeSettings({ motion })}
      />
      <Toggle label="Sound" value={sound} onChange={(sound) => changeSettings({ sound })} />
      <Toggle
        label="In Caves, tell me as soon as no safe win is left"
        value={warnWhenLost}
        onChange={(warnWhenLost) => changeSettings({ warnWhenLost })}
      />
    </>
  );
}
