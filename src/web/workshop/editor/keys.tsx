import type { JSX } from 'preact';

const KEYS = {
  'Ctrl+Space': 'lists what you can type here. Enter or Tab takes a suggestion, and Escape closes the list.',
  F2: 'shows the rules of the name at the cursor. Resting the pointer on the name does the same.',
  F8: 'goes to the next red line, and says what is wrong there.',
  'Tab and Shift+Tab': 'indent the selected lines more or less, after you have typed or clicked in the editor.',
  'Ctrl+/': 'turns lines into comments, or back into code.',
  'Ctrl+Z and Ctrl+Y': 'undo and redo. Each file has its own history.',
  'Esc and then Tab': 'leaves the editor.',
};

export function EditorKeys(): JSX.Element {
  return (
    <>
      {Object.entries(KEYS).map(([keys, effect]) => (
        <p key={keys}>
          <b>{keys}</b> {effect}
        </p>
      ))}
      <p class="quiet">On a Mac, use Cmd in place of Ctrl, except with Space. Redo is Cmd+Shift+Z there.</p>
    </>
  );
}
