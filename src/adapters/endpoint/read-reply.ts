import { createParser } from 'eventsource-parser';
import { ModelError } from '../../domain/model-error';
import { generationError } from '../engine/chat-request';

interface Chunk {
  error?: string | { message?: string };
  message?: string;
  choices?: {
    delta?: { content?: string | null };
    message?: { content?: string | null };
    finish_reason?: string | null;
  }[];
}

const LONGEST_DETAIL = 300;

function parseChunk(text: string): Chunk | null {
  try {
    const value: unknown = JSON.parse(text);
    return typeof value === 'object' ? value : null;
  } catch {
    return null;
  }
}

/** The server's own words from the body of a failed response. */
export function errorDetail(body: string): string {
  const chunk = parseChunk(body);
  const error = chunk?.error;
  const detail = typeof error === 'string' ? error : (error?.message ?? chunk?.message ?? body);
  return detail.trim().slice(0, LONGEST_DETAIL);
}

function firstChoice(text: string) {
  const chunk = parseChunk(text);
  if (chunk?.error) throw generationError(errorDetail(text));
  if (!chunk) {
    throw new ModelError('failed', "The endpoint's reply is not in OpenAI's chat format.");
  }
  return chunk.choices?.[0];
}

/**
 * The pieces of a successful reply. Every sign of life gives a piece, even an empty one, so that the
 * caller can tell a slow server from a silent one.
 */
export async function* readReply(response: Response): AsyncGenerator<string> {
  const streamed = response.headers.get('content-type')?.includes('text/event-stream');
  if (!streamed || !response.body) {
    // Some gateways ignore `stream`.
    yield firstChoice(await response.text())?.message?.content ?? '';
    return;
  }

  const events: string[] = [];
  const parser = createParser({ onEvent: ({ data }) => events.push(data) });
  let finished = false;
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    parser.feed(text);
    let piece = '';
    for (const data of events.splice(0)) {
      const choice = data === '[DONE]' ? { finish_reason: 'stop' } : firstChoice(data);
      piece += choice?.delta?.content ?? '';
      finished ||= Boolean(choice?.finish_reason);
    }
    yield piece;
  }
  if (!finished) throw new Error('the reply stopped part-way');
}
