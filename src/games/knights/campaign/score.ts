import type { CampaignView } from '../model/campaign-view.js';

const FOR_A_WIN = 100;
const FOR_A_SURVIVOR = 10;

/** These are the parts of a campaign's score. All of them except `levels` are multiplied by the lord's level. */
interface ScoreParts {
  /** Each level that a knight has gained scores a point. */
  readonly levels: number;
  /** Each whole percent of health that the lord and his guards have lost scores a point. */
  readonly wounds: number;
  readonly victory: number;
  /** Survivors count only after a victory, so that the score never goes down. */
  readonly survivors: number;
}

type Scored = Pick<CampaignView, 'lordLevel' | 'lord' | 'company'>;

export function scoreParts({ lordLevel, lord, company }: Scored): ScoreParts {
  const health = lord.reduce((total, { maxHp }) => total + maxHp, 0);
  const left = lord.reduce((total, { hp }) => total + hp, 0);
  const standing = company.filter(({ fellOnDay }) => fellOnDay === null).length;
  return {
    levels: company.reduce((total, { level }) => total + level - 1, 0),
    wounds: lordLevel * Math.floor((100 * (health - left)) / health),
    victory: left === 0 ? lordLevel * FOR_A_WIN : 0,
    survivors: left === 0 ? lordLevel * FOR_A_SURVIVOR * standing : 0,
  };
}

export function campaignScore(campaign: Scored): number {
  const { levels, wounds, victory, survivors } = scoreParts(campaign);
  return levels + wounds + victory + survivors;
}
