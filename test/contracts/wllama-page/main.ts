// Lets a test in Node drive the real wllama adapter, one step of a reply at a time.
import { loadWllamaModel } from '../../../src/adapters/wllama/wllama-model';
import type { GenerationRequest, LanguageModel } from '../../../src/ports/language-model';

let model: LanguageModel;
const calls = new Map<number, { controller: AbortController; stream: AsyncIterator<string> }>();
const describe = ({ name, problem, message }: any) => ({ name, problem, message });

Object.assign(window, {
  async load({ contextTokens, bytes }: { contextTokens: number; bytes?: number }) {
    const file = document.querySelector('input')!.files![0]!.slice(0, bytes);
    try {
      model = await loadWllamaModel('test', file, { contextTokens, threads: 1 });
      return null;
    } catch (error) {
      return describe(error);
    }
  },
  /** The next worker throws as it starts, and so never replies. */
  breakNextWorker() {
    const RealWorker = Worker;
    window.Worker = class extends RealWorker {
      constructor() {
        window.Worker = RealWorker;
        super(URL.createObjectURL(new Blob(['throw 1'], { type: 'text/javascript' })));
      }
    };
  },
  begin({ call, request }: { call: number; request: GenerationRequest }) {
    const controller = new AbortController();
    const stream = model.generate(request, controller.signal)[Symbol.asyncIterator]();
    calls.set(call, { controller, stream });
  },
  abort: (call: number) => calls.get(call)!.controller.abort(),
  leave: (call: number) => calls.get(call)!.stream.return!(),
  next(call: number) {
    const { controller, stream } = calls.get(call)!;
    return stream
      .next()
      .catch((error) => ({ error: describe(error), aborted: error === controller.signal.reason }));
  },
});
