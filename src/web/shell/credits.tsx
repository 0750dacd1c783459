import type { JSX } from 'preact';
import icons from '../art/icons.json' with { type: 'json' };
import styles from './credits.module.css';

export function Credits(): JSX.Element {
  return (
    <div class={styles.prose}>
      <p>Underhall is free software under the MIT licence. It needs no account, and sends nothing anywhere.</p>
      <h3>Pictures</h3>
      <p>
        The scenes and figures are our own. The emblems are from <a href="https://game-icons.net">game-icons.net</a>,
        under <a href="https://creativecommons.org/licenses/by/3.0/">CC BY 3.0</a>. We have recoloured them.
      </p>
      <ul>
        {Object.entries(icons.pictures).map(([author, names]) => (
          <li key={author}>
            <b>{author}</b>: {names.join(', ').replaceAll('-', ' ')}
          </li>
        ))}
      </ul>
      <h3>Type, symbols and sound</h3>
      <p>
        Cinzel by Natanael Gama, and Atkinson Hyperlegible Next by the Braille Institute, both under the SIL Open Font
        License. Symbols by Lucide (ISC). Sounds made with ZzFX by Frank Force (MIT). The{' '}
        <a href="./NOTICES.txt">notices</a> have these licences, and those of the code that we build on.
      </p>
    </div>
  );
}
