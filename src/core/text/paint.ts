/** What a piece of text is, so that a front end can choose how it looks. */
export type Tone = 'title' | 'quiet' | 'good' | 'bad' | 'gold' | 'blue' | 'orange' | 'green' | 'purple';

/** Colours text. It adds nothing that a reader without colour would miss. */
export type Paint = (tone: Tone, text: string) => string;

export const noPaint: Paint = (_tone, text) => text;
