export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface GenerationRequest {
  /** A system message may only come first, and the last message is the user's. */
  messages: Message[];
  /** The reply is cut off here, even in the middle of a schema's output. */
  maxTokens: number;
  /** When unset it is 0, which always takes the likeliest token. */
  temperature?: number;
  seed?: number;
  /** A JSON Schema that the output must follow. An engine may ignore `maxLength`. */
  schema?: Record<string, unknown>;
}

export interface LanguageModel {
  readonly id: string;
  /**
   * Streams the reply in pieces. Aborting stops the engine and throws the signal's reason; any other
   * failure is a `ModelError`. Calls may overlap: the engine queues what it cannot run at once.
   */
  generate(request: GenerationRequest, signal?: AbortSignal): AsyncIterable<string>;
}
