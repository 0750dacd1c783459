// Each door works out from the records and the stored games how far the player has come, and where its button leads.
import type { JSX } from 'preact';
import type { PuzzleName } from '../../catalog.js';
import { capitalize, figure } from '../../core/text/format.js';
import { lordsFallen, nextRung, rungsWon } from '../../expedition/records.js';
import { MAX_LORD } from '../../games/knights/model/attributes.js';
import type { Level } from '../../puzzle/levels.js';
import { Icon } from '../art/icon.js';
import type { SaveSummary } from '../storage/database.js';
import { Progress } from '../storage/progress.js';
import { records } from '../storage/records.js';
import { underWay } from '../storage/summaries.js';
import { workScores } from '../storage/work-scores.js';
import { useLoaded } from '../ui/hooks.js';
import { modFor, modOfLink } from '../ui/mod.js';
import { hashOf, parametersOf } from '../ui/router.js';
import { Star } from '../ui/stars.js';
import { Door, Meter, SmallLink } from './door.js';

export function Doors({ summaries }: { summaries: readonly SaveSummary[] }): JSX.Element {
  // A stored game opens only with the mod that it was played with. A campaign opens from Knights' own menu.
  const games = underWay(summaries).filter(
    ({ game, link }) => modOfLink(link) === modFor(game)?.name && parametersOf(link).get('rules') !== 'campaign',
  );
  const latest = (name: string): SaveSummary | undefined => games.find(({ game }) => game === name);
  return (
    <>
      <PuzzleDoor name="caves" underWay={latest('caves')} />
      <PuzzleDoor name="tunnel" underWay={latest('tunnel')} />
      <KnightsDoor underWay={latest('knights')} />
      <ExpeditionDoor underWay={latest('expedition')} />
      <WorkshopDoor />
    </>
  );
}

interface GameProps {
  underWay: SaveSummary | undefined;
}

const PUZZLES: Readonly<Record<PuzzleName, { about: string; loadLevels(): Promise<readonly Level[]> }>> = {
  caves: {
    about: 'Start here. Lead three explorers to the treasure.',
    async loadLevels() {
      const { CAVES_LEVELS, DEEP_CAVES_LEVELS } = await import('../../games/caves/levels.js');
      return [...CAVES_LEVELS, ...DEEP_CAVES_LEVELS];
    },
  },
  tunnel: {
    about: 'Get two crews past each other.',
    loadLevels: async () => (await import('../../games/tunnel/rules/levels.js')).TUNNEL_LEVELS,
  },
};

function PuzzleDoor({ name, underWay }: GameProps & { name: PuzzleName }): JSX.Element {
  const { about, loadLevels } = PUZZLES[name];
  const played = Object.keys(records.value).some((key) => key.startsWith(`${name} `));
  // The levels are fetched only for a player who has records. If that fails, the door is shown without them.
  const levels = useLoaded(() => (played ? loadLevels().catch(() => undefined) : undefined), [played]);
  const progress = levels && new Progress(name, levels);
  const { won = 0, of = 1 } = progress?.starsIn() ?? {};
  // A mod with boards of its own opens on those boards, and not on a level.
  const isNewcomer = name === 'caves' && !played && !modFor(name);
  return (
    <Door
      name={name}
      about={progress ? describeNext(progress.next) : about}
      action={isNewcomer ? 'Play level 1' : 'Play'}
      hash={hashOf(name)}
      underWay={underWay}
      progress={
        progress && (
          <Meter label={`${won} of ${of} stars`} share={won / of}>
            <Star earned />
            {won}/{of}
          </Meter>
        )
      }
    >
      {name === 'caves' && (
        <>
          <SmallLink hash={hashOf('caves/levels')}>Levels</SmallLink>
          <SmallLink hash={hashOf('caves', { preset: 'classic' })}>Random</SmallLink>
        </>
      )}
    </Door>
  );
}

function describeNext(next: Level | undefined): string {
  if (!next) return 'Every level is won.';
  return `${capitalize(`${next.series ?? ''} level`.trim())} ${next.level}, ${next.title}`;
}

function KnightsDoor({ underWay }: GameProps): JSX.Element {
  const gains = Object.entries(records.value).filter(([key]) => key.startsWith('xp '));
  const xp = gains.reduce((total, [, { score = 0 }]) => total + score, 0);
  const won = `${figure(xp)} XP won`;
  return (
    <Door
      name="knights"
      about="Send a party on quests."
      hash={hashOf('knights', { rules: 'classic' })}
      underWay={underWay}
      progress={xp > 0 && <Meter label={won}>{won}</Meter>}
    />
  );
}

function ExpeditionDoor({ underWay }: GameProps): JSX.Element {
  const [reached = 0] = rungsWon(records.value).slice(-1);
  const [next, lords] = [nextRung(records.value), lordsFallen(records.value)];
  const fallen = lords.filter(({ hasFallen }) => hasFallen).map(({ name }) => name);
  const label = `Rung ${reached} of ${MAX_LORD} won. Lords fallen: ${fallen.join(', ') || 'none'}`;
  return (
    <Door
      name="expedition"
      about={reached > 0 ? `${next > reached ? 'Next' : 'Again'}: rung ${next}` : 'All three games in one descent.'}
      hash={hashOf('expedition', { lord: underWay ? undefined : next })}
      underWay={underWay}
      progress={
        reached + fallen.length > 0 && (
          <Meter label={label} share={reached / MAX_LORD}>
            {lords.map(({ name, hasFallen }) => (
              <span key={name} title={`${name} ${hasFallen ? 'has fallen' : 'still stands'}`} data-fallen={hasFallen}>
                <Icon name={hasFallen ? 'crowned-skull' : 'queen-crown'} />
              </span>
            ))}
            {reached}/{MAX_LORD}
          </Meter>
        )
      }
    />
  );
}

function WorkshopDoor(): JSX.Element {
  const scores = Object.values(workScores.value);
  const passed = scores.reduce((total, { score }) => total + score, 0);
  const all = scores.reduce((total, { outOf }) => total + outOf, 0);
  return (
    <Door
      name="workshop"
      about="Write the games yourself."
      action="Open"
      hash={hashOf('workshop')}
      progress={
        all > 0 && (
          <Meter label={`${passed} of ${all} checks pass`} share={passed / all}>
            <Icon name="check" />
            {passed}/{all}
          </Meter>
        )
      }
    />
  );
}
