import * as v from 'valibot';
import { InputError } from '../../../core/errors.js';
import { originFields } from '../../../core/origin.js';
import { checked, diceState, shownText, whole } from '../../../core/schema.js';
import { MAX_KINDS, MAX_LORD, MAX_NAME, PARTY_SIZE } from '../model/attributes.js';
import type { KnightsView } from '../model/rules.js';
import { figureSchema, foes, fortune, knight, mob, rows, sourceFiles } from '../model/schema.js';
import { COMPANY_SIZE, DAYS, SPARE_CARDS } from './constants.js';
import { ROAD_KINDS, ROADS_A_DAY, THREATS } from './roads.js';

export type Status = KnightsView['status'];

/** Deeds are one knight's totals in a campaign, such as quests joined and damage dealt. */
export type Deeds = v.InferOutput<typeof deeds>;

/** A CampaignSnapshot holds a whole campaign at one moment, as plain data. `CampaignState` explains the fields. */
export type CampaignSnapshot = Readonly<v.InferOutput<typeof schema>>;

const ids = rows(whole(1, COMPANY_SIZE), PARTY_SIZE);
const group = rows(v.object(mob), PARTY_SIZE, 1);
const count = whole(0);
const deeds = v.object({
  fellOnDay: v.nullable(whole(1, DAYS + 1)),
  quests: count,
  felled: count,
  dealt: count,
  flights: count,
});
const road = v.object({
  name: shownText(MAX_NAME),
  level: whole(1, 100),
  kind: v.picklist(ROAD_KINDS),
  battles: rows(group, THREATS.length, THREATS.length),
});

export const recordsSchema = v.object({
  knights: rows(knight, COMPANY_SIZE),
  monsters: rows(v.object(mob), MAX_KINDS),
  fortunes: rows(fortune, MAX_KINDS),
});

const schema = v.object({
  ...originFields,
  rules: v.literal('campaign'),
  lord: whole(1, MAX_LORD),
  ...recordsSchema.entries,
  dice: diceState,
  status: v.picklist(['camp', 'fortune', 'road', 'battle', 'quest', 'won', 'lost']),
  day: whole(1, DAYS + 1),
  company: rows(v.object({ id: whole(1), hp: count, fortune: v.nullable(fortune), granted: figureSchema, deeds })),
  party: ids,
  away: ids,
  offer: rows(fortune, PARTY_SIZE + SPARE_CARDS),
  roads: rows(road, ROADS_A_DAY),
  road: v.nullable(whole(1, ROADS_A_DAY)),
  victories: whole(0, THREATS.length - 1),
  battle: v.object({ monsters: foes, rounds: count, aim: whole(0, PARTY_SIZE - 1) }),
  court: foes,
  files: v.optional(sourceFiles),
});

/** Checks each field of a saved campaign, and then checks that the fields agree together. Throws `InputError`. */
export function parseSnapshot(setup: unknown): CampaignSnapshot {
  const snapshot = checked(schema, setup);
  if (!companyIsSound(snapshot)) throw new InputError('its party does not match its company.');
  if (!momentIsSound(snapshot)) throw new InputError('its day, road and battle do not fit together.');
  return snapshot;
}

function companyIsSound({ status, knights, company, party, offer }: CampaignSnapshot): boolean {
  const inOrder = company.length === knights.length && company.every(({ id }, index) => id === index + 1);
  const members = company.filter(({ id, hp }) => party.includes(id) && hp > 0);
  if (!inOrder || members.length !== party.length) return false;
  if (company.some(({ hp, deeds }) => hp > 0 !== (deeds.fellOnDay === null))) return false;
  if (company.some(({ id, fortune }) => fortune && (status === 'camp' || !party.includes(id)))) return false;
  if (status === 'camp' || status === 'won' || status === 'lost') return company.some(isUp) === (status !== 'lost');
  const waiting = members.filter(({ fortune }) => !fortune).length;
  return status === 'fortune' ? waiting > 0 && offer.length >= waiting : party.length > 0;
}

function momentIsSound({ status, day, roads, road, victories, battle, court }: CampaignSnapshot): boolean {
  if (court.length === 0 || court.some(isUp) === (status === 'won')) return false;
  if (day > DAYS) return roads.length === 0 && road === null && status !== 'road' && status !== 'quest';
  if (roads.length !== ROADS_A_DAY) return false;
  if (status === 'battle') return road !== null && battle.monsters.some(isUp);
  return status === 'quest' ? road !== null : road === null && victories === 0;
}

function isUp({ hp }: { readonly hp: number }): boolean {
  return hp > 0;
}
