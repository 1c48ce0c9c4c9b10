import { MLCEngine, ModelType } from '@mlc-ai/web-llm';
import { CONTEXT_TOKENS } from './language-model';

const CHAT_CONFIG = {
  conv_template: {
    system_template: '{system_message}',
    system_message: '',
    roles: { user: 'user', assistant: 'assistant' },
    seps: ['\n'],
    stop_str: [],
    stop_token_ids: [],
  },
};

function scriptedReply(prompt: string, config: any, seed: number): string {
  const format = config.response_format;
  if (format) {
    const fields = Object.entries<any>(JSON.parse(format.schema).properties);
    return JSON.stringify(
      Object.fromEntries(fields.map(([key, field]) => [key, field.enum?.[0] ?? true])),
    );
  }
  if (prompt.includes('France')) return 'It is Paris.';
  if (prompt.includes('Italy')) return 'It is Rome.';
  const name = prompt.match(/is called (\w+)/)?.[1];
  return name ?? `Story ${config.temperature > 0 ? seed : 0} goes ${'on '.repeat(1000)}`;
}

/** Stands in for the one part of WebLLM that needs a GPU: turning a prompt into tokens. */
class ScriptedPipeline {
  conversation: any = { messages: [], config: {} };
  seed = 0;
  tokens: string[] = [];
  written = 0;
  finishReason?: string;
  lost = false;

  getConversationObject = () => this.conversation;
  setConversation = (conversation: unknown) => (this.conversation = conversation);
  setSeed = (seed: number) => (this.seed = seed);
  getMessage = () => this.tokens.slice(0, this.written).join('');
  getFinishReason = () => this.finishReason;
  stopped = () => this.finishReason !== undefined;
  triggerStop = () => (this.finishReason = 'abort');
  resetChat() {}
  dispose = () => (this.lost = true);
  async sync() {}

  async prefillStep(last: string, _role: unknown, _name: unknown, config: any) {
    const prompt = [...this.conversation.messages.map((message: any) => message[2]), last].join(
      ' ',
    );
    if (prompt.split(' ').length > CONTEXT_TOKENS) {
      throw new Error('Prompt tokens exceed context window size');
    }
    this.tokens = scriptedReply(prompt, config, this.seed).split(/(?= )/);
    this.written = 0;
    this.finishReason = undefined;
    await this.decodeStep(config);
  }

  async decodeStep(config: any) {
    if (this.lost) throw new Error('The current Object has already been disposed');
    this.written++;
    if (this.written === this.tokens.length) this.finishReason = 'stop';
    else if (this.written === config.max_tokens) this.finishReason = 'length';
  }
}

/** Leaves WebLLM's own validators, conversation building, streaming and unloading to run for real. */
export function withScriptedPipeline(engine = new MLCEngine()): MLCEngine {
  const inside = engine as any;
  inside.reloadInternal = async (id: string) => {
    inside.loadedModelIdToPipeline.set(id, new ScriptedPipeline());
    inside.loadedModelIdToModelType.set(id, ModelType.LLM);
    inside.loadedModelIdToLock.set(id, strictLock());
    engine.getInitProgressCallback()?.({ progress: 1, timeElapsed: 0, text: '' });
  };
  // The original also insists on the GPU pipeline's class, which is not exported.
  const original = inside.getLLMStates.bind(engine);
  inside.getLLMStates = (request: string) => {
    const [loaded] = inside.loadedModelIdToPipeline;
    return loaded ? [...loaded, CHAT_CONFIG] : original(request);
  };
  return engine;
}

/** Fails where WebLLM's lock would wait for ever on a reply that was left open. */
function strictLock() {
  let held = false;
  return {
    release: async () => (held = false),
    async acquire() {
      if (held) throw new Error('An earlier reply was never closed');
      held = true;
    },
  };
}
