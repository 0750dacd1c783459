/** The refusals whose own words tell the player what to type. */
const FOR_THE_BROWSER: ReadonlyMap<string, string> = new Map(
  Object.entries({
    'party-empty': 'Nobody is in the party. Pick a knight first.',
    'in-camp': 'The party is in camp. Pick your knights, then set out.',
    'on-quest': 'The party is on a quest. Press Y to go on, or N to turn home.',
    'choosing-fortune': 'Take a fortune first: pick a card, or press its number.',
    'choosing-road': 'Choose the way first: pick a road, or press its number.',
    'in-battle': 'The battle is not over. Pick a monster to attack, or press Space.',
    'monster-down': 'That monster has fallen. Pick another.',
    'no-escape': 'There is no fleeing from this battle.',
    'no-rest': 'The lord waits no longer. Pick a party to face him.',
  }),
);

export function describeRefusal({ code, message }: { readonly code: string; readonly message: string }): string {
  return FOR_THE_BROWSER.get(code) ?? message;
}
