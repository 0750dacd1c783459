import type { Remote } from 'comlink';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Errand } from '../../core/coach/errand.js';
import { hire } from './hire.js';
import type { Experts } from './worker.js';

/** Asks a game's worker whenever the question changes, and cancels the one before. The answer is undefined meanwhile. */
export function useReckoning<Name extends keyof Experts, Question, Answer>(
  game: Name,
  question: Question | undefined,
  ask: (expert: Remote<Experts[Name]>, question: Question) => Promise<Answer>,
): Answer | undefined {
  const errand = useMemo(() => new Errand(() => hire(game)), [game]);
  const [last, setLast] = useState<{ question: Question; answer: Answer | undefined }>();
  useEffect(() => {
    if (question) void errand.run((expert) => ask(expert, question)).then((answer) => setLast({ question, answer }));
    else errand.cancel();
  }, [errand, question]);
  useLayoutEffect(() => () => errand.dismiss(), [errand]);
  return last?.question === question ? last?.answer : undefined;
}
