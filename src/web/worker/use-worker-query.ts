import type { Remote } from 'comlink';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { WorkerRunner } from '../../core/worker-runner.js';
import { startWorker } from './start-worker.js';
import type { WorkerServices } from './worker.js';

/** Sends each new `question` to a worker thread, and cancels the last one. Returns undefined until the answer comes. */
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
