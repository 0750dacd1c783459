import { divertWarnings, warn } from '../io/output.js';

/** Holds the warnings while a full screen hides standard error. They take the message's place until they are dismissed. */
export class Warnings {
  #shown: string[] = [];
  /** Those that standard error has yet to get. */
  readonly #unwritten: string[] = [];

  get text(): string {
    return this.#shown.join(' ');
  }

  divert(): void {
    this.#shown = divertWarnings((warning) => {
      this.#shown.push(warning);
      this.#unwritten.push(warning);
    });
  }

  dismiss(): void {
    this.#shown = [];
  }

  release(): void {
    divertWarnings(undefined);
    this.#unwritten.forEach(warn);
  }
}
