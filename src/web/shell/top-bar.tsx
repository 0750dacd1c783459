import type { ComponentChildren, JSX } from 'preact';
import { Icon, type IconName } from '../art/icon.js';
import { Button, IconButton } from '../ui/buttons.js';
import { closeDialog, showDialog } from '../ui/dialog.js';
import { changeSettings, settings } from '../ui/settings.js';
import { Credits } from './credits.js';
import { SavedGames } from './saved-games.js';
import { SettingsForm } from './settings-form.js';

export interface MenuItem {
  readonly icon: IconName;
  readonly label: string;
  act(): void;
}

export const SHARED_ITEMS: readonly MenuItem[] = [
  { icon: 'folder-open', label: 'Saved games', act: () => showDialog('Saved games', <SavedGames />) },
  { icon: 'settings', label: 'Settings', act: () => showDialog('Settings', <SettingsForm />) },
  { icon: 'info', label: 'Credits', act: () => showDialog('Credits', <Credits />) },
];

interface TopBarProps {
  title: string;
  subtitle: string;
  menu: readonly MenuItem[];
  children?: ComponentChildren;
}

export function TopBar({ title, subtitle, menu, children }: TopBarProps): JSX.Element {
  const { sound } = settings.value;
  const choose = (item: MenuItem): void => {
    closeDialog();
    item.act();
  };
  const items = (
    <div class="menu">
      {[...menu, ...SHARED_ITEMS].map((item) => (
        <Button key={item.label} class="bare" icon={item.icon} onClick={() => choose(item)}>
          {item.label}
        </Button>
      ))}
    </div>
  );
  return (
    <div class="top-bar">
      <a class="button bare square" href="#/" aria-label="All games" title="All games">
        <Icon name="chevron-left" />
      </a>
      <div class="heading">
        <h1>{title}</h1>
        <p>{subtitle}</p>
      </div>
      {children}
      <IconButton
        icon={sound ? 'volume-2' : 'volume-x'}
        label={sound ? 'Mute' : 'Unmute'}
        onClick={() => changeSettings({ sound: !sound })}
      />
      <IconButton icon="ellipsis-vertical" label="Menu" onClick={() => showDialog(title, items)} />
    </div>
  );
}
