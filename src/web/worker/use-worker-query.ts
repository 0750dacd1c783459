import type { Remote } from 'comlink';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { WorkerRunner } from '../../core/worker-runner.js';
import { startWorker } from './start-worker.js';
import type { WorkerServices } from './worker.js';

/** Asks a game's worker whenever the question changes, and cancels the question before. Returns undefined while it waits. */
export function useWorkerQuery<Name extends keyof WorkerServices, Question, Answer>(
  game: Name,
  question: Question | undefined,
  ask: (service: Remote<WorkerServices[Name]>, question: Question) => Promise<Answer>,
): Answer | undefined {
  const runner = useMemo(() => new WorkerRunner(() => startWorker(game)), [game]);
  const [last, setLast] = useState<{ question: Question; answer: Answer | undefined }>();
  useEffect(() => {
    if (question) void runner.run((service) => ask(service, question)).then((answer) => setLast({ question, answer }));
    else runner.cancel();
  }, [runner, question]);
  useLayoutEffect(() => () => runner.stop(), [runner]);
  return last?.question === question ? last?.answer : undefined;
}
