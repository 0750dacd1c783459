import type { ExpeditionMod } from '../../expedition/battle/trait-book.js';
import { modFor } from '../ui/mod.js';

export const mod: ExpeditionMod | undefined = modFor('expedition');
