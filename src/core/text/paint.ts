/** The role or colour of a piece of text. The terminal and the browser each choose how a tone looks. */
export type Tone = 'title' | 'quiet' | 'good' | 'bad' | 'gold' | 'blue' | 'orange' | 'green' | 'purple';

/** A function that colours text. The text must mean the same without its colour. */
export type Paint = (tone: Tone, text: string) => string;

export const noPaint: Paint = (_tone, text) => text;
