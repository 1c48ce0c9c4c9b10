export interface Message {
  role: 'system' | 'user' | 'assistant';
  content: string;
}

export interface GenerationRequest {
  messages: Message[];
  maxTokens: number;
  temperature?: number;
  seed?: number;
  /** A JSON Schema that the output must follow. */
  schema?: Record<string, unknown>;
}

export interface LanguageModel {
  readonly id: string;
  /** Streams the reply in pieces. Aborting stops the engine and throws the signal's reason. */
  generate(request: GenerationRequest, signal?: AbortSignal): AsyncIterable<string>;
}
